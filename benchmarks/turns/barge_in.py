"""Judging the scenes: Whisper hears what the satellite passed on, and Teya's rules decide."""

import statistics
from functools import partial

import numpy as np

from custom_components.teya.language.pacing import beginning
from custom_components.teya.language.wording import load_wording
from custom_components.teya.voice import turn_taking as rules
from demo.speech import hear

from ..rows import Row
from ..sides import in_processes
from . import scenes
from .scenes import Played

_INTERRUPTIONS = 100
_DISHES_DECIBELS = -10


def interruption_rows(*, held_out: bool) -> list[Row]:
    levels = {0: "as loud as the echo", -10: "10 dB quieter"}
    jobs = [partial(scenes.interrupted, level, _INTERRUPTIONS, held_out) for level in levels]
    rows = []
    for (level, name), results in zip(levels.items(), in_processes(jobs, 2), strict=True):
        decided = [_duck_seconds(each) for each in results]
        audible = [at + each.loudspeaker_delay for at, each in zip(decided, results, strict=True)]
        caught = 100 * statistics.mean(_is_stopped(each) for each in results)
        rows += [
            Row.of(f"Talker {name}: interruptions caught, %", caught, at_least=95 if level else 98),
            Row.of(
                f"Talker {name}: onset to ducking at the satellite, median ms",
                1000 * statistics.median(decided),
            ),
            Row.of(
                f"Talker {name}: onset to ducking in the room, median ms",
                1000 * statistics.median(audible),
                at_most=None if level else 250,
            ),
        ]
    return rows


def undisturbed_rows(*, held_out: bool) -> list[Row]:
    jobs = [
        partial(scenes.undisturbed, 30, None, held_out),
        partial(scenes.undisturbed, 10, _DISHES_DECIBELS, held_out),
    ]
    quiet, kitchen = in_processes(jobs, 2)
    [(wakes, seconds)] = in_processes([partial(scenes.false_wakes, held_out)], 1)
    minutes = [sum(each.seconds for each in results) / 60 for results in (quiet, kitchen)]
    ducks = [sum(len(each.record.ducks) for each in results) for results in (quiet, kitchen)]
    stops = [sum(map(_is_stopped, results)) for results in (quiet, kitchen)]
    return [
        Row.of("Replies in a quiet room, minutes", minutes[0]),
        Row.of("Quiet room: self-interruptions and self-wakes", stops[0], at_most=0),
        Row.of("Quiet room: false ducks a minute", ducks[0] / minutes[0]),
        Row.of("Washing up: false ducks a minute", ducks[1] / minutes[1], at_most=1),
        Row.of("Washing up: replies stopped", stops[1]),
        Row.of("Background speech, nobody asking: false wakes an hour", wakes / seconds * 3600),
    ]


def _duck_seconds(played: Played) -> float:
    onset = played.talker_from or 0
    return min((at - onset for at in played.record.ducks if at > onset), default=np.inf)


def _is_stopped(played: Played) -> bool:
    wording = load_wording("en", None)
    for at, audio in played.record.stretches:
        if at < (played.talker_from or 0):
            continue
        text = hear(np.frombuffer(audio, np.int16))
        before, until = (
            beginning(played.text, moment / played.seconds)
            for moment in (at - rules.ECHO_SECONDS, at + len(audio) / 32000)
        )
        if not (rules.is_murmur(text, wording) or rules.is_echo(text, until.removeprefix(before))):
            return True
    return played.record.wakes > 0
