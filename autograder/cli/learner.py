"""Commands for learners."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from autograder.cli.options import current_course, remember_course
from autograder.errors import UserError

if TYPE_CHECKING:
    from autograder.course import Assignment, Course
    from autograder.results import Result

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_PLAIN_SIGNS = str.maketrans("✓✗→·“”’−×", '+x>.""\'-x')


@click.command()
@click.argument("assignment", required=False)
@click.argument("file", required=False, type=_FILE)
@click.option("--watch", is_flag=True, help="Check again on each save, until Ctrl+C.")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each assignment.")
@remember_course
def check(assignment: str | None, file: Path | None, watch: bool, as_json: bool) -> None:
    """Run the visible checks on your saved work. Alone, show your progress over the course.

    Exits with 0 if every exercise passes, 1 if not yet, and 2 if there is nothing that can be checked.
    """
    if watch:
        with suppress(KeyboardInterrupt):
            _watch(assignment, file, as_json)
    elif assignment:
        sys.exit(0 if _check_one(*_work(assignment, file), as_json) else 1)
    else:
        sys.exit(0 if _check_course(current_course(), as_json) else 1)


@click.command()
@click.argument("assignment", required=False)
@click.argument("exercise", required=False)
@remember_course
def hint(assignment: str | None, exercise: str | None) -> None:
    """Show one more hint, by default for the first exercise that does not pass yet."""
    from autograder.learning.memory import recall, remember
    from autograder.reports.text import hints

    chosen, exercise = _exercise(current_course(), assignment, exercise)
    wanted = chosen.exercise(exercise)
    memory = recall(chosen)
    memory.hints[exercise] = memory.hints.get(exercise, 0) + 1
    remember(chosen, memory)
    _say(f"{chosen.name}, {exercise}: {wanted.title}\n{hints(wanted, memory.hints[exercise])}")


def _say(text: str = "") -> None:
    """Prints with plain signs where the terminal's encoding has no tick."""
    from autograder.reports.text import printable

    has_signs = "✓".encode(sys.stdout.encoding, "ignore")
    print(printable(text if has_signs else text.translate(_PLAIN_SIGNS)), flush=True)


def _say_json(result: "Result") -> None:
    import msgspec

    print(json.dumps(msgspec.to_builtins(result)), flush=True)


def _named_course() -> "Course | None":
    """The course of --course, or the one around the current folder."""
    from autograder.course import find_course

    return current_course() if "course" in click.get_current_context().meta else find_course()


def _work(name: str | None, file: Path | None) -> tuple["Assignment", Path]:
    """The assignment and the file meant. A file can be checked anywhere, and may stand for its assignment."""
    from autograder.course import find_course, installed_course
    from autograder.learning.checking import assignment_of, current_assignment

    if name and not file and name.lower().endswith((".ipynb", ".py")):
        name, file = None, _FILE.convert(name, None, None)  # type: ignore[assignment]
    if file:
        course = _named_course() or find_course(file.parent) or installed_course()
        return course.assignment(name) if name else assignment_of(course, file), file.resolve()
    assignment = current_course().assignment(name) if name else current_assignment(current_course())
    return assignment, assignment.notebook


def _exercise(course: "Course", name: str | None, exercise: str | None) -> tuple["Assignment", str]:
    """Either may be left out: the assignment is then the current one, and the exercise the next to do."""
    from autograder.learning.checking import current_assignment, next_exercise, standing

    if name and not exercise:
        owners = [each for each in course.assignments if name in [item.id for item in each.rubric.exercises]]
        if owners:
            current = current_assignment(course)
            return current if current in owners else owners[0], name
    assignment = course.assignment(name) if name else current_assignment(course)
    if exercise:
        return assignment, exercise
    result = standing(assignment)
    if result.status == "unreadable":
        raise UserError(result.message)
    if not (waiting := next_exercise(assignment, result)):
        names = ", ".join(item.id for item in assignment.rubric.exercises)
        raise UserError(f"Every exercise of {assignment.name} passes. Name another assignment, or one of: {names}.")
    return assignment, waiting.id


def _check_one(assignment: "Assignment", path: Path, as_json: bool) -> bool:
    from autograder.learning.checking import all_pass, check_file
    from autograder.learning.progress import next_step, report

    result = check_file(assignment, path)
    if as_json:
        _say_json(result)
    if result.status == "unreadable":
        raise UserError(result.message)
    if not as_json:
        _say(f"{report(assignment, result, path)}\n{next_step(assignment, result)}")
    return all_pass(assignment, result)


def _check_course(course: "Course", as_json: bool) -> bool:
    from autograder.learning.checking import all_pass, current_assignment, standing
    from autograder.learning.progress import overview

    current = current_assignment(course)
    results = [(assignment, standing(assignment)) for assignment in course.assignments]
    if as_json:
        for _, result in results:
            _say_json(result)
    else:
        _say(overview(results, current))
    return all(all_pass(*pair) for pair in results)


def _watch(name: str | None, file: Path | None, as_json: bool) -> None:
    from autograder.learning.watching import saves
    from autograder.reports.text import printable

    chosen = [_work(name, file)] if name else [(each, each.notebook) for each in current_course().assignments]
    watched = {path: assignment for assignment, path in chosen}
    for saved in saves(list(watched)):
        if not as_json:
            click.clear()
        try:
            if saved or name:
                path = saved or chosen[0][1]
                _check_one(watched[path], path, as_json)
            else:
                _check_course(current_course(), as_json)
        except UserError as error:
            click.echo(printable(str(error)), err=True)
        click.echo("\nWaiting for the next save. Ctrl+C stops.", err=True)
