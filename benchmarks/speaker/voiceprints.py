"""Real people in simulated rooms, through the satellite's gate and speaker model."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator, default_rng
from scipy.signal import fftconvolve
from wyoming.audio import AudioChunk

from custom_components.teya.link.events import VOICE_MODEL, Voiceprint
from demo.models import FOLDER
from demo.processes import DemoError
from demo.room import NOISE_FLOOR, RATE, Samples
from teya_satellite.loudness import Background, Heard
from teya_satellite.speech_gate import SpeechGate
from teya_satellite.utterance import Utterance
from teya_satellite.voice_model import VoiceModel

from ..acoustics import Wave, at_level, pcm, room_response
from ..recordings import family_sentences, read, readers, spoken_part, washing_up

_OLDEST_CHILD = 12
_DISHES_DECIBELS = -10
_READER_PIECE = int(2.75 * RATE)


@dataclass(frozen=True)
class Person:
    is_child: bool
    enrolled: list[Voiceprint | None]
    """Each sentence, whole, in one quiet room. None where the satellite heard no speech."""
    far: list[Voiceprint | None]
    """The first two seconds of each, in other rooms, over washing up."""


def families(held_out: bool) -> list[Person]:
    sentences = defaultdict(list)
    for row in family_sentences(held_out=held_out):
        if len(speech := spoken_part(read(row["file"]))):
            sentences[row["speaker"], int(row["age"]) <= _OLDEST_CHILD].append(speech)
    studio = _Studio(held_out)
    return [studio.record(is_child, speech) for (_, is_child), speech in sentences.items()]


def book_readers(held_out: bool) -> list[Person]:
    """Other accents and microphones. Each has one recording, cut in pieces."""
    studio = _Studio(held_out)
    pieces = (
        np.array_split(each, len(each) // _READER_PIECE or 1) for each in readers(held_out=held_out)
    )
    return [studio.record(False, each) for each in pieces if len(each) > 3]


class _Studio:
    def __init__(self, held_out: bool) -> None:
        if not (FOLDER / VoiceModel.FILE).is_file():
            raise DemoError(f"{VoiceModel.FILE} is not in {FOLDER}. See docs/development.md.")
        self._model, self._gate = VoiceModel(), SpeechGate()
        self._model.load(FOLDER)
        self._rng: Generator = default_rng(held_out)
        self._dishes = at_level(washing_up(held_out=held_out), _DISHES_DECIBELS)

    def record(self, is_child: bool, sentences: list[Samples]) -> Person:
        own_room = self._room()
        enrolled = [self._voiceprint(each, own_room, np.zeros(1)) for each in sentences]
        far = [self._voiceprint(each[: 2 * RATE], self._room(), self._dishes) for each in sentences]
        return Person(is_child, enrolled, far)

    def _room(self) -> Wave:
        return room_response(self._rng, self._rng.uniform(0.3, 0.7), self._rng.uniform(-5, 3))

    def _voiceprint(self, speech: Samples, room: Wave, noise: Wave) -> Voiceprint | None:
        rng = self._rng
        sound = np.pad(at_level(fftconvolve(speech.astype(float), room)), RATE // 4)
        sound += np.resize(np.roll(noise, rng.integers(len(noise))), len(sound))
        utterance = Utterance()
        for audio in self._passed_on(pcm(sound + rng.normal(0, NOISE_FLOOR, len(sound)))):
            utterance.add(audio)
        if (heard := utterance.take(at_pause=True)) is None:
            return None
        return Voiceprint(0, VOICE_MODEL, self._model.embed(heard), len(heard) / RATE)

    def _passed_on(self, sound: Samples) -> Iterator[bytes]:
        self._gate.open(0, Background())
        return (
            each.audio for each in self._gate.process(Heard(sound)) if isinstance(each, AudioChunk)
        )
