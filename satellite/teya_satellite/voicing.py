"""Telling a vowel from a clatter in one frame, well before a speech detector is sure."""

import numpy as np

from .link.events import MICROPHONE_RATE
from .mouth import Samples

_PITCH_PERIODS = slice(MICROPHONE_RATE // 450, MICROPHONE_RATE // 80)
# Plates ring above this band, and pipes rumble below it.
_LOWEST_HZ, _HIGHEST_HZ = 120, 1100
_PERIODIC = 0.55


def is_voiced(frame: Samples) -> bool:
    """Whether most of its power is low, and repeats at a voice's pitch."""
    power = np.abs(np.fft.rfft(frame - frame.mean(), 2 * len(frame))) ** 2
    hertz = np.fft.rfftfreq(2 * len(frame), 1 / MICROPHONE_RATE)
    repetition = np.fft.irfft(power * ((hertz > _LOWEST_HZ) & (hertz < _HIGHEST_HZ)))
    return bool(repetition[_PITCH_PERIODS].max() > _PERIODIC * frame.var() * len(frame))
