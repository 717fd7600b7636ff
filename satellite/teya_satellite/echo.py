"""Taking what the loudspeaker played out of what the microphone heard."""

from collections import deque

import numpy as np
import soxr
from pywebrtc_audio import EchoCanceller

from .echo_delay import MAX_DELAY, MEASURE_EVERY, WINDOW, EchoDelay, holds_echo
from .link.events import MICROPHONE_RATE
from .loudness import Heard, rms
from .mouth import Samples

_FRAME = MICROPHONE_RATE // 100
_HISTORY = 2 * MAX_DELAY + WINDOW
# The canceller follows a delay of up to 0.4 s by itself, and fails on one below zero.
_DELAY_LEFT_TO_IT = 10 * _FRAME
_DELAYS_IT_FOLLOWS = range(30 * _FRAME)
# A new canceller needs seconds of sound, in which it leaks echo or mutes the person by 20 dB.
# Going over the first 0.4 s again and again gets it there at once.
_LESSON, _REPEATS = 40 * _FRAME, 10
# After six seconds without finding an echo, it decides that there is none.
_REPEATS_WITHOUT_ECHO = 16
_REVERBERATION = MICROPHONE_RATE // 4
_LEAK = 10 ** (-20 / 20)


class _Channel:
    def __init__(self, rate: int) -> None:
        self._resampler = None
        if rate != MICROPHONE_RATE:
            # Not as integers, whose dither would make silence look like playback.
            self._resampler = soxr.ResampleStream(rate, MICROPHONE_RATE, 1, "float32", "MQ")
        self.waiting = np.zeros(0, np.int16)
        self.history = np.zeros(_HISTORY, np.int16)

    def add(self, samples: Samples) -> None:
        if self._resampler:
            resampled = self._resampler.resample_chunk(samples.astype(np.float32))
            samples = resampled.round().clip(-32768, 32767).astype(np.int16)
        self.waiting = np.concatenate([self.waiting, samples])

    def advance(self, count: int) -> None:
        self.history = np.concatenate([self.history[-_HISTORY:], self.waiting[:count]])
        self.waiting = self.waiting[count:]

    def last(self, count: int, ago: int = 0) -> Samples:
        return self.history[-count - ago : -ago or None]


class EchoRemover:
    """The signals must cover the same stretch of time, with no sample ever dropped.

    It runs between turns too, so that the canceller stays converged.
    """

    def __init__(self, microphone_rate: int, speaker_rate: int) -> None:
        self._heard = _Channel(microphone_rate)
        self._played, self._to_cancel = _Channel(speaker_rate), _Channel(speaker_rate)
        self.delay = EchoDelay()
        self._since_measured = 0
        self._shift = 0
        self._canceller = EchoCanceller(MICROPHONE_RATE)
        self._pupil: EchoCanceller | None = None
        self._lessons: deque[tuple[Samples, Samples]] = deque()
        self._missed: list[tuple[Samples, Samples]] = []
        self._taught = False
        self._cleaned = np.zeros(WINDOW, np.int16)

    def process(self, heard: Samples, played: Samples, to_cancel: Samples) -> Heard:
        """Returns 16 kHz audio, in whole 10 ms frames."""
        channels = self._heard, self._played, self._to_cancel
        for channel, samples in zip(channels, (heard, played, to_cancel), strict=True):
            channel.add(samples)
        if not (count := min(len(each.waiting) for each in channels) // _FRAME * _FRAME):
            return Heard(np.zeros(0, np.int16))
        for channel in channels:
            channel.advance(count)
        self._follow_delay(count)
        block = self._heard.last(count), self._to_cancel.last(count, self._shift)
        cleaned = self._canceller.process(*block)
        if self._taught:
            self._cleaned = np.concatenate([self._cleaned, cleaned])[-WINDOW:]
        else:
            self._teach(block)
        if not self._to_cancel.last((self.delay.samples or 0) + _REVERBERATION + count).any():
            return Heard(cleaned)
        loudest = max(rms(self._heard.last(frames * _FRAME)) for frames in (3, 10))
        return Heard(cleaned, loudest * _LEAK if self._taught else np.inf)

    def _follow_delay(self, count: int) -> None:
        self._since_measured += count
        if self._since_measured < MEASURE_EVERY or not self._played.history.any():
            return
        self._since_measured, known = 0, self.delay.samples
        self.delay.measure(self._heard.history, self._played.history)
        if (delay := self.delay.samples) is not None and (
            known is None or delay - self._shift not in _DELAYS_IT_FOLLOWS
        ):
            self._shift = max(0, delay - _DELAY_LEFT_TO_IT)
            self._start_again()
        elif rms(self._cleaned) > rms(self._heard.last(WINDOW)) / 2 and holds_echo(
            self._cleaned, self._to_cancel.history
        ):  # A lesson drowned in noise leaves it believing that there is no echo.
            self._start_again()

    def _start_again(self) -> None:
        self._taught, self._pupil = False, None
        self._cleaned = np.zeros(WINDOW, np.int16)

    def _teach(self, block: tuple[Samples, Samples]) -> None:
        """One lesson with each block, so that the sound never waits."""
        if self._pupil is None:
            lag = (self.delay.samples or 0) - self._shift
            length = _LESSON + (lag // _FRAME + 1) * _FRAME
            source = self._to_cancel.last(length, self._shift).copy()
            source[len(source) - lag :] = 0  # Its echo has not come yet.
            if np.count_nonzero(source) >= _LESSON * 0.9 and rms(source) > 100:
                self._pupil = EchoCanceller(MICROPHONE_RATE)
                repeats = _REPEATS_WITHOUT_ECHO if self.delay.samples is None else _REPEATS
                self._lessons = deque([(self._heard.last(length), source)] * repeats)
                self._missed = []
            return
        self._missed.append(block)
        for lesson in [self._lessons.popleft(), self._lessons.popleft()]:
            self._pupil.process(*lesson)
        if not self._lessons:
            for missed in self._missed:
                self._pupil.process(*missed)
            self._canceller, self._taught = self._pupil, True
