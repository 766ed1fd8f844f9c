"""Puts the student's files of the course into the wheel and the source archive. Only hatchling loads this."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class EditionHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._staged = tempfile.TemporaryDirectory()
        if version == "editable":
            return  # The checkout is the course.
        sys.path.insert(0, self.root)
        from autograder.course import load_course
        from autograder.editions.contents import course_files, project_files, under

        files = course_files(load_course(Path(self.root)).assignments)
        if self.target_name == "wheel":
            files = under("autograder/edition", files | project_files(Path(self.root)))
        for number, (name, content) in enumerate(files.items()):
            (path := Path(self._staged.name, str(number))).write_bytes(content)
            build_data["force_include"][str(path)] = name

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._staged.cleanup()
