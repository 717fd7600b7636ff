"""What everyday sentences about alarms mean."""

from homeassistant.util import dt as dt_util

from ...language.times import When
from ...language.wording import Wording
from ..arguments import given
from ..feature import Call, Meaning, Missing, Slots

# "An alarm for seven" is in the morning, and "an alarm for three" in the afternoon.
_EARLIEST_MORNING = 5
# At two, "wake me at three" is a nap. At five, "an alarm for seven" is still for the morning.
_NAP_HOURS, _LATEST_NAP = 4, 18


def _time(when: When, *, waking: bool = False) -> str:
    first, last = when.hours[0], when.hours[-1]
    now = dt_util.now()
    has_passed = (first, when.minute) <= (now.hour, now.minute)
    is_soon = (now.hour, now.minute) < (last, when.minute) and last - now.hour <= _NAP_HOURS
    if (
        has_passed
        and not when.repeat
        and (when.day == "today" or (when.day is None and is_soon and last < _LATEST_NAP))
    ):
        return when.at(last)
    return when.at(first if first >= (1 if waking else _EARLIEST_MORNING) else last)


def _set(slots: Slots, _wording: Wording, *, waking: bool = False) -> Call | Missing | None:
    when: When = slots["when"]
    if when.seconds:
        return Call("set_alarm", {"in_seconds": when.seconds})
    if not when.hours:
        return Missing("what_time")
    arguments = given(time=_time(when, waking=waking), day=when.day, repeat=when.repeat)
    return Call("set_alarm", arguments)


def _cancel(slots: Slots, wording: Wording) -> Call | None:
    when: When = slots["when"]
    if when.seconds or when.repeat:
        return None
    everything = wording.mentions(slots["rest"], "all_alarms") or None
    time = when.at(when.hours[0] or when.hours[-1]) if when.hours else None
    return Call("cancel_alarm", given(time=time, day=when.day, all=everything))


def _snooze(slots: Slots, _wording: Wording) -> Call | None:
    when: When = slots["when"]
    if when.hours or when.day or when.repeat:
        return None
    return Call("snooze", given(seconds=when.seconds or None))


def _read(slots: Slots, _wording: Wording) -> Call | None:
    when: When = slots["when"]
    return None if when.seconds else Call("read_alarms", {})


SENTENCES: dict[str, Meaning] = {
    "TeyaSnooze": _snooze,
    "TeyaCancelAlarm": _cancel,
    "TeyaReadAlarms": _read,
    "TeyaWakeMe": lambda slots, wording: _set(slots, wording, waking=True),
    "TeyaSetAlarm": _set,
}
