"""Listening for "stop", only while something rings and only on this machine."""

from teya_wakeword.detector import BUNDLED_MODELS, Detector

from .mouth import Samples


class StopWord:
    def __init__(self) -> None:
        self._detector = Detector(BUNDLED_MODELS / "stop.onnx")
        self._is_listening = False

    def hear(self, samples: Samples, *, ringing: bool) -> bool:
        if self._is_listening and not ringing:
            self._detector.reset()
        self._is_listening = ringing
        return ringing and self._detector.process(samples) is not None
