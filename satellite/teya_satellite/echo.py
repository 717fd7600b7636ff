"""Taking what the loudspeaker played out of what the microphone heard."""

import numpy as np
import soxr
from pywebrtc_audio import EchoCanceller

from .link.events import MICROPHONE_RATE
from .mouth import Samples

_FRAME = MICROPHONE_RATE // 100


class _Channel:
    def __init__(self, rate: int) -> None:
        self._resampler = None
        if rate != MICROPHONE_RATE:
            self._resampler = soxr.ResampleStream(rate, MICROPHONE_RATE, 1, "int16", "MQ")
        self.waiting = np.zeros(0, np.int16)

    def add(self, samples: Samples) -> None:
        if self._resampler:
            samples = self._resampler.resample_chunk(samples)
        self.waiting = np.concatenate([self.waiting, samples])

    def take(self, count: int) -> Samples:
        taken, self.waiting = self.waiting[:count], self.waiting[count:]
        return taken


class EchoRemover:
    """Both signals must cover the same stretch of time, with no sample ever dropped.

    The canceller finds the loudspeaker's delay by itself, up to about half a second, but fails
    if the reference comes after its echo. It runs between turns too, so that it stays converged.
    """

    def __init__(self, microphone_rate: int, speaker_rate: int) -> None:
        self._heard = _Channel(microphone_rate)
        self._played = _Channel(speaker_rate)
        self._canceller = EchoCanceller(MICROPHONE_RATE)

    def process(self, heard: Samples, played: Samples) -> Samples:
        """Returns 16 kHz audio, in whole 10 ms frames."""
        self._heard.add(heard)
        self._played.add(played)
        count = min(len(self._heard.waiting), len(self._played.waiting)) // _FRAME * _FRAME
        if not count:
            return np.zeros(0, np.int16)
        return self._canceller.process(self._heard.take(count), self._played.take(count))
