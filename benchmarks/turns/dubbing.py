"""Real voices with scripted words: a word is transcribed only if its share of the sound arrives."""

import time
from dataclasses import dataclass
from itertools import cycle, islice

import numpy as np
from scipy.signal import fftconvolve

from demo.room import RATE

from ..acoustics import Wave
from .scenes import REPLIES

_SAMPLE = RATE // 10
_ALIKE = 0.5
_BACKGROUND_WORDS = " ".join(REPLIES).split()


@dataclass(frozen=True)
class _Word:
    text: str
    sample: Wave
    """Its loudest tenth of a second."""
    said_at: float


class Dubbing:
    def __init__(self, *, hears_background: bool = False) -> None:
        self._unheard: list[_Word] = []
        self._end: Wave = np.zeros(0)
        self._background = cycle(_BACKGROUND_WORDS) if hears_background else None

    def expect(self, text: str, sound: Wave, starts_in: float) -> None:
        """Each word gets an equal share of the sound's loud part."""
        words, start, signal = text.split(), time.monotonic() + starts_in, np.diff(sound)
        power = fftconvolve(signal**2, np.ones(_SAMPLE), "valid")
        loud = np.flatnonzero(power > np.median(power) / 2)
        for word, share in zip(words, np.array_split(loud, len(words)), strict=True):
            at = int(share[power[share].argmax()])
            self._unheard.append(_Word(word, signal[at : at + _SAMPLE], start + at / RATE))

    def forget(self) -> None:
        self._unheard.clear()

    async def transcribe(self, pcm: bytes) -> str:
        now = time.monotonic()
        # With the end of the last piece, for a word that a flush has cut in two.
        audio = np.concatenate([self._end, np.diff(np.frombuffer(pcm, np.int16).astype(float))])
        self._end = audio[-_SAMPLE:]
        found = [word.said_at < now and _holds(audio, word.sample) for word in self._unheard]
        heard = [word.text for word, is_there in zip(self._unheard, found, strict=True) if is_there]
        if heard:
            self._unheard = self._unheard[len(found) - found[::-1].index(True) :]
        elif self._background:  # Three words a second, after the lead-in.
            heard = [*islice(self._background, max(0, round(3 * (len(audio) / RATE - 0.7))))]
        return " ".join(heard)


def _holds(audio: Wave, sample: Wave) -> bool:
    if len(audio) < len(sample):
        return False
    products = fftconvolve(audio, sample[::-1], "valid")
    energy = np.abs(fftconvolve(audio**2, np.ones(len(sample)), "valid")) * (sample**2).sum()
    return bool((np.abs(products) / np.sqrt(energy + 1)).max() > _ALIKE)
