"""Reads a roster or an LMS's gradebook file, and fills in one column without touching another byte."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from autograder.errors import UserError

MAX_BYTES = 100 << 20
_MOST_TITLE_ROWS = 20
# A heading, in lower case and without its spaces, that shows whose file this is. The first that fits counts.
_SIGNS = {
    "Brightspace": r"orgdefinedid|endoflineindicator",
    "Blackboard": r".*\|\d+|lastaccess",
    "Moodle": r"maximumgrade",
    "Canvas": r"sis(user|login)id|.+\(\d+\)",
    "": r"(student|user)?(id|number)|identifier|sid|student|username|login|email(address)?|(full|last|student)?name",
}
PARTICIPANT = re.compile(r"(?:Participant|Teilnehmer\S*?|[^\W\d][^\d,;@]*\s) ?(\d+)")


@dataclass(frozen=True)
class Sheet:
    path: Path
    lms: str
    encoding: str
    delimiter: str
    lines: list[str]  # each row as it was written
    rows: list[list[str]]
    header: int

    @property
    def headings(self) -> list[str]:
        return self.rows[self.header]

    @property
    def body(self) -> list[int]:
        return [
            n for n in range(self.header + 1, len(self.rows)) if any(self.rows[n]) and self.rows[n] != self.headings
        ]

    def columns(self, pattern: str) -> list[int]:
        return [n for n, heading in enumerate(self.headings) if re.fullmatch(pattern, _plain(heading))]

    def cell(self, row: int, column: int) -> str:
        return self.rows[row][column] if column < len(self.rows[row]) else ""

    def filled(self, column: int, values: Mapping[int, str]) -> bytes:
        lines = [self._with(line, column, values[n]) if n in values else line for n, line in enumerate(self.lines)]
        return "".join(lines).encode(self.encoding)

    def _with(self, line: str, column: int, value: str) -> str:
        text, mark = line.rstrip("\r\n"), self.delimiter
        fields = re.findall(rf'((?: *"(?:[^"]|"")*")?[^{mark}]*){mark}', text + mark)
        fields += [""] * (column + 1 - len(fields))
        fields[column] = f'"{value}"' if fields[column].startswith('"') or mark in value else value
        return mark.join(fields) + line[len(text) :]


def read_sheet(path: Path) -> Sheet:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path} is larger than {MAX_BYTES >> 20} MB.")
        data = path.read_bytes()
        # Blackboard's "xls" is UTF-16 text. The byte-order mark stays in the text, to be written back.
        encoding = {"utf-8-sig": "utf-8", "utf-16": "utf-16-be" if data[:1] == b"\xfe" else "utf-16-le"}.get(
            json.detect_encoding(data), "utf-8"
        )
        lines = io.StringIO(data.decode(encoding), newline="").readlines()
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
    except UnicodeError:
        raise UserError(f"{path} is not UTF-8 text. Save it as “CSV UTF-8”, or use the LMS's own export.") from None
    found = [sheet for mark in ",;\t" if (sheet := _headed(path, encoding, mark, lines))]
    if not found:
        raise UserError(f"{path} has no row of headings with an ID, Username, Email or Name column.")
    sheet = max(found, key=lambda sheet: len(sheet.headings))
    if wide := [n for n in sheet.body if any(sheet.rows[n][len(sheet.headings) :])]:
        raise UserError(f"{path}: row {wide[0] + 1} has more cells than there are headings.")
    return sheet


def _plain(heading: str) -> str:
    return re.sub(r"[\s_-]", "", heading.casefold())


def _headed(path: Path, encoding: str, mark: str, lines: list[str]) -> Sheet | None:
    reader = csv.reader((line.lstrip("\ufeff") for line in lines), delimiter=mark, skipinitialspace=True)
    rows, written, start = [], [], 0
    try:
        for row in reader:
            rows.append([unicodedata.normalize("NFKC", cell).strip() for cell in row])
            written.append("".join(lines[start : reader.line_num]))
            start = reader.line_num
    except csv.Error as error:
        raise UserError(f"{path}, line {reader.line_num}: {error}") from None
    candidates = []
    for n, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        plain = [_plain(cell) for cell in row]
        signs = [lms for lms, sign in _SIGNS.items() if any(re.fullmatch(sign, cell) for cell in plain)]
        signs = [lms for lms in signs if lms != "Canvas" or "id" in plain]
        below = [cells[0] for cells in rows[n + 1 : n + 9] if any(cells)]
        if len(row) > 6 and below and row[0] and all(PARTICIPANT.fullmatch(cell) for cell in below):
            signs = signs if PARTICIPANT.fullmatch(row[0]) else ["Moodle"]  # whose headings are translated
        if signs:
            candidates.append(Sheet(path, signs[0], encoding, mark, written, rows, n))
    return max(candidates, key=lambda sheet: sum(map(bool, sheet.headings)), default=None)
