"""Synthetic speakers. Each reading has its own pace, pitch and melody."""

import io
import json
import os
import shutil
import subprocess
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Protocol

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
from .script import Line, phonemes, pick

PIPER_REPOSITORY = "rhasspy/piper-voices"
PIPER_REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
PIPER_VOICES = (
    "en_US-bryce-medium",
    "en_US-john-medium",
    "en_US-kristin-medium",
    "en_US-ljspeech-medium",
    "en_US-norman-medium",
)
FLITE_VOICES = ("awb", "kal16", "rms", "slt")
FADE_SAMPLES = SAMPLE_RATE // 25
ESPEAK_ACCENTS = ("en-us", "en-us-nyc", "en", "en-gb-x-rp", "en-gb-scotland", "en-029")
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
        accent = pick(ESPEAK_ACCENTS, rng) if rng.random() < 0.5 else "en-us"
        text = phonemes(line.text, accent)
        rest = (
            [*line.ending, " ", *phonemes(line.request, accent)] if line.request else [line.ending]
        )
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


class _Program(ABC):
    """A synthesiser that is a program, and says nothing of where each word ends."""

    NAME: ClassVar[str]

    def __init__(self) -> None:
        if not shutil.which(self.NAME):
            raise FileNotFoundError(f"Training needs {self.NAME}: sudo apt install espeak-ng flite")

    @abstractmethod
    def _arguments(self, pitch: float, rng: Generator) -> list[str]:
        """For a random voice that reads the next argument, and writes a WAV to standard output."""

    def read(self, line: Line, rng: Generator) -> Utterance:
        pitch = rng.uniform(0.88, 1.3)
        command = [self.NAME, *self._arguments(pitch, rng)]

        def say(text: str) -> Floats:
            wav = subprocess.run([*command, text], capture_output=True, check=True)
            audio, rate = soundfile.read(io.BytesIO(wav.stdout), dtype="float32")
            samples: Floats = soxr.resample(audio, rate * pitch, SAMPLE_RATE)
            return samples

        text = say(line.text + (line.ending or ","))
        end = audible_end(text)
        if not line.request:
            return Utterance(text[: end + SAMPLE_RATE // 10], end)
        pause = rng.integers(SAMPLE_RATE // 4) if line.ending else 0
        return Utterance(np.concatenate([text[: end + pause], say(line.request)]), end)


class Espeak(_Program):
    """Many robotic voices: less natural than Piper's, but far more varied."""

    NAME = "espeak-ng"

    def _arguments(self, pitch: float, rng: Generator) -> list[str]:
        return [
            "--stdout",
            f"-v{pick(ESPEAK_ACCENTS, rng)}+{pick(ESPEAK_VARIANTS, rng)}",
            f"-s{round(rng.uniform(115, 210) / pitch)}",
            f"-p{rng.integers(20, 90)}",
            "--",
        ]


class Flite(_Program):
    """Four more real people's voices, by two more methods."""

    NAME = "flite"

    def _arguments(self, pitch: float, rng: Generator) -> list[str]:
        return [
            *("-voice", pick(FLITE_VOICES, rng)),
            *("--setf", f"duration_stretch={pitch * rng.uniform(0.75, 1.4):.2f}"),
            *("--setf", f"int_f0_target_mean={rng.integers(85, 230)}"),
            *("--setf", f"int_f0_target_stddev={rng.integers(10, 45)}"),
            *("-o", "/dev/stdout", "-t"),
        ]


def load_voices(seed: int) -> list[Voice]:
    """Load every speaker that training uses."""
    # Piper draws its noise inside the model, from a seed read when the model is loaded.
    onnxruntime.set_seed(seed)
    # The programs are listed twice because each stands for several speakers.
    return [Espeak(), Espeak(), Flite(), Flite(), *map(Piper, PIPER_VOICES)]


def audible_end(samples: Floats) -> int:
    """The end of the last 10 ms that is within 25 dB of the loudest, and clear of any noise."""
    size = SAMPLE_RATE // 100
    power = np.square(samples[: len(samples) // size * size]).reshape(-1, size).mean(axis=1)
    least = max(power.max() * 10**-2.5, min(power.max() / 10, 5 * np.percentile(power, 10)))
    return int(np.flatnonzero(power >= least)[-1] + 1) * size


def _piper_file(voice: str, suffix: str) -> Path:
    folder = os.environ.get("TEYA_MODELS_DIR")
    if folder and (local := Path(folder, "piper", voice + suffix)).is_file():
        return local
    locale, speaker, quality = voice.split("-")
    name = f"{locale[:2]}/{locale}/{speaker}/{quality}/{voice}{suffix}"
    return Path(hf_hub_download(PIPER_REPOSITORY, name, revision=PIPER_REVISION))
