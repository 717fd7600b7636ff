"""What everyday sentences about reminders mean."""

from datetime import timedelta

from homeassistant.util import dt as dt_util

from ...language.times import GAP, When
from ...language.wording import Wording
from ..arguments import given
from ..feature import Call, Meaning, Missing, Slots

_MAX_WORDS = 10
# "At six" is in the evening, and "at seven" in the morning.
_EARLIEST_MORNING = 7
# Whoever says so at six is awake at 6:45.
_SOON = timedelta(hours=2)


def _time(when: When) -> str:
    """Of two readings, the next one that someone is awake for."""
    now = dt_util.now()
    awake = [hour for hour in when.hours if hour >= _EARLIEST_MORNING] or when.hours
    if when.day in (None, "today") and not when.repeat:
        if timedelta() < now.replace(hour=when.hours[0], minute=when.minute) - now < _SOON:
            return when.at(when.hours[0])
        awake = [hour for hour in awake if (hour, when.minute) > (now.hour, now.minute)] or awake
    return when.at(awake[0])


def _remind(slots: Slots, wording: Wording) -> Call | Missing | None:
    when: When = slots["when"]
    text = str(slots["text"]).strip()
    said = text.split()
    if (
        GAP in text
        or len(said) > _MAX_WORDS
        or any(character.isdigit() for character in text)
        or wording.mentions(text, "not_reminders")
        or wording.mentions(said[-1], "dangling")  # "Book a table for tomorrow at seven"
        or wording.means(text, "doubtful")
        or when.loose
        or (when.seconds and not when.ahead)
    ):
        return None
    if not (when.seconds or when.hours):
        return Missing("what_time" if when.day or when.repeat else "when")
    arguments = given(
        text=text,
        who=slots.get("member"),
        time=_time(when) if when.hours else None,
        day=when.day,
        in_seconds=when.seconds or None,
        repeat=when.repeat,
    )
    return Call("set_reminder", arguments)


def _read(slots: Slots, _wording: Wording) -> Call | None:
    return Call("read_reminders", {}) if slots["when"] == When() else None


SENTENCES: dict[str, Meaning] = {"TeyaRemind": _remind, "TeyaReadReminders": _read}
