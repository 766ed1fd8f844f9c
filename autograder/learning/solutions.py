"""One solution or model answer at a time, for someone who has the full repository."""

import re

from autograder.course import Assignment, installed_course
from autograder.errors import UserError
from autograder.lesson import LessonCell, definitions, read_lesson
from autograder.rubric import Exercise


def solution(assignment: Assignment, exercise: Exercise) -> str:
    """Only what this exercise defines, since its cell may answer others too."""
    if not (cells := _lesson(assignment)):
        raise UserError(
            "This copy of the course has no solutions. If you have its full repository, name it with --course."
        )
    source = "\n".join(cell.solved for cell in cells if cell.role == "code-answer")
    lines, found = source.split("\n"), definitions([source])
    pieces = []
    for node in (found[name] for name in exercise.names):
        start = min(part.lineno for part in (node, *node.decorator_list))
        pieces.append("\n".join(lines[start - 1 : node.end_lineno]))
    return re.sub(r"\n[ \t]*### (BEGIN|END) SOLUTION", "", "\n\n".join(pieces))


def model_answer(assignment: Assignment, question: str) -> str | None:
    cells = (cell for cell in _lesson(assignment) if cell.role == "written-answer" and cell.item == question)
    return next((cell.solved.partition("** ")[2] for cell in cells), None)


def _lesson(assignment: Assignment) -> list[LessonCell]:
    """A workspace has no solutions, but the checkout that it was made from may be the installed course."""
    if assignment.source.is_dir():
        return read_lesson(assignment)
    for twin in installed_course().assignments:
        if twin.name == assignment.name and twin.source.is_dir() and twin.rubric == assignment.rubric:
            return read_lesson(twin)
    return []
