"""The words that tools take for a day and a time, worked out without a clock of their own."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from ..language.times import WEEKDAYS

DAY_WORDS = "today, tomorrow, yesterday, friday, next friday, in 3 days, MM-DD or YYYY-MM-DD"

_NEAR = {
    "day before yesterday": -2,
    "yesterday": -1,
    "today": 0,
    "tonight": 0,
    "tomorrow": 1,
    "day after tomorrow": 2,
}
_YEARS = range(1900, 2200)


class NoSuchDayError(ValueError):
    """Well formed, as 02-31 is, and not in the calendar."""


def weekday_number(word: str) -> int | None:
    """Of "monday", "mondays" or "mon"."""
    stem = word.removesuffix("s")
    return next(
        (number for number, name in enumerate(WEEKDAYS) if stem[1:] and name.startswith(stem)), None
    )


def resolve_day(said: str, today: date, *, start: date | None = None, past: bool = False) -> date:
    """A weekday or MM-DD is the first on or after `start`, which is today unless given.

    With `past` it is the last on or before. "Next Friday" is in next week, which begins on Monday.
    """
    word = re.sub(r"^(?:(?:on|the|this|coming) )+", "", " ".join(said.lower().split()))
    start = start or today
    if word in _NEAR:
        return today + timedelta(_NEAR[word])
    if found := re.fullmatch(r"(in )?(\d{1,4}|a) (day|week)s?( ago)?", word):
        days = (1 if found[2] == "a" else int(found[2])) * (7 if found[3] == "week" else 1)
        if bool(found[1]) != bool(found[4]):
            return today + timedelta(days if found[1] else -days)
    if found := re.fullmatch(r"(?:(\d{4})-)?(\d\d?)-(\d\d?)", word):
        if found[1]:
            return _date(int(found[1]), int(found[2]), int(found[3]))
        return _nearest(int(found[2]), int(found[3]), start, past=past)
    which, _, name = word.rpartition(" ")
    if (weekday := weekday_number(name)) is not None:
        if which == "next":
            return today + timedelta(7 - today.weekday() + weekday)
        if which == "last":
            return today - timedelta((today.weekday() - weekday - 1) % 7 + 1)
        if not which and past:
            return start - timedelta((start.weekday() - weekday) % 7)
        if not which:
            return start + timedelta((weekday - start.weekday()) % 7)
    raise ValueError(f"A day is one of: {DAY_WORDS}")


def _date(year: int, month: int, day: int) -> date:
    try:
        if year in _YEARS:
            return date(year, month, day)
    except ValueError:
        pass
    raise NoSuchDayError


def _nearest(month: int, day: int, start: date, *, past: bool) -> date:
    _date(2000, month, day)  # A leap year has every day there is.
    step = -1 if past else 1
    year = start.year
    while True:
        try:
            if ((found := date(year, month, day)) - start).days * step >= 0:
                return found
        except ValueError:
            pass  # February 29
        year += step


def parse_time(said: str) -> time:
    found = re.fullmatch(r"(\d\d?)(?:[:.](\d\d)(?::\d\d)?)? ?(?:([ap])\.?m\.?)?", said.lower())
    if not found or (found[3] and not 1 <= int(found[1]) <= 12):
        raise ValueError("A time is HH:MM")
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
    return time(hour, int(found[2] or 0))


def instant(wall: datetime, zone: tzinfo) -> datetime:
    """When the home's clocks show that, in UTC, where comparing and subtracting are safe.

    A time that a clock change skips comes an hour later, and one that it repeats the first time.
    """
    return wall.replace(tzinfo=zone, fold=0).astimezone(UTC)


def coming(said: str | None, at: time, now: datetime) -> datetime:
    """On the wall clock of `now`. "At 7" and "Friday at 7" are the next ones."""
    assert now.tzinfo
    today = now.date()
    wall = datetime.combine(resolve_day(said or "today", today), at)
    if wall.date() == today and instant(wall, now.tzinfo) <= now.astimezone(UTC):
        if said is None:
            return wall + timedelta(1)
        if weekday_number(said.lower().split()[-1]) is not None:
            return wall + timedelta(7)
    return wall
