"""Voxtral's text to speech."""

import base64
from collections.abc import AsyncGenerator
from contextlib import aclosing

import numpy as np
from mistralai.client import models

from .client import Client
from .errors import MistralError, Problem, translated

SAMPLE_RATE = 24000
_FLOAT_BYTES = 4


async def speak(client: Client, model: str, voice_id: str, text: str) -> AsyncGenerator[bytes]:
    """Yield 16-bit mono samples as they arrive."""
    events = client.stream(
        lambda: client.sdk.audio.speech.complete_async(
            input=text, model=model, voice_id=voice_id, response_format="pcm", stream=True
        )
    )
    pending = b""  # A delta may end in the middle of a sample.
    finished = False
    async with aclosing(events):
        async for event in events:
            finished |= isinstance(event.data, models.SpeechStreamDone)
            if not isinstance(event.data, models.SpeechStreamAudioDelta):
                continue
            with translated():
                pending += base64.b64decode(event.data.audio_data)
            samples = np.frombuffer(pending, "<f4", len(pending) // _FLOAT_BYTES)
            pending = pending[samples.nbytes :]
            yield (np.nan_to_num(samples).clip(-1, 1) * 32767).astype("<i2").tobytes()
    if not finished:
        raise MistralError(Problem.BROKEN, "the speech broke off")
