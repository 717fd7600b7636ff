"""Turns voices and recordings into labelled windows of embeddings."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from tqdm import tqdm

from ..features import SAMPLE_RATE, STEP_SAMPLES, WINDOW_STEPS, Floats
from ..recordings import read_recordings, to_pcm
from .acoustics import change_speed, play_in_room
from .embedding import ClipEmbedder
from .script import Line, Script, pick
from .voices import Utterance, Voice, audible_end

FOLDS = 4
"""Recordings and wake words are split in this many parts, so that each can be scored unheard."""
NO_FOLD = -1
ROOMS_PER_WAKE_WORD = 6
MOST_ROOMS_PER_SPOKEN_WAKE_WORD = 40
ROOMS_PER_RECORDING = 3
TRACK_SAMPLES = 20 * SAMPLE_RATE
MAX_BACKGROUNDS = 600

WAKE_STEPS = 4
"""The model's chances to fire: from 80 ms before the end of the phrase to 240 ms after."""
UNSURE_STEPS = 7
"""On either side of those chances, firing is neither asked for nor wrong. The end of a phrase
is only roughly known, and mining would seek out every whole phrase labelled as a miss."""


class Label(IntEnum):
    UNSURE = 0
    WAKE = 1
    ALIKE = 2
    """Not the wake word, from the voices that also say it. So is the next."""
    SYNTHETIC = 4
    RECORDED = 3
    """Not the wake word, from the real world."""


@dataclass(frozen=True)
class Examples:
    """Clips laid end to end. A label and a fold describe the window that starts at their row."""

    embeddings: Floats
    labels: NDArray[np.int8]
    folds: NDArray[np.int8]
    spoken_from: int = 0
    """The row at which real people's wake words begin. They come last."""


