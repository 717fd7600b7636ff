"""The real satellite's hearing and reflexes in a simulated room, on a virtual clock."""

import numpy as np
from numpy.random import Generator
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.vad import VoiceStarted

from demo.room import NOISE_FLOOR, RATE, Samples
from tests.wake_switch import WakeSwitch
from teya_satellite.ear import Ear
from teya_satellite.echo import EchoRemover
from teya_satellite.link.connection import Sendable
from teya_satellite.link.events import Hush, TurnOver, Woken
from teya_satellite.mouth import Mouth
from teya_satellite.reflexes import Reflexes, State
from teya_satellite.turn_model import TurnModel
from teya_satellite.voice_model import VoiceModel
from teya_satellite.wake_word import BuiltInWakeWord

from ..acoustics import Acoustics, Echo, Wave, pcm
from .record import Record

_BLOCK = RATE // 50


class Scene:
    """A satellite that has just been switched on. This object stands in for the house."""

    def __init__(
        self, rng: Generator, noise: Wave | None = None, delay: float | None = None
    ) -> None:
        self.acoustics = Acoustics.drawn(rng, delay)
        self._rng = rng
        self._noise = np.zeros(_BLOCK) if noise is None else noise
        self._now = self._began = 0.0
        self._mouth, self._remover = Mouth(RATE), EchoRemover(RATE, RATE)
        self._echo = Echo(self.acoustics)
        self._wake_word = WakeSwitch(BuiltInWakeWord([]))
        self._reflexes = Reflexes(
            self._mouth,
            self._wake_word,
            Ear(TurnModel(), VoiceModel()),
            plain=False,
            clock=lambda: self._now,
        )
        self._reflexes.attach(self)
        self.record = Record()

    def begin_turn(self) -> None:
        pass

    def send(self, message: Sendable) -> None:
        if isinstance(message, Woken):
            self.record.wakes += 1
        elif isinstance(message, VoiceStarted):
            self.record.stretches.append((self._now - self._began, bytearray()))
        elif isinstance(message, AudioChunk) and self.record.stretches:
            self.record.stretches[-1][1].extend(message.audio)

    def hear(self, sound: Wave) -> None:
        for block in np.pad(sound, (0, -len(sound) % _BLOCK)).reshape(-1, _BLOCK):
            was_ducked = self._mouth.ducked
            self._step(block)
            if self._mouth.ducked and not was_ducked:
                self.record.ducks.append(self._now - self._began)

    def wake(self, phrase: Samples) -> None:
        """The phrase sets the levels. Whether it would be detected is another benchmark's."""
        self._tell(TurnOver())
        self.hear(np.zeros(4 * RATE))
        self.hear(self.acoustics.across_the_room(phrase)[: len(phrase) + RATE // 10])
        self._wake_word.is_pressed = self._reflexes.state is State.IDLE
        self.hear(np.zeros(RATE * 3 // 2))

    def reply(self, speech: Samples, meanwhile: Wave) -> Record:
        """With its echo as loud as a person in the room, for as long as `meanwhile` lasts."""
        self._echo.as_loud_as_a_person(speech)
        self.record, self._began = Record(), self._now
        self._tell(AudioStart(RATE, 2, 1), AudioChunk(RATE, 2, 1, speech.tobytes()), AudioStop())
        self.hear(meanwhile)
        record, self.record = self.record, Record()
        self._tell(Hush())
        self.hear(np.zeros(RATE))
        return record

    def _tell(self, *messages: Sendable) -> None:
        for message in messages:
            self._reflexes.on_event(self, message.event())

    def _step(self, sound: Wave) -> None:
        played, to_cancel = self._mouth.pull(_BLOCK)
        noise = self._noise.take(np.arange(_BLOCK) + round(self._now * RATE), mode="wrap")
        heard = sound + self._echo(played) + noise + self._rng.normal(0, NOISE_FLOOR, _BLOCK)
        self._now += _BLOCK / RATE
        self._reflexes.on_audio(self._remover.process(pcm(heard), played, to_cancel))
