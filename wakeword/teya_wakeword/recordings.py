"""Finds and reads the audio files in a folder."""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

from .features import SAMPLE_RATE, Floats

SUFFIXES = (".wav", ".flac", ".mp3", ".m4a", ".aac", ".ogg", ".opus")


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


def read_recordings(paths: Iterable[Path]) -> Iterator[tuple[Path, Floats]]:
    """As 16 kHz mono between -1 and 1. One that cannot be read is named, and left out."""
    for path in paths:
        try:
            samples = _read(path)
        except (av.FFmpegError, OSError, IndexError, ValueError):
            print(f"Cannot read any audio in {path}, so it is left out", file=sys.stderr)
        else:
            yield path, samples


def _read(path: Path) -> Floats:
    resampler = av.AudioResampler("s16", "mono", SAMPLE_RATE)
    with path.open("rb") as file, av.open(file, "r", metadata_errors="ignore") as container:
        frames = chain(container.decode(audio=0), [None])
        parts = [each.to_ndarray()[0] for frame in frames for each in resampler.resample(frame)]
    samples: Floats = np.concatenate(parts) / np.float32(32768)
    return samples


def to_pcm(samples: Floats) -> NDArray[np.int16]:
    """Quantise and clip as a microphone's converter does."""
    pcm: NDArray[np.int16] = np.rint(samples * 32768).clip(-32768, 32767).astype(np.int16)
    return pcm
