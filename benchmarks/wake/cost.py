"""The detector's CPU time beside its peer's, and a whole idle satellite's time and memory."""

import asyncio
import tempfile
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path

import numpy as np
import psutil
from pyopen_wakeword import Model, OpenWakeWord, OpenWakeWordFeatures
from wyoming.ping import Ping
from wyoming.satellite import RunSatellite

from demo.home import run_satellite
from demo.processes import HOST, DemoError, free_port
from demo.room import RATE, Samples, open_room
from teya_satellite.identity import load_or_create
from teya_satellite.link.connection import PING_SECONDS
from teya_satellite.link.dialling import dial
from teya_satellite.link.events import Listen, Sounded, TurnOver, Voiceprint
from teya_wakeword.detector import BUNDLED_MODELS, Detector

from ..recordings import readers
from ..rows import Row

_SECONDS, _BLOCK = 60, RATE // 50


def cost_rows() -> list[Row]:
    speech = np.concatenate([*islice(readers(held_out=True), 10)])[: _SECONDS * RATE]
    features, peer = OpenWakeWordFeatures.from_builtin(), OpenWakeWord.from_builtin(Model.ALEXA)
    own = _milliseconds_a_second(Detector(BUNDLED_MODELS / "hey_teya.onnx").process, speech)
    peers = _milliseconds_a_second(
        lambda block: [
            [*peer.process_streaming(each)] for each in features.process_streaming(block.tobytes())
        ],
        speech,
    )
    with tempfile.TemporaryDirectory() as folder:
        percent, megabytes = asyncio.run(_idle_satellite(Path(folder), speech))
    return [
        Row.of("Detector: CPU ms a second of speech", own),
        Row.of("pyopen-wakeword: CPU ms a second of speech", peers),
        Row.of("Detector: share of pyopen-wakeword's", own / peers, at_most=0.25),
        Row.of("Idle satellite, with talk in the room: % of a core", percent, at_most=4),
        Row.of("Idle satellite, after using every model: MB", megabytes, at_most=250),
    ]


def _milliseconds_a_second(listen: Callable[[Samples], object], speech: Samples) -> float:
    began = time.process_time()
    for block in speech.reshape(-1, _BLOCK):
        listen(block)
    return 1000 * (time.process_time() - began) / _SECONDS


async def _idle_satellite(folder: Path, speech: Samples) -> tuple[float, float]:
    port, kinds = free_port(), set[str]()
    with open_room(folder) as room:
        async with run_satellite(folder, port, *room.satellite_arguments) as satellite:
            house, _ = await dial(HOST, port, load_or_create(folder / "satellite")[0].key)

            async def ping() -> None:
                while True:
                    await house.send(Ping())
                    await asyncio.sleep(PING_SECONDS)

            async def read() -> None:
                async for event in house.events():
                    kinds.add(event.type)

            await house.send(RunSatellite())
            tasks = [asyncio.create_task(ping()), asyncio.create_task(read())]
            await house.send(Listen())
            await room.say(np.pad(speech[: 10 * RATE], (2 * RATE, 2 * RATE)))
            await house.send(TurnOver())
            if not {Sounded.TYPE, Voiceprint.TYPE} <= kinds:
                raise DemoError(f"A model did not run:\n{satellite.log.read_text()}")
            process = psutil.Process(satellite.process.pid)
            process.cpu_percent()
            await room.say(speech)
            result = process.cpu_percent(), process.memory_info().rss / 1e6
            for task in tasks:
                task.cancel()
            house.close()
    return result
