"""Smart Turn, Pipecat's model of whether a person sounds finished."""

import asyncio
import logging
import os
from collections.abc import Callable
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.lib.stride_tricks import sliding_window_view
from onnxruntime import InferenceSession

from teya_wakeword.features import Floats, open_session

from .link.events import MICROPHONE_RATE
from .mouth import Samples

_LOGGER = logging.getLogger(__name__)

MODEL_FILE = "smart-turn-v3.2-cpu.onnx"
HEARD_SAMPLES = 8 * MICROPHONE_RATE
_REPOSITORY, _REVISION = "pipecat-ai/smart-turn-v3", "f766f81d3cfdf7737ac64aad813d91bbfd56bf93"
_WINDOW, _HOP, _BANDS = 400, 160, 80


class TurnModel:
    def __init__(self) -> None:
        self._session: InferenceSession | None = None
        self._judging: asyncio.Future[float] | None = None

    def load(self) -> None:
        """May download for a while. Until then, the house goes by silence and words alone."""
        folder = os.environ.get("TEYA_MODELS_DIR")
        try:
            if not folder or not (file := Path(folder, MODEL_FILE)).is_file():
                file = Path(hf_hub_download(_REPOSITORY, MODEL_FILE, revision=_REVISION))
            self._session = open_session(file)
        except Exception as error:  # The hub and onnxruntime share no class of error.
            _LOGGER.warning(
                "Smart Turn could not be loaded (%s), so answers begin later. Restart with the"
                " internet, or put %s in TEYA_MODELS_DIR",
                type(error).__name__,
                MODEL_FILE,
            )

    def judge(self, speech: Samples, report: Callable[[float], None]) -> None:
        """Off the event loop, which has sound to move. Only the latest pause is reported."""
        if self._judging:
            self._judging.cancel()
        if self._session:
            self._judging = asyncio.get_running_loop().run_in_executor(None, self.score, speech)
            self._judging.add_done_callback(
                lambda done: None if done.cancelled() else report(done.result())
            )

    def score(self, speech: Samples) -> float:
        assert self._session is not None
        return float(self._session.run(None, {"input_features": log_mel(speech)[None]})[0].item())


def log_mel(speech: Samples) -> Floats:
    """Whisper's features of the last eight seconds, normalised as the model was trained."""
    wave = np.pad(speech / 32768, (HEARD_SAMPLES, 0))[-HEARD_SAMPLES:]
    wave = (wave - wave.mean()) / np.sqrt(wave.var() + 1e-7)
    frames = sliding_window_view(np.pad(wave, _WINDOW // 2, "reflect"), _WINDOW)[:-1:_HOP]
    power = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW + 1)[:-1])) ** 2
    # Not `@`, whose idle threads would spin on every core of a Pi.
    levels = np.log10(np.maximum(np.einsum("bf,tf->bt", _MEL_BANDS, power), 1e-10))
    return np.asarray((np.maximum(levels, levels.max() - 8) + 4) / 4, np.float32)


def _mel_bands() -> Floats:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(MICROPHONE_RATE / 2000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))
    bins = np.fft.rfftfreq(_WINDOW, 1 / MICROPHONE_RATE)
    triangles = (
        np.interp(bins, corners, [0, 2 / (corners[2] - corners[0]), 0])
        for corners in sliding_window_view(edges, 3)
    )
    return np.array([*triangles], np.float32)


_MEL_BANDS = _mel_bands()
