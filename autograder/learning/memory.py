"""What the commands remember between runs, in a hidden folder of the course. Losing it loses no work."""

import hashlib
from contextlib import suppress

import msgspec

from autograder.course import Assignment
from autograder.editions.folders import HIDDEN, hidden_folder
from autograder.results import Result


class Memory(msgspec.Struct):
    """For one assignment."""

    hints: dict[str, int] = {}  # how many have been shown, by exercise
    own_scores: dict[str, tuple[str, float]] = {}  # by question: the digest of the answer, and its score
    checked: str = ""  # the digest of the work and the checks that gave `result`
    result: Result | None = None


def digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(parts)).hexdigest()


def recall(assignment: Assignment) -> Memory:
    path = assignment.course.root / HIDDEN / f"{assignment.name}.json"
    try:
        return msgspec.json.decode(path.read_bytes(), type=Memory)
    except (OSError, msgspec.DecodeError):
        return Memory()


def remember(assignment: Assignment, memory: Memory) -> None:
    with suppress(OSError):  # Checking works in a read-only folder too.
        (hidden_folder(assignment.course.root) / f"{assignment.name}.json").write_bytes(msgspec.json.encode(memory))
