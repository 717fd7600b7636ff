"""The words that tools take for `repeat`, as the RFC 5545 rules that calendars use."""

import re
from collections.abc import Iterator
from datetime import date, datetime, timedelta

from dateutil.rrule import rrulestr

from ..language.wording import Wording
from .days import weekday_number

REPEAT_WORDS = "daily, weekdays, weekends, weekly, monthly, yearly, every 2 weeks or monday, friday"

_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_FREQUENCIES = {"day": "DAILY", "week": "WEEKLY", "month": "MONTHLY", "year": "YEARLY"}
_PHRASES = {"DAILY": "daily", "WEEKLY": "weekly", "MONTHLY": "monthly", "YEARLY": "yearly"}
_SYNONYMS = {
    "daily": "day",
    "everyday": "day",
    "weekly": "week",
    "biweekly": "2 week",
    "fortnightly": "2 week",
    "monthly": "month",
    "quarterly": "3 month",
    "yearly": "year",
    "annually": "year",
    "other": "2",
    "weekday": "mo tu we th fr",
    "weekend": "sa su",
}
_FILLERS = ("every", "each", "on", "and")
_NEVER = ("none", "never", "once", "no", "false")


def rule_for(said: str | None, day: date) -> tuple[str | None, date]:
    """With the first day, on or after the given one, that the rule has."""
    if said is None or said.lower() in _NEVER:
        return None, day
    unit, every, weekdays = None, 1, set[int]()
    for written in re.findall(r"[^\s,;&]+", said.lower()):
        for word in _SYNONYMS.get(written.removesuffix("s"), written).split():
            if word.removesuffix("s") in _FREQUENCIES and unit is None:
                unit = word.removesuffix("s")
            elif re.fullmatch(r"[1-9]\d?", word) and unit is None:
                every = int(word)
            elif (weekday := weekday_number(word)) is not None:
                weekdays.add(weekday)
            elif word not in _FILLERS:
                raise ValueError(f"`repeat` is one of: {REPEAT_WORDS}")
    if unit not in ((None, "week") if weekdays else _FREQUENCIES):
        raise ValueError(f"`repeat` is one of: {REPEAT_WORDS}")

    parts = [f"FREQ={_FREQUENCIES[unit or 'week']}", *([f"INTERVAL={every}"] * (every > 1))]
    if weekdays or unit == "week":
        days = sorted(weekdays or [day.weekday()])
        parts.append("BYDAY=" + ",".join(_CODES[each] for each in days))
        day += timedelta(min((each - day.weekday()) % 7 for each in days))
    elif unit == "month" and day.day > 28:  # Left alone, the rule would skip short months.
        parts += ["BYMONTHDAY=" + ",".join(map(str, range(28, day.day + 1))), "BYSETPOS=-1"]
    elif unit == "year" and (day.month, day.day) == (2, 29):
        parts += ["BYMONTH=2", "BYMONTHDAY=-1"]
    return ";".join(parts), day


def rule_parts(rule: str) -> dict[str, str]:
    return dict(re.findall(r"(\w+)=([^;]*)", rule))


def ending(rule: str, last: date) -> str:
    """An all-day series ends on a date, and a timed one at a time on the wall clock."""
    parts = {key: value for key, value in rule_parts(rule).items() if key != "COUNT"}
    parts["UNTIL"] = f"{last:%Y%m%dT%H%M%S}" if isinstance(last, datetime) else f"{last:%Y%m%d}"
    return ";".join(f"{key}={value}" for key, value in parts.items())


def occurrences(rule: str, first: datetime) -> Iterator[datetime]:
    """On the wall clock."""
    return iter(rrulestr(rule, dtstart=first, ignoretz=True))


def repeat_words(rule: str, wording: Wording) -> str:
    parts = rule_parts(rule)
    frequency, every = parts["FREQ"], int(parts.get("INTERVAL", 1))
    days = [_CODES.index(code) for code in parts.get("BYDAY", "").split(",") if code in _CODES]
    names = wording.all_of(map(wording.weekday, days))
    if every > 1:
        [unit] = (unit for unit, name in _FREQUENCIES.items() if name == frequency)
        spoken = wording.say("every_few", span=wording.amount(every, f"duration-{unit}"))
        return f"{spoken} ({names})" if len(days) > 1 else spoken
    if days == [0, 1, 2, 3, 4]:
        return wording.say("on_weekdays")
    if days and frequency == "WEEKLY":
        return wording.say("daily") if len(days) == 7 else wording.say("on_days", days=names)
    return wording.say(_PHRASES[frequency])
