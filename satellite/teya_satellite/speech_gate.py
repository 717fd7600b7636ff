"""Letting audio out only around speech."""

import math
from collections import deque
from collections.abc import Iterator

import numpy as np
from wyoming.audio import AudioChunk
from wyoming.vad import VoiceStarted, VoiceStopped

from .link.events import MICROPHONE_RATE, SILENCE_REPORTED_SECONDS, VOICE_HANGOVER_SECONDS, Silent
from .loudness import Background, Heard, rms
from .mouth import Samples
from .speech_detector import SileroVoiceActivityDetector
from .turn_model import HEARD_SAMPLES
from .voicing import is_voiced

_FRAME_BYTES = SileroVoiceActivityDetector.chunk_bytes()
_FRAME_SECONDS = _FRAME_BYTES / 2 / MICROPHONE_RATE
# Covers the time it takes to be sure of speech, and what was kept from before opening.
_LEAD_IN_FRAMES = 20
# A first word over a reply lies within these, and the canceller takes it for echo.
_ONSET_FRAMES = 14
# Speech that was under way at the opening is the wake word dying away, unless it lasts this long.
_CARRY_ON_FRAMES = 6
_START_FRAMES, _START_ABOVE = 3, 0.5
_STOP_FRAMES, _STOP_BELOW = round(VOICE_HANGOVER_SECONDS / _FRAME_SECONDS), 0.35
# A word is as loud as its loudest part.
_WORD_FRAMES = 8
_WELL_BELOW = 10 ** (-5 / 20)
_NEAR_SILENCE, _FAINT = 50, 150
_SYLLABLE_FRAMES = 3
# One voiced frame ducks a reply if it is this many times what echo could leave. Else it takes two.
_WELL_ABOVE_ECHO = 3