def collect_examples(
    script: Script,
    voices: Sequence[Voice],
    positives: Sequence[Floats],
    negatives: Sequence[Sequence[Path]],
    readings: int,
    rng: Generator,
) -> Examples:
    """Embed the recordings, `readings` wake words, and over half as many of each kind of miss."""
    studio = _Studio(rng)
    studio.add_recordings(negatives)

    def read(title: str, draw: Callable[[Generator], Line], count: int) -> Iterator[Utterance]:
        for _ in tqdm(range(count), title, unit="line"):
            yield pick(voices, rng).read(draw(rng), rng)

    for utterance in read("Everyday talk", script.everyday, readings * 3 // 5):
        studio.add_chatter(utterance)
    for utterance in read("Sound-alikes", script.sound_alike, readings * 3 // 5):
        studio.add_scene(utterance, Label.ALIKE)
    for number, utterance in enumerate(read("Wake words", script.wake_word, readings)):
        for _ in range(ROOMS_PER_WAKE_WORD):
            studio.add_scene(utterance, Label.WAKE, number % FOLDS)
    spoken_from = studio.rows
    # Up to a quarter of all wake words, so that a guest's voice still wakes it.
    rooms = min(MOST_ROOMS_PER_SPOKEN_WAKE_WORD, 1 + 2 * readings // max(1, len(positives)))
    for number, samples in enumerate(
        tqdm(positives, "Your wake words", unit="file", disable=not positives)
    ):
        for _ in range(rooms):
            changed = change_speed(samples, rng)
            end = audible_end(changed)
            start = max(0, end - 2 * SAMPLE_RATE)
            studio.add_scene(Utterance(changed[start:], end - start), Label.WAKE, number % FOLDS)
    return replace(studio.examples(), spoken_from=spoken_from)


class _Studio:
    """Stages clips, reusing earlier ones as the talk and noise around later ones."""

    def __init__(self, rng: Generator) -> None:
        self._rng = rng
        self._embed = ClipEmbedder()
        self._clips: list[Examples] = []
        self._backgrounds: list[Floats] = []
        self._chatter: list[Floats] = []
        self._add(np.zeros(TRACK_SAMPLES, np.float32), Label.SYNTHETIC)

    @property
    def rows(self) -> int:
        return sum(len(clip.labels) for clip in self._clips)

    def add_recordings(self, folders: Sequence[Sequence[Path]]) -> None:
        # Neighbouring files tend to share a speaker, so each fold is one run of each folder.
        folds = {
            path: index * FOLDS // len(folder)
            for folder in folders
            for index, path in enumerate(folder)
        }
        for path, recording in read_recordings(
            tqdm(folds, "Recordings", unit="file", disable=not folds)
        ):
            # One long file, such as a podcast, is spread over the folds.
            is_long = len(recording) > 3 * FOLDS * TRACK_SAMPLES
            for start in range(0, len(recording) - STEP_SAMPLES, TRACK_SAMPLES):
                fold = start * FOLDS // len(recording) if is_long else folds[path]
                track = recording[start : start + TRACK_SAMPLES]
                self._add(track, Label.RECORDED, fold)
                for _ in range(ROOMS_PER_RECORDING):
                    heard = play_in_room(change_speed(track, self._rng), [], self._rng)
                    self._add(heard, Label.RECORDED, fold)
                self._keep_background(track)

    def add_chatter(self, utterance: Utterance) -> None:
        self.add_scene(utterance, Label.SYNTHETIC)
        self._chatter.append(utterance.samples[: utterance.text_end])

    def add_scene(self, utterance: Utterance, label: Label, fold: int = NO_FOLD) -> None:
        """Place an utterance after quiet, after other talk, or right at the start."""
        rng = self._rng
        lead_seconds = rng.uniform(1.2, 1.6) if rng.random() < 0.8 else rng.uniform(0, 1.2)
        lead = np.zeros(int(lead_seconds * SAMPLE_RATE), np.float32)
        if self._chatter and rng.random() < 0.25:
            pause = np.zeros(rng.integers(SAMPLE_RATE // 2), np.float32)
            talk = pick(self._chatter, rng)
            talk = talk * (np.abs(utterance.samples).max() / np.abs(talk).max())
            lead = np.concatenate([lead, talk, pause])[len(talk) + len(pause) :]
        end = len(lead) + utterance.text_end
        # Long tails teach that a phrase which has already been answered is no longer one.
        tail = int((1.8 if rng.random() < 0.2 else 0.5) * SAMPLE_RATE)
        scene = np.concatenate([lead, utterance.samples, np.zeros(tail, np.float32)])[: end + tail]
        heard, wakes = play_in_room(scene, self._backgrounds, rng), label is Label.WAKE
        labels = self._add(heard, Label.SYNTHETIC if wakes else label, fold)
        if wakes:
            first = max(0, end // STEP_SAMPLES - 1)
            last = first + WAKE_STEPS
            labels[max(0, first - UNSURE_STEPS) : last + UNSURE_STEPS] = Label.UNSURE
            labels[first:last] = Label.WAKE

    def examples(self) -> Examples:
        return Examples(
            np.concatenate([clip.embeddings for clip in self._clips]),
            np.concatenate([clip.labels for clip in self._clips]),
            np.concatenate([clip.folds for clip in self._clips]),
        )

    def _add(self, samples: Floats, label: Label, fold: int = NO_FOLD) -> NDArray[np.int8]:
        embeddings = self._embed(to_pcm(samples))
        labels = np.full(len(embeddings), label, np.int8)
        # These windows would run into the next clip.
        labels[1 - WINDOW_STEPS :] = Label.UNSURE
        self._clips.append(Examples(embeddings, labels, np.full(len(labels), fold, np.int8)))
        return labels

    def _keep_background(self, track: Floats) -> None:
        self._backgrounds.append(track[: 4 * SAMPLE_RATE].copy())
        if len(self._backgrounds) > MAX_BACKGROUNDS:
            del self._backgrounds[self._rng.integers(MAX_BACKGROUNDS)]
