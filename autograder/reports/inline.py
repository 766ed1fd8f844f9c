"""A result as the output of a notebook's cell."""

from autograder.course import Course
from autograder.pictures import draw
from autograder.reports.text import describe
from autograder.results import ExerciseResult


def show_result(result: ExerciseResult, course: Course) -> None:
    print(describe(result))
    if result.status == "failed":
        print(f'  For a nudge, run hint("{result.id}") in a new cell.')
    if result.picture:
        from IPython.display import Image, display

        display(Image(draw(result.picture, course)))
