"""What the satellite does by itself. The house decides everything else."""

import logging
import time
from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol

from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.error import Error
from wyoming.event import Event
from wyoming.pipeline import PipelineStage, RunPipeline
from wyoming.satellite import PauseSatellite
from wyoming.snd import Played
from wyoming.timer import TimerFinished
from wyoming.vad import VoiceStopped
from wyoming.wake import Detection

from .link.connection import Sendable
from .link.events import NO_VOICE, Countdowns, Listen, StopListening, StopRinging, TurnOver
from .mouth import Mouth, Samples
from .ringing import Ringing
from .speech_gate import SpeechGate

_LOGGER = logging.getLogger(__name__)

# Longer than the house would wait, and what closes the microphone if the house never does.
MAX_STATE_SECONDS = 30
# The longest measured from the end of the wake word to its detection (docs/wake-word.md).
_WAKE_DELAY_SECONDS = 0.23


class State(Enum):
    IDLE = auto()
    LISTENING = auto()
    WAITING = auto()
    SPEAKING = auto()
    FINISHING = auto()
    """All of the reply has arrived, and its end is still being played."""
    MUTED = auto()


class House(Protocol):
    def send(self, message: Sendable) -> None: ...

    def begin_turn(self) -> None: ...


class Reflexes:
    def __init__(
        self,
        mouth: Mouth,
        hear_wake_word: Callable[[Samples], str | None],
        *,
        plain: bool,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._mouth = mouth
        self._hear_wake_word = hear_wake_word
        self._plain = plain
        self._clock = clock
        self._gate = SpeechGate()
        self._house: House | None = None
        self.state = State.IDLE
        self._state_ends_at = 0.0
        self._ringing = Ringing()

    def attach(self, house: House) -> None:
        if house is not self._house:
            self._mouth.hush()
        self._house = house
        self._enter(State.IDLE)

    def detach(self, house: House) -> None:
        if house is not self._house:
            return
        self._house = None
        if self.state in (State.LISTENING, State.WAITING, State.SPEAKING):
            self._mouth.play(self._mouth.no_house)
        if self.state is not State.MUTED:
            self._enter(State.IDLE)

    def on_audio(self, samples: Samples) -> None:
        now = self._clock()
        if self.state is State.LISTENING:
            self._pass_on(samples.tobytes())
        else:
            self._gate.remember(samples.tobytes())
        if self.state is not State.MUTED and (wake_word := self._hear_wake_word(samples)):
            self._on_wake(wake_word)
        elif self.state is State.FINISHING:
            if self._mouth.quiet:
                self._send(Played())
                self._enter(State.IDLE)
        elif self.state in (State.IDLE, State.MUTED):
            if self._mouth.quiet and self._ringing.take_ring(now):
                self._mouth.play(self._mouth.ring)
        elif now > self._state_ends_at:
            self._enter(State.IDLE)

    def on_event(self, house: House, event: Event) -> None:
        if house is not self._house:
            return
        kind = event.type
        if AudioStart.is_type(kind):
            self._mouth.hush()
            self._enter(State.SPEAKING)
        elif AudioChunk.is_type(kind) and self.state is State.SPEAKING:
            self._mouth.stream(AudioChunk.from_event(event))
            self._enter(State.SPEAKING)
        elif AudioStop.is_type(kind) and self.state is State.SPEAKING:
            self._mouth.end_stream()
            self._enter(State.FINISHING)
        elif Listen.is_type(kind):
            self._listen(keep_seconds=0)
        elif StopListening.is_type(kind) or VoiceStopped.is_type(kind) or Transcript.is_type(kind):
            if self.state is State.LISTENING:
                self._enter(State.WAITING)
        elif TurnOver.is_type(kind) or Error.is_type(kind):
            self._mouth.hush()
            if event.data.get("code") == NO_VOICE:
                self._mouth.play(self._mouth.no_voice)
            self._enter(State.IDLE)
        elif TimerFinished.is_type(kind):
            self._ringing.finish(TimerFinished.from_event(event).id, self._clock())
        elif StopRinging.is_type(kind):
            self._ringing.silence(self._clock())
        elif Countdowns.is_type(kind):
            self._ringing.count_down(Countdowns.from_event(event).seconds_left, self._clock())
        elif PauseSatellite.is_type(kind):
            self._enter(State.MUTED)

    def _on_wake(self, wake_word: str) -> None:
        if self._plain and self.state in (State.LISTENING, State.WAITING, State.SPEAKING):
            return  # A second run leaves Home Assistant's Wyoming integration deaf.
        was_ringing = self._ringing.silence(self._clock())
        self._mouth.hush(own_sounds_too=True)
        if self._house is None:
            self._mouth.play(self._mouth.chime if was_ringing else self._mouth.no_house)
            return
        if self._plain and self.state is State.FINISHING:
            self._send(Played())
        self._house.begin_turn()
        self._send(Detection(wake_word))
        self._send(RunPipeline(PipelineStage.ASR, PipelineStage.TTS))
        # In plain mode what is kept is always sent, and more would add a syllable to the request.
        self._listen(keep_seconds=_WAKE_DELAY_SECONDS / (2 if self._plain else 1))

    def _listen(self, *, keep_seconds: float) -> None:
        self._mouth.play(self._mouth.chime)
        self._gate.open(keep_seconds)
        self._enter(State.LISTENING)

    def _pass_on(self, audio: bytes) -> None:
        if self._plain:  # Home Assistant finds the end of speech itself, so it needs the silence.
            self._gate.remember(audio)
            if (chunk := self._gate.flush()).audio:  # An empty one would end its stream.
                self._send(chunk)
        else:
            for message in self._gate.process(audio):
                self._send(message)

    def _send(self, message: Sendable) -> None:
        if self._house:
            self._house.send(message)

    def _enter(self, state: State) -> None:
        if state is not self.state:
            _LOGGER.debug("%s", state.name.capitalize())
        self.state = state
        self._state_ends_at = self._clock() + MAX_STATE_SECONDS
