"""What a test cell of the nbgrader edition does: judges one exercise in the running notebook and gives its score."""

import io
import logging
import math
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from functools import cache
from pathlib import Path
from typing import Any

from autograder.course import Assignment, find_course, installed_course, load_course
from autograder.editions.contents import SEED_FILE
from autograder.errors import UserError
from autograder.judging.judge import Judge
from autograder.judging.oracle import LiveOracle, RecordedOracle
from autograder.judging.suite import all_checks, visible_checks
from autograder.reports.inline import show_result
from autograder.results import ExerciseResult
from autograder.sandbox.program import LocalProgram

GRADING = "grading"


def visible_marks(name: str, exercise: str, namespace: dict[str, Any]) -> float:
    assignment = (find_course() or installed_course()).assignment(name)
    judge = Judge(
        assignment, visible_checks(assignment), RecordedOracle(assignment), LocalProgram(namespace, assignment)
    )
    return float(_shown(judge, exercise).score or 0)


def full_marks(name: str, exercise: str, namespace: dict[str, Any]) -> float:
    """nbgrader scores an exception as 0. A score above the maximum makes it report the submission as failed."""
    try:
        assignment = _grading_copy(name)
        oracle, seed = LiveOracle(assignment), int((assignment.course.root / SEED_FILE).read_bytes())
        program = LocalProgram(namespace, assignment)
        judge = Judge(assignment, all_checks(assignment), oracle, program, seed=seed, solution=oracle.solution)
        if (result := _shown(judge, exercise)).score is not None:
            return float(result.score)
        cause = result.message
    except Exception:
        cause = traceback.format_exc()
    print("The grader failed. This is not a zero.")
    with suppress(OSError):  # nbgrader deletes the failed notebook, so the cause is kept in its course folder.
        root = next((up for up in Path.cwd().parents if (up / "nbgrader_config.py").exists()), Path.cwd())
        with (root / "grader-faults.log").open("a", encoding="utf-8") as log:
            print(f"{Path.cwd()}, {exercise}: {cause}", file=log)
    return math.inf


@cache
def _grading_copy(name: str) -> Assignment:
    for folder in Path.cwd().parents:
        if (folder / GRADING / name / "course.yml").is_file():
            return load_course(folder / GRADING / name).assignment(name)
    raise UserError(f"No folder above this one holds {GRADING}/{name}, which has the hidden checks.")


def _shown(judge: Judge, exercise: str) -> ExerciseResult:
    with _silenced():
        (result,) = judge.judge([judge.assignment.exercise(exercise)])
    with redirect_stderr(io.StringIO()):
        show_result(result, judge.assignment.course)
    return result


@contextmanager
def _silenced() -> Iterator[None]:
    """Anything on stderr would score 0, and anything displayed or plotted could show a hidden input."""
    from IPython.utils.capture import capture_output

    level = logging.root.manager.disable
    logging.disable()  # A handler keeps the stream that it was made with.
    try:
        with capture_output():
            yield
    finally:
        logging.disable(level)
        if "matplotlib.pyplot" in sys.modules:
            sys.modules["matplotlib.pyplot"].close("all")
