"""The parts of a result that the learner's commands and Gradescope both speak of."""

from autograder.course import Assignment
from autograder.results import ExerciseResult, Result


def code_results(assignment: Assignment, result: Result) -> tuple[ExerciseResult, ...]:
    return result.exercises[: len(assignment.rubric.exercises)]


def written_results(assignment: Assignment, result: Result) -> tuple[ExerciseResult, ...]:
    return result.exercises[len(assignment.rubric.exercises) :]


def next_exercise(assignment: Assignment, result: Result) -> ExerciseResult | None:
    return next((exercise for exercise in code_results(assignment, result) if exercise.status != "passed"), None)


def all_pass(assignment: Assignment, result: Result) -> bool:
    return result.status == "graded" and not next_exercise(assignment, result)
