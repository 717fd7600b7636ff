"""Audio formats in and out."""

import io
import struct

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from . import refusals

type Samples = NDArray[np.float32]

HEARING_RATE = 16_000
SPEECH_RATE = 24_000
SAMPLE_BYTES = {
    "pcm_s16le": 2,
    "pcm_s32le": 4,
    "pcm_f16le": 2,
    "pcm_f32le": 4,
    "pcm_mulaw": 1,
    "pcm_alaw": 1,
}
_SUBTYPES = {
    "pcm_s16le": "PCM_16",
    "pcm_s32le": "PCM_32",
    "pcm_f32le": "FLOAT",
    "pcm_mulaw": "ULAW",
    "pcm_alaw": "ALAW",
}
_CONTAINERS = {
    "wav": ("WAV", "PCM_16"),
    "flac": ("FLAC", "PCM_16"),
    "mp3": ("MP3", "MPEG_LAYER_III"),
    "opus": ("OGG", "OPUS"),
}
_SECONDS_PER_CHARACTER = 0.06


async def tone_for(text: str) -> Samples:
    """A tone that lasts about as long as the text would take to say."""
    moments = np.arange(round(len(text) * _SECONDS_PER_CHARACTER * SPEECH_RATE)) / SPEECH_RATE
    return np.asarray(0.3 * np.sin(2 * np.pi * 220 * moments), np.float32)


def encode(samples: Samples, response_format: str, *, streamed: bool) -> bytes:
    if response_format == "pcm":
        return samples.astype("<f4").tobytes()
    if response_format == "wav" and streamed:
        # A stream's header is written before its length is known.
        unknown = 0xFFFFFFFF
        layout = struct.pack("<IHHIIHH", 16, 1, 1, SPEECH_RATE, SPEECH_RATE * 2, 2, 16)
        header = struct.pack(
            "<4sI8s20s4sI", b"RIFF", unknown, b"WAVEfmt ", layout, b"data", unknown
        )
        return header + _pcm16(samples)
    container, subtype = _CONTAINERS[response_format]
    file = io.BytesIO()
    soundfile.write(file, samples, SPEECH_RATE, format=container, subtype=subtype)
    return file.getvalue()


def decode_file(upload: bytes) -> bytes:
    """An audio file as 16 kHz mono 16-bit PCM."""
    try:
        channels, rate = soundfile.read(io.BytesIO(upload), dtype="float32", always_2d=True)
    except soundfile.LibsndfileError:
        message = "Audio input could not be decoded."
        raise refusals.refusal(400, "invalid_request_file", "3310", message) from None
    return _pcm16(soxr.resample(channels.mean(axis=1), rate, HEARING_RATE))


class StreamDecoder:
    """Turns headerless audio, cut anywhere, into 16 kHz 16-bit PCM."""

    def __init__(self, encoding: str, sample_rate: int) -> None:
        self._encoding = encoding
        self._rate = sample_rate
        self._resampler = soxr.ResampleStream(sample_rate, HEARING_RATE, 1)
        self._partial = b""

    def decode(self, data: bytes) -> bytes:
        data = self._partial + data
        whole = len(data) - len(data) % SAMPLE_BYTES[self._encoding]
        data, self._partial = data[:whole], data[whole:]
        if self._encoding == "pcm_f16le":
            samples = np.frombuffer(data, "<f2").astype(np.float32)
        else:
            samples, _ = soundfile.read(
                io.BytesIO(data),
                dtype="float32",
                samplerate=self._rate,
                channels=1,
                format="RAW",
                subtype=_SUBTYPES[self._encoding],
                endian="LITTLE",
            )
        # The resampler holds samples back even when it has nothing to convert.
        if self._rate != HEARING_RATE:
            samples = self._resampler.resample_chunk(samples)
        return _pcm16(samples)


def _pcm16(samples: Samples) -> bytes:
    return bytes(np.clip(np.round(samples * 32768), -32768, 32767).astype("<i2").tobytes())
