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

from .ear import Ear
from .link.connection import Sendable
from .link.events import (
    NO_VOICE,
    Countdowns,
    Dismissed,
    DoubtfulWake,
    Hush,
    Listen,
    Playing,
    Settings,
    StopRinging,
    TurnOver,
    Woken,
)
from .loudness import Heard, Loudness
from .mouth import Mouth
from .ringing import Ringing
from .settings import checked
from .stop_word import StopWord
from .wake_word import WakeWord

_LOGGER = logging.getLogger(__name__)

# Longer than the house would wait, and what closes the microphone if the house never does.
MAX_STATE_SECONDS = 50
# From the end of the wake word to its detection, at most: the last moment that it is trained for.
_WAKE_DELAY_SECONDS = 0.27
# Long enough for the house to have the words, and to hush a reply before it swells again.
_STAY_DUCKED_SECONDS = 0.6
_REPORT_EVERY_SECONDS = 0.1


class State(Enum):
    IDLE = auto()
    LISTENING = auto()
    WAITING = auto()
    """Home Assistant's Wyoming integration has heard enough, and has not answered yet."""
    SPEAKING = auto()
    FINISHING = auto()
    """All of the reply has arrived, and its end is still being played."""
    FOLLOWING = auto()
    """The conversation is open after a reply, and nobody has spoken since."""
    PAUSED = auto()
    """By Home Assistant's Wyoming integration."""


class House(Protocol):
    def send(self, message: Sendable) -> None: ...

    def begin_turn(self) -> None: ...


