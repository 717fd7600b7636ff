"""Listening for the wake word, on this machine or through a Wyoming service."""

import asyncio
import logging
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path

from wyoming.audio import AudioChunk, AudioStart
from wyoming.client import AsyncClient
from wyoming.wake import Detect, Detection

from teya_wakeword.detector import BUNDLED_MODELS, Detector

from .identity import StartError
from .link.events import MICROPHONE_RATE, SENSITIVITIES, Settings
from .mouth import Samples

_LOGGER = logging.getLogger(__name__)

DEFAULT_WAKE_WORD = "hey_teya"
# Nine false wakes in ten peak below this.
SURE_SCORE = 0.7
# The score has peaked by then, and the phrase is in the two seconds before.
PEAK_SAMPLES = MICROPHONE_RATE // 4
WAKE_SOUND_SAMPLES = 2 * MICROPHONE_RATE
_THRESHOLDS = dict(zip(SENSITIVITIES, (0.7, 0.5, 0.35), strict=True))
_BACKLOG_CHUNKS = 100
_REDIAL_SECONDS = 1
_REFRACTORY_SECONDS = 1.2


class WakeWord(ABC):
    names: list[str]
    """Those that it can listen for."""
    given: list[str]
    """Those that it listens for until others are chosen."""

    @abstractmethod
    def hear(self, samples: Samples) -> str | None: ...

    @abstractmethod
    def apply(self, settings: Settings) -> None: ...

    def take_doubted_sound(self) -> bytes | None:
        """Once, soon after a wake that only just passed."""
        return None


class BuiltInWakeWord(WakeWord):
    def __init__(self, names: list[str]) -> None:
        given = [*map(_model_file, names or [DEFAULT_WAKE_WORD])]
        files = {model.stem: model for model in (_model_file(DEFAULT_WAKE_WORD), *given)}
        try:
            self._detectors = {name: Detector(model) for name, model in files.items()}
        except (OSError, ValueError) as error:
            raise StartError(f"{error}. A service's model needs --wake-uri") from None
        self.names, self.given = [*files], [model.stem for model in given]
        self._active = self.given
        self._recent = bytearray()
        self._woken: Detector | None = None
        self._since_wake = 0

    def apply(self, settings: Settings) -> None:
        if settings.muted or settings.wake_words != self._active:
            self._recent, self._woken = bytearray(), None
            for detector in self._detectors.values():
                detector.reset()
        self._active = [name for name in settings.wake_words if name in self.names] or self.given
        for detector in self._detectors.values():
            detector.threshold = _THRESHOLDS[settings.sensitivity]

    def hear(self, samples: Samples) -> str | None:
        self._recent += samples.tobytes()
        del self._recent[: -2 * WAKE_SOUND_SAMPLES]
        self._since_wake += len(samples)
        heard = [name for name in self._active if self._detectors[name].process(samples)]
        if not heard:
            return None
        self._woken, self._since_wake = self._detectors[heard[0]], 0
        return heard[0]

    def take_doubted_sound(self) -> bytes | None:
        if self._woken is None or self._since_wake < PEAK_SAMPLES:
            return None
        woken, self._woken = self._woken, None
        return bytes(self._recent) if woken.peak < SURE_SCORE else None


def _model_file(name: str) -> Path:
    if name.lower().endswith(".onnx"):
        return Path(name).expanduser()
    return BUNDLED_MODELS / f"{'_'.join(name.lower().split())}.onnx"


class RemoteWakeWord(WakeWord):
    def __init__(self, uri: str, names: list[str]) -> None:
        self._uri = uri
        self.names = self.given = self._active = names
        self._backlog: asyncio.Queue[bytes] = asyncio.Queue(_BACKLOG_CHUNKS)
        self._heard: str | None = None

    def apply(self, settings: Settings) -> None:
        """The service has its own threshold, and is asked for all the names."""
        self._active, self._heard = settings.wake_words, None

    def hear(self, samples: Samples) -> str | None:
        with suppress(asyncio.QueueFull):
            self._backlog.put_nowait(samples.tobytes())
        heard, self._heard = self._heard, None
        is_off = any((heard or "").startswith(name) for name in {*self.names} - {*self._active})
        return None if is_off else heard

    async def run(self) -> None:
        outage_logged = False
        while True:
            try:
                async with AsyncClient.from_uri(self._uri) as client, asyncio.TaskGroup() as group:
                    outage_logged = False
                    group.create_task(self._send(client))
                    await self._receive(client)
            except* (OSError, EOFError):
                if not outage_logged:
                    _LOGGER.warning("The wake word service at %s is unreachable", self._uri)
                outage_logged = True
            await asyncio.sleep(_REDIAL_SECONDS)

    async def _send(self, client: AsyncClient) -> None:
        self._backlog = asyncio.Queue(_BACKLOG_CHUNKS)  # Old audio could hold an old wake word.
        await client.write_event(Detect(names=self.names or None).event())
        await client.write_event(AudioStart(MICROPHONE_RATE, 2, 1).event())
        while True:
            audio = await self._backlog.get()
            await client.write_event(AudioChunk(MICROPHONE_RATE, 2, 1, audio).event())

    async def _receive(self, client: AsyncClient) -> None:
        clock = asyncio.get_running_loop().time
        ready_at = 0.0
        while event := await client.read_event():
            # Services report one wake word over several frames.
            if Detection.is_type(event.type) and clock() >= ready_at:
                self._heard = Detection.from_event(event).name or "wake word"
                ready_at = clock() + _REFRACTORY_SECONDS
        raise ConnectionResetError
