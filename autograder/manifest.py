"""What `build` notes about a released notebook, since the learner's copy of it changes."""

from typing import Literal

from msgspec import Struct

Role = Literal["text", "setup", "code-answer", "check", "demo", "written-answer"]
ANSWER_PLACEHOLDER = "*Double-click here and write your answer.*"


class ReleasedCell(Struct, frozen=True, omit_defaults=True):
    role: Role
    source: str
    item: str = ""  # the exercise that a check cell checks, or the question that a cell answers


class Manifest(Struct, frozen=True):
    notebook_sha256: str
    cells: tuple[ReleasedCell, ...]
    parameters: dict[str, tuple[str, ...]]  # of each function that the learner writes
    needless: dict[str, tuple[int, ...]]  # positions of parameters that a right answer need not read
    starters: dict[str, str]  # definitions that are handed out with working code in them
    files: tuple[str, ...]  # toolbox modules and data that the assignment may use, from the course root
    mistakes: dict[str, dict[str, str]]  # exercise, then mistake id, to what the learner is told

    def sources(self, *roles: Role) -> list[str]:
        return [cell.source for cell in self.cells if cell.role in roles]
