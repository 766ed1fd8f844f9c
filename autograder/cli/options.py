"""What the commands share: `--course`, which may stand before or after the command's name."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from autograder.errors import UserError

if TYPE_CHECKING:
    from autograder.course import Assignment, Course


def _remember(context: click.Context, _: click.Parameter, folder: Path | None) -> None:
    if folder:
        context.meta["course"] = folder


remember_course = click.option(
    "--course",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    callback=_remember,
    expose_value=False,
    help="The folder with course.yml. By default it is sought from the current folder upward.",
)


def current_course() -> "Course":
    from autograder.course import find_course, load_course

    folder = click.get_current_context().meta.get("course")
    course = load_course(folder) if folder else find_course()
    if course is None:
        raise UserError(
            "There is no course.yml in this folder or above it. Change to the course's folder, "
            "name it with --course, or make a workspace with `autograder init my-course`."
        )
    return course


def chosen_assignments(names: tuple[str, ...]) -> list["Assignment"]:
    """The named assignments, or all of them if none is named."""
    course = current_course()
    return [course.assignment(name) for name in names] or list(course.assignments)
