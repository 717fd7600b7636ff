"""Real Home Assistant and the real satellite, in a simulated room in real time."""

import asyncio
import csv
import re
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import cycle, takewhile
from pathlib import Path
from typing import Any

import numpy as np
from numpy.random import default_rng
from scipy.ndimage import maximum_filter1d, uniform_filter1d

from demo.home import SATELLITE
from demo.models import FAMILY_VOICES, TEYA_VOICE
from demo.processes import DemoError, until
from demo.room import RATE, Samples
from demo.speech import synthesise
from tests.standin import Call, Reply

from ..acoustics import Acoustics, Echo, Wave, at_level, pcm
from ..recordings import family_voices, readers
from ..sides import TEYA, Side, open_side
from .dubbing import Dubbing
from .scenes import REPLIES

_SECONDS_A_WORD = 0.3
_HISTORIES = 30
_RADIO_DECIBELS, _RADIO_SECONDS, _ASKED_EVERY_SECONDS = -10, 420, 30
_QUESTION = "Tell me something interesting."


@dataclass(frozen=True)
class Paused:
    unfinished: bool
    kept_all_words: bool
    as_one_request: bool
    stayed_silent: bool


class _Stage:
    def __init__(self, side: Side, held_out: bool, dubbing: Dubbing) -> None:
        self.side, self.room, self.dubbing = side, side.home.room, dubbing
        self._runs: set[str] = set()
        self.rng = default_rng(held_out)
        self._voices = family_voices(self.rng, held_out=held_out)
        self.acoustics = Acoustics.drawn(self.rng, 0.06)
        self.room.surroundings = self.echo = Echo(self.acoustics)
        self.echo.as_loud_as_a_person(synthesise(REPLIES[0], TEYA_VOICE))
        self._wake_word = at_level(
            np.pad(synthesise("Hey Teya.", FAMILY_VOICES[1]), (0, RATE // 2))
        )
        side.mistral.transcribe = dubbing.transcribe

    def voice_for(self, *texts: str) -> list[Wave]:
        """One person's sentence, cut where it is quietest near each text's share of it."""
        counts = np.array([len(text.split()) for text in texts])
        wanted = int(counts.sum() * _SECONDS_A_WORD * RATE)
        sound = next(
            each for each in self._voices if 0.8 * wanted < len(each) < 1.5 * wanted + RATE
        )
        power = np.convolve(sound.astype(float) ** 2, np.ones(RATE // 50), "same")
        near = RATE // 10
        cuts = [
            at - near + int(power[at - near : at + near].argmin())
            for at in counts.cumsum()[:-1] * len(sound) // counts.sum()
        ]
        return [at_level(part) for part in np.split(sound, cuts)]

    async def say(self, text: str, voice: Wave, *, after: float = 0) -> float:
        """Returns when the voice ended, though its reverberation goes on."""
        sound = self.acoustics.across_the_room(voice)
        self.dubbing.expect(text, sound[: len(voice)], after)
        ended = await self.room.say(pcm(np.pad(sound, (int(after * RATE), 0))))
        return ended - (len(sound) - len(voice)) / RATE

    async def wake(self) -> None:
        """In a voice that it knows. A miss is tried again, as waking is not what is measured."""
        self.dubbing.forget()
        for _ in range(6):
            began = time.monotonic()
            await self.room.say(pcm(self._wake_word))
            if self.room.sounds_since(began):
                return
        raise DemoError("The satellite did not wake")

    async def rest(self) -> None:
        await self.side.home.hass.becomes(SATELLITE, "idle", 90)
        await self.room.falls_silent()

    async def new_requests(self) -> list[str]:
        """The text of each run of the pipeline since the last call."""
        hass = self.side.home.hass
        pipeline = (await hass.pipeline(self.side.pipeline))["id"]
        runs = [run for run in await hass.runs(pipeline) if run not in self._runs]
        self._runs.update(runs)
        events = [await hass.run_events(pipeline, run) for run in runs]
        return [each["intent-start"]["intent_input"] for each in events if "intent-start" in each]


@asynccontextmanager
async def _stage(name: str, held_out: bool, dubbing: Dubbing) -> AsyncIterator[_Stage]:
    async with open_side(name) as side:
        yield _Stage(side, held_out, dubbing)


async def pauses(name: str, held_out: bool) -> list[Paused]:
    file = Path(__file__).with_name("pauses.tsv" if held_out else "pauses_development.tsv")
    cases = [*csv.DictReader(file.read_text().splitlines(), delimiter="\t")]
    results = []
    async with _stage(name, held_out, Dubbing()) as stage:
        for case, pause in zip(cases, cycle((0.6, 0.9, 1.2, 1.5))):
            results.append(await _pause(stage, case, pause))
            print(f"{name}: {pause} s, {results[-1]}", file=sys.stderr)
    return results


async def _pause(stage: _Stage, case: dict[str, str], pause: float) -> Paused:
    before, after, unfinished = case["before"], case["after"], case["unfinished"] == "yes"

    def answer(body: dict[str, Any]) -> Reply:
        """A model asks about half a sentence, and acts on a whole one."""
        last = body["messages"][-1]
        if last["role"] == "tool":
            return Reply(".")
        if not body.get("tools") or (unfinished and plain(after) not in plain(last["content"])):
            return Reply("What would you like me to do?")
        return Reply(
            calls=[Call("add_to_shopping_list", {"items": [f"number {stage.rng.integers(9999)}"]})]
        )

    stage.side.mistral.answer = answer
    first, second = stage.voice_for(before, after)
    await stage.wake()
    paused_at = await stage.say(before, first)
    wait = max(0, paused_at + pause - time.monotonic())
    await stage.say(after, second, after=wait)
    await asyncio.sleep(3)
    await stage.rest()
    requests, whole = await stage.new_requests(), plain(f"{before} {after}")
    return Paused(
        unfinished,
        whole in plain(" ".join(requests)),
        whole in plain(" ".join(requests[-1:])),
        not any(at < paused_at + pause for at in stage.room.sounds_since(paused_at)),
    )


async def histories(held_out: bool) -> list[tuple[Samples, str, str]]:
    """Of each interrupted reply: what was played, its text, and what the model is then told."""
    results = []
    async with _stage(TEYA, held_out, Dubbing()) as stage:
        mistral, room = stage.side.mistral, stage.room
        for _, reply in zip(
            range(_HISTORIES), cycle(each for each in REPLIES if "Teya" not in each)
        ):
            mistral.answer = lambda body, reply=reply: Reply(  # type: ignore[misc]
                reply if "interesting" in body["messages"][-1]["content"] else "."
            )
            await stage.wake()
            said_at = await stage.say(_QUESTION, *stage.voice_for(_QUESTION))
            began = await room.first_sound(said_at)
            asked, cutting = len(mistral.requests["chat"]), "Hang on, explain that differently."
            await stage.say(cutting, *stage.voice_for(cutting), after=stage.rng.uniform(0.8, 4))
            await until(lambda asked=asked: mistral.requests["chat"][asked:], "the next request")  # type: ignore[misc]
            await stage.rest()
            # The interruption may have come as two requests.
            after = takewhile(
                lambda each: "interesting" not in each["content"],
                reversed(mistral.requests["chat"][-1].body["messages"]),
            )
            told = next((e["content"] for e in [*after][-1:] if e["role"] == "assistant"), "")
            played = _unducked(room.played_since(began - 0.1))
            results.append((played, reply, told))
    return results


def _unducked(played: Samples) -> Samples:
    """Levelled, as Whisper would miss the words under the ducking."""
    sound = played[: np.flatnonzero(np.abs(played) > 2)[-1] + 1].astype(float)
    peaks = uniform_filter1d(maximum_filter1d(np.abs(sound), RATE // 4), RATE // 10)
    return pcm(sound * 8000 / peaks.clip(min=300))


async def radio(held_out: bool) -> tuple[float, float, float]:
    """With a request every half minute: the percentage heard, other replies and actions an hour.

    The model takes whatever reaches it for a request, and acts on it.
    """
    async with _stage(TEYA, held_out, Dubbing(hears_background=True)) as stage:
        books = np.concatenate([*map(at_level, readers(held_out=held_out))])[
            : _RADIO_SECONDS * RATE
        ]
        sound = stage.acoustics.across_the_room(books, _RADIO_DECIBELS)[: len(books)]
        blocks = cycle(sound.reshape(-1, RATE // 100))
        stage.room.surroundings = lambda played: stage.echo(played) + next(blocks)
        asked: set[int] = set()
        others: list[str] = []

        def answer(body: dict[str, Any]) -> Reply:
            if (last := body["messages"][-1])["role"] == "tool":
                return Reply(".")
            if "interesting" in last["content"]:
                asked.add(number)
                return Reply("An octopus has three hearts and blue blood.")
            others.append(last["content"])
            return Reply(calls=[Call("add_to_shopping_list", {"items": [f"item {len(others)}"]})])

        stage.side.mistral.answer = answer
        began = time.monotonic()
        for number in range(1, _RADIO_SECONDS // _ASKED_EVERY_SECONDS):
            await asyncio.sleep(began + number * _ASKED_EVERY_SECONDS - time.monotonic())
            await stage.wake()
            await stage.say(_QUESTION, *stage.voice_for(_QUESTION))
        await asyncio.sleep(_ASKED_EVERY_SECONDS)
        hours = (time.monotonic() - began) / 3600
        actions = len(await stage.side.home.items())
        return 100 * len(asked) / number, len(others) / hours, actions / hours


def plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))
