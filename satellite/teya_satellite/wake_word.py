"""Listening for the wake word, on this machine or through a Wyoming service."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path

from wyoming.audio import AudioChunk, AudioStart
from wyoming.client import AsyncClient
from wyoming.wake import Detect, Detection

from teya_wakeword.detector import BUNDLED_MODELS, Detector

from .identity import StartError
from .link.events import MICROPHONE_RATE
from .mouth import Samples

_LOGGER = logging.getLogger(__name__)

_BACKLOG_CHUNKS = 100
_REDIAL_SECONDS = 1
_REFRACTORY_SECONDS = 1.2


class BuiltInWakeWord:
    def __init__(self, names: list[str]) -> None:
        try:
            self._detectors = {model.stem: Detector(model) for model in map(_model_file, names)}
        except (OSError, ValueError) as error:
            raise StartError(f"{error}. A service's model needs --wake-uri") from None
        self.names = list(self._detectors)

    def hear(self, samples: Samples) -> str | None:
        heard = [name for name, each in self._detectors.items() if each.process(samples)]
        return heard[0] if heard else None


def _model_file(name: str) -> Path:
    if name.lower().endswith(".onnx"):
        return Path(name).expanduser()
    return BUNDLED_MODELS / f"{'_'.join(name.lower().split())}.onnx"


class RemoteWakeWord:
    def __init__(self, uri: str, names: list[str]) -> None:
        self._uri = uri
        self.names = names
        self._backlog: asyncio.Queue[bytes] = asyncio.Queue(_BACKLOG_CHUNKS)
        self._heard: str | None = None

    def hear(self, samples: Samples) -> str | None:
        with suppress(asyncio.QueueFull):
            self._backlog.put_nowait(samples.tobytes())
        heard, self._heard = self._heard, None
        return heard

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
