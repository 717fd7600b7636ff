"""Sound on its way to a loudspeaker: where it comes from, and fetching it ahead."""

import asyncio
import io
import struct
import wave
from collections.abc import AsyncGenerator, AsyncIterable, Callable, Sequence
from contextlib import aclosing

import numpy as np
from homeassistant.components import ffmpeg
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from wyoming.audio import AudioChunk

from ..agent.tape import Tape

# Beside the clause being played. More would only spend money on words that may be interrupted.
_CLAUSES_AHEAD = 2
_CHUNK_BYTES = 8192
_MEDIA_RATE = 22050
_MAX_HEADER_BYTES = 4096
# Beyond Voxtral's own deadline, for engines and servers that have none.
_STALL_SECONDS = 12
_AUDIBLE, _MARGIN_SECONDS = 200, 0.02


async def fetched_ahead[T](
    clauses: AsyncIterable[str], fetch: Callable[[str], Tape[T]]
) -> AsyncGenerator[T]:
    """Yield each clause's audio in order, while the next ones are being synthesised."""
    slots = asyncio.Semaphore(1 + _CLAUSES_AHEAD)

    async def start_fetches() -> AsyncGenerator[Tape[T]]:
        async for clause in clauses:
            await slots.acquire()
            yield fetch(clause)

    fetches = Tape(start_fetches())
    try:
        async for audio in fetches.play():
            async for chunk in audio.play():
                yield chunk
            slots.release()
    finally:
        fetches.stop()
        for audio in fetches.items:
            audio.stop()


def trimmed(chunks: Sequence[AudioChunk]) -> AudioChunk:
    """As one chunk, without the silence that an engine puts around speech."""
    samples = np.frombuffer(b"".join(chunk.audio for chunk in chunks), np.int16)
    rate = chunks[0].rate
    if len(audible := np.flatnonzero(np.abs(samples.astype(int)) > _AUDIBLE)):
        margin = int(_MARGIN_SECONDS * rate)
        samples = samples[max(0, audible[0] - margin) : audible[-1] + margin]
    return AudioChunk(rate, 2, 1, samples.tobytes())


def endless_wav_header(rate: int) -> bytes:
    """16-bit mono, of unknown length, which the `wave` module cannot write."""
    unknown = 0xFFFFFFFF
    layout = struct.pack("<IHHIIHH", 16, 1, 1, rate, rate * 2, 2, 16)
    return struct.pack("<4sI8s20s4sI", b"RIFF", unknown, b"WAVEfmt ", layout, b"data", unknown)


async def from_wav(stream: AsyncGenerator[bytes]) -> AsyncGenerator[AudioChunk]:
    """Cut a 16-bit mono WAV stream into chunks of whole samples."""
    pending = b""
    rate = 0
    async with aclosing(stream):
        while (data := await asyncio.wait_for(anext(stream, None), _STALL_SECONDS)) is not None:
            pending += data
            if not rate:
                header = io.BytesIO(pending)
                try:
                    with wave.open(header) as wav:
                        rate, pending = wav.getframerate(), pending[header.tell() :]
                except (EOFError, wave.Error) as error:
                    if len(pending) > _MAX_HEADER_BYTES:
                        raise HomeAssistantError("The audio is not WAV") from error
                    continue
            whole = len(pending) // 2 * 2
            for start in range(0, whole, _CHUNK_BYTES):
                yield AudioChunk(rate, 2, 1, pending[start : min(start + _CHUNK_BYTES, whole)])
            pending = pending[whole:]


async def from_url(hass: HomeAssistant, url: str) -> AsyncGenerator[AudioChunk]:
    process = await asyncio.create_subprocess_exec(
        ffmpeg.get_ffmpeg_manager(hass).binary,
        *("-nostdin", "-protocol_whitelist", "http,https,tcp,tls,crypto", "-i", url),
        *("-f", "s16le", "-ac", "1", "-ar", str(_MEDIA_RATE), "pipe:"),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        close_fds=False,  # Lets Python use posix_spawn, which does not copy the whole of HA.
    )
    assert process.stdout is not None
    try:
        while True:
            reading = process.stdout.readexactly(_CHUNK_BYTES)
            yield AudioChunk(_MEDIA_RATE, 2, 1, await asyncio.wait_for(reading, _STALL_SECONDS))
    except asyncio.IncompleteReadError as end:
        if await process.wait():
            raise HomeAssistantError("ffmpeg could not fetch or decode the media") from None
        yield AudioChunk(_MEDIA_RATE, 2, 1, end.partial)
    finally:
        if process.returncode is None:
            process.kill()
            await process.communicate()
