"""What a lesson's first cell imports: `check` and `hint` for the functions in the running notebook."""

import os
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from autograder.course import Assignment


def open_lesson(name: str) -> tuple[Callable[..., None], Callable[..., None]]:
    """Makes the course's toolbox importable, and returns `check` and `hint`."""
    if os.environ.get("AUTOGRADER_HEADLESS"):
        return _nothing, _nothing
    from autograder.course import find_course, installed_course

    course = find_course() or installed_course()
    course.use_toolbox()
    lesson = Lesson(course.assignment(name), sys._getframe(1).f_globals)
    return lesson.check, lesson.hint


def marks(name: str, exercise: str, hidden: bool = False) -> float | None:
    """What a test cell calls in the nbgrader edition. nbgrader takes the returned number as the score."""
    if os.environ.get("AUTOGRADER_HEADLESS"):
        return None
    from autograder.editions.nbgrader_marks import full_marks, visible_marks

    return (full_marks if hidden else visible_marks)(name, exercise, sys._getframe(1).f_globals)


def _nothing(*args: object, **kwargs: object) -> None:
    pass


class Lesson:
    def __init__(self, assignment: "Assignment", namespace: dict[str, Any]) -> None:
        from autograder.judging.judge import Judge
        from autograder.judging.oracle import RecordedOracle
        from autograder.judging.suite import visible_checks
        from autograder.sandbox.program import LocalProgram

        program = LocalProgram(namespace, assignment)
        self._new_judge = partial(Judge, assignment, visible_checks(assignment), RecordedOracle(assignment), program)
        self._assignment = assignment
        self._hints_given: Counter[str] = Counter()

    def check(self, exercise: str | None = None) -> None:
        """Checks one exercise, or all of them."""
        from autograder.reports.inline import show_result

        assignment = self._assignment
        chosen = [assignment.exercise(exercise)] if exercise else None
        for result in self._new_judge().judge(chosen):
            show_result(result, assignment.course)

    def hint(self, exercise: str) -> None:
        """Shows one more hint each time."""
        from autograder.reports.text import hints

        self._hints_given[exercise] += 1
        print(hints(self._assignment.exercise(exercise), self._hints_given[exercise]))
