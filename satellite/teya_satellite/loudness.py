"""How loud the room is, and the person who woke the satellite."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from .link.events import MICROPHONE_RATE
from .mouth import Samples
from .voicing import is_voiced

_STEP = MICROPHONE_RATE // 10
_WAKE_WORD_STEPS, _PHRASE_STEPS, _ROOM_STEPS = 8, 14, 80
_SILENCE = 33.0  # -60 dBFS. Some microphones gate all that is quieter.
_MARGIN = 10 ** (2 / 20)


@dataclass(frozen=True)
class Heard:
    samples: Samples
    """With the echo taken out."""
    echo_left: float = 0
    """The RMS that what remains of the echo could have."""
    gentler: Samples | None = None
    """The same with a little more echo left, and all of a voice that was not yet sure."""

    @property
    def to_pass_on(self) -> Samples:
        return self.samples if self.gentler is None else self.gentler


@dataclass(frozen=True)
class Background:
    """The RMS of what could be heard before the wake word."""

    noise: float = 0
    talk: float = 0
    """At its loudest. Zero without a radio or a conversation."""


def rms(samples: Samples) -> float:
    return float(np.sqrt(np.mean(np.square(samples, dtype=float))))


@dataclass(frozen=True)
class _Step:
    level: float
    echo_left: float
    voiced: bool
    idle: bool


class Loudness:
    def __init__(self) -> None:
        self._partial = np.zeros(0, np.int16)
        self._phrase: deque[_Step] = deque(maxlen=_PHRASE_STEPS)
        self._room: deque[_Step] = deque(maxlen=_ROOM_STEPS)

    def add(self, heard: Heard, *, idle: bool) -> None:
        """What is heard in a conversation is no background, and nor is the wake word."""
        self._partial = np.concatenate([self._partial, heard.samples])
        if len(self._partial) >= _STEP:
            if idle and len(self._phrase) == _PHRASE_STEPS and self._phrase[0].idle:
                self._room.append(self._phrase[0])
            self._phrase.append(
                _Step(rms(self._partial), heard.echo_left, is_voiced(self._partial[:512]), idle)
            )
            self._partial = self._partial[:0]

    @property
    def may_be_echo(self) -> bool:
        """Whether a wake word that has just ended could be the loudspeaker's own."""
        steps = [*self._phrase][-_WAKE_WORD_STEPS:]
        above_echo = sum(step.level > max(step.echo_left, 2 * _SILENCE) for step in steps)
        return any(step.echo_left for step in steps) and above_echo < 3

    @property
    def clarity(self) -> float:
        """Of the wake word that has just ended: decibels above the room's noise."""
        return float(20 * np.log10(_level(self._phrase, 85) / _level(self._room, 50)))

    @property
    def background(self) -> Background:
        talk = [step for step in self._room if step.voiced and step.level > 3 * _SILENCE]
        has_talk = len(talk) > _ROOM_STEPS / 12
        return Background(_level(self._room, 80), _level(talk, 95) * _MARGIN if has_talk else 0)


def _level(steps: Iterable[_Step], percentile: int) -> float:
    return max(_SILENCE, float(np.percentile([step.level for step in steps] or [0], percentile)))
