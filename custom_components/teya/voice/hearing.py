"""What the person in the room is doing: speaking or not, since when, and with which words."""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress

from wyoming.audio import AudioChunk
from wyoming.event import Event
from wyoming.vad import VoiceStarted, VoiceStopped

from ..link.events import (
    SILENCE_REPORTED_SECONDS,
    VOICE_HANGOVER_SECONDS,
    DoubtfulWake,
    Silent,
    Sounded,
    Voiceprint,
)
from .second_opinion import SecondOpinion
from .transcript import Transcriber, Transcript
from .turn import Turn
from .turn_taking import MAX_REQUEST_SECONDS

# A satellite that is muted, or loses its microphone, says no more of speech or silence.
_STALL_SECONDS = 2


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
        self.last_began_at = -math.inf
        self.heard_until = math.inf
        """How far a pause is known to have lasted. It lags the clock when the link does."""
        self.resumed_at = -math.inf
        """`began_at`, less any such lag."""
        self.played_by_then = 0.0
        self.sounded_finished: float | None = None
        self.voiceprints: dict[int, Voiceprint] = {}
        """The latest of each utterance that has not been dealt with yet."""
        self.second_opinion = SecondOpinion(transcriber)
        self.is_shut = False
        """No more speech is taken: it has gone on past the limit, or is for another room."""
        self._stall: asyncio.TimerHandle | None = None
        turn.listen(self._on_event)

    @property
    def is_quiet(self) -> bool:
        return self.began_at is None

    @property
    def has_all_words(self) -> bool:
        return self.transcript.is_complete

    def has_paused(self, seconds: float) -> bool:
        return self.has_all_words and self.heard_until >= self.quiet_since + seconds

    def forget(self) -> None:
        """The speech so far has been taken as a request, or passed over."""
        self.transcript.clear()
        self.voiceprints.clear()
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
        await self.until(
            lambda: (self.is_quiet and self.heard_until >= moment) or self.transcript.failed
        )

    def close(self) -> None:
        self.is_shut = True
        self._turn.listen(None)
        self._hear_no_more()
        self.transcript.close()
        self.second_opinion.close()
        self.forget()

    def _on_event(self, event: Event) -> None:
        if self.is_shut or self.transcript.failed:
            return
        self._watch_for_stall()
        if VoiceStarted.is_type(event.type) or AudioChunk.is_type(event.type):
            self._on_speech(event.payload or b"")
        elif VoiceStopped.is_type(event.type):
            self._on_pause()
        elif Silent.is_type(event.type):
            seconds = Silent.from_event(event).seconds
            is_last = seconds >= SILENCE_REPORTED_SECONDS
            self.heard_until = math.inf if is_last else self.quiet_since + seconds
            self.notify()
        elif Sounded.is_type(event.type):
            self.sounded_finished = Sounded.from_event(event).finished
            self.notify()
        elif Voiceprint.is_type(event.type) and not self.is_quiet:
            voiceprint = Voiceprint.from_event(event)
            self.voiceprints[voiceprint.utterance] = voiceprint
            self.notify()
        elif event.type == DoubtfulWake.TYPE:
            self.second_opinion.ask(event.payload or b"")

    def _on_speech(self, audio: bytes) -> None:
        now = self._loop.time()
        if self.began_at is None:
            self.began_at = self.last_began_at = now
            self.resumed_at = min(now, self.heard_until)
            self.played_by_then = self._turn.played_seconds
        if self.has_all_words or self.began_at == now:
            self.notify()
        self.sounded_finished = None
        self.transcript.add(audio)
        if now - self.began_at > MAX_REQUEST_SECONDS:
            self.is_shut = True
            self._hear_no_more()

    def _on_pause(self) -> None:
        self.heard_until = self._loop.time()
        self.quiet_since = self.heard_until - VOICE_HANGOVER_SECONDS
        self.transcript.pause()
        self.notify()

    def _watch_for_stall(self) -> None:
        if self._stall:
            self._stall.cancel()
        self._stall = self._loop.call_later(_STALL_SECONDS, self._hear_no_more)

    def _hear_no_more(self) -> None:
        if self._stall:
            self._stall.cancel()
        if self.transcript.is_speaking:
            self._on_pause()
        self.heard_until = math.inf
        self.notify()
