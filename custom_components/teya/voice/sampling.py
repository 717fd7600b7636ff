"""Listening for a voice and not for its words, which go to no transcriber."""

import asyncio
from collections.abc import AsyncIterable
from contextlib import closing, suppress

from ..link.events import Listen, Voiceprint
from .hearing import Hearing
from .transcript import Transcriber
from .turn import Turn
from .turn_taking import WAIT_FOR_ANSWER_SECONDS

# A child stops to think what came next.
_PAUSE_SECONDS = 1.0


async def sample_voice(turn: Turn) -> list[Voiceprint]:
    with closing(Hearing(turn, Transcriber(_no_words))) as hearing:
        await turn.send(Listen())
        with suppress(TimeoutError):
            async with asyncio.timeout(WAIT_FOR_ANSWER_SECONDS):
                await hearing.until(lambda: bool(hearing.voiceprints))
        await hearing.until(lambda: hearing.has_paused(_PAUSE_SECONDS))
        return [*hearing.voiceprints.values()]


async def _no_words(audio: AsyncIterable[bytes]) -> str:
    async for _ in audio:
        pass
    return ""
