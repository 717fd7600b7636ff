"""When a request is over. Times are seconds since the microphone opened."""

from dataclasses import dataclass
from enum import Enum, auto

from ..link.events import VOICE_HANGOVER_SECONDS

WAIT_FOR_SPEECH_SECONDS = 6.0
PAUSE_SECONDS = 0.7
MAX_REQUEST_SECONDS = 25.0

# Speech that ends this soon after the wake word is its tail, with the request still to come.
_SURELY_TAIL_SECONDS = 0.2
# Up to here it could also be a quick "stop", which should not wait for long.
_MAYBE_TAIL_SECONDS = 0.45
_PAUSE_AFTER_MAYBE_SECONDS = 2.0


class Phase(Enum):
    WAITING = auto()
    SPEAKING = auto()
    PAUSED = auto()


@dataclass
class TurnTaking:
    after_wake_word: bool
    phase: Phase = Phase.WAITING
    ends_at: float = WAIT_FOR_SPEECH_SECONDS

    def voice_started(self) -> None:
        self.phase = Phase.SPEAKING
        self.ends_at = MAX_REQUEST_SECONDS

    def voice_stopped(self, now: float) -> None:
        quiet_since = now - VOICE_HANGOVER_SECONDS
        if self.after_wake_word and quiet_since < _SURELY_TAIL_SECONDS:
            self.phase, self.ends_at = Phase.WAITING, WAIT_FOR_SPEECH_SECONDS
            return
        maybe_tail = self.after_wake_word and quiet_since < _MAYBE_TAIL_SECONDS
        pause = _PAUSE_AFTER_MAYBE_SECONDS if maybe_tail else PAUSE_SECONDS
        self.phase = Phase.PAUSED
        self.ends_at = min(quiet_since + pause, MAX_REQUEST_SECONDS)
