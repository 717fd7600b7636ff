"""Smart Turn, Pipecat's model of whether a person sounds finished."""

import asyncio
from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from teya_wakeword.features import Floats

from .hub_model import HubModel
from .link.events import MICROPHONE_RATE
from .mouth import Samples

HEARD_SAMPLES = 8 * MICROPHONE_RATE
_WINDOW, _HOP, _BANDS = 400, 160, 80


class TurnModel(HubModel):
    REPOSITORY, REVISION = "pipecat-ai/smart-turn-v3", "f766f81d3cfdf7737ac64aad813d91bbfd56bf93"
    FILE = "smart-turn-v3.2-cpu.onnx"
    IF_MISSING = "The turn model is missing, so answers begin later"

    _judging: asyncio.Future[float] | None = None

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
        return float(self._run(input_features=log_mel(speech)[None]).item())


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
