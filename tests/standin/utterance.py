"""Which words of a scripted transcript have been said, judging by the loudness of the audio."""

import re

import numpy as np

from .audio import HEARING_RATE
from .exchange import Exchange
from .faults import Effect
from .refusals import Json
from .script import Transcript

_FRAME_BYTES = 640
_FRAME_SECONDS = 0.02
_SPEECH_RMS = 300
_SECONDS_PER_WORD = 0.3
PAUSE_SECONDS = 0.3
"""Quiet that ends a stretch of speech."""


class Utterance:
    """The audio of one upload, or of a session between two flushes."""

    def __init__(self, exchange: Exchange) -> None:
        self._exchange = exchange
        self._script = exchange.script
        self._pcm = bytearray()
        self._judged = 0
        self._transcribed = 0
        self._claimed: Transcript | None = None
        self._text = ""
        self.stretches: list[tuple[float, float]] = []
        """Start and end of each stretch of speech, in seconds of audio."""

    @property
    def seconds(self) -> float:
        return len(self._pcm) / 2 / HEARING_RATE

    def hear(self, pcm: bytes) -> None:
        self._pcm += pcm
        while (end := (self._judged + 1) * _FRAME_BYTES) <= len(self._pcm):
            frame = np.frombuffer(self._pcm[end - _FRAME_BYTES : end], "<i2")
            start = now = self._judged * _FRAME_SECONDS
            self._judged += 1
            if frame.std() < _SPEECH_RMS:
                continue
            if self.stretches and now - self.stretches[-1][1] < PAUSE_SECONDS:
                start = self.stretches.pop()[0]
            self.stretches.append((start, now + _FRAME_SECONDS))

    def new_words(self, lag: float) -> list[str]:
        """The words, not given out before, that were said at least `lag` seconds of audio ago."""
        if not self.stretches:
            return []
        said: list[str] = []
        horizon = self.seconds - lag
        for phrase, (start, end) in zip(self._phrases(), self.stretches, strict=False):
            words = phrase.split()
            if end <= horizon and self.seconds - end >= PAUSE_SECONDS:
                said += words
            else:
                # However slowly it is spoken, the last word waits for the speech to stop.
                said += words[:-1][: max(0, int((min(end, horizon) - start) / _SECONDS_PER_WORD))]
                break
        return self._advance(" ".join(said))

    async def remaining_words(self, *, final: bool) -> list[str]:
        """Every word not given out yet: of the whole transcript, or of the speech so far."""
        fresh = bytes(self._pcm[self._transcribed :])
        self._transcribed = len(self._pcm)
        if self._exchange.effect is Effect.MUTE or not self._pcm.strip(b"\0"):
            return []
        if phrases := self._phrases():
            return self._advance(" ".join(phrases if final else phrases[: len(self.stretches)]))
        heard = await self._script.transcribe(fresh) if fresh.strip(b"\0") else ""
        return self._advance(f"{self._text} {heard}".strip())

    def result(self) -> Json:
        seconds = int(self.seconds)
        words = len(self._text.split())
        return {
            "model": self._exchange.received.body["model"],
            "text": self._text,
            "language": None,
            "segments": [],
            "usage": {
                "prompt_audio_seconds": seconds,
                "prompt_tokens": 5,
                "total_tokens": 380 + words,
                "completion_tokens": words,
                "prompt_tokens_details": {"cached_tokens": 0, "audio_tokens": 375},
                "service_tier": "standard",
            },
        }

    def delivered(self) -> None:
        """Use up a transcript that was only borrowed, now that the client has it."""
        if self._exchange.effect and self._claimed in self._script.transcripts:
            self._script.transcripts.remove(self._claimed)

    def _phrases(self) -> tuple[str, ...]:
        queue = self._script.transcripts
        unclaimed = self._claimed is None and not self._text
        if unclaimed and queue and self._exchange.effect is not Effect.MUTE:
            # Under a fault it stays queued, for the client's retry or fallback to hear.
            self._claimed = queue[0] if self._exchange.effect else queue.pop(0)
        return (self._claimed,) if isinstance(self._claimed, str) else self._claimed or ()

    def _advance(self, text: str) -> list[str]:
        """Deltas only ever append, and each brings its own leading space."""
        added = text[len(self._text) :]
        self._text += added
        return re.findall(r"\s*\S+", added)
