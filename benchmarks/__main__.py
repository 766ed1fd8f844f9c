import os
import platform
import random
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import click

# As the command itself does, before numpy loads.
os.environ.update(OPENBLAS_NUM_THREADS="1", MPLBACKEND="Agg")
os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"  # nbgrader runs `alembic`
_PARTS = {"nbgrader": "Against nbgrader", "scale": "Small and large classes", "waiting": "Learners and authors"}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(_PARTS)))
def main(parts: tuple[str, ...]) -> None:
    """Runs the named parts and prints them. With none named, runs all and writes results.md."""
    from autograder.course import load_course
    from autograder.grading.workers import all_cores
    from benchmarks.against_nbgrader import compare
    from benchmarks.measure import ROOT
    from benchmarks.scale import scale
    from benchmarks.waiting import waiting

    course, seed = load_course(ROOT), random.randrange(10**6)
    machine = f"{all_cores()} cores, {platform.system()} on {platform.machine()}, Python {platform.python_version()}"
    sections = [
        "# Results\n\nWritten by `python -m benchmarks`; "
        "[the method](../docs/measurements.md#speed) says what is timed.\n"
        f"{machine}, numpy {version('numpy')}, nbgrader {version('nbgrader')}. The classes are synthetic, seed {seed}."
    ]
    with tempfile.TemporaryDirectory() as scratch:
        runs = {
            "nbgrader": lambda: compare(course.assignments, Path(scratch), seed),
            "scale": lambda: scale(course.assignment("03"), Path(scratch), seed),
            "waiting": lambda: waiting(course.assignments, Path(scratch)),
        }
        for part in parts or _PARTS:
            sections.append(f"## {_PARTS[part]}\n\n{runs[part]()}")
            click.echo(sections[-1])
    if not parts:
        Path(__file__).with_name("results.md").write_text("\n\n".join(sections) + "\n", "utf-8")


main()
