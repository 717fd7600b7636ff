"""Recall on real voices of a model that has heard none, and false wakes."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import cycle
from pathlib import Path

import numpy as np
from scipy.signal import fftconvolve

from custom_components.teya.voice.second_opinion import Verdict, judge_wake
from demo.models import FAMILY_VOICES
from demo.room import RATE
from demo.speech import hear
from teya_satellite.link.events import Settings
from teya_satellite.wake_word import BuiltInWakeWord
from teya_wakeword.detector import BUNDLED_MODELS, Detector
from teya_wakeword.evaluation import Evaluation, evaluate
from teya_wakeword.features import STEP_SAMPLES, Floats
from teya_wakeword.recordings import find_recordings, read_recordings, to_pcm
from teya_wakeword.training.script import Script
from teya_wakeword.training.voices import Piper

from ..acoustics import at_level
from ..recordings import AUDIO, washing_up
from ..rows import Row
from ..sides import in_processes
from . import negatives

_NOISE_DECIBELS = -10
_READINGS = 100


def accuracy_rows(model: Path | None, *, held_out: bool) -> list[Row]:
    """A model that is given is not trained anew."""
    phrase, rows = "smart mirror" if held_out else "alexa", []
    with tempfile.TemporaryDirectory() as folder:
        if model is None:
            began, model = time.monotonic(), _train(phrase, Path(folder))
            rows.append(Row.of("Training, minutes", (time.monotonic() - began) / 60, at_most=20))
        clean, far = in_processes(
            [partial(_score, model, phrase, far=each) for each in (False, True)], 2
        )
        lost = in_processes(
            [partial(_overruled, model, phrase, far=each) for each in (False, True)], 2
        )
    rows += [
        Row.of(f'"{phrase}": recall, %', 100 * clean.recall, at_least=98),
        Row.of(
            f'"{phrase}": recall in a room with noise at 10 dB, %', 100 * far.recall, at_least=90
        ),
        Row.of(f'"{phrase}": real wakes of both kinds that the transcript overrules', sum(lost)),
        *_false_wake_rows(f'"{phrase}"', clean, 0.2),
        *_false_wake_rows(f'"{phrase}", the same in a room with noise', far, None),
    ]
    bundled = {"hey teya": 0.2, "stop": None}
    results = in_processes([partial(_score_bundled, each) for each in bundled], 2)
    for (name, target), result in zip(bundled.items(), results, strict=True):
        rows.append(
            Row.of(
                f'"{name}": recall of a synthetic voice that it has not heard, %',
                100 * result.recall,
            )
        )
        rows += _false_wake_rows(f'"{name}"', result, target)
    return rows


def _false_wake_rows(name: str, result: Evaluation, target: float | None) -> list[Row]:
    return [
        Row.of(f"{name}: false wakes", result.false_wakes),
        Row.of(f"{name}: in hours", result.negative_hours),
        Row.of(f"{name}: false wakes an hour", result.false_wakes_per_hour, at_most=target),
    ]


def _train(phrase: str, folder: Path) -> Path:
    options = [f"--negatives={each}" for each in negatives.link_for_training(folder)]
    command = [sys.executable, "-m", "teya_wakeword", "train", phrase, f"--out={folder}", *options]
    subprocess.run(command, check=True, stdout=sys.stderr)
    return folder / f"{phrase.replace(' ', '_')}.onnx"


def _score(model: Path, phrase: str, *, far: bool) -> Evaluation:
    return evaluate(
        Detector(model), _said(phrase, far=far), _heard(negatives.held_out(phrase), far=far)
    )


def _score_bundled(phrase: str) -> Evaluation:
    """Nobody has recorded Teya's own words."""
    voice, rng, script = Piper(FAMILY_VOICES[1]), np.random.default_rng(0), Script(phrase)
    said = (
        voice.read(script.wake_word(rng), rng).samples / np.float32(3) for _ in range(_READINGS)
    )
    detector = Detector(BUNDLED_MODELS / f"{script.name}.onnx")
    return evaluate(detector, said, _heard(negatives.held_out(phrase), far=False))


def _overruled(model: Path, phrase: str, *, far: bool) -> int:
    wake_word, count = BuiltInWakeWord([str(model)]), 0
    for sound in _said(phrase, far=far):
        wake_word.apply(Settings(wake_word.given, muted=True))  # Forgets the last recording.
        pcm = to_pcm(np.pad(sound, (0, RATE)))
        for start in range(0, len(pcm), STEP_SAMPLES):
            wake_word.hear(pcm[start : start + STEP_SAMPLES])
            if doubted := wake_word.take_doubted_sound():
                count += judge_wake(hear(np.frombuffer(doubted, np.int16)), phrase) is Verdict.FALSE
    return count


def _said(phrase: str, *, far: bool) -> Iterable[Floats]:
    folder = AUDIO / "picovoice-keywords" / phrase.replace(" ", "-")
    return _heard(find_recordings(folder), far=far)


def _heard(files: list[Path], *, far: bool) -> Iterator[Floats]:
    rng, dishes = np.random.default_rng(0), at_level(washing_up(held_out=True), _NOISE_DECIBELS)
    rooms = cycle(each for _, each in read_recordings(find_recordings(AUDIO / "rir")))
    for _, sound in read_recordings(files):
        if far and sound.any():
            room = next(rooms)
            padded = np.pad(sound, RATE // 2)
            echoing = fftconvolve(padded, room.astype(float))[np.abs(room).argmax() :][
                : len(padded)
            ]
            noise = np.resize(np.roll(dishes, rng.integers(len(dishes))), len(padded))
            sound = ((at_level(echoing) + noise) / 32768).astype(np.float32)
        yield sound
