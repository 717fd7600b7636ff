"""Kitchen timers, kept by the device that they will ring on."""

from ..feature import Feature
from .running import briefing, slot_values
from .sentences import SENTENCES
from .tools import TOOLS

FEATURE = Feature(TOOLS, SENTENCES, slot_values, briefing)
