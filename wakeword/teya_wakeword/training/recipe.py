"""From a phrase to a model, and the scores that calibrate it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ..features import Floats
from .calibration import Scores
from .examples import FOLDS, WAKE_STEPS, Label, collect_examples
from .fitting import fit
from .network import Network
from .script import Script
from .voices import Voice

READINGS = 1800
"""Of the wake word."""
STEPS = 2400
"""For each network."""


def train(
    script: Script,
    voices: Sequence[Voice],
    positives: Sequence[Floats],
    negatives: Sequence[Sequence[Path]],
    seed: int,
) -> tuple[Network, Scores]:
    """The network is still to be calibrated. `negatives` lists each folder's files."""
    rng = np.random.default_rng(seed)
    examples = collect_examples(script, voices, positives, negatives, READINGS, rng)
    # A network scores what it was fitted to too kindly. So each leaves one fold out, and every
    # recording serves both for fitting and for calibration.
    networks = [fit(examples, fold, STEPS, rng).steadied() for fold in range(FOLDS)]
    unheard = np.zeros(len(examples.labels), np.float32)
    for fold, network in enumerate(networks):
        log_odds = network.scan(examples.embeddings)
        rows = np.flatnonzero(examples.folds[: len(log_odds)] == fold)
        unheard[rows] = log_odds[rows]
    chances = np.flatnonzero(examples.labels == Label.WAKE).reshape(-1, WAKE_STEPS)
    chances = np.column_stack([chances, chances[:, -1] + 1])  # Steadied, it may fire a step later.
    wakes, is_spoken = unheard[chances].max(axis=1), chances[:, 0] >= examples.spoken_from
    scores = Scores.of(
        unheard[examples.labels == Label.RECORDED], wakes[~is_spoken], wakes[is_spoken]
    )
    return Network.average(networks), scores
