"""What the loudspeaker plays: the house's audio as it arrives, and the satellite's own sounds."""

import threading
from collections import deque
from enum import Enum, auto
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray
from wyoming.audio import AudioChunk, AudioChunkConverter

type Samples = NDArray[np.int16]

_PHRASES = Path(__file__).parent / "sounds"
_MAX_QUEUED_SECONDS = 600
# Deep, as the canceller lets a person through only where the echo is much the quieter.
_DUCKED_GAIN = 10 ** (-24 / 20)
_DUCK_SECONDS, _RECOVER_SECONDS = 0.02, 0.2


class _Source(Enum):
    HOUSE = auto()
    SATELLITE = auto()
    CHIME = auto()


class Mouth:
    """The sound card's thread pulls from it, and the event loop does everything else."""

    def __init__(self, rate: int) -> None:
        self.rate = rate
        self._lock = threading.Lock()
        self._queue: deque[tuple[Samples, _Source]] = deque()
        self._queued = 0
        self._to_mono = AudioChunkConverter(width=2, channels=1)
        self._resampler: soxr.ResampleStream | None = None
        self._source_rate = 0
        self.ducked = False
        self.volume = 100
        """In percent, which are squared so that equal steps sound about equal."""
        self._gain = 1.0
        self._house_samples = 0

        # Short and soft, and above the pitch of voices, so that it masks no word spoken over it.
        self.chime = self._notes([(1568, 0.06), (2093, 0.09)], level=0.12)
        self.ring = self._notes([(1047, 0.14), (1319, 0.14), (1568, 0.3)], level=0.5)
        self.no_house = self._recording("no_house.flac")
        self.no_voice = self._recording("no_voice.flac")

    @property
    def quiet(self) -> bool:
        return not self._queue

    @property
    def position(self) -> float:
        """Seconds of the house's audio that have been played since the last hush."""
        return self._house_samples / self.rate

    def pull(self, count: int) -> tuple[Samples, Samples]:
        """What to play, and the part of it that the echo canceller is told of.

        That leaves out the chime. Until the canceller has learnt the room, it mutes the microphone
        whenever there is sound: by 20 dB over the first word of a request.
        """
        block, to_cancel = np.zeros((2, count), np.int16)
        filled = 0
        with self._lock:
            while self._queue and filled < count:
                samples, source = self._queue.popleft()
                taken = samples[: count - filled]
                block[filled : filled + len(taken)] = taken
                if source is not _Source.CHIME:
                    to_cancel[filled : filled + len(taken)] = taken
                if source is _Source.HOUSE:
                    self._house_samples += len(taken)
                filled += len(taken)
                if len(taken) < len(samples):
                    self._queue.appendleft((samples[len(taken) :], source))
            self._queued -= filled
        if count and (self.ducked or self._gain < 1):
            gains = self._glide(count)
            block, to_cancel = (
                (block * gains).astype(np.int16),
                (to_cancel * gains).astype(np.int16),
            )
        if self.volume < 100:  # The canceller learns nothing from a faint sound, so it is not told.
            block = (block * (self.volume / 100) ** 2).astype(np.int16)
        return block, to_cancel

    def _glide(self, count: int) -> NDArray[np.float64]:
        slope = -1 / _DUCK_SECONDS if self.ducked else 1 / _RECOVER_SECONDS
        gains = (self._gain + slope * np.arange(1, count + 1) / self.rate).clip(_DUCKED_GAIN, 1)
        self._gain = gains[-1]
        return gains

    def play(self, samples: Samples, *, from_house: bool = False) -> None:
        own = _Source.CHIME if samples is self.chime else _Source.SATELLITE
        with self._lock:
            if len(samples) and self._queued < _MAX_QUEUED_SECONDS * self.rate:
                self._queue.append((samples, _Source.HOUSE if from_house else own))
                self._queued += len(samples)

    def stream(self, chunk: AudioChunk) -> None:
        if chunk.rate != self._source_rate:
            self.end_stream()
            self._resampler = soxr.ResampleStream(chunk.rate, self.rate, 1, "int16")
            self._source_rate = chunk.rate
        assert self._resampler is not None
        samples = np.frombuffer(self._to_mono.convert(chunk).audio, np.int16)
        self.play(self._resampler.resample_chunk(samples), from_house=True)

    def end_stream(self) -> None:
        if self._resampler:
            tail = self._resampler.resample_chunk(np.zeros(0, np.int16), last=True)
            self.play(tail, from_house=True)
        self._resampler, self._source_rate = None, 0

    def hush(self, *, own_sounds_too: bool = False) -> None:
        self.end_stream()
        with self._lock:
            self._queue = deque(
                each for each in self._queue if each[1] is not _Source.HOUSE and not own_sounds_too
            )
            self._queued = sum(len(samples) for samples, _ in self._queue)
            self._house_samples = 0

    def _notes(self, notes: list[tuple[int, float]], level: float) -> Samples:
        parts = []
        for pitch, seconds in notes:
            time = np.arange(int(seconds * self.rate)) / self.rate
            envelope = np.minimum(time / 0.005, 1) * (1 - time / seconds) ** 2
            parts.append(np.sin(2 * np.pi * pitch * time) * envelope)
        return np.asarray(np.concatenate(parts) * level * 32767, np.int16)

    def _recording(self, name: str) -> Samples:
        samples, rate = soundfile.read(_PHRASES / name, dtype="int16")
        return np.asarray(soxr.resample(samples, rate, self.rate), np.int16)
