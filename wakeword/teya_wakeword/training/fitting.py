"""Fits a network to the examples, dwelling on the misses that it finds hardest."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from tqdm import tqdm

from ..features import EMBEDDING_SIZE, Floats
from .examples import WAKE_STEPS, Examples, Label
from .network import INPUTS, SKIPPED_STEPS, Network

UNITS = 32
ROUNDS = 4
"""What to dwell on is chosen afresh after each."""
HARD_SHARES = {Label.ALIKE: 0.12, Label.SYNTHETIC: 0.2, Label.RECORDED: 0.01}
"""The part of each kind of negative that counts as hard. The very hardest sound-alikes are as
near to the phrase as a real accent is, so dwelling on them alone costs real wakes."""
WAKES_PER_BATCH = 96
NEGATIVES_PER_BATCH = {Label.ALIKE: 14, Label.SYNTHETIC: 12, Label.RECORDED: 80}
"""Of each kind, and as many again of its hard ones."""
LEARNING_RATE = 2e-3
# Both are unusually strong, to keep the network from leaning on the quirks of a few synthetic
# voices. They were chosen by the recall of an "alexa" model on recordings of real people.
WEIGHT_DECAY = 3.0
INPUT_NOISE = 1.5


def fit(examples: Examples, unheard_fold: int, steps: int, rng: Generator) -> Network:
    """Train on everything but one fold."""
    mean, deviation = examples.embeddings.mean(axis=0), examples.embeddings.std(axis=0)
    embeddings = (examples.embeddings - mean) / deviation
    flat = np.lib.stride_tricks.sliding_window_view(embeddings[SKIPPED_STEPS:].ravel(), INPUTS)
    inputs = flat[::EMBEDDING_SIZE]

    def rows(label: Label) -> NDArray[np.intp]:
        return np.flatnonzero((examples.labels == label) & (examples.folds != unheard_fold))

    wakes = rows(Label.WAKE)
    chances = wakes.reshape(-1, WAKE_STEPS)
    # Each kind has its own pools, or the sound-alikes would crowd out the real speech.
    negatives = {label: pool for label in HARD_SHARES if len(pool := rows(label))}
    hard = negatives
    targets = np.zeros(
        WAKES_PER_BATCH + 2 * sum(NEGATIVES_PER_BATCH[each] for each in negatives), np.float32
    )
    targets[:WAKES_PER_BATCH] = 1
    # Drawing fresh noise for every batch would cost more than the step itself.
    noise = rng.standard_normal((4096, INPUTS), np.float32) * INPUT_NOISE

    network = Network.random(UNITS, rng)
    optimiser = _AdamW(network.parameters)
    for step in tqdm(range(steps), f"Network {unheard_fold + 1}", unit="step"):
        if step and step % (steps // ROUNDS) == 0:
            log_odds = network.scan(embeddings)
            hard = {
                kind: _highest(pool, log_odds, HARD_SHARES[kind])
                for kind, pool in negatives.items()
            }
            # One firing is enough, so each wake word is taught at its best moment only.
            wakes = chances[:, 0] + log_odds[chances].argmax(axis=1)
        batch = np.concatenate(
            [rng.choice(wakes, WAKES_PER_BATCH)]
            + [
                rng.choice(pool, NEGATIVES_PER_BATCH[kind])
                for kind, pool in (*negatives.items(), *hard.items())
            ]
        )
        noisy = inputs[batch] + noise[rng.integers(len(noise), size=len(batch))]
        optimiser.step(network.gradients(noisy, targets), LEARNING_RATE * (1 - step / steps))
    network.absorb_scaling(mean, deviation)
    return network


def _highest(pool: NDArray[np.intp], log_odds: Floats, share: float) -> NDArray[np.intp]:
    return pool[np.argsort(-log_odds[pool])[: 1 + int(len(pool) * share)]]


class _AdamW:
    def __init__(self, parameters: list[Floats]) -> None:
        self._state = [(each, np.zeros_like(each), np.zeros_like(each)) for each in parameters]
        self._steps = 0

    def step(self, gradients: list[Floats], rate: float) -> None:
        self._steps += 1
        warm_up = (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for (values, mean, power), gradient in zip(self._state, gradients, strict=True):
            mean += 0.1 * (gradient - mean)
            power += 0.001 * (gradient**2 - power)
            values -= rate * (warm_up * mean / (np.sqrt(power) + 1e-8) + WEIGHT_DECAY * values)
