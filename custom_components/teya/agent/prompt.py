"""The system prompt: what never changes comes first, so that Mistral can cache it."""

import asyncio
from contextlib import suppress
from pathlib import Path

from homeassistant.util import dt as dt_util

from ..family import FEATURES
from ..family.feature import Feature, Request
from ..storage.database import StorageError

DEFAULT_PERSONA = (Path(__file__).parent / "persona.txt").read_text("utf-8").strip()
_RULES = (Path(__file__).parent / "rules.txt").read_text("utf-8").strip()


async def async_system_prompt(request: Request, persona: str, home: str, extra: str | None) -> str:
    """Built for each request, and never rendered as a template."""
    parts = [
        persona,
        _RULES,
        home,
        *await asyncio.gather(*(_briefing(feature, request) for feature in FEATURES)),
        f"Now: {dt_util.now():%A %Y-%m-%d %H:%M}. Usual language: {request.wording.language}.",
        extra,
    ]
    return "\n".join(part for part in parts if part)


def present_of(prompt: str) -> str:
    """Its facts, without the instructions."""
    return prompt.rpartition(_RULES)[2]


async def _briefing(feature: Feature, request: Request) -> str:
    with suppress(StorageError):  # Its tools say so, if they are needed.
        return await feature.briefing(request) if feature.briefing else ""
    return ""
