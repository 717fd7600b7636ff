"""WebRTC's echo canceller, which copes with any loudspeaker but chops up a quiet talker."""

from collections import deque

import numpy as np
from pywebrtc_audio import EchoCanceller

from .echo_delay import WINDOW, holds_echo
from .echo_track import BLOCK, Track
from .link.events import MICROPHONE_RATE
from .loudness import rms
from .mouth import Samples

OUTPUT_LAG = 128
# It follows a delay of up to 0.4 s by itself, and fails on one below zero.
_DELAY_LEFT_TO_IT = 5 * BLOCK
_DELAYS_IT_FOLLOWS = range(15 * BLOCK)
# A new canceller needs seconds of sound, in which it leaks echo or mutes the person by 20 dB.
# Going over the first 0.4 s again and again gets it there at once.
_LESSON, _REPEATS = 20 * BLOCK, 10
# After six seconds without finding an echo, it decides that there is none.
_REPEATS_WITHOUT_ECHO = 16
_LEAK = 10 ** (-20 / 20)
# Like the canceller, it takes out hum below 100 Hz, and is as late.
_HIGH_PASS = (
    np.eye(2 * OUTPUT_LAG + 1)[OUTPUT_LAG] - np.hanning(2 * OUTPUT_LAG + 1) / OUTPUT_LAG
).astype("f4")
_BLOCKS_TO_WAKE_UP = 3


class Canceller:
    def __init__(self, heard: Track, played: Track) -> None:
        self._heard, self._played = heard, played
        self._delay: int | None = None
        self._shift = 0
        self._canceller = EchoCanceller(MICROPHONE_RATE)
        self._pupil: EchoCanceller | None = None
        self._lessons: deque[tuple[Samples, Samples]] = deque()
        self._missed: list[tuple[Samples, Samples]] = []
        self._taught = self._has_rested = False
        self._cleaned = np.zeros(WINDOW, np.int16)

    @property
    def echo_left(self) -> float:
        """The RMS that what remains of the echo could have."""
        loudest = max(rms(self._heard.last(count)) for count in (BLOCK * 3 // 2, BLOCK * 5))
        return loudest * _LEAK if self._taught else np.inf

    def rest(self) -> Samples:
        """In place of `process` while there is no echo, at a tenth of its cost."""
        self._has_rested = True
        heard = self._heard.last(BLOCK + 2 * OUTPUT_LAG).astype(np.float32)
        return np.correlate(heard, _HIGH_PASS).clip(-32768, 32767).astype(np.int16)

    def process(self) -> Samples:
        """The tracks' last block."""
        for ago in range(_BLOCKS_TO_WAKE_UP * self._has_rested * BLOCK, 0, -BLOCK):
            self._canceller.process(self._heard.last(ago=ago), np.zeros(BLOCK, np.int16))
        self._has_rested = False
        block = self._heard.last(), self._played.last(ago=self._shift)
        cleaned = self._canceller.process(*block)
        if self._taught:
            self._cleaned = np.concatenate([self._cleaned[BLOCK:], cleaned])
        elif (anew := self._teach(block)) is not None:
            return anew
        return cleaned

    def follow(self, delay: int | None) -> None:
        known, self._delay = self._delay, delay
        if delay is not None and (known is None or delay - self._shift not in _DELAYS_IT_FOLLOWS):
            self._shift = max(0, delay - _DELAY_LEFT_TO_IT)
            self._start_again()
        elif rms(self._cleaned) > rms(self._heard.last(WINDOW)) / 2 and holds_echo(
            self._cleaned, self._played.history
        ):  # A lesson drowned in noise leaves it believing that there is no echo.
            self._start_again()

    def _start_again(self) -> None:
        self._taught, self._pupil = False, None
        self._cleaned = np.zeros(WINDOW, np.int16)

    def _teach(self, block: tuple[Samples, Samples]) -> Samples | None:
        """Two lessons with each block, so that the sound never waits. At last, the block anew."""
        if self._pupil is None:
            if self._played.sounded_within(self._shift + _LESSON):
                self._plan_lessons()
            return None
        self._missed.append(block)
        for lesson in [self._lessons.popleft(), self._lessons.popleft()]:
            self._pupil.process(*lesson)
        if self._lessons:
            return None
        self._canceller, self._taught = self._pupil, True
        return [self._canceller.process(*each) for each in self._missed][-1]

    def _plan_lessons(self) -> None:
        lag = (self._delay or 0) - self._shift
        length = _LESSON + (lag // BLOCK + 1) * BLOCK
        heard, played = self._heard.last(length), self._played.last(length, self._shift)
        # The echo of its end has not come yet. It follows only the last lesson.
        echoed = np.pad(played[: length - lag], (0, lag))
        if np.count_nonzero(echoed) >= _LESSON * 0.9 and rms(echoed) > 100:
            self._pupil, self._missed = EchoCanceller(MICROPHONE_RATE), []
            repeats = _REPEATS_WITHOUT_ECHO if self._delay is None else _REPEATS
            self._lessons = deque([*[(heard, echoed)] * (repeats - 1), (heard, played)])
