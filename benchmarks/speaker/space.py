"""Fits the space in which voiceprints are compared: `python -m benchmarks.speaker.space`."""

from collections.abc import Sequence

import numpy as np

from custom_components.teya.family.voices.naming import SPACE_FILE, Space

from .voiceprints import Person, book_readers, families

# How much of the space follows the way that one voice varies, and that voices differ. The rest
# stays as the model has it, since 160 people say little about 192 dimensions.
_WITHIN, _BETWEEN = 0.4, 0.15


def fit(people: Sequence[Person]) -> Space:
    embeddings = [
        np.array([each.embedding for each in person.enrolled + person.far if each])
        for person in people
    ]
    means = np.array([each.mean(axis=0) for each in embeddings])
    weights = np.sqrt([len(each) for each in embeddings])
    within = np.cov(np.concatenate([each - each.mean(axis=0) for each in embeddings]).T)
    spread = (
        _WITHIN * within + _BETWEEN * np.cov(means.T, aweights=weights)
    ) / within.diagonal().mean()
    sizes, directions = np.linalg.eigh(spread + (1 - _WITHIN) * np.eye(len(within)))
    return Space(np.average(means, 0, weights), directions / np.sqrt(sizes))


if __name__ == "__main__":
    space = fit(families(held_out=False) + book_readers(held_out=False))
    np.save(SPACE_FILE, np.vstack([space.centre, space.axes]).astype(np.float16))
