"""Reads scripts in which a comment starts each cell: jupytext's `# %%` and Jupyter's `# In[3]:`."""

import re
from dataclasses import dataclass

_HEADER = re.compile(r"^# ?(?:%%(?!\w)|In ?\[[ \d]*\]:)(.*)\n?", re.MULTILINE)


@dataclass(frozen=True)
class ScriptCell:
    header: str
    source: str
    first_line: int

    @property
    def is_text(self) -> bool:
        return "[markdown]" in self.header


def script_cells(script: str) -> list[ScriptCell]:
    """What stands above the first header is a cell too, with an empty header."""
    cells, line = [], 1
    pieces = ["", *_HEADER.split(script)]
    for header, body in zip(pieces[::2], pieces[1::2], strict=True):
        source = body.lstrip("\n")
        cells.append(ScriptCell(header.strip(), source.rstrip(), line + len(body) - len(source)))
        line += body.count("\n") + 1
    return cells


def uncommented(source: str) -> str:
    return re.sub(r"^# ?", "", source, flags=re.MULTILINE).strip()
