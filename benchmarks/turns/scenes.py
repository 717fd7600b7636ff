"""Replies with and without someone talking over them. Each function runs in its own process."""

from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.random import Generator, default_rng

from demo.models import FAMILY_VOICES, TEYA_VOICE
from demo.room import RATE
from demo.speech import synthesise

from ..acoustics import Wave, at_level
from ..recordings import family_voices, readers, washing_up
from .record import Record

if TYPE_CHECKING:
    from .scene import Scene

REPLIES = (Path(__file__).parent / "replies.txt").read_text().splitlines()

_VOICES = (TEYA_VOICE, *FAMILY_VOICES)
_REPLIES_A_ROOM = 5
_BLUETOOTH_SECONDS = 0.6
_INTERRUPTION_SECONDS = 2.5


@dataclass(frozen=True)
class Played:
    text: str
    seconds: float
    record: Record
    loudspeaker_delay: float
    talker_from: float | None = None


def interrupted(decibels: float, times: int, held_out: bool) -> list[Played]:
    """Each room's first reply meets a cold canceller."""
    rng = default_rng([held_out, abs(round(decibels))])
    voices, results = family_voices(rng, held_out=held_out), list[Played]()
    while len(results) < times:
        scene = _woken(rng)
        for _ in range(_REPLIES_A_ROOM):
            talker = next(voices)[: int(_INTERRUPTION_SECONDS * RATE)]
            onset = rng.uniform(0.8, 3)
            sound = scene.acoustics.across_the_room(talker, decibels)
            results.append(_reply(scene, rng, np.pad(sound, (int(onset * RATE), 0)), onset))
    return results


def undisturbed(minutes: float, dishes_decibels: float | None, held_out: bool) -> list[Played]:
    """In silence, every fifth loudspeaker lags as one on Bluetooth does."""
    rng = default_rng([held_out, round(minutes), dishes_decibels is None])
    noise = (
        None
        if dishes_decibels is None
        else at_level(washing_up(held_out=held_out), dishes_decibels)
    )
    results: list[Played] = []
    for room in count(1):
        if sum(each.seconds for each in results) >= minutes * 60:
            break
        lags = noise is None and room % 5 == 0
        shifted = None if noise is None else np.roll(noise, rng.integers(len(noise)))
        scene = _woken(rng, shifted, _BLUETOOTH_SECONDS if lags else None)
        results += [_reply(scene, rng) for _ in range(_REPLIES_A_ROOM)]
    return results


def false_wakes(held_out: bool) -> tuple[int, float]:
    """With audiobooks playing to an idle satellite: how many, and in how many seconds."""
    scene, seconds = _scene(default_rng(held_out), None, None), 0.0
    for reading in readers(held_out=held_out):
        scene.hear(scene.acoustics.across_the_room(reading)[: len(reading)])
        seconds += len(reading) / RATE
    return scene.record.wakes, seconds


def _scene(rng: Generator, noise: Wave | None, delay: float | None) -> "Scene":
    from .scene import Scene  # Its canceller cannot be imported beside Home Assistant's filter.

    return Scene(rng, noise, delay)


def _woken(rng: Generator, noise: Wave | None = None, delay: float | None = None) -> "Scene":
    scene = _scene(rng, noise, delay)
    scene.wake(_speech("Hey Teya.", FAMILY_VOICES[0]))
    return scene


def _reply(
    scene: "Scene", rng: Generator, talker: Wave | None = None, onset: float | None = None
) -> Played:
    text = REPLIES[rng.integers(len(REPLIES))]
    speech = _speech(text, _VOICES[rng.integers(len(_VOICES))])
    record = scene.reply(speech, np.zeros(len(speech) + RATE) if talker is None else talker)
    delay = int(scene.acoustics.echo_path.argmax()) / RATE
    return Played(text, len(speech) / RATE, record, delay, onset)


_speech = cache(synthesise)
