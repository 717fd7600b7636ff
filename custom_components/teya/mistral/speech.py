"""Voxtral's text to speech."""

import asyncio
import base64
from collections.abc import AsyncGenerator
from contextlib import aclosing

import numpy as np
from homeassistant.components.ffmpeg import get_ffmpeg_manager
from mistralai.client.models import SpeechResponse, SpeechStreamAudioDelta, SpeechStreamDone

from .client import Client, read_stream
from .errors import MistralError, Problem, translated

SAMPLE_RATE = 24000
_FLOAT_BYTES = 4


async def speak(client: Client, model: str, voice_id: str, text: str) -> AsyncGenerator[bytes]:
    """Yield 16-bit mono samples as they arrive."""
    response = await client.call(
        lambda: client.sdk.audio.speech.complete_async(
            input=text, model=model, voice_id=voice_id, response_format="pcm", stream=True
        )
    )
    if isinstance(response, SpeechResponse):
        yield await _decode_whole(client, response)
        return
    pending = b""  # A delta may end in the middle of a sample.
    finished = False
    async with aclosing(read_stream(response)) as events:
        async for event in events:
            finished |= isinstance(event.data, SpeechStreamDone)
            if not isinstance(event.data, SpeechStreamAudioDelta):
                continue
            with translated():
                pending += base64.b64decode(event.data.audio_data)
            samples = np.frombuffer(pending, "<f4", len(pending) // _FLOAT_BYTES)
            pending = pending[samples.nbytes :]
            yield (np.nan_to_num(samples).clip(-1, 1) * 32767).astype("<i2").tobytes()
    if not finished:
        raise MistralError(Problem.BROKEN, "the speech broke off")


async def _decode_whole(client: Client, response: SpeechResponse) -> bytes:
    """A whole MP3 is Mistral's default, and the only reply known from recorded traffic."""
    with translated():
        encoded = base64.b64decode(response.audio_data)
    ffmpeg = await asyncio.create_subprocess_exec(
        get_ffmpeg_manager(client.hass).binary,
        *("-f", "mp3", "-i", "pipe:", "-f", "s16le", "-ac", "1", "-ar", str(SAMPLE_RATE), "pipe:"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
    )
    samples, _ = await ffmpeg.communicate(encoded)
    if ffmpeg.returncode:
        raise MistralError(Problem.BROKEN, "the speech is neither a stream nor MP3")
    return samples
