"""Writes the zip that Gradescope builds an autograder from: one for each assignment."""

import io
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from autograder.course import Assignment
from autograder.editions.contents import SEED_FILE, secret_files, template, under
from autograder.editions.folders import Written, write_folder
from autograder.editions.students import student_edition


def write_gradescope_zips(assignments: Sequence[Assignment], folder: Path) -> Written:
    """A zip that is written again keeps its seed, so a regrade uses the same inputs."""
    files = {f"{each.name}.zip": _zip(each, _seed_in(folder / f"{each.name}.zip")) for each in assignments}
    return write_folder(folder, "gradescope", files)


def _seed_in(path: Path) -> bytes | None:
    with suppress(OSError, zipfile.BadZipFile, KeyError), zipfile.ZipFile(path) as archive:
        return archive.read(f"course/{SEED_FILE}")
    return None


def _zip(assignment: Assignment, seed: bytes | None) -> bytes:
    scripts = {"setup.sh": template("setup.sh"), "run_autograder": template("run_autograder.sh")}
    course = under("course", student_edition([assignment]) | secret_files(assignment, seed))
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in (scripts | course).items():
            entry = zipfile.ZipInfo(name, (2020, 1, 1, 0, 0, 0))
            entry.create_system, entry.external_attr = 3, (0o100755 if name in scripts else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
