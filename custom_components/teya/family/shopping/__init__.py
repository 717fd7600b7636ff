"""The shopping list, and any other to-do list that is exposed to Assist."""

from ..feature import Feature
from .lists import briefing, slot_values
from .sentences import SENTENCES
from .tools import TOOLS

FEATURE = Feature(TOOLS, SENTENCES, slot_values, briefing)
