"""Writes an edition into a folder, again and again, without losing anything that a person put there."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from autograder.editions.contents import Files
from autograder.errors import UserError

HIDDEN = ".autograder"
_RECORD = ".edition.json"


class Record(msgspec.Struct, frozen=True):
    """What was last written into a folder."""

    kind: str = ""
    files: dict[str, str] = {}  # the SHA-256 of each


@dataclass
class Written:
    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # changed by a person, and there is a newer version
    set_aside: dict[str, Path] = field(default_factory=dict)  # changed by a person, and moved there


def read_record(folder: Path) -> Record:
    try:
        record = msgspec.json.decode((folder / _RECORD).read_bytes(), type=Record)
    except (OSError, msgspec.DecodeError):
        return Record()
    inside = {name: sha for name, sha in record.files.items() if _is_inside(folder / name, folder)}
    return Record(record.kind, inside)


def write_folder(folder: Path, kind: str, files: Files, theirs: tuple[str, ...] = (), prune: bool = False) -> Written:
    """The files in `theirs` are for people to edit, and are left alone once edited.

    Any other edited file is set aside before it is replaced. With `prune`, what was written last time and is
    not in `files` goes.
    """
    before, written = read_record(folder).files, Written()
    wanted: dict[str, bytes | None] = {**dict.fromkeys(before if prune else ()), **files}
    record = ({} if prune else before) | {name: _sha(content) for name, content in files.items()}
    try:
        for name, content in wanted.items():
            path = folder / name
            found = path.read_bytes() if path.exists() else None
            if found == content:
                continue
            if found is not None and _sha(found) != before.get(name):
                if content is not None and name in theirs:
                    written.kept += [name] * (before.get(name) != record[name])
                    continue
                written.set_aside[name] = _set_aside(folder, name, found)
            if content is None:
                _remove(path, folder)
                written.removed.append(name)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
                (written.added if found is None else written.updated).append(name)
        (folder / _RECORD).write_bytes(json.dumps({"kind": kind, "files": record}, indent=1, sort_keys=True).encode())
    except OSError as error:
        raise UserError(f"{error.filename or folder}: {error.strerror}") from None
    return written


def _sha(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _is_inside(path: Path, folder: Path) -> bool:
    return path.resolve().is_relative_to(folder.resolve())


def _set_aside(folder: Path, name: str, content: bytes) -> Path:
    copy = hidden_folder(folder) / "replaced" / _sha(content)[:8] / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_bytes(content)
    return copy


def _remove(path: Path, folder: Path) -> None:
    path.unlink()
    for compiled in path.parent.glob(f"__pycache__/{path.stem}.*.pyc"):
        compiled.unlink()
    while path.parent != folder and not any((path := path.parent).iterdir()):
        path.rmdir()


def hidden_folder(root: Path) -> Path:
    """Made on first use, and ignored by git."""
    folder = root / HIDDEN
    folder.mkdir(exist_ok=True)
    (folder / ".gitignore").write_bytes(b"*\n")
    return folder
