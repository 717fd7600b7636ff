"""How late a timer, an alarm or a reminder is, after Home Assistant has been down."""

from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

_ON_TIME = timedelta(seconds=30)
# After a long power cut, the pasta is past saving and the family may be asleep.
_TOO_LATE_TO_RING = timedelta(hours=1)


def _lateness(due: datetime | None) -> timedelta:
    return dt_util.utcnow() - due if due else timedelta()


def minutes_late(due: datetime | None) -> int:
    late = _lateness(due)
    return max(1, round(late / timedelta(minutes=1))) if late >= _ON_TIME else 0


def worth_ringing(due: datetime | None) -> bool:
    return _lateness(due) < _TOO_LATE_TO_RING
