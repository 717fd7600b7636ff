"""Listens to a stream of audio for one wake word."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from onnxruntime.capi.onnxruntime_pybind11_state import Fail, InvalidArgument, InvalidProtobuf

from .features import EMBEDDING_SIZE, WINDOW_STEPS, FeatureStream, open_session

BUNDLED_MODELS = Path(__file__).parent / "models"

REFRACTORY_STEPS = 15
"""Steps ignored after a wake (1.2 s), while the same phrase slides out of the window."""


class Detector:
    """Scores 16 kHz mono audio every 80 ms with an openWakeWord-style ONNX classifier."""

    def __init__(self, model: Path, threshold: float = 0.5) -> None:
        if not 0 < threshold < 1:
            raise ValueError(f"The wake threshold must lie between 0 and 1, not {threshold}")
        if not model.is_file():
            raise FileNotFoundError(f"There is no wake word model at {model}")
        try:
            self._classifier = open_session(model)
        except (Fail, InvalidArgument, InvalidProtobuf) as error:
            raise ValueError(f"{model} is not an ONNX model") from error
        inputs = self._classifier.get_inputs()
        if [each.shape[1:] for each in inputs] != [[WINDOW_STEPS, EMBEDDING_SIZE]]:
            raise ValueError(
                f"{model} is not a wake word model: "
                f"it must take {WINDOW_STEPS} embeddings of {EMBEDDING_SIZE} numbers"
            )
        self._input_name = inputs[0].name
        self.threshold = threshold
        self.peak = 0.0
        """The highest score of the last wake, which may still rise for a few steps."""
        self._features = FeatureStream()
        self._steps_to_ignore = 0

    def process(self, samples: NDArray[np.int16]) -> float | None:
        """Take a chunk of any length; return the score if a wake word ended in it."""
        if samples.dtype != np.int16 or samples.ndim != 1:
            raise ValueError(
                f"Expected mono int16 samples, not {samples.dtype} of shape {samples.shape}"
            )
        wake = None
        for window in self._features.push(samples):
            score = self._classifier.run(None, {self._input_name: window[None]})[0].item()
            if self._steps_to_ignore:
                self._steps_to_ignore -= 1
                self.peak = max(self.peak, score)
            elif score >= self.threshold:
                wake = self.peak = score
                self._steps_to_ignore = REFRACTORY_STEPS
        return wake

    def reset(self) -> None:
        """Forget everything heard, and listen again at once."""
        self._features.reset()
        self._steps_to_ignore = 0
