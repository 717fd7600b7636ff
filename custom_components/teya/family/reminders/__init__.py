"""Reminders, which are spoken in the room and follow their owner to the phone."""

from ..feature import Feature
from .sentences import SENTENCES
from .tools import TOOLS, briefing

FEATURE = Feature("reminder", TOOLS, sentences=SENTENCES, briefing=briefing)
