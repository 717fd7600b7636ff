"""The shopping list, and any other to-do list that is exposed to Assist."""

from ..feature import Feature
from .lists import briefing, slot_values
from .sentences import SENTENCES
from .tools import TOOLS
from .undoing import put_back_items, take_back_items, untick_items

FEATURE = Feature(
    "list", TOOLS, (put_back_items, take_back_items, untick_items), SENTENCES, slot_values, briefing
)
