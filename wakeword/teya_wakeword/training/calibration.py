"""Finds the log-odds that a score of 0.5 should stand for."""

import numpy as np

from ..detector import REFRACTORY_STEPS
from ..features import SAMPLE_RATE, STEP_SAMPLES, Floats

FALSE_WAKES_PER_HOUR = 0.5
LOWEST_CUTOFF = 1.0
"""A few easy recordings, or none, are no evidence that a weaker match is safe."""


def find_cutoff(unheard_log_odds: Floats) -> float:
    """The lowest cutoff that keeps consecutive negative windows within the false wake rate."""
    hours = len(unheard_log_odds) * STEP_SAMPLES / SAMPLE_RATE / 3600
    remaining = unheard_log_odds.copy()
    for _ in range(int(hours * FALSE_WAKES_PER_HOUR)):
        # A peak and its neighbours are one wake.
        peak = int(remaining.argmax())
        remaining[max(0, peak - REFRACTORY_STEPS) : peak + REFRACTORY_STEPS + 1] = -np.inf
    return float(remaining.max(initial=LOWEST_CUTOFF))
