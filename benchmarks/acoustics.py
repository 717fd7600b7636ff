"""Simulated rooms."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.signal import fftconvolve

from demo.room import RATE, Samples

type Wave = NDArray[np.float64]

SPEECH_LEVEL = 1640.0  # -26 dBFS, while someone is talking
FRAME = RATE // 100


def active_level(sound: Wave | Samples) -> float:
    """The RMS of the frames that are within 20 dB of the loudest."""
    power = frame_power(sound)
    return float(np.sqrt(power[power > power.max() / 100].mean()))


def at_level(sound: Wave | Samples, decibels: float = 0) -> Wave:
    return np.asarray(sound * (SPEECH_LEVEL * 10 ** (decibels / 20) / active_level(sound)), float)


def pcm(sound: Wave) -> Samples:
    return sound.clip(-32768, 32767).astype(np.int16)


def frame_power(sound: Wave | Samples) -> Wave:
    frames = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME).astype(float)
    return np.asarray((frames**2).mean(axis=1))


@dataclass(frozen=True)
class Acoustics:
    """A loudspeaker that clips, beside its microphone, and a person across the room."""

    echo_path: Wave
    talker_path: Wave
    clips_at: float
    """The share of full scale that the loudspeaker cannot pass."""

    @classmethod
    def drawn(cls, rng: Generator, delay_seconds: float | None = None) -> "Acoustics":
        decay = rng.uniform(0.25, 0.6)
        delay = np.zeros(int((delay_seconds or rng.uniform(0.02, 0.25)) * RATE))
        echo = np.concatenate([delay, room_response(rng, decay, rng.uniform(3, 12))])
        return cls(echo, room_response(rng, decay, rng.uniform(-3, 6)), rng.uniform(0.2, 0.4))

    def loudspeaker(self, played: Samples) -> Wave:
        limit = self.clips_at * 32768
        return np.asarray(np.tanh(played / limit) * limit)

    def across_the_room(self, sound: Wave | Samples, decibels: float = 0) -> Wave:
        return at_level(fftconvolve(sound.astype(float), self.talker_path), decibels)


class Echo:
    """What the microphone hears of each block that is played."""

    def __init__(self, acoustics: Acoustics) -> None:
        self._acoustics = acoustics
        self._ringing = np.zeros(len(acoustics.echo_path))
        self._volume = 1.0

    def as_loud_as_a_person(self, speech: Samples) -> None:
        echo = fftconvolve(self._acoustics.loudspeaker(speech), self._acoustics.echo_path)
        self._volume = SPEECH_LEVEL / active_level(echo)

    def __call__(self, played: Samples) -> Wave:
        sound = np.pad(self._ringing, (0, len(played)))
        if played.any():
            emitted = self._acoustics.loudspeaker(played) * self._volume
            sound[:-1] += fftconvolve(emitted, self._acoustics.echo_path)
        self._ringing = sound[len(played) :]
        return sound[: len(played)]


def room_response(rng: Generator, decay_seconds: float, direct_decibels: float) -> Wave:
    times = np.arange(int(decay_seconds * RATE)) / RATE
    tail = rng.standard_normal(len(times)) * 10 ** (-3 * times / decay_seconds) * (times > 0.003)
    response = tail / np.linalg.norm(tail) * 10 ** (-direct_decibels / 20)
    response[0] = 1
    return np.asarray(response / np.linalg.norm(response))
