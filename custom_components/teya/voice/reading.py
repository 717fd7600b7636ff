"""One reply being read aloud, which knows how much of its text has been played."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable
from contextlib import aclosing, suppress

from wyoming.audio import AudioChunk

from ..agent.tape import Tape
from ..language.clauses import stream_clauses
from ..language.pacing import LETTERS_PER_SECOND, beginning, length
from .audio import fetched_ahead
from .speaking import Voice, just

# Voxtral's documented time to its first audio, less a gap that passes for a breath.
_OPENING_COVERS_SECONDS = 0.75 - 0.15


class Reading:
    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self._prepared: dict[str, Tape[AudioChunk]] = {}
        self._preparing: asyncio.Task[None] | None = None
        self._parts: list[tuple[str, Tape[AudioChunk]]] = []

    def prepare(self, likely: AsyncGenerator[str]) -> None:
        """Synthesise the first clause of what will probably be read."""

        async def first_clause() -> None:
            with suppress(Exception):  # The real reply meets the same failure.
                async with aclosing(stream_clauses(likely)) as clauses:
                    part = self._cut(await anext(clauses))[-1]
                if not self._parts:
                    self._prepared[part] = Tape(self.voice.synthesise(part))

        self._preparing = asyncio.create_task(first_clause())

    async def read(self, text: AsyncIterable[str]) -> AsyncGenerator[AudioChunk]:
        async def parts() -> AsyncGenerator[str]:
            async for clause in stream_clauses(text):
                for part in [clause] if self._parts else self._cut(clause):
                    yield part

        async with aclosing(fetched_ahead(parts(), self._fetch)) as chunks:
            if (first := await anext(chunks, None)) is None:
                return
            if self._parts[0][0] in self.voice.openings:
                await self._lead_into_the_rest(first)
            yield first
            async for chunk in chunks:
                yield chunk

    def played(self, seconds: float) -> str:
        """The words that had been said by then."""
        said = []
        for text, audio in self._parts:
            lasts = sum(chunk.seconds for chunk in audio.items)
            if not audio.is_complete:
                lasts = max(lasts, length(text) / LETTERS_PER_SECOND)
            if seconds < lasts:
                said.append(beginning(text, seconds / lasts))
                break
            said.append(text)
            seconds -= lasts
        return " ".join(filter(None, said))

    def has_begun_last_part(self, seconds: float) -> bool:
        before = (chunk for _, audio in self._parts[:-1] for chunk in audio.items)
        return seconds > sum(chunk.seconds for chunk in before)

    def close(self) -> None:
        if self._preparing:
            self._preparing.cancel()
        for audio in self._prepared.values():
            audio.stop()

    def _cut(self, clause: str) -> list[str]:
        for opening in self.voice.openings:
            if clause.startswith(f"{opening} ") and self.voice.at_hand(opening):
                return [opening, clause.removeprefix(opening).strip()]
        return [clause]

    def _fetch(self, part: str) -> Tape[AudioChunk]:
        audio = self._prepared.pop(part, None) or Tape(self.voice.synthesise(part))
        self._parts.append((part, audio))
        return audio

    async def _lead_into_the_rest(self, opening: AudioChunk) -> None:
        """A short opening starts late, so that no hole follows it."""
        with suppress(Exception):  # The time is up, or playing it will meet the failure.
            async with asyncio.timeout(_OPENING_COVERS_SECONDS - opening.seconds):
                await anext(self._parts[1][1].play())


def say(voice: Voice, text: str) -> AsyncGenerator[AudioChunk]:
    return Reading(voice).read(just(text))
