"""From a phrase to a calibrated model."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from .calibration import find_cutoff
from .examples import FOLDS, Label, collect_examples
from .fitting import fit
from .network import Network
from .script import Script
from .voices import Voice

READINGS = 1500
"""Of the wake word, and again of sound-alikes and of everyday talk."""
STEPS = 2400
"""For each network."""


def train(
    script: Script, voices: Sequence[Voice], negatives: Sequence[Sequence[Path]], seed: int
) -> bytes:
    """Return an ONNX model for a threshold of 0.5. `negatives` lists each folder's files."""
    rng = np.random.default_rng(seed)
    examples = collect_examples(script, voices, negatives, READINGS, rng)
    # A network scores the recordings it was fitted to too kindly. So each leaves one fold out,
    # and every recording serves both for fitting and for calibration.
    networks, unheard_log_odds = [], []
    for fold in range(FOLDS):
        network = fit(examples, fold, STEPS, rng)
        unheard = np.flatnonzero((examples.folds == fold) & (examples.labels == Label.RECORDED))
        networks.append(network)
        unheard_log_odds.append(network.scan(examples.embeddings)[unheard])
    model = Network.average(networks)
    model.output_bias -= find_cutoff(np.concatenate(unheard_log_odds))
    return model.to_onnx()
