"""Test audio from espeak-ng."""

import io
import subprocess

import numpy as np
import soundfile
import soxr

from teya_wakeword.detector import BUNDLED_MODELS
from teya_wakeword.features import SAMPLE_RATE
from teya_wakeword.recordings import to_pcm

HEY_TEYA = BUNDLED_MODELS / "hey_teya.onnx"


def say(text, voice="en-gb"):
    """Speak the text, with no silence after it."""
    wav = subprocess.check_output(["espeak-ng", "--stdout", "-z", "-s150", f"-v{voice}", text])
    samples, rate = soundfile.read(io.BytesIO(wav), dtype="float32")
    return np.trim_zeros(to_pcm(soxr.resample(samples, rate, SAMPLE_RATE) / 2), "b")


def silence(seconds):
    return np.zeros(int(seconds * SAMPLE_RATE), np.int16)


def wakes(detector, *parts, chunk=320):
    """The seconds at which the detector fires while it hears the parts one after another."""
    pcm = np.concatenate(parts)
    return [
        (start + chunk) / SAMPLE_RATE
        for start in range(0, len(pcm), chunk)
        if detector.process(pcm[start : start + chunk]) is not None
    ]
