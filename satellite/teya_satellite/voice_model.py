"""CAM++, 3D-Speaker's model of whose voice it is."""

import asyncio
from collections.abc import Callable

import numpy as np
from kaldi_native_fbank import FbankOptions, OnlineFbank

from .hub_model import HubModel
from .link.events import MICROPHONE_RATE
from .mouth import Samples

type Report = Callable[[list[float]], None]


class VoiceModel(HubModel):
    REPOSITORY = "csukuangfj/speaker-embedding-models"
    REVISION = "0743f301363dec56491a490f6d6cbc9d67f9a3bf"
    FILE = "3dspeaker_speech_campplus_sv_zh_en_16k-common_advanced.onnx"
    IF_MISSING = "The speaker model is missing, so no voice is recognised"

    _is_busy = False
    _waiting: tuple[Samples, Report] | None = None

    def describe(self, speech: Samples, report: Report) -> None:
        """Off the event loop. A slow machine passes over all but the latest that is waiting."""
        if self._session:
            self._waiting = speech, report
            self._start_waiting()

    def embed(self, speech: Samples) -> list[float]:
        options = FbankOptions()
        options.frame_opts.dither, options.mel_opts.num_bins = 0, 80
        bank = OnlineFbank(options)
        bank.accept_waveform(MICROPHONE_RATE, (speech / 32768).tolist())
        frames = np.array([*map(bank.get_frame, range(bank.num_frames_ready))])
        [embedding] = self._run(x=(frames - frames.mean(axis=0))[None])
        return [round(each, 4) for each in (embedding / np.linalg.norm(embedding)).tolist()]

    def _start_waiting(self) -> None:
        if self._is_busy or self._waiting is None:
            return
        (speech, report), self._waiting, self._is_busy = self._waiting, None, True

        def finish(done: asyncio.Future[list[float]]) -> None:
            self._is_busy = False
            self._start_waiting()
            report(done.result())

        asyncio.get_running_loop().run_in_executor(None, self.embed, speech).add_done_callback(
            finish
        )
