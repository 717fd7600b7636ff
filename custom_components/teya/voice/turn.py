"""One turn with a satellite: what is sent to it, and what it sends back."""

import asyncio
import logging
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, suppress

from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.error import Error
from wyoming.event import Event
from wyoming.snd import Played
from wyoming.vad import VoiceStarted, VoiceStopped

from ..link.connection import Connection, Sendable
from ..link.events import NO_VOICE, Listen, StopListening
from .turn_taking import Phase, TurnTaking

_LOGGER = logging.getLogger(__name__)

# Enough to ride out a Wi-Fi hiccup, and a bound on what the satellite has to hold.
_SEND_AHEAD_SECONDS = 3.0
_PLAYED_GRACE_SECONDS = 3.0


class Turn:
    def __init__(self, connection: Connection, number: int) -> None:
        self._connection = connection
        self.number = number
        self._inbox: asyncio.Queue[Event] = asyncio.Queue(maxsize=2000)
        self._played = asyncio.Event()

    async def send(self, message: Sendable) -> None:
        await self._connection.send(message, self.number)

    def receive(self, event: Event) -> None:
        if Played.is_type(event.type):
            self._played.set()
        else:
            with suppress(asyncio.QueueFull):  # More than any request can hold.
                self._inbox.put_nowait(event)

    async def open_microphone(self) -> None:
        while not self._inbox.empty():  # Audio that crossed with the last `StopListening`.
            self._inbox.get_nowait()
        await self.send(Listen())

    async def listen(self, audio: asyncio.Queue[bytes], *, after_wake_word: bool) -> bool:
        """Pass on the audio until the request is over. Returns whether anybody spoke."""
        clock = asyncio.get_running_loop().time
        opened = clock()
        taking = TurnTaking(after_wake_word)
        with suppress(TimeoutError):
            while True:
                async with asyncio.timeout_at(opened + taking.ends_at):
                    event = await self._inbox.get()
                if AudioChunk.is_type(event.type):
                    audio.put_nowait(event.payload or b"")
                elif VoiceStarted.is_type(event.type):
                    taking.voice_started()
                elif VoiceStopped.is_type(event.type):
                    taking.voice_stopped(clock() - opened)
        await self.send(StopListening())
        return taking.phase is not Phase.WAITING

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
        self._played.clear()
        async with aclosing(audio):
            while True:
                try:
                    chunk = await anext(audio, None)
                except Exception as error:
                    failure, chunk = error, None
                if chunk is None:
                    break
                if ends_at is None:
                    await self.send(AudioStart(chunk.rate, chunk.width, chunk.channels))
                await self.send(chunk)
                ends_at = max(ends_at or 0, clock()) + chunk.seconds
                await asyncio.sleep(ends_at - clock() - _SEND_AHEAD_SECONDS)
        if ends_at is not None:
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
