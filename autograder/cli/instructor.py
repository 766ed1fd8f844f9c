"""Commands for instructors."""

import sys
from pathlib import Path

import click

from autograder.cli.options import current_course, remember_course


@click.command()
@click.argument("assignment")
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option("--gradebook", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--jobs", type=click.IntRange(1))
@click.option("--json", "as_json", is_flag=True)
@click.option("--unconfined", is_flag=True)
@remember_course
def grade(
    assignment: str, path: Path, gradebook: Path | None, jobs: int | None, as_json: bool, unconfined: bool
) -> None:
    """Grade a file, a folder or an LMS download."""
    from msgspec import json

    from autograder.grading.batch import Means, grade_class, sole_run
    from autograder.intake.download import open_download
    from autograder.reports.text import printable
    from autograder.sandbox.launch import refuse_exposed
    from autograder.storage.gradebook import open_gradebook

    chosen = current_course().assignment(assignment)
    gradebook = gradebook or chosen.course.root / "gradebook.sqlite"
    refuse_exposed(gradebook, path)
    handins = open_download(path, chosen).handins
    with open_gradebook(gradebook, create=True) as book, sole_run(book):
        grade_class(chosen, book, handins, Means("none" if unconfined else "landlock", jobs))
        for handin in handins:
            if record := book.record(chosen.name, handin.student.id):
                r = record.result
                line = printable(f"{r.student}  {r.score} / {r.max_score}  {r.status} {r.message}").encode()
                sys.stdout.buffer.write((json.encode(r) if as_json else line) + b"\n")
