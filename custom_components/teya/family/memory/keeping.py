"""All the memories: on disk, and mirrored in RAM with their index."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from contextlib import asynccontextmanager

from homeassistant.core import HomeAssistant

from ...mistral.embedding import EMBEDDING_MODEL
from ...storage.dream_log import LogEntry
from ...storage.memories import (
    Memory,
    Vector,
    async_change_memories,
    async_load_memories,
    async_put_meanings,
)
from ..members import members
from .audience import Audience
from .beliefs import worded
from .index import Hit, Index


class Memories:
    def __init__(self, hass: HomeAssistant, on_change: Callable[[], None]) -> None:
        self._hass, self._on_change = hass, on_change
        self._lock = asyncio.Lock()
        self._is_loaded = False
        self.index = Index()
        self.living: dict[str, Memory] = {}
        self.retired: dict[str, Memory] = {}

    async def load(self) -> None:
        """Raises StorageError while the file cannot be read."""
        if not self._is_loaded:
            async with self.editing():
                pass

    @asynccontextmanager
    async def editing(self) -> AsyncIterator[None]:
        """Around each `write`, and the reading that it rests on."""
        async with self._lock:
            if not self._is_loaded:
                stored, vectors = await async_load_memories(self._hass, EMBEDDING_MODEL)
                await self._mirror(stored, [])
                await self._hass.async_add_executor_job(self.index.set_vectors, vectors)
                self._is_loaded = True
                self._on_change()
            yield

    async def write(
        self,
        put: Collection[Memory] = (),
        delete: Collection[Memory] = (),
        log: Collection[LogEntry] = (),
    ) -> None:
        """All or nothing."""
        await async_change_memories(self._hass, put, delete, log)
        await self._mirror(put, delete)
        self._on_change()

    async def set_meanings(self, vectors: Mapping[str, Vector]) -> None:
        async with self.editing():
            wanted = {key: vector for key, vector in vectors.items() if key in self.living}
            await async_put_meanings(self._hass, EMBEDDING_MODEL, wanted)
            await self._hass.async_add_executor_job(self.index.set_vectors, wanted)

    @property
    def owners(self) -> set[str | None]:
        """A former member's memories go nowhere."""
        return {None, *(each.id for each in members(self._hass))}

    def get(self, memory_id: str | None) -> Memory | None:
        return self.living.get(memory_id or "") or self.retired.get(memory_id or "")

    def predecessors(self, memory: Memory) -> list[Memory]:
        return [each for each in self.retired.values() if each.successor_id == memory.id]

    def worded(self, memory: Memory) -> str:
        return worded(memory, members(self._hass))

    async def hits(
        self, text: str, vector: Vector | None, audience: Audience, limit: int
    ) -> list[Hit]:
        search = self.index.search
        return await self._hass.async_add_executor_job(search, text, vector, audience, limit)

    async def search(
        self, text: str, vector: Vector | None, audience: Audience, limit: int
    ) -> list[Memory]:
        hits = await self.hits(text, vector, audience, limit)
        return [self.living[hit.id] for hit in hits if hit.id in self.living]

    async def _mirror(self, put: Collection[Memory], delete: Collection[Memory]) -> None:
        for memory in (*put, *delete):
            self.living.pop(memory.id, None)
            self.retired.pop(memory.id, None)
        for memory in put:
            (self.retired if memory.retired_at else self.living)[memory.id] = memory
        household = members(self._hass)
        await self._hass.async_add_executor_job(
            self.index.update,
            ((each, worded(each, household)) for each in put if not each.retired_at),
            [each.id for each in (*put, *delete) if each.id not in self.living],
        )
