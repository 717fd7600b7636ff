"""Knowing the family by their voices."""

from ..feature import Feature
from . import introducing, tools

FEATURE = Feature(
    "voice",
    tools.TOOLS + introducing.TOOLS,
    (tools.take_back_lesson,),
    tools.SENTENCES | introducing.SENTENCES,
    briefing=tools.briefing,
)
