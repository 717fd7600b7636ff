"""Kitchen timers, kept by the device that they will ring on."""

from ..feature import Feature
from .running import briefing, slot_values
from .sentences import SENTENCES
from .tools import TOOLS
from .undoing import restore_timers, take_back_timer

FEATURE = Feature(
    "timer", TOOLS, (restore_timers, take_back_timer), SENTENCES, slot_values, briefing
)
