"""Finds the log-odds that a score of 0.5 should stand for."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.signal import find_peaks

from ..detector import REFRACTORY_STEPS
from ..features import SAMPLE_RATE, STEP_SAMPLES, Floats

# Half an hour of recordings, with their copies in simulated rooms.
_LEAST_HOURS = 2
BLIND_CUTOFF = 4.0
"""With less. An "alexa" model that had heard no real speech then woke every few hours."""
_TAIL_PEAKS = 30


@dataclass(frozen=True)
class Scores:
    """Log-odds, each from a network that was not fitted to that sound."""

    false_peaks: Floats
    """One for each moment in the negative recordings that could wake it, the highest first."""
    hours: float
    synthetic_wakes: Floats
    recorded_wakes: Floats

    @classmethod
    def of(cls, negative_windows: Floats, synthetic: Floats, recorded: Floats) -> Self:
        peaks, _ = find_peaks(negative_windows, distance=REFRACTORY_STEPS + 1)
        hours = len(negative_windows) * STEP_SAMPLES / SAMPLE_RATE / 3600
        return cls(np.sort(negative_windows[peaks])[::-1], hours, synthetic, recorded)

    @property
    def is_blind(self) -> bool:
        return self.hours < _LEAST_HOURS or len(self.false_peaks) <= _TAIL_PEAKS

    def cutoff(self, false_wakes_per_hour: float) -> float:
        """A few hours hold too few false wakes to count, so the fall of the highest is extended."""
        if self.is_blind:
            return float(self.false_peaks.max(initial=BLIND_CUTOFF))
        base = self.false_peaks[_TAIL_PEAKS]
        fall = (self.false_peaks[:_TAIL_PEAKS] - base).mean()
        cutoff = base + fall * np.log(_TAIL_PEAKS / (self.hours * false_wakes_per_hour))
        return float(cutoff)
