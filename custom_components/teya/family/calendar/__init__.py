"""The family's calendar, its members' own, and any other that is exposed to Assist."""

from ..feature import Feature
from . import adding, agenda, changing, free_time
from .briefing import briefing
from .sentences import SENTENCES
from .undoing import move_event_back, restore_events, take_back_event

FEATURE = Feature(
    "calendar",
    (adding.TOOL, agenda.TOOL, *changing.TOOLS, free_time.TOOL),
    (move_event_back, restore_events, take_back_event),
    SENTENCES,
    briefing=briefing,
)
