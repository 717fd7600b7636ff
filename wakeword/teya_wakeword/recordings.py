"""Finds and reads the audio files in a folder."""

from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from .features import SAMPLE_RATE, Floats

SUFFIXES = (".wav", ".flac", ".mp3", ".ogg", ".opus")


def find_recordings(folder: Path) -> list[Path]:
    """List the audio files in a folder and below it, in order of their paths."""
    if not folder.is_dir():
        raise NotADirectoryError(f"{folder} is not a folder")
    files = sorted(
        path
        for path in folder.rglob("*")
        # Copies from a Mac leave a hidden "._name.wav" beside each file.
        if path.suffix.lower() in SUFFIXES and path.is_file() and not path.name.startswith(".")
    )
    if not files:
        raise FileNotFoundError(f"{folder} holds no audio files ({', '.join(SUFFIXES)})")
    return files


def read_recording(path: Path) -> Floats:
    """Read a file as 16 kHz mono between -1 and 1."""
    try:
        channels, rate = soundfile.read(path, dtype="float32", always_2d=True)
    except soundfile.LibsndfileError as error:
        raise ValueError(f"Cannot read {path}: {error.error_string}") from error
    samples: Floats = soxr.resample(channels.mean(axis=1), rate, SAMPLE_RATE)
    return samples


def to_pcm(samples: Floats) -> NDArray[np.int16]:
    """Quantise and clip as a microphone's converter does."""
    pcm: NDArray[np.int16] = np.rint(samples * 32768).clip(-32768, 32767).astype(np.int16)
    return pcm
