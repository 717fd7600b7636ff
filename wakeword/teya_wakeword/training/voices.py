"""Synthetic speakers. Each reading has its own pace, pitch and melody."""

import io
import json
import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np
import onnx
import onnxruntime
import soundfile
import soxr
from huggingface_hub import hf_hub_download
from numpy.random import Generator
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.patch_voice_with_alignment import add_alignment_output

from ..features import SAMPLE_RATE, Floats, open_session
from .script import Line, pick

PIPER_REPOSITORY = "rhasspy/piper-voices"
PIPER_REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
PIPER_VOICES = (
    "en_US-bryce-medium",
    "en_US-john-medium",
    "en_US-kristin-medium",
    "en_US-ljspeech-medium",
    "en_US-norman-medium",
)
FADE_SAMPLES = SAMPLE_RATE // 25
ESPEAK_ACCENTS = ("en-us", "en-us-nyc", "en-gb", "en-gb-x-rp", "en-gb-scotland", "en-029")
ESPEAK_VARIANTS = (
    *(f"m{number}" for number in range(1, 9)),
    *(f"f{number}" for number in range(1, 6)),
    *("klatt", "klatt2", "klatt3", "klatt4", "Andy", "Annie", "linda", "steph", "whisperf"),
)


@dataclass(frozen=True)
class Utterance:
    """A line as one voice read it."""

    samples: Floats
    text_end: int
    """The sample at which the line's text is over, before any request."""


class Voice(Protocol):
    def read(self, line: Line, rng: Generator) -> Utterance: ...


class Piper:
    """One neural voice, which reports how long it spent on each phoneme."""

    def __init__(self, name: str) -> None:
        model = onnx.load(_piper_file(name, ".onnx"))
        add_alignment_output(model)
        config = json.loads(_piper_file(name, ".onnx.json").read_bytes())
        self._voice = PiperVoice(
            open_session(model.SerializeToString()), PiperConfig.from_dict(config)
        )

    def read(self, line: Line, rng: Generator) -> Utterance:
        text = self._phonemes(line.text)
        rest = [*line.ending, " ", *self._phonemes(line.request)] if line.request else [line.ending]
        # Playing speech faster raises its pitch and formants, as a smaller speaker would.
        # It is synthesised slower by as much, so that pace varies independently.
        pitch = rng.uniform(0.86, 1.16) if rng.random() < 0.75 else rng.uniform(1.16, 1.4)
        style = SynthesisConfig(
            length_scale=pitch * rng.uniform(0.7, 1.4),
            noise_scale=rng.uniform(0.4, 1.0),
            noise_w_scale=rng.uniform(0.4, 1.2),
        )
        audio, durations = self._voice.phoneme_ids_to_audio(
            self._voice.phonemes_to_ids(text + rest), style, include_alignments=True
        )
        assert durations is not None
        # Each phoneme is two ids, as is the start mark. The last sound fades out during the
        # punctuation, whose later part may already hold a breath or the next word.
        share = durations[: 2 * (len(text) + 1)].sum() / durations.sum()
        samples = soxr.resample(audio, self._voice.config.sample_rate * pitch, SAMPLE_RATE)
        return Utterance(
            samples, audible_end(samples[: round(share * len(samples)) + FADE_SAMPLES])
        )

    def _phonemes(self, text: str) -> list[str]:
        return [phoneme for sentence in self._voice.phonemize(text) for phoneme in sentence]


class Espeak:
    """Many robotic voices: less natural than Piper's, but far more varied."""

    def __init__(self) -> None:
        if not shutil.which("espeak-ng"):
            raise FileNotFoundError("Training needs espeak-ng: sudo apt install espeak-ng")

    def read(self, line: Line, rng: Generator) -> Utterance:
        command = [
            "espeak-ng",
            "--stdout",
            f"-v{pick(ESPEAK_ACCENTS, rng)}+{pick(ESPEAK_VARIANTS, rng)}",
            f"-s{rng.integers(115, 200)}",
            f"-p{rng.integers(20, 90)}",
        ]
        pitch = rng.uniform(0.9, 1.2)

        def say(text: str) -> Floats:
            wav = subprocess.run(command, input=text.encode(), capture_output=True, check=True)
            audio, rate = soundfile.read(io.BytesIO(wav.stdout), dtype="float32")
            samples: Floats = soxr.resample(audio, rate * pitch, SAMPLE_RATE)
            return samples

        text = say(line.text + (line.ending or ","))
        end = audible_end(text)
        if not line.request:
            return Utterance(text[: end + SAMPLE_RATE // 10], end)
        pause = rng.integers(SAMPLE_RATE // 4) if line.ending else 0
        return Utterance(np.concatenate([text[: end + pause], say(line.request)]), end)


def load_voices(seed: int) -> list[Voice]:
    """Load every speaker that training uses."""
    # Piper draws its noise inside the model, from a seed read when the model is loaded.
    onnxruntime.set_seed(seed)
    # espeak-ng is listed twice because it stands for many speakers.
    return [Espeak(), Espeak(), *map(Piper, PIPER_VOICES)]


def audible_end(samples: Floats) -> int:
    """Find the end of the last 10 ms that is within 25 dB of the loudest."""
    size = SAMPLE_RATE // 100
    power = np.square(samples[: len(samples) // size * size]).reshape(-1, size).mean(axis=1)
    return int(np.flatnonzero(power >= power.max() * 10**-2.5)[-1] + 1) * size


def _piper_file(voice: str, suffix: str) -> Path:
    folder = os.environ.get("TEYA_MODELS_DIR")
    if folder and (local := Path(folder, "piper", voice + suffix)).is_file():
        return local
    locale, speaker, quality = voice.split("-")
    name = f"{locale[:2]}/{locale}/{speaker}/{quality}/{voice}{suffix}"
    return Path(hf_hub_download(PIPER_REPOSITORY, name, revision=PIPER_REVISION))
