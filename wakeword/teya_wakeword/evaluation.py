"""Measures a model on recordings, through the detector that a satellite runs."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .detector import Detector
from .features import SAMPLE_RATE, STEP_SAMPLES, Floats
from .recordings import read_recording, to_pcm

TAIL_SAMPLES = SAMPLE_RATE // 2
"""Silence after each file: one cut right at the end of the phrase needs time to be heard."""


@dataclass(frozen=True)
class Evaluation:
    """What a detector made of recordings with and without its wake word."""

    positives: int
    detected: int
    """Positive files that woke it at least once."""
    negative_hours: float
    false_wakes: int

    @property
    def recall(self) -> float:
        return self.detected / self.positives

    @property
    def false_wakes_per_hour(self) -> float:
        return self.false_wakes / self.negative_hours


def evaluate(
    detector: Detector, positives: Sequence[Path], negatives: Sequence[Path]
) -> Evaluation:
    """Play each file to a freshly reset detector."""
    detected = sum(_count_wakes(detector, read_recording(path)) > 0 for path in positives)
    false_wakes = negative_samples = 0
    for samples in map(read_recording, negatives):
        false_wakes += _count_wakes(detector, samples)
        negative_samples += len(samples)
    if not negative_samples:
        raise ValueError("The negative recordings are all empty")
    return Evaluation(len(positives), detected, negative_samples / SAMPLE_RATE / 3600, false_wakes)


def _count_wakes(detector: Detector, samples: Floats) -> int:
    detector.reset()
    pcm = np.pad(to_pcm(samples), (0, TAIL_SAMPLES))
    return sum(
        detector.process(pcm[start : start + STEP_SAMPLES]) is not None
        for start in range(0, len(pcm), STEP_SAMPLES)
    )
