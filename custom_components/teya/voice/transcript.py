"""The words of the speech so far, from Voxtral as it comes or from any engine at each pause."""

import asyncio
import logging
from collections.abc import AsyncGenerator, AsyncIterable, Awaitable, Callable
from contextlib import aclosing
from dataclasses import dataclass

from ..link.events import MICROPHONE_RATE
from ..mistral.errors import MistralError
from ..mistral.transcription import FINAL_TEXT_SECONDS
from .turn import drained

_LOGGER = logging.getLogger(__name__)

# An engine that starts again for each pause is not asked at the gaps between words.
_GAP_SECONDS = 0.2
_ENGINE_SECONDS = 15
# More than a cough and its lead-in. Some accounts' sessions are reported never to hear a word.
SURELY_WORDS_BYTES = int(1.1 * MICROPHONE_RATE) * 2


@dataclass(frozen=True)
class Transcriber:
    whole: Callable[[AsyncIterable[bytes]], Awaitable[str | None]]
    """None if it failed."""
    live: Callable[[AsyncIterable[bytes | None]], AsyncGenerator[str | None]] | None = None


class Transcript:
    def __init__(self, transcriber: Transcriber, on_change: Callable[[], None]) -> None:
        self._transcriber = transcriber
        self._on_change = on_change
        self._is_live = transcriber.live is not None
        self._recording = bytearray()
        self._audio: asyncio.Queue[bytes | None] | None = None
        """Where the engine is reading, while it takes more."""
        self._task: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self.is_speaking = False
        self._owed = 0
        """Answers that are still to come."""
        self._wordless_bytes: int | None = 0
        self.pieces = [""]
        self.failed = False
        if self._is_live:
            self._start()  # So that the connection is open by the first word.

    @property
    def is_complete(self) -> bool:
        return not (self.is_speaking or self._owed)

    def add(self, audio: bytes) -> None:
        if not self._is_live:
            self._set_timer(None)
        self.is_speaking = True
        (self._audio or self._start()).put_nowait(audio)
        self._recording += audio
        if self._wordless_bytes is not None:
            self._wordless_bytes += len(audio)

    def pause(self) -> None:
        if not self.is_speaking or self._audio is None:
            return
        self.is_speaking = False
        if self._is_live:
            self._owed += 1
            self._audio.put_nowait(None)
            self._set_timer(FINAL_TEXT_SECONDS, self._fall_back)
        else:
            self._owed = 1
            self._set_timer(_GAP_SECONDS, self._end_audio)

    def clear(self) -> None:
        """Once it is complete."""
        self._recording.clear()
        self.pieces = [""]

    def close(self) -> None:
        self.is_speaking = False
        self._stop()

    def _stop(self) -> None:
        self._set_timer(None)
        self._audio, self._owed = None, 0
        if self._task:
            self._task.cancel()

    def _start(self) -> asyncio.Queue[bytes | None]:
        self._stop()
        audio = self._audio = asyncio.Queue[bytes | None]()
        if self._recording and not self._is_live:
            audio.put_nowait(bytes(self._recording))
        self._task = asyncio.create_task((self._follow if self._is_live else self._ask)(audio))
        return audio

    async def _follow(self, audio: asyncio.Queue[bytes | None]) -> None:
        assert self._transcriber.live
        try:
            async with aclosing(self._transcriber.live(drained(audio))) as parts:
                async for part in parts:
                    self._on_part(part)
        except MistralError as error:
            if not self.is_complete:
                _LOGGER.warning("Realtime transcription failed, so batch is used: %s", error)
        self._audio = None  # One that was closed while idle opens again at the next word.
        if not self.is_complete:
            self._fall_back()

    def _on_part(self, part: str | None) -> None:
        if part is not None:
            self.pieces[-1] += part
            self._wordless_bytes = None if part.strip() else self._wordless_bytes
        elif (self._wordless_bytes or 0) > SURELY_WORDS_BYTES:
            self._fall_back()
        else:
            self.pieces.append("")
            self._owed = max(0, self._owed - 1)
            if not self._owed:
                self._set_timer(None)
        self._on_change()

    def _fall_back(self) -> None:
        self._is_live = False
        self._start()
        if not self.is_speaking:
            self._owed = 1
            self._end_audio()

    async def _ask(self, audio: asyncio.Queue[bytes | None]) -> None:
        text = await self._transcriber.whole(chunk async for chunk in drained(audio) if chunk)
        self._answered(text)

    def _end_audio(self) -> None:
        if self._audio:
            self._audio.shutdown()
        self._audio = None
        self._set_timer(_ENGINE_SECONDS, lambda: self._answered(None))

    def _answered(self, text: str | None) -> None:
        self._set_timer(None)
        self.pieces, self.failed = [text or ""], text is None
        self._audio, self._owed, self.is_speaking = None, 0, False
        self._on_change()

    def _set_timer(self, seconds: float | None, then: Callable[[], None] = lambda: None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, then) if seconds else None
