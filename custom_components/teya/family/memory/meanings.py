"""Having Mistral embed the memories, and the questions about them."""

import asyncio
import logging
from collections import deque
from dataclasses import dataclass

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ...language.gist import Tokens, tokens
from ...mistral.client import Client
from ...mistral.embedding import embed
from ...mistral.errors import MistralError
from ...storage.database import StorageError
from ...storage.memories import Vector
from .keeping import Memories

_LOGGER = logging.getLogger(__name__)

# The SDK parses the answer in the event loop.
_BATCH = 32
_QUESTIONS_KEPT = 8
_MAX_QUESTION_CHARS = 1000
# Fewer words than this share of a question say too little of it.
_ENOUGH_OF_IT = 0.5
_NEW_WORDS_WORTH_ASKING = 2


@dataclass(frozen=True)
class _Asked:
    said: Tokens
    answer: asyncio.Task[Vector | None]


class Meanings:
    """Without a client it does nothing, and search goes by words alone."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, client: Client | None) -> None:
        self._hass, self._entry, self._client = hass, entry, client
        self._catching_up: asyncio.Task[None] | None = None
        self._has_missed = False
        self._asked: deque[_Asked] = deque(maxlen=_QUESTIONS_KEPT)

    def catch_up(self, memories: Memories) -> None:
        """In the background, with those that have no meaning yet."""
        self._has_missed = True
        if self._client and (self._catching_up is None or self._catching_up.done()):
            self._catching_up = self._entry.async_create_background_task(
                self._hass, self._catch_up(self._client, memories), "Teya meanings"
            )

    def listen_ahead(self, words_so_far: str) -> None:
        """One request at a time, while the person is still talking."""
        said = tokens(words_so_far)
        earlier = self._beginnings_of(said)
        known = max((len(each.said) for each in earlier), default=0)
        if len(said) >= known + _NEW_WORDS_WORTH_ASKING and all(
            each.answer.done() for each in earlier
        ):
            self._ask(words_so_far)

    async def of(self, text: str, wait_seconds: float) -> Vector | None:
        """Failing all of it in time, that of its beginning. With no time, nothing is sent."""
        said = tokens(text)
        if wait_seconds > 0 and (whole := self._ask(text)):
            await asyncio.wait([whole.answer], timeout=wait_seconds)
        for each in sorted(self._beginnings_of(said), key=lambda each: -len(each.said)):
            if len(each.said) >= _ENOUGH_OF_IT * len(said) and _has_vector(each.answer):
                return each.answer.result()
        return None

    def _beginnings_of(self, said: Tokens) -> list[_Asked]:
        """Its last word may have been only half transcribed."""
        return [each for each in self._asked if " ".join(said).startswith(" ".join(each.said))]

    def _ask(self, text: str) -> _Asked | None:
        if not (self._client and (said := tokens(text))):
            return None
        for each in self._asked:
            if each.said == said and (not each.answer.done() or _has_vector(each.answer)):
                return each
        work = _meaning(self._client, text[:_MAX_QUESTION_CHARS])
        task = self._entry.async_create_background_task(self._hass, work, "Teya question")
        self._asked.append(_Asked(said, task))
        return self._asked[-1]

    async def _catch_up(self, client: Client, memories: Memories) -> None:
        while self._has_missed:
            self._has_missed = False
            ids = await self._hass.async_add_executor_job(
                memories.index.without_vector, memories.owners, _BATCH
            )
            if not (batch := [memories.living[each] for each in ids if each in memories.living]):
                continue
            try:
                vectors = await embed(client, [*map(memories.worded, batch)])
                await memories.set_meanings(
                    {each.id: vector for each, vector in zip(batch, vectors, strict=True)}
                )
            except (MistralError, StorageError) as error:
                _LOGGER.debug("Some memories are found by their words only, for now: %s", error)
                return
            self._has_missed = True


async def _meaning(client: Client, text: str) -> Vector | None:
    try:
        vector: Vector = (await embed(client, [text]))[0]
    except MistralError as error:
        _LOGGER.debug("A question is searched by its words only: %s", error)
        return None
    return vector


def _has_vector(answer: asyncio.Task[Vector | None]) -> bool:
    return answer.done() and not answer.cancelled() and answer.result() is not None
