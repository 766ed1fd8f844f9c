"""A result in plain text, the same in the notebook and the terminal."""

import re
import textwrap

from autograder.results import ExerciseResult, ExerciseStatus
from autograder.rubric import Exercise

MARKS: dict[ExerciseStatus, str] = {
    "passed": "✓",
    "failed": "✗",
    "not_started": "·",
    "blocked": "→",
    "limit": "✗",
    "pending": "?",
    "error": "!",
}
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Spells out control characters, so that a name or an error message cannot drive the terminal."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def headline(exercise: ExerciseResult) -> str:
    score = "-" if exercise.score is None else f"{exercise.score:g}"
    state = "" if exercise.status in ("passed", "failed") else f"   {exercise.status.replace('_', ' ')}"
    return f"{MARKS[exercise.status]} {exercise.id}   {score} / {exercise.max_score:g}{state}"


def describe(exercise: ExerciseResult, width: int = 100) -> str:
    lines = [headline(exercise)]
    for line in printable(exercise.message).splitlines():
        # Indented lines are code or columns of numbers, which wrapping would spoil.
        lines += ["  " + part for part in ([line] if line.startswith(" ") else textwrap.wrap(line, width - 2))]
    return "\n".join(lines)


def hints(exercise: Exercise, count: int) -> str:
    """The first `count` hints."""
    total = len(exercise.hints)
    lines = [
        textwrap.fill(f"Hint {n} of {total}: {hint}", 100, subsequent_indent="  ")
        for n, hint in enumerate(exercise.hints[:count], 1)
    ]
    return "\n".join(lines + ["Ask again for the next one."] * (count < total))
