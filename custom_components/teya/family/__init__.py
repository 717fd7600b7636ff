"""What Teya does for the family: one feature a file, its rules beside its tools."""

from . import shopping, timers

FEATURES = (shopping.FEATURE, timers.FEATURE)
