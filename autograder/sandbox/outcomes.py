"""What a learner's process reports. The grader checks the form of each report and trusts none with a mark."""

from typing import Any

from msgspec import Struct

LOAD, CALL, SURVEY, DESCRIBE = range(4)  # the services of a learner's process, by number


class Raised(Struct, frozen=True):
    kind: str
    message: str
    place: str = ""  # the cell or file, if it is known
    line: int = 0
    code: str = ""
    function: str = ""


class Problem(Struct, frozen=True):
    """A statement outside any function that failed or was stopped."""

    raised: Raised
    names: tuple[str, ...] = ()  # what it would have defined


class Loaded(Struct, frozen=True):
    problems: tuple[Problem, ...] = ()
    kept: dict[str, str] = {}  # answers that a later stub or variable would have replaced, and its place


class Outcome(Struct, frozen=True):
    value: Any = None
    raised: Raised | None = None
    changed: tuple[int, ...] = ()  # positions of the arguments that the call altered
    printed: str = ""


class Presence(Struct, frozen=True):
    missing: bool = False
    similar: tuple[str, ...] = ()  # defined names that look like a missing one
    untouched: bool = False


class Description(Struct, frozen=True):
    unused: tuple[int, ...] = ()
    uses: tuple[str, ...] = ()
