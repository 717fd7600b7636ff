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
_OVERHEARD = (
    "The last message came without your wake word. If it is not meant for you, as with talk between"
    " people or a television, call no tool and reply with just a full stop."
)


def system_prompt(persona: str, home: str, memories: str, present: str) -> str:
    """Never rendered as a template."""
    return "\n".join(filter(None, [persona, _RULES, home, memories, present]))


async def async_present(request: Request, extra: str | None, *, overheard: bool) -> str:
    parts = [
        *await asyncio.gather(*(_briefing(feature, request) for feature in FEATURES)),
        f"Now: {dt_util.now():%A %Y-%m-%d %H:%M}. Usual language: {request.wording.language}.",
        _OVERHEARD if overheard else "",
        extra,
    ]
    return "\n".join(filter(None, parts))


async def _briefing(feature: Feature, request: Request) -> str:
    with suppress(StorageError):  # Its tools say so, if they are needed.
        return await feature.briefing(request) if feature.briefing else ""
    return ""
