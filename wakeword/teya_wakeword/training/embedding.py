"""Computes the detector's embeddings for a whole clip in one call."""

import numpy as np
from numpy.typing import NDArray

from ..features import OVERLAP_SAMPLES, STEP_SAMPLES, WINDOW_STEPS, Embedder, Floats, MelSpectrogram


class ClipEmbedder:
    def __init__(self) -> None:
        self._mel = MelSpectrogram()
        self._embed = Embedder(self._mel)

    def __call__(self, pcm: NDArray[np.int16]) -> Floats:
        """Return rows such that the detector's window at step i starts at row i."""
        padded = np.pad(pcm, (OVERLAP_SAMPLES, 0))
        # Step by step, because the mel model floors each call at 80 dB below its own peak.
        frames = [
            self._mel(padded[start : start + OVERLAP_SAMPLES + STEP_SAMPLES])
            for start in range(0, len(pcm) - STEP_SAMPLES + 1, STEP_SAMPLES)
        ]
        self._embed.reset()
        rows = [self._embed(np.concatenate(frames))] if frames else []
        return np.concatenate([np.tile(self._embed.of_silence, (WINDOW_STEPS - 1, 1)), *rows])
