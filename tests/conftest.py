import os
import subprocess
import sys
from pathlib import Path

import pytest

from autograder.authoring.scaffold import scaffold
from autograder.course import load_course

ROOT = Path(__file__).parents[1]
# nbgrader runs `alembic` by name, and `make test` does not activate the environment.
os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"


@pytest.fixture(scope="session")
def course():
    """The real course. Tests must not write into it."""
    return load_course(ROOT)


@pytest.fixture
def tiny(tmp_path):
    """The only assignment of a new course: the exercise `smooth` (3 points) and the question `why-shorter` (1)."""
    root = tmp_path / "course"
    root.mkdir()
    (root / "course.yml").write_text("title: Tiny\nassignments: []\n")
    return scaffold(load_course(root), "01-smooth")


@pytest.fixture(scope="session")
def autograder():
    """Runs the command in a process of its own."""

    def run(*args, cwd=ROOT, **options):
        command = [sys.executable, "-m", "autograder", *map(str, args)]
        return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", **options)

    return run
