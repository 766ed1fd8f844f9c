"""A small class and a large one through the instructor's commands."""

import re
import shutil
import statistics
import subprocess
import time
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from autograder.course import Assignment
from benchmarks.measure import ROOT, autograder, cost, table, write_class

SIZES = (200, 1_000, 10_000)


def scale(assignment: Assignment, scratch: Path, seed: int) -> str:
    columns = [_column(assignment, size, scratch / f"class-{size}", seed + size) for size in SIZES]
    rows = [[name, *(column[name] for column in columns)] for name in columns[0]]
    return table([f"Submissions of {assignment.name}", *(f"{size:,}" for size in SIZES)], rows)


def _column(assignment: Assignment, size: int, folder: Path, seed: int) -> dict[str, str]:
    handed_in = write_class(assignment, size, folder / "class", seed)
    book = ("--gradebook", folder / "gradebook.sqlite")
    first = cost(autograder("grade", assignment.name, handed_in, *book), memory=True)
    again = cost(autograder("grade", assignment.name, handed_in, *book))
    feedback = cost(autograder("feedback", assignment.name, *book, "-o", folder / "feedback"))
    export = cost(autograder("export", assignment.name, *book))
    step = _review_step(assignment, book)
    shutil.rmtree(folder)
    return {
        "`grade`, a second": f"{size / first.seconds:.1f}",
        "`grade`, MB for all processes": f"{first.megabytes:.0f}",
        "`grade` with nothing changed, s": f"{again.seconds:.2f}",
        "`feedback`, s": f"{feedback.seconds:.2f}",
        "`export`, s": f"{export.seconds:.2f}",
        "`review`: save a mark and load the next answer, s": f"{step:.3f}",
    }


def _review_step(assignment: Assignment, book: tuple[str, Path]) -> float:
    command = list(map(str, autograder("review", assignment.name, *book, "--no-browser")))
    browser = build_opener(ProxyHandler({}))
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            queue = f"{server.stdout.readline().strip()}question/{assignment.rubric.questions[0].id}/"
            address, times = browser.open(queue).url, []
            for _ in range(20):
                start = time.perf_counter()
                page = browser.open(address).read().decode()
                form = {"answer": re.findall(r'name="answer" value="(.*?)"', page)[0], "comment": "", "judged": "1"}
                browser.open(address, urlencode(form).encode()).read()
                times.append(time.perf_counter() - start)
                address = browser.open(queue).url
            return statistics.median(times)
        finally:
            server.terminate()
