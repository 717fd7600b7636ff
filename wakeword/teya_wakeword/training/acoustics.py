"""Makes clean speech sound as a cheap microphone would hear it somewhere in a home."""

from collections.abc import Sequence

import numpy as np
import soxr
from numpy.random import Generator
from scipy import fft, signal

from ..features import SAMPLE_RATE, Floats
from .script import pick


def change_speed(samples: Floats, rng: Generator) -> Floats:
    """Shift pace and pitch together, which makes a recording another speaker's."""
    changed: Floats = soxr.resample(samples, SAMPLE_RATE * rng.uniform(0.8, 1.25), SAMPLE_RATE)
    return changed


def play_in_room(samples: Floats, backgrounds: Sequence[Floats], rng: Generator) -> Floats:
    """Add reverberation, noise and a microphone's colour, without moving anything in time."""
    if rng.random() < 0.8:
        samples = signal.fftconvolve(samples, _room_response(rng))[: len(samples)]
    samples = samples / _loudness(samples)
    if backgrounds and rng.random() < 0.5:
        background = np.resize(pick(backgrounds, rng), len(samples))
        samples = samples + background / _loudness(background) * _gain(rng.uniform(-24, -6))
    # The rest keep their digital silence, which an echo canceller or a muted input produces.
    if rng.random() < 0.85:
        samples = samples + _noise(len(samples), rng) * _gain(rng.triangular(-55, -14, -7))
    if rng.random() < 0.4:
        clatter = _clatter(len(samples), rng)
        samples = samples + clatter / _loudness(clatter) * _gain(rng.uniform(-20, -2))
    if rng.random() < 0.7:
        samples = _colour(samples, rng)
    return (samples / _loudness(samples) * _gain(rng.uniform(-46, -8))).astype(np.float32)


def _room_response(rng: Generator) -> Floats:
    """A direct path, a few early reflections, and a tail whose treble dies first."""
    decay_seconds = rng.uniform(0.15, 0.9)
    seconds = np.arange(int(decay_seconds * SAMPLE_RATE)) / SAMPLE_RATE
    envelope = 10 ** (-3 * seconds / decay_seconds)
    treble = rng.standard_normal(len(seconds))
    bass = signal.lfilter([0.6], [1, -0.8], rng.standard_normal(len(seconds)))
    tail = bass * envelope + treble * envelope ** rng.uniform(1, 2)
    tail[rng.integers(40, 600, 6)] += rng.normal(0, 10, 6)
    tail[:40] = 0
    response: Floats = (tail / np.linalg.norm(tail) * _gain(rng.triangular(-14, 3, 9))).astype(
        np.float32
    )
    response[0] = 1
    return response


def _noise(length: int, rng: Generator) -> Floats:
    """Anything from hiss to rumble."""
    size = fft.next_fast_len(length, real=True)
    spectrum = fft.rfft(rng.standard_normal(size, np.float32))
    hertz = fft.rfftfreq(size, 1 / SAMPLE_RATE).clip(min=60).astype(np.float32)
    noise: Floats = fft.irfft(spectrum / hertz ** rng.uniform(0, 1), size)[:length]
    return noise / np.float32(noise.std())


def _clatter(length: int, rng: Generator) -> Floats:
    """Plates and cutlery, which ring at a few pitches each, over running water."""
    sound = rng.standard_normal(length, np.float32) * _gain(rng.uniform(-35, -12))
    for start in rng.integers(
        length, size=1 + rng.poisson(rng.uniform(1, 6) * length / SAMPLE_RATE)
    ):
        seconds = np.arange(min(SAMPLE_RATE // 4, length - start), dtype=np.float32) / SAMPLE_RATE
        pitches = np.exp(rng.uniform(np.log(300), np.log(7000), (4, 1))).astype(np.float32)
        ringing = np.sin(2 * np.pi * pitches * seconds).sum(axis=0) * np.exp(
            -seconds / rng.uniform(0.01, 0.08)
        )
        knock = rng.standard_normal(len(seconds)) * np.exp(-seconds / rng.uniform(0.003, 0.04))
        sound[start : start + len(seconds)] += (ringing * rng.random() + 2 * knock) * _gain(
            rng.uniform(-20, 0)
        )
    return sound


def _colour(samples: Floats, rng: Generator) -> Floats:
    """Apply a random smooth frequency response, whose two ends may fall away."""
    size = fft.next_fast_len(len(samples), real=True)
    decibels = rng.normal(0, 4, 8)
    decibels[[0, -1]] -= rng.uniform(0, 25, 2)
    bands = (60, 200, 400, 800, 1600, 3000, 5000, 8000)
    curve = np.interp(fft.rfftfreq(size, 1 / SAMPLE_RATE), bands, 10 ** (decibels / 20))
    spectrum = fft.rfft(samples, size) * curve.astype(np.float32)
    coloured: Floats = fft.irfft(spectrum, size)[: len(samples)]
    return coloured


def _loudness(samples: Floats) -> float:
    """The RMS of the loudest quarter second, which the silence around speech does not lower."""
    power = np.add.reduceat(np.square(samples), np.arange(0, len(samples), SAMPLE_RATE // 4))
    return float(np.sqrt(power.max() / (SAMPLE_RATE // 4))) + 1e-9


def _gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))
