"""Computes the detector's embeddings for a whole clip at once, several times faster."""

import numpy as np
import onnx
from numpy.typing import NDArray

from ..features import (
    EMBEDDING_MODEL,
    EMBEDDING_SIZE,
    MEL_FRAMES,
    OVERLAP_SAMPLES,
    STEP_SAMPLES,
    WINDOW_STEPS,
    Floats,
    MelSpectrogram,
    open_session,
)


class ClipEmbedder:
    """Runs the embedding's convolutions along a clip, so that windows share their work."""

    def __init__(self) -> None:
        model = onnx.load(EMBEDDING_MODEL)
        graph = model.graph
        # Only the reshapes at either end tie the network to 76 frames.
        first, last = graph.node[0], graph.node[-1]
        for ends, name in ((graph.input, first.output[0]), (graph.output, last.input[0])):
            ends[0].CopyFrom(onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))
        shapes = {first.input[1], last.input[1]}
        for tensor in [tensor for tensor in graph.initializer if tensor.name in shapes]:
            graph.initializer.remove(tensor)
        del graph.node[-1], graph.node[0]
        self._input_name = graph.input[0].name
        self._session = open_session(model.SerializeToString())
        self._mel = MelSpectrogram()
        silent_frame = self._mel(np.zeros(OVERLAP_SAMPLES + STEP_SAMPLES, np.int16))[0]
        self._silence = np.tile(silent_frame, (MEL_FRAMES, 1))

    def __call__(self, pcm: NDArray[np.int16]) -> Floats:
        """Return rows such that the detector's window at step i starts at row i."""
        padded = np.pad(pcm, (OVERLAP_SAMPLES, 0))
        # Step by step, because the mel model floors each call at 80 dB below its own peak.
        frames = [
            self._mel(padded[start : start + OVERLAP_SAMPLES + STEP_SAMPLES])
            for start in range(0, len(pcm) - STEP_SAMPLES + 1, STEP_SAMPLES)
        ]
        spectrogram = np.concatenate([self._silence, *frames])
        output = self._session.run(None, {self._input_name: spectrogram[None, None]})[0]
        rows: Floats = output.reshape(EMBEDDING_SIZE, -1).T
        return np.concatenate([np.tile(rows[0], (WINDOW_STEPS - 2, 1)), rows])
