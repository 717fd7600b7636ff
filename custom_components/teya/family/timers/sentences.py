"""What everyday sentences about timers mean."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...language.times import When
from ...language.wording import Wording
from ..feature import Call, Meaning, Missing, Slots

_MAX_LABEL_WORDS = 3
_UNITS = {"hours": 3600, "minutes": 60, "seconds": 1}


def _seconds(slots: Slots, prefix: str = "") -> int:
    return round(sum(float(slots.get(prefix + unit, 0)) * size for unit, size in _UNITS.items()))


def _meaning(tool: str, arguments: Callable[[int], dict[str, Any]] = lambda _: {}) -> Meaning:
    def interpret(slots: Slots, wording: Wording) -> Call | None:
        if command := str(slots.get("conversation_command", "")).strip():
            later = Call("run_later", {"command": command, "in_seconds": _seconds(slots)})
            # "... in ten minutes" could be anything.
            is_ours = any(wording.mentions(command, topic) for topic in ("timer", "alarm"))
            return later if wording.mentions(command, "device_verbs") and not is_ours else None
        label = str(slots.get("name", "")).strip()
        if (
            len(label.split()) > _MAX_LABEL_WORDS
            or any(character.isdigit() for character in label)  # A length, misread as a name.
            or wording.mentions(label, "doubtful")
            or wording.mentions(label, "and")
            or wording.mentions(label, "not_labels")
        ):
            return None
        which = {
            "label": label,
            "set_for_seconds": _seconds(slots, "start_"),
            "area": slots.get("area"),
        }
        given = {name: value for name, value in which.items() if value}
        return Call(tool, arguments(_seconds(slots)) | given)

    return interpret


def _wants_timer(slots: Slots, _wording: Wording, *, named: bool = True) -> Call | Missing | None:
    when: When = slots["when"]
    if when.seconds:
        return Call("set_timer", {"seconds": when.seconds})
    return Missing("how_long") if named and when == When() else None


SENTENCES: dict[str, Meaning] = {
    "HassCancelAllTimers": _meaning("cancel_timer", lambda _: {"all": True}),
    "HassCancelTimer": _meaning("cancel_timer"),
    "HassIncreaseTimer": _meaning("change_timer", lambda seconds: {"add_seconds": seconds}),
    "HassDecreaseTimer": _meaning("change_timer", lambda seconds: {"add_seconds": -seconds}),
    "HassPauseTimer": _meaning("change_timer", lambda _: {"paused": True}),
    "HassUnpauseTimer": _meaning("change_timer", lambda _: {"paused": False}),
    "HassTimerStatus": _meaning("read_timers"),
    "HassStartTimer": _meaning("set_timer", lambda seconds: {"seconds": seconds}),
    "TeyaSetTimer": _wants_timer,
    "TeyaTellMeIn": partial(_wants_timer, named=False),
}
