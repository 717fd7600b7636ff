"""The classifier: one hidden layer over a window of embeddings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import onnx
from numpy.random import Generator
from scipy.special import expit

from ..features import EMBEDDING_SIZE, WINDOW_STEPS, Floats

READ_STEPS = 12
"""The newest embeddings of a window, which span 1.65 s. Older ones are something to overfit."""
SKIPPED_STEPS = WINDOW_STEPS - READ_STEPS
INPUTS = READ_STEPS * EMBEDDING_SIZE
_NOW_AND_BEFORE = ((EMBEDDING_SIZE, 0), (0, EMBEDDING_SIZE))


@dataclass
class Network:
    """Maps a window to the log-odds that a wake word has just ended."""

    hidden_weights: Floats
    hidden_bias: Floats
    output_weights: Floats
    output_bias: Floats

    @classmethod
    def random(cls, units: int, rng: Generator) -> Self:
        return cls(
            rng.standard_normal((INPUTS, units), np.float32) / INPUTS**0.5,
            np.zeros(units, np.float32),
            rng.standard_normal(units, np.float32) / units**0.5,
            np.zeros(1, np.float32),
        )

    @classmethod
    def average(cls, networks: Sequence[Self]) -> Self:
        """One wider network whose log-odds are the mean of these networks'."""
        return cls(
            np.hstack([each.hidden_weights for each in networks]),
            np.hstack([each.hidden_bias for each in networks]),
            np.hstack([each.output_weights / np.float32(len(networks)) for each in networks]),
            np.mean([each.output_bias for each in networks], axis=0),
        )

    def steadied(self) -> Self:
        """The mean of its log-odds at this step and the last. A false wake is more often a blip."""
        shifted = (np.pad(self.hidden_weights, (ends, (0, 0))) for ends in _NOW_AND_BEFORE)
        return self.average([replace(self, hidden_weights=weights) for weights in shifted])

    @property
    def steps(self) -> int:
        """How many of a window's newest embeddings it reads."""
        return len(self.hidden_weights) // EMBEDDING_SIZE

    @property
    def parameters(self) -> list[Floats]:
        return [self.hidden_weights, self.hidden_bias, self.output_weights, self.output_bias]

    def scan(self, embeddings: Floats) -> Floats:
        """Log-odds of the window that starts at each row, without copying out the windows."""
        count = len(embeddings) - WINDOW_STEPS + 1
        hidden = np.tile(self.hidden_bias, (count, 1))
        by_step = np.split(self.hidden_weights, self.steps)
        for step, weights in enumerate(by_step, WINDOW_STEPS - self.steps):
            hidden += embeddings[step : step + count] @ weights
        log_odds: Floats = hidden.clip(min=0) @ self.output_weights + self.output_bias
        return log_odds

    def gradients(self, inputs: Floats, targets: Floats) -> list[Floats]:
        """Of the mean cross-entropy, in the order of `parameters`."""
        hidden = (inputs @ self.hidden_weights + self.hidden_bias).clip(min=0)
        error = (expit(hidden @ self.output_weights + self.output_bias) - targets) / len(targets)
        hidden_error = np.outer(error, self.output_weights) * (hidden > 0)
        return [
            inputs.T @ hidden_error,
            hidden_error.sum(axis=0),
            hidden.T @ error,
            error.sum(keepdims=True),
        ]

    def absorb_scaling(self, mean: Floats, deviation: Floats) -> None:
        """Take raw embeddings from now on, having been fitted to standardised ones."""
        self.hidden_weights /= np.tile(deviation, self.steps)[:, None]
        self.hidden_bias -= np.tile(mean, self.steps) @ self.hidden_weights

    def to_onnx(self) -> bytes:
        """Serialise with the input and output shapes of an openWakeWord model."""
        steps = ", ".join(map(str, range(WINDOW_STEPS - self.steps, WINDOW_STEPS)))
        model = onnx.parser.parse_model(f"""
            <ir_version: 8, opset_import: ["": 13]>
            wake_word (float[batch, {WINDOW_STEPS}, {EMBEDDING_SIZE}] embeddings)
                => (float[batch, 1] score) {{
                steps = Constant<value = int64[{self.steps}] {{{steps}}}>()
                newest = Gather<axis = 1>(embeddings, steps)
                inputs = Flatten(newest)
                sums = Gemm(inputs, hidden_weights, hidden_bias)
                hidden = Relu(sums)
                log_odds = Gemm(hidden, output_weights, output_bias)
                score = Sigmoid(log_odds)
            }}
        """)
        tensors = vars(self) | {"output_weights": self.output_weights[:, None]}
        model.graph.initializer.extend(
            onnx.numpy_helper.from_array(values, name) for name, values in tensors.items()
        )
        serialised: bytes = model.SerializeToString()
        return serialised
