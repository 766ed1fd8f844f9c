"""Notices saves. It polls, because network drives, containers and WSL often send no file events."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_SECONDS_BETWEEN_LOOKS = 0.25


def saves(paths: list[Path]) -> Iterator[Path | None]:
    """None at once, then each path as it, or a .py file beside it, is saved."""
    reported = previous = {path: _stamp(path) for path in paths}
    yield None
    while True:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        now = {path: _stamp(path) for path in paths}
        for path in paths:
            if reported[path] != now[path] == previous[path]:  # changed, and no longer being written
                reported = reported | {path: now[path]}
                yield path
        previous = now


def _stamp(path: Path) -> set[tuple[Path, int, int]]:
    stamp = set()
    for file in (path, *path.parent.glob("*.py")):
        with suppress(OSError):
            status = file.stat()
            stamp.add((file, status.st_mtime_ns, status.st_size))
    return stamp
