"""Real voices with scripted words: a word is transcribed only if its share of the sound arrives."""

import time
from dataclasses import dataclass
from itertools import cycle, islice

import numpy as np
from scipy.signal import fftconvolve

from demo.room import RATE

from .acoustics import Wave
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
        self._background = cycle(_BACKGROUND_WORDS) if hears_background else None

    def expect(self, text: str, sound: Wave, starts_in: float) -> None:
        words, start = text.split(), time.monotonic() + starts_in
        for word, share in zip(words, np.array_split(np.diff(sound), len(words)), strict=True):
            at = int(np.convolve(share**2, np.ones(_SAMPLE), "valid").argmax())
            self._unheard.append(_Word(word, share[at : at + _SAMPLE], start + at / RATE))
            start += len(share) / RATE

    def forget(self) -> None:
        self._unheard.clear()

    async def transcribe(self, pcm: bytes) -> str:
        audio, now = np.diff(np.frombuffer(pcm, np.int16).astype(float)), time.monotonic()
        found = [word.said_at < now and _holds(audio, word.sample) for word in self._unheard]
        heard = [word.text for word, is_there in zip(self._unheard, found, strict=True) if is_there]
        if heard:
            self._unheard = self._unheard[len(found) - found[::-1].index(True) :]
        elif self._background:  # Three words a second, after the lead-in.
            heard = [*islice(self._background, max(0, round(3 * (len(audio) / RATE - 0.6))))]
        return " ".join(heard)


def _holds(audio: Wave, sample: Wave) -> bool:
    if len(audio) < len(sample):
        return False
    products = fftconvolve(audio, sample[::-1], "valid")
    energy = np.abs(fftconvolve(audio**2, np.ones(len(sample)), "valid")) * (sample**2).sum()
    return bool((np.abs(products) / np.sqrt(energy + 1)).max() > _ALIKE)
