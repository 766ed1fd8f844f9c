"""Reads a date as a person or an LMS writes it, and refuses one that could mean two things."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

_EXAMPLE = "Write it like 2030-10-31 23:59."


def read_zone(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"{name!r} is not a time zone. Write it like Europe/Berlin or UTC.") from None


def read_time(text: str) -> datetime:
    """A day without a time means its last minute. The result has a zone only if the text has one."""
    from dateutil.parser import parse

    text = text.strip()
    named = re.search(r" ([A-Za-z]+(?:/[A-Za-z_-]+)+)$", text)
    # dateutil reads UTC+2 as POSIX does, two hours west.
    rest = re.sub(r"(?:UTC|GMT) ?(?=[+-]\d)", "", text[: named.start()] if named else text)
    year_first = bool(re.match(r"\d{4}", rest))
    try:
        first, second = (
            parse(rest[:100], default=default, dayfirst=day_first and not year_first, tzinfos=_offset)
            for default, day_first in ((datetime(2000, 1, 1), False), (datetime(2004, 3, 2, 1), True))
        )
    except (ValueError, ArithmeticError):
        raise ValueError(f"{text!r} is not a date, or has an abbreviated time zone. {_EXAMPLE}") from None
    if first.date() != second.date() or not re.search(r"\d{4}", rest) or not 1970 < first.year < 9000:
        raise ValueError(f"{text!r} could mean more than one day. {_EXAMPLE}")
    if first.hour != second.hour:
        first = first.replace(hour=23, minute=59)
    return first.replace(tzinfo=read_zone(named[1])) if named else first


def _offset(name: str | None, seconds: int | None) -> tzinfo | None:
    if seconds is not None:
        return timezone(timedelta(seconds=seconds)) if seconds else UTC
    if name:
        raise ValueError(name)  # CST is in use on three continents
    return None
