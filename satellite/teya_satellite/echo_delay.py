"""How long the loudspeaker's sound takes to come back through the microphone."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from .link.events import MICROPHONE_RATE
from .mouth import Samples

MAX_DELAY = MICROPHONE_RATE
WINDOW = MICROPHONE_RATE // 2
# Unrelated voices seldom pass the first over half a second, and an echo in a quiet room gives 0.8.
# In a noisy one it may give only the second, but at the same delay each time.
_SURELY, _PERHAPS = 0.5, 0.25
_SAME_WITHIN = MICROPHONE_RATE // 1000
MEASURE_EVERY = WINDOW // 4


class EchoDelay:
    def __init__(self) -> None:
        self.samples: int | None = None
        self._earlier: deque[int] = deque(maxlen=WINDOW // MEASURE_EVERY)

    def measure(self, heard: Samples, played: Samples) -> None:
        """Both end now. A known delay gives way only to two results from different sounds."""
        echo, source = heard[-WINDOW:].astype(float), played[-WINDOW - MAX_DELAY :].astype(float)
        # Differences lift the treble, which finds the chime under a voice and not under a clatter.
        likeness, lag = max(_best_lag(echo, source), _best_lag(np.diff(echo), np.diff(source)))
        if likeness < _PERHAPS:
            return
        full = len(self._earlier) == self._earlier.maxlen
        repeated = full and abs(lag - self._earlier[0]) < _SAME_WITHIN
        if repeated or (self.samples is None and likeness > _SURELY):
            self.samples = lag
        self._earlier.append(lag)


def holds_echo(heard: Samples, played: Samples) -> bool:
    sounds = heard[-WINDOW:].astype(float), played[-WINDOW - MAX_DELAY :].astype(float)
    return _best_lag(*sounds)[0] > _SURELY


def _best_lag(echo: NDArray[np.float64], source: NDArray[np.float64]) -> tuple[float, int]:
    size = WINDOW + MAX_DELAY
    spectrum = np.fft.rfft(source, size) * np.fft.rfft(echo, size).conj()
    products = np.fft.irfft(spectrum, size)[: MAX_DELAY + 1]
    energy = np.cumsum(np.pad(source**2, (1, 0)))
    within = energy[len(echo) :] - energy[: MAX_DELAY + 1]
    # A stretch that holds only a sound's very edge would match any click.
    likeness = np.abs(products) / np.sqrt(
        np.maximum(within, within.max() / 4) * (echo**2).sum() + 1
    )
    best = int(likeness.argmax())
    return float(likeness[best]), MAX_DELAY - best
