"""What Teya does for the family: one feature a file or folder, its rules beside its tools."""

from . import (
    alarms,
    calendar,
    clock,
    expenses,
    household,
    memory,
    reminders,
    shopping,
    timers,
    voices,
)

FEATURES = (
    shopping.FEATURE,
    timers.FEATURE,
    alarms.FEATURE,
    reminders.FEATURE,
    calendar.FEATURE,
    expenses.FEATURE,
    clock.FEATURE,
    household.FEATURE,
    voices.FEATURE,
    memory.FEATURE,
)
