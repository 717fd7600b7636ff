"""Finding the days, times and lengths in a sentence, by the language's `times` patterns."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from hassil.numbers import get_rbnf_engine

from .matching import words
from .wording import Wording

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

# What is left in the sentence where a length, or anything else, has been taken out.
_LENGTH, GAP = "\ue000", "\ue001"
_SECONDS = {"hours": 3600, "minutes": 60, "seconds": 1}
_LARGEST_NUMBER_WORD = 120


@dataclass(frozen=True)
class When:
    """`day` and `repeat` are in the words that the tools take."""

    day: str | None = None
    repeat: str | None = None
    hours: tuple[int, ...] = ()
    """Two, if it may be the morning or the evening."""
    minute: int = 0
    seconds: int = 0
    ahead: bool = False
    """ "In ten minutes", as opposed to "for ten minutes"."""
    loose: bool = False
    """ "For seven", which is a time only where nothing else can be meant."""

    def at(self, hour: int) -> str:
        return f"{hour:02}:{self.minute:02}"


def find_when(text: str, wording: Wording) -> tuple[When, str] | None:
    """With what remains of the text. None if the parts do not add up to one time."""
    found: dict[str, Any] = {}
    weekdays: list[str] = []
    for pattern, fixed in time_patterns(wording):
        while match := pattern.search(text):
            values = dict(fixed)
            if "doubtful" in values or ("ahead" in values and _has_two_lengths(text, wording)):
                return None
            for name, said in match.groupdict().items():
                if said and name == "weekday":
                    names = wording.grammar["weekdays"]
                    weekdays += (
                        day
                        for day, spelling in zip(WEEKDAYS, names, strict=True)
                        if re.search(spelling, said, re.IGNORECASE)
                    )
                elif said:
                    values[name] = _number(said, wording)
                    if name == "hour" and said.startswith("0"):
                        values["exact"] = True
            if any(name in found and name in _SECONDS for name in values) or any(
                found.setdefault(name, value) != value for name, value in values.items()
            ):
                return None
            if "hour" in values:
                found["clocks"] = found.get("clocks", 0) + 1
            mark = _LENGTH if values.keys() & _SECONDS.keys() else GAP
            text = text[: match.start()] + mark + text[match.end() :]
    when = None if _has_two_lengths(text, wording) else _combine(found, weekdays)
    return (when, text.replace(_LENGTH, GAP)) if when else None


def _has_two_lengths(text: str, wording: Wording) -> bool:
    """ "In an hour, to walk for 20 minutes" is not 80 minutes."""
    return len(re.findall(_length(wording), text, re.IGNORECASE)) > 1


def _joint(wording: Wording) -> str:
    return rf"[\s,]*(?:(?:{'|'.join(wording.vocabulary['and'])})\s+)?"


def _length(wording: Wording) -> str:
    return f"{_LENGTH}(?:{_joint(wording)}{_LENGTH})*"


def is_only_a_time(text: str, wording: Wording) -> bool:
    found = find_when(text, wording)
    padding = words(" ".join([*wording.vocabulary["courtesy"], *wording.vocabulary["dangling"]]))
    return found is not None and found[0] != When() and {*words(found[1])} <= {*padding}


def _combine(found: dict[str, Any], weekdays: list[str]) -> When | None:
    day, repeat = found.get("day"), found.get("repeat")
    if repeat == "weekly":
        repeat = ", ".join(weekdays) or repeat
    elif len(weekdays) > 1 or (weekdays and day not in (None, "next")):
        return None
    elif weekdays:
        day = f"{day or ''} {weekdays[0]}".strip()

    hours: tuple[int, ...] = ()
    minute = found.get("minute", 0)
    if (hour := found.get("hour")) is not None:
        if hour not in range(24) or minute not in range(60) or found["clocks"] > 1:
            return None
        hour, part, before = int(hour), found.get("part"), int(found.get("before", 0))
        if before and hour == 12 and part in ("am", "night"):
            hours = (11 if part == "am" else 23,)
        else:
            readings = _readings(hour, part, exact="exact" in found)
            hours = tuple(sorted((each - bool(before)) % 24 for each in readings))
        minute = 60 - before if before else minute
        if not hours or minute not in range(60):
            return None
    elif "part" in found:
        return None
    seconds = round(sum(found.get(unit, 0) * size for unit, size in _SECONDS.items()))
    if seconds and (hours or day or repeat):
        return None
    return When(day, repeat, hours, int(minute), seconds, "ahead" in found, "loose" in found)


def _readings(hour: int, part: str | None, *, exact: bool) -> tuple[int, ...]:
    if hour > 12 or hour == 0:
        return () if part == ("am" if hour else "pm") else (hour,)
    match part:
        case "am":
            return (hour % 12,)
        case "pm":
            return (hour % 12 + 12,)
        case "night":  # "Two o'clock tonight" may be on either date.
            return (hour + 12,) if 5 <= hour < 12 else ()
    return (hour,) if exact else (hour % 12, hour % 12 + 12)


def _number(said: str, wording: Wording) -> float:
    if said[0].isdigit():
        return float(said.replace(",", "."))
    return _number_words(wording)[_spaced(said)]


def _spaced(number: str) -> str:
    return re.sub(r"[\s-]+", " ", number).lower().replace("ё", "е")


@cache
def _number_words(wording: Wording) -> dict[str, int]:
    engine = get_rbnf_engine(wording.locale.language)
    return {
        _spaced(word): number
        for number in range(_LARGEST_NUMBER_WORD + 1)
        for word in engine.format_number(number).text_by_ruleset.values()
    }


@cache
def time_patterns(wording: Wording) -> list[tuple[re.Pattern[str], dict[str, Any]]]:
    spelt = "|".join(sorted(_number_words(wording), key=len, reverse=True))
    spelt = spelt.replace(" ", "[ -]").replace("е", "[её]")
    any_day = f"(?:{'|'.join(wording.grammar['weekdays'])})"
    parts = {
        **{name: rf"(?P<{name}>\d{{1,5}}(?:[.,]\d\d?)?|{spelt})" for name in _SECONDS},
        **{name: rf"(?P<{name}>\d\d?|{spelt})" for name in ("hour", "before")},
        "minute": rf"(?P<minute>\d\d|{spelt})",
        "weekday": rf"(?P<weekday>{any_day}(?:{_joint(wording)}{any_day})*)",
        "length": _length(wording),
    }
    patterns = []
    for entry in wording.grammar["times"]:
        fixed = dict(entry)
        source = re.sub(r"<(\w+)>", lambda name: parts[name[1]], fixed.pop("say"))
        whole_words = rf"(?<![\w'’:-])(?<!\d[.,])(?:{source})(?![\w'’]|[:.,]\d)"
        patterns.append((re.compile(whole_words, re.IGNORECASE), fixed))
    return patterns
