"""A voice and ears for the people in the simulated room."""

from functools import cache

import numpy as np
import soxr
from faster_whisper import WhisperModel
from piper import PiperVoice, SynthesisConfig

from .models import FAMILY_VOICES, PIPER, WHISPER
from .room import RATE, Samples

_LEVEL = 0.3
_AUDIBLE = 0.02
# Without its random variation, Piper says a sentence the same way each time.
_STEADY = SynthesisConfig(noise_scale=0, noise_w_scale=0, length_scale=1.1)


@cache
def _load(voice: str) -> PiperVoice:
    return PiperVoice.load(PIPER / f"{voice}.onnx")


def synthesise(text: str, voice: str = FAMILY_VOICES[0], rate: int = RATE) -> Samples:
    """Trimmed to the speech itself, so that its end is the true end of speech."""
    sentences = list(_load(voice).synthesize(text, _STEADY))
    if not sentences:
        return np.zeros(1, np.int16)
    audio = np.concatenate([sentence.audio_float_array for sentence in sentences])
    audio = soxr.resample(audio, sentences[0].sample_rate, rate)
    audible = np.flatnonzero(np.abs(audio) > _AUDIBLE)
    speech = audio[audible[0] : audible[-1] + 1] if len(audible) else audio
    return np.asarray(speech * _LEVEL * 32767, np.int16)


def with_wake_word(text: str, voice: str = FAMILY_VOICES[0], pause: float = 0.4) -> Samples:
    gap = np.zeros(int(pause * RATE), np.int16)
    return np.concatenate([synthesise("Hey Teya.", voice), gap, synthesise(text, voice)])


@cache
def _whisper() -> WhisperModel:
    return WhisperModel(str(WHISPER), compute_type="int8", cpu_threads=1)


def hear(samples: Samples) -> str:
    segments, _ = _whisper().transcribe(
        samples.astype(np.float32) / 32768,
        language="en",
        beam_size=1,
        temperature=0,
        max_new_tokens=80,
    )
    return " ".join(segment.text.strip() for segment in segments)
