"""One person's speech, across the gaps in it, and when it is worth a new voiceprint."""

import numpy as np

from .link.events import MICROPHONE_RATE
from .mouth import Samples

_BYTES_A_SECOND = 2 * MICROPHONE_RATE
# Of the audio that a stretch of speech opens with. In noise, the gate opens that late.
_LEAD_IN_BYTES = _BYTES_A_SECOND // 2
_SHORTEST_BYTES = _BYTES_A_SECOND // 2
_GROWTH_BYTES = _BYTES_A_SECOND
_LONGEST_BYTES = 5 * _BYTES_A_SECOND


class Utterance:
    def __init__(self) -> None:
        self.number = 0
        self._speech = bytearray()
        self._new_bytes = 0

    def add(self, audio: bytes) -> None:
        self._speech += (audio := audio[-_LEAD_IN_BYTES:])
        del self._speech[:-_LONGEST_BYTES]
        self._new_bytes += len(audio)

    def take(self, *, at_pause: bool) -> Samples | None:
        if len(self._speech) < _SHORTEST_BYTES or self._new_bytes < (
            1 if at_pause else _GROWTH_BYTES
        ):
            return None
        self._new_bytes = 0
        return np.frombuffer(bytes(self._speech), np.int16)

    def end(self) -> None:
        if self._speech:
            self.number, self._speech, self._new_bytes = self.number + 1, bytearray(), 0
