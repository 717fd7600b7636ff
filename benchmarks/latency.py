"""From the true end of speech to the reply's first sound at the loudspeaker."""

import statistics
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from demo.home import Account, Home, open_home
from demo.models import FAMILY_VOICES
from demo.processes import DemoError, free_port
from demo.room import Samples
from demo.speech import with_wake_word
from tests.standin import KEY, Delays, StandIn

from . import requests, stock
from .requests import Request
from .rows import Row

_DELAYS = Delays.published()
_CLOUD_SECONDS = _DELAYS.final_transcript + _DELAYS.first_token + _DELAYS.first_audio


@dataclass(frozen=True)
class Kind:
    name: str
    requests: list[Request]
    targets: tuple[float, float]
    """How many times faster than stock, by default and tuned."""
    unavoidable: float = 0
    """Taken off both sides before they are compared."""


_KINDS = [
    Kind("Everyday command", requests.EVERYDAY, (4, 2)),
    Kind("Addition chosen by the model", requests.CHOSEN_BY_MODEL, (2.5, 2)),
    Kind("Open answer", requests.OPEN, (3, 2), _CLOUD_SECONDS),
]

type Times = dict[str, list[float]]


async def measure(takes: int) -> list[Row]:
    speech = {
        request.words: with_wake_word(request.words, FAMILY_VOICES[(number // 2) % 2])
        for kind in _KINDS
        for number, request in enumerate(kind.requests[:takes])
    }
    times = {}
    async with StandIn(_DELAYS) as mistral:
        async with _fresh_home(mistral) as home, home.satellite():
            await home.pair()
            times["Teya"] = await _series(home, mistral, "Teya", speech)
        async with _fresh_home(mistral) as home, stock.stock_assistant(home, mistral):
            times["stock"] = await _series(home, mistral, stock.PIPELINE, speech)
            await stock.tune(home)
            times["tuned stock"] = await _series(home, mistral, stock.PIPELINE, speech)
    return [row for kind in _KINDS for row in _rows(kind, times)]


@asynccontextmanager
async def _fresh_home(mistral: StandIn) -> AsyncIterator[Home]:
    with tempfile.TemporaryDirectory() as folder:
        account = Account(KEY, mistral.url)
        async with open_home(Path(folder), free_port(), account, local_speech=False) as home:
            yield home


async def _series(home: Home, mistral: StandIn, pipeline: str, speech: dict[str, Samples]) -> Times:
    times: Times = {}
    for kind in _KINDS:
        print(f"{pipeline}: {kind.name}", file=sys.stderr)
        times[kind.name] = [
            await _take(home, mistral, pipeline, request, speech[request.words])
            for request in kind.requests
            if request.words in speech
        ]
    return times


async def _take(
    home: Home, mistral: StandIn, pipeline: str, request: Request, speech: Samples
) -> float:
    await home.hass.act("tts.clear_cache")
    mistral.transcripts[:] = [request.words]
    mistral.replies[:] = request.teya if pipeline == "Teya" else request.stock
    answer = await home.ask(speech, pipeline)
    # A quick apology is not a quick answer.
    items = await home.items()
    if answer.failed or [item.lower() for item in items] != (
        [request.adds] if request.adds else []
    ):
        raise DemoError(f"{pipeline} answered {request.words!r} with {answer.reply!r}")
    for item in items:
        await home.hass.act("todo.remove_item", entity_id="todo.shopping_list", item=item)
    return await home.room.first_sound(answer.said_at) - answer.said_at


def _rows(kind: Kind, times: dict[str, Times]) -> list[Row]:
    rows = []
    medians = {side: statistics.median(each[kind.name]) for side, each in times.items()}
    for side, each in times.items():
        p95 = float(np.percentile(each[kind.name], 95))
        rows += [
            Row(f"{kind.name}: {side}, median seconds", round(medians[side], 2)),
            Row(f"{kind.name}: {side}, p95 seconds", round(p95, 2)),
        ]
    above = f" above the cloud's {kind.unavoidable:.2f} s" if kind.unavoidable else ""
    for side, target in zip(("stock", "tuned stock"), kind.targets, strict=True):
        ratio = (medians[side] - kind.unavoidable) / (medians["Teya"] - kind.unavoidable)
        name = f"{kind.name}: times faster than {side}{above}"
        rows.append(Row(name, round(ratio, 2), target, ratio >= target))
    return rows
