"""One Wyoming connection: bounded reads, a dead peer noticed, and stale events dropped."""

import asyncio
from collections.abc import AsyncIterator
from typing import Protocol

from wyoming.event import Event, async_read_event, async_write_event
from wyoming.ping import Ping, Pong

PING_SECONDS = 2
_SILENCE_SECONDS = 3 * PING_SECONDS
_MAX_PART_BYTES = 1 << 20


class Sendable(Protocol):
    def event(self) -> Event: ...


class Connection:
    """Raises OSError, of which TimeoutError is one, for every way a peer can fail.

    Events that belong to a turn carry its number. Either side begins a turn by raising the
    number, so that whatever was already on the wire for the last one is dropped on arrival.
    """

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer
        self.turn = 0

    def begin_turn(self, *, by_person: bool) -> int:
        """When both sides begin one at once, the wake word's number is the higher."""
        self.turn = (self.turn // 2 + 1) * 2 + by_person
        return self.turn

    async def send(self, message: Sendable, turn: int | None = None) -> None:
        event = message.event()
        if turn is not None:
            event.data["turn"] = turn
        if self._writer.is_closing():
            raise ConnectionResetError("The connection is closed")
        async with asyncio.timeout(_SILENCE_SECONDS):
            await async_write_event(event, self._writer)

    async def events(self) -> AsyncIterator[Event]:
        while True:
            async with asyncio.timeout(_SILENCE_SECONDS):
                event = await self._read()
            turn = event.data.get("turn", self.turn)
            if Ping.is_type(event.type):
                await self.send(Pong(Ping.from_event(event).text))
            elif isinstance(turn, int) and turn >= self.turn:
                self.turn = turn
                yield event

    async def _read(self) -> Event:
        try:
            event = await async_read_event(_Bounded(self._reader))  # type: ignore[arg-type]
        except (EOFError, AttributeError, KeyError, TypeError) as error:
            raise ConnectionResetError("The peer sent something that is not Wyoming") from error
        if event is None or not isinstance(event.data, dict):
            raise ConnectionResetError("The peer hung up")
        return event

    def close(self) -> None:
        # A graceful TLS shutdown would wait half a minute for a peer that is gone.
        self._writer.transport.abort()


class _Bounded:
    """Wyoming's reader buffers whatever length a header claims."""

    def __init__(self, reader: asyncio.StreamReader) -> None:
        self._reader = reader
        self.readline = reader.readline

    async def readexactly(self, length: int) -> bytes:
        if length > _MAX_PART_BYTES:
            raise ConnectionAbortedError(f"An event is larger than {_MAX_PART_BYTES} bytes")
        return await self._reader.readexactly(length)
