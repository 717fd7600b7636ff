"""One conversation or announcement on a satellite: what is sent, and what comes back."""

import asyncio
import logging
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Coroutine
from contextlib import aclosing, suppress
from typing import Any

from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.error import Error
from wyoming.event import Event
from wyoming.snd import Played

from ..link.connection import Connection, Sendable
from ..link.events import NO_VOICE, Hush, Playing

_LOGGER = logging.getLogger(__name__)

# Enough to ride out a Wi-Fi hiccup, and a bound on what the satellite has to hold.
_SEND_AHEAD_SECONDS = 3.0
_PLAYED_GRACE_SECONDS = 3.0
_MAX_WAITING_EVENTS = 2000


class Turn:
    def __init__(self, connection: Connection, number: int) -> None:
        self._connection = connection
        self.number = number
        self._on_speech: Callable[[Event], None] | None = None
        self._waiting: list[Event] = []
        self._played = asyncio.Event()
        self.played_seconds = 0.0
        """Of the latest sound, by the satellite's last report."""

    async def send(self, message: Sendable) -> None:
        await self._connection.send(message, self.number)

    def receive(self, event: Event) -> None:
        if Played.is_type(event.type):
            self._played.set()
        elif Playing.is_type(event.type):
            self.played_seconds = Playing.from_event(event).seconds
        elif self._on_speech:
            self._on_speech(event)
        elif len(self._waiting) < _MAX_WAITING_EVENTS:
            self._waiting.append(event)

    def listen(self, on_speech: Callable[[Event], None] | None) -> None:
        """It first gets what came while the turn before was being wound up."""
        self._on_speech, waiting, self._waiting = on_speech, self._waiting, []
        for event in waiting:
            self.receive(event)

    async def hush(self) -> None:
        with suppress(OSError):
            await self.send(Hush())

    async def speak(self, audio: AsyncGenerator[AudioChunk]) -> bool:
        """Returns whether it was heard. If not, the satellite says so in its built-in voice."""
        try:
            await self.play(audio)
        except NoSoundError as error:
            _LOGGER.warning("Speech failed: %s", error)
            await self.send(Error("Text-to-speech failed", NO_VOICE))
            return False
        return True

    async def play(self, audio: AsyncGenerator[AudioChunk]) -> None:
        """Returns once it has been heard. If the audio fails, what there was is heard first."""
        clock = asyncio.get_running_loop().time
        ends_at: float | None = None
        failure: Exception | None = None
        async with aclosing(audio):
            while True:
                try:
                    chunk = await anext(audio, None)
                except Exception as error:
                    failure, chunk = error, None
                if chunk is None:
                    break
                if ends_at is None:
                    self.played_seconds = 0
                    await self.send(AudioStart(chunk.rate, chunk.width, chunk.channels))
                await self.send(chunk)
                ends_at = max(ends_at or 0, clock()) + chunk.seconds
                await asyncio.sleep(ends_at - clock() - _SEND_AHEAD_SECONDS)
        if ends_at is not None:
            self._played.clear()
            await self.send(AudioStop())
            with suppress(TimeoutError):
                async with asyncio.timeout_at(max(ends_at, clock()) + _PLAYED_GRACE_SECONDS):
                    await self._played.wait()
        if failure:
            raise NoSoundError(type(failure).__name__) from None


class NoSoundError(Exception):
    """The audio could not be had, as opposed to the satellite being gone."""


async def drained[T](queue: asyncio.Queue[T]) -> AsyncIterator[T]:
    """Everything put in the queue, until it is shut down."""
    with suppress(asyncio.QueueShutDown):
        while True:
            yield await queue.get()


async def uninterrupted[T](work: Coroutine[Any, Any, T]) -> T:
    """A cancellation waits for it, so that the next turn finds nothing half wound up."""
    task = asyncio.create_task(work)
    try:
        return await asyncio.shield(task)
    finally:
        await task