class SpeechGate:
    def __init__(self) -> None:
        self._detector = SileroVoiceActivityDetector()
        self._lead_in: deque[tuple[bytes, bytes]] = deque(maxlen=_LEAD_IN_FRAMES)
        """Each frame as it is judged, and as it is passed on."""
        self._since_opening: deque[bytes] = deque(maxlen=HEARD_SAMPLES * 2 // _FRAME_BYTES)
        self._audible: deque[bool] = deque(maxlen=_WORD_FRAMES)
        self._levels: deque[float] = deque(maxlen=_WORD_FRAMES)
        self._voiced = deque([False] * _WORD_FRAMES, maxlen=_WORD_FRAMES)
        self._partial, self._last_frame = (b"", b""), bytes(_FRAME_BYTES)
        self._background, self._loudest = Background(), 0.0
        self.is_open = False
        self.speaking = False
        self.stirring = False
        """Someone may be speaking. Quicker than `speaking`, and more often wrong."""
        self._carrying_on = False
        self._silent_for = math.inf
        self._frames_against = 0
        """How many frames in a row have contradicted `speaking`."""

    @property
    def recent(self) -> Samples:
        return np.frombuffer(b"".join(self._since_opening), np.int16)

    def remember(self, heard: Heard) -> None:
        """While closed. The detector is too costly to run all day."""
        self._lead_in.extend(self._frames(heard))

    def open(self, keep_seconds: float, background: Background) -> None:
        """`keep_seconds` of what came just before are sent if the speech carries straight on."""
        self.close()
        self.is_open, self._background, self._loudest = True, background, 0
        self._keep_last(round(keep_seconds / _FRAME_SECONDS))
        self._carrying_on = bool(self._lead_in)
        self._detector.reset()
        for frame, _ in self._lead_in:
            self._detector(frame)  # From cold, it takes up to 0.3 s to notice speech under way.

    def close(self) -> None:
        self.is_open = self.speaking = self.stirring = False
        self._frames_against, self._silent_for = 0, math.inf
        self._voiced.extend([False] * _WORD_FRAMES)
        self._since_opening.clear()

    def process(self, heard: Heard) -> Iterator[VoiceStarted | AudioChunk | VoiceStopped | Silent]:
        for frame, gentler in self._frames(heard):
            likelihood = self._judge(frame, heard.echo_left)
            against = likelihood < _STOP_BELOW if self.speaking else likelihood > _START_ABOVE
            if self._carrying_on and not against:
                self._carrying_on = False
                self._keep_last(self._frames_against)
            self._frames_against = self._frames_against + 1 if against else 0
            self._lead_in.append((frame, gentler))
            self._since_opening.append(frame)
            self._last_frame = frame
            needed = _CARRY_ON_FRAMES if self._carrying_on else _START_FRAMES
            if not self.speaking and self._frames_against == needed:
                self.speaking, self._carrying_on, self._frames_against = True, False, 0
                yield VoiceStarted()
            if self.speaking:
                yield self.flush()
                if self._frames_against == _STOP_FRAMES:
                    self.speaking, self._frames_against = False, 0
                    self._silent_for = VOICE_HANGOVER_SECONDS
                    yield VoiceStopped()
            elif self._silent_for < SILENCE_REPORTED_SECONDS:
                self._silent_for += _FRAME_SECONDS
                yield Silent(self._silent_for)
        self.stirring = self.stirring or self._is_clear_onset(heard.echo_left)

    def flush(self) -> AudioChunk:
        onset = len(self._lead_in) - _ONSET_FRAMES
        audio = b"".join(pair[n >= onset] for n, pair in enumerate(self._lead_in))
        chunk = AudioChunk(MICROPHONE_RATE, 2, 1, audio)
        self._lead_in.clear()
        return chunk

    @property
    def _floor(self) -> float:
        """Only what someone has since been heard above is background: nobody is shut out."""
        talk = self._background.talk
        return min(talk, self._loudest * _WELL_BELOW) if talk < self._loudest else 0

    @property
    def _faint(self) -> float:
        """Too quiet to duck for, until the detector is sure."""
        return max(_FAINT, 2 * self._background.noise)

    def _is_clear_onset(self, echo_left: float) -> bool:
        """In the very last samples, without waiting for a frame to fill."""
        samples = np.frombuffer((self._last_frame + self._partial[0])[-_FRAME_BYTES:], np.int16)
        least = max(_WELL_ABOVE_ECHO * echo_left, 2 * self._floor, self._faint)
        return rms(samples) > least and is_voiced(samples)

    def _judge(self, frame: bytes, echo_left: float) -> float:
        """How likely it is to be speech that is neither background nor echo."""
        samples = np.frombuffer(frame, np.int16)
        likelihood = self._detector(frame)
        level = rms(samples)
        periodic = is_voiced(samples)
        self._levels.append(level)
        word_level = math.hypot(*self._levels) / math.sqrt(len(self._levels))
        if periodic and likelihood > _START_ABOVE:
            self._loudest = max(self._loudest, word_level)
        self._audible.append(word_level >= self._floor and level > max(echo_left, _NEAR_SILENCE))
        voiced = self._audible[-1] and (likelihood > _START_ABOVE or periodic)
        self.stirring = self.speaking or (voiced and self._voiced[-1] and level > self._faint)
        self._voiced.append(voiced)
        # The detector misses a quarter of quiet talkers once the canceller has chopped them up.
        if echo_left and sum(self._voiced) >= _SYLLABLE_FRAMES:
            return 1
        return likelihood if any(self._audible) else 0

    def _keep_last(self, count: int) -> None:
        while len(self._lead_in) > count:
            self._lead_in.popleft()

    def _frames(self, heard: Heard) -> list[tuple[bytes, bytes]]:
        judged = self._partial[0] + heard.samples.tobytes()
        gentler = self._partial[1] + heard.to_pass_on.tobytes()
        whole = len(judged) // _FRAME_BYTES * _FRAME_BYTES
        self._partial = judged[whole:], gentler[whole:]
        spans = (slice(start, start + _FRAME_BYTES) for start in range(0, whole, _FRAME_BYTES))
        return [(judged[span], gentler[span]) for span in spans]
