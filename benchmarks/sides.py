"""A fresh home with Teya, stock or tuned stock in it, on a cloud with the published delays."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from demo.home import Account, Home, open_home
from demo.models import TEYA_VOICE
from demo.processes import free_port, until
from demo.speech import synthesise
from tests.standin import KEY, Delays, StandIn
from tests.standin.audio import SPEECH_RATE

from . import stock

TEYA, STOCK, TUNED = "Teya", "stock", "tuned stock"
DELAYS = Delays.published()
ACKNOWLEDGEMENT_HERTZ = 6000

_ACKNOWLEDGEMENTS = ("One moment.", "Okay.", "Yes?")
# So that Assist offers their tools.
_DEVICE_DOMAINS = ("climate", "cover", "fan", "input_boolean", "light", "media_player", "switch")


@dataclass(frozen=True)
class Side:
    name: str
    home: Home
    mistral: StandIn
    prompts: list[dict[str, Any]]
    """Stock's requests to its model, which do not reach the stand-in as they are."""

    @property
    def pipeline(self) -> str:
        return "Teya" if self.name == TEYA else stock.PIPELINE


@asynccontextmanager
async def open_side(name: str) -> AsyncIterator[Side]:
    async with AsyncExitStack() as stack:
        mistral = await stack.enter_async_context(StandIn(DELAYS))
        mistral.synthesize = _speak
        await _speak("Warming up.")
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        yaml = "".join(f"{domain}:\n" for domain in _DEVICE_DOMAINS)
        home = await stack.enter_async_context(
            open_home(
                folder, free_port(), Account(KEY, mistral.url), local_speech=False, more_yaml=yaml
            )
        )
        side = Side(name, home, mistral, [])
        if name == TEYA:
            await stack.enter_async_context(home.satellite())
            await home.pair()
            await _let_it_rehearse(mistral)
        else:
            await stack.enter_async_context(stock.stock_assistant(home, mistral, side.prompts))
        if name == TUNED:
            await stock.tune(home)
        yield side


def in_processes[T](jobs: Iterable[Callable[[], T]], at_once: int) -> list[T]:
    with ProcessPoolExecutor(at_once, get_context("spawn")) as pool:
        return [future.result() for future in [*map(pool.submit, jobs)]]


def run[T](work: Callable[..., Coroutine[Any, Any, T]], *arguments: object) -> T:
    return asyncio.run(work(*arguments))


async def _speak(text: str) -> NDArray[np.float32]:
    """An acknowledgement is a whistle of the same length, so that it cannot pass for a word."""
    speech = await asyncio.to_thread(synthesise, text, TEYA_VOICE, SPEECH_RATE) / 32768
    if text in _ACKNOWLEDGEMENTS:
        speech = 0.1 * np.sin(
            2 * np.pi * ACKNOWLEDGEMENT_HERTZ * np.arange(len(speech)) / SPEECH_RATE
        )
    return np.pad(speech, (0, SPEECH_RATE // 10)).astype(np.float32)


async def _let_it_rehearse(mistral: StandIn) -> None:
    """Teya synthesises its fixed phrases once, on being paired."""
    requests, clock = mistral.requests["tts"], asyncio.get_running_loop().time
    await until(lambda: requests and clock() - requests[-1].started > 3, "the phrases", 120)
