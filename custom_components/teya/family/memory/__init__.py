"""Remembering like a person: vividly today, and a few facts next month."""

from ..feature import Feature
from . import forgetting, tools

FEATURE = Feature(
    "memory",
    tools.TOOLS,
    (tools.take_back_memory, tools.take_back_choice, forgetting.bring_back_memory),
    tools.SENTENCES,
)
