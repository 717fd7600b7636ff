"""Measures a model on recordings, through the detector that a satellite runs."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from .detector import Detector
from .features import SAMPLE_RATE, STEP_SAMPLES, Floats
from .recordings import to_pcm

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
    detector: Detector, positives: Iterable[Floats], negatives: Iterable[Floats]
) -> Evaluation:
    """Play each recording to a freshly reset detector."""
    detected = [_count_wakes(detector, samples) > 0 for samples in positives]
    heard = [(_count_wakes(detector, samples), len(samples)) for samples in negatives]
    if not (detected and heard):
        raise ValueError(f"No {'negative' if detected else 'positive'} recording could be read")
    false_wakes, length = map(sum, zip(*heard, strict=True))
    return Evaluation(len(detected), sum(detected), length / SAMPLE_RATE / 3600, false_wakes)


def _count_wakes(detector: Detector, samples: Floats) -> int:
    detector.reset()
    pcm = np.pad(to_pcm(samples), (0, TAIL_SAMPLES))
    return sum(
        detector.process(pcm[start : start + STEP_SAMPLES]) is not None
        for start in range(0, len(pcm), STEP_SAMPLES)
    )