class Reflexes:
    def __init__(
        self,
        mouth: Mouth,
        wake_word: WakeWord,
        ear: Ear,
        *,
        plain: bool,
        settings: Settings | None = None,
        keep_settings: Callable[[Settings], None] = lambda _: None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._mouth = mouth
        self._wake_word, self._stop_word = wake_word, StopWord()
        self._ear, self._gate = ear, ear.gate
        self._keep_settings = keep_settings
        self._plain = plain
        self._clock = clock
        self._loudness = Loudness()
        self._house: House | None = None
        self.state = State.IDLE
        self._state_ends_at = self._ducked_until = self._reported = 0.0
        self._ringing, self._woke_from_ring = Ringing(), False
        self._apply(settings or Settings(wake_word.given))

    def attach(self, house: House) -> None:
        if house is not self._house:
            self._mouth.hush()
        self._house = house
        self._enter(State.IDLE)
        if not self._plain:
            self._send(self._settings)

    def detach(self, house: House) -> None:
        if house is not self._house:
            return
        self._house = None
        if self.state in (State.LISTENING, State.WAITING, State.SPEAKING):
            self._mouth.play(self._mouth.no_house)
        if self.state is not State.PAUSED:
            self._enter(State.IDLE)

    def on_audio(self, heard: Heard) -> None:
        now = self._clock()
        self._loudness.add(heard, idle=self.state is State.IDLE)
        is_deaf = self._settings.muted or self.state is State.PAUSED
        if not is_deaf:
            self._pass_on(heard)
        if self._gate.stirring:
            self._ducked_until = now + _STAY_DUCKED_SECONDS
        playing = self.state in (State.SPEAKING, State.FINISHING)
        self._mouth.ducked = playing and now < self._ducked_until
        if playing:
            self._report_position()
        wake_word = not is_deaf and self._wake_word.hear(heard.samples)
        if (sound := self._wake_word.take_doubted_sound()) and self._may_be_false_wake:
            self._send(DoubtfulWake(sound))
        ringing = self._ringing.is_on(now) and not self._gate.is_open
        told_to_stop = self._stop_word.hear(heard.samples, ringing=ringing)
        if wake_word and not self._loudness.may_be_echo:
            self._on_wake(wake_word)
        elif told_to_stop and not (playing and self._loudness.may_be_echo):
            self._on_stop()
        elif self.state is State.FINISHING:
            if self._mouth.quiet:
                self._send(Played())
                following = State.LISTENING if self._gate.speaking else State.FOLLOWING
                self._enter(following if self._gate.is_open else State.IDLE)
        elif self.state in (State.IDLE, State.PAUSED):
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
            self._reported = 0
            self._enter(State.SPEAKING)
        elif AudioChunk.is_type(kind) and self.state is State.SPEAKING:
            self._mouth.stream(AudioChunk.from_event(event))
            self._enter(State.SPEAKING)
        elif AudioStop.is_type(kind) and self.state is State.SPEAKING:
            self._mouth.end_stream()
            self._enter(State.FINISHING)
        elif Listen.is_type(kind):
            self._listen(keep_seconds=0)
        elif Hush.is_type(kind) and self._gate.is_open:
            self._mouth.hush()
            self._enter(State.LISTENING)
        elif VoiceStopped.is_type(kind) or Transcript.is_type(kind):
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
            self._enter(State.PAUSED)
        elif Settings.is_type(kind) and not self._plain:
            self._apply(checked(Settings.from_event(event)))
            self._keep_settings(self._settings)

    @property
    def _is_conversing(self) -> bool:
        return self._gate.is_open and not self._plain

    @property
    def _may_be_false_wake(self) -> bool:
        return self._is_conversing and not self._woke_from_ring

    def _apply(self, settings: Settings) -> None:
        self._settings, self._mouth.volume = settings, settings.volume
        self._wake_word.apply(settings)
        if settings.muted:
            self._ear.close()
            self._gate.flush()

    def _on_stop(self) -> None:
        self._ringing.silence(self._clock())
        self._mouth.hush(own_sounds_too=True)
        if self._plain:
            return
        self._enter(State.IDLE)
        if self._house and not self._settings.muted:
            self._house.begin_turn()
            self._send(Dismissed())

    def _on_wake(self, wake_word: str) -> None:
        if self._plain and self.state in (State.LISTENING, State.WAITING, State.SPEAKING):
            return  # A second run leaves Home Assistant's Wyoming integration deaf.
        was_ringing = self._woke_from_ring = self._ringing.silence(self._clock())
        self._mouth.hush(own_sounds_too=True)
        if self._house is None:
            self._mouth.play(self._mouth.chime if was_ringing else self._mouth.no_house)
            return
        if self._plain and self.state is State.FINISHING:
            self._send(Played())
        self._house.begin_turn()
        if self._plain:
            self._send(Detection(wake_word))
            self._send(RunPipeline(PipelineStage.ASR, PipelineStage.TTS))
        else:
            self._send(Woken(wake_word, self._loudness.clarity, was_ringing))
        # In plain mode what is kept is always sent, and more would add a syllable to the request.
        keep_seconds = _WAKE_DELAY_SECONDS / (2 if self._plain else 1)
        self._listen(keep_seconds=keep_seconds)

    def _listen(self, *, keep_seconds: float) -> None:
        if self._settings.muted:
            return
        self._mouth.play(self._mouth.chime)
        self._gate.open(keep_seconds, self._loudness.background)
        self._enter(State.LISTENING)

    def _pass_on(self, heard: Heard) -> None:
        if not self._is_conversing:
            self._gate.remember(heard)
            # Home Assistant finds the end of speech itself, so it needs the silence.
            # An empty chunk would end its stream.
            streams = self._plain and self.state is State.LISTENING
            if streams and (chunk := self._gate.flush()).audio:
                self._send(chunk)
            return
        self._ear.pass_on(heard, self._send)
        if self._gate.speaking and self.state is State.FOLLOWING:
            self._enter(State.LISTENING)

    def _report_position(self) -> None:
        if not self._plain and self._mouth.position >= self._reported + _REPORT_EVERY_SECONDS:
            self._reported = self._mouth.position
            self._send(Playing(self._reported))

    def _send(self, message: Sendable) -> None:
        if self._house:
            self._house.send(message)

    def _enter(self, state: State) -> None:
        if state is not self.state:
            _LOGGER.debug("%s", state.name.capitalize())
        if state in (State.IDLE, State.PAUSED) or (self._plain and state is not State.LISTENING):
            self._ear.close()
        self.state = state
        self._state_ends_at = self._clock() + MAX_STATE_SECONDS
