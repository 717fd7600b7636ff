"""What the person in the room is doing: speaking or not, since when, and with which words."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from wyoming.audio import AudioChunk
from wyoming.event import Event
from wyoming.vad import VoiceStarted, VoiceStopped

from ..link.events import VOICE_HANGOVER_SECONDS, Sounded
from .transcript import Transcriber, Transcript
from .turn import Turn
from .turn_taking import MAX_REQUEST_SECONDS


class Hearing:
    """Lasts for a conversation. Times are the event loop's."""

    def __init__(self, turn: Turn, transcriber: Transcriber) -> None:
        self._turn = turn
        self._loop = asyncio.get_running_loop()
        self._changed = asyncio.Event()
        self.transcript = Transcript(transcriber, self.notify)
        self.opened_at = self.quiet_since = self._loop.time()
        self.began_at: float | None = None
        """Of the speech that has not been dealt with yet."""
        self.played_by_then = 0.0
        self.sounded_finished: float | None = None
        self.overflowed = False
        """Speech has gone on past the limit, and no more is taken."""
        turn.listen(self._on_event)

    @property
    def is_quiet(self) -> bool:
        return self.began_at is None

    @property
    def has_all_words(self) -> bool:
        return self.transcript.is_complete

    def forget(self) -> None:
        """The speech so far has been taken as a request, or passed over."""
        self.transcript.clear()
        self.began_at = None
        self.notify()

    def notify(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def change(self, deadline: float | None = None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                await self._changed.wait()

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            await self.change()

    async def quiet_at(self, moment: float) -> None:
        """Returns at that moment or later, once any speech has turned out to mean nothing."""
        await asyncio.sleep(moment - self._loop.time())
        await self.until(lambda: self.is_quiet or self.transcript.failed)

    def close(self) -> None:
        self._turn.listen(None)
        self.transcript.close()

    def _on_event(self, event: Event) -> None:
        now = self._loop.time()
        if self.overflowed or self.transcript.failed:
            return
        if VoiceStarted.is_type(event.type) or AudioChunk.is_type(event.type):
            if self.began_at is None:
                self.began_at, self.played_by_then = now, self._turn.played_seconds
            self.sounded_finished = None
            self.transcript.add(event.payload or b"")
            self.overflowed = now - self.began_at > MAX_REQUEST_SECONDS
        if self.overflowed or VoiceStopped.is_type(event.type):
            self.quiet_since = now - VOICE_HANGOVER_SECONDS
            self.transcript.pause()
        elif Sounded.is_type(event.type):
            self.sounded_finished = Sounded.from_event(event).finished
        if not AudioChunk.is_type(event.type):
            self.notify()
