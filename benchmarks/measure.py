"""Times whole commands, as their users run them."""

import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from autograder.authoring.synthetic import synthetic_class
from autograder.course import Assignment

ROOT = Path(__file__).parents[1]
Command = Sequence[object]


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float  # the most that all the processes held together, with shared pages counted once


def autograder(*args: object) -> Command:
    return [Path(sys.executable).with_name("autograder"), *args]


def cost(*commands: Command, folders: Sequence[Path] = (), memory: bool = False, codes: Sequence[int] = (0,)) -> Cost:
    """Runs the commands side by side, each in its folder."""
    start, peak = time.perf_counter(), 0
    quiet = subprocess.DEVNULL
    running = [
        subprocess.Popen(list(map(str, command)), cwd=folder, stdout=quiet, stderr=quiet)
        for command, folder in zip(commands, folders or [ROOT] * len(commands), strict=True)
    ]
    while memory and any(process.poll() is None for process in running):
        with suppress(psutil.Error):
            family = psutil.Process().children(recursive=True)
            peak = max(peak, sum(member.memory_full_info().pss for member in family))
        time.sleep(0.2)
    for process, command in zip(running, commands, strict=True):
        if (code := process.wait()) not in codes:
            raise SystemExit(f"{' '.join(map(str, command))} exited with {code}")
    return Cost(time.perf_counter() - start, peak / 2**20)


def write_class(assignment: Assignment, size: int, folder: Path, seed: int) -> Path:
    folder.mkdir(parents=True)
    for name, saved in synthetic_class(assignment, size, seed):
        (folder / f"{name}.ipynb").write_bytes(saved)
    return folder


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))
