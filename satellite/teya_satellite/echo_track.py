"""The last few seconds of a signal, at the microphone's rate."""

import math

import numpy as np
import soxr

from .echo_delay import MAX_DELAY, WINDOW
from .link.events import MICROPHONE_RATE
from .mouth import Samples

BLOCK = MICROPHONE_RATE // 50
_HISTORY = 2 * MAX_DELAY + WINDOW


class Track:
    def __init__(self, rate: int) -> None:
        self._resampler = None
        if rate != MICROPHONE_RATE:
            # Not as integers, whose dither would make silence look like playback.
            self._resampler = soxr.ResampleStream(rate, MICROPHONE_RATE, 1, "float32", "MQ")
        self._waiting = np.zeros(0, np.int16)
        self.history = np.zeros(_HISTORY, np.int16)
        self._silent_for = math.inf

    @property
    def blocks_waiting(self) -> int:
        return len(self._waiting) // BLOCK

    def add(self, samples: Samples) -> None:
        if self._resampler:
            resampled = self._resampler.resample_chunk(samples.astype(np.float32))
            samples = resampled.round().clip(-32768, 32767).astype(np.int16)
        self._waiting = np.concatenate([self._waiting, samples]) if len(self._waiting) else samples

    def advance(self) -> None:
        block, self._waiting = self._waiting[:BLOCK], self._waiting[BLOCK:]
        self._silent_for = 0 if np.count_nonzero(block) else self._silent_for + BLOCK
        if self._silent_for <= _HISTORY:
            self.history = np.concatenate([self.history[BLOCK:], block])

    def sounded_within(self, samples: int) -> bool:
        return self._silent_for < samples

    def last(self, count: int = BLOCK, ago: int = 0) -> Samples:
        return self.history[-count - ago : -ago or None]
