"""A self-learner's own scores for their written answers. They are never part of a grade."""

from autograder.course import Assignment
from autograder.intake.reading import read_saved
from autograder.learning.memory import digest, recall, remember


def question_text(assignment: Assignment, question: str) -> str:
    cells = assignment.manifest.cells
    at = next(n for n, cell in enumerate(cells) if cell.role == "written-answer" and cell.item == question)
    return cells[at - 1].source


def keep_score(assignment: Assignment, question: str, answer: str, score: float) -> None:
    memory = recall(assignment)
    memory.own_scores[question] = (digest(answer), score)
    remember(assignment, memory)


def own_scores(assignment: Assignment) -> dict[str, float]:
    """By question, for the answers that are still as they were when scored."""
    if not (kept := recall(assignment).own_scores):
        return {}
    answers = read_saved(assignment.notebook, assignment).answers
    return {id: score for id, (scored, score) in kept.items() if id in answers and digest(answers[id].text) == scored}
