"""Voxtral's speech to text. Audio is 16 kHz, 16-bit mono."""

import asyncio
import base64
import io
import logging
import re
import wave
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator, Sequence
from contextlib import AsyncExitStack, aclosing, suppress

import aiohttp
from mistralai.client.models import (
    AudioFormat,
    File,
    RealtimeTranscriptionInputAudioAppend,
    RealtimeTranscriptionInputAudioEnd,
    RealtimeTranscriptionInputAudioFlush,
    RealtimeTranscriptionSessionUpdateMessage,
    RealtimeTranscriptionSessionUpdatePayload,
)
from mistralai.client.types import UNSET, OptionalNullable

from .catalog import Catalog, Transcriber
from .client import Client
from .errors import MistralError, Problem, translated

_LOGGER = logging.getLogger(__name__)

SAMPLE_RATE = 16000
MAX_SECONDS = 120
_MAX_BIAS_TERMS = 100
_APPEND_BYTES = 1 << 16
# The final text is reported to take 1.9 s at the 99th percentile. Past this, batch is quicker.
FINAL_TEXT_SECONDS = 2.5


class TooLongError(Exception):
    """The audio passed MAX_SECONDS."""


async def transcribe(
    client: Client,
    catalog: Catalog,
    language: str,
    audio: AsyncIterable[bytes],
    names: Sequence[str] = (),
) -> str:
    """Transcribe while the person speaks, and keep the audio in case that comes to nothing."""
    recording = bytearray()
    backlog: asyncio.Queue[bytes | None] = asyncio.Queue()

    async def relayed() -> AsyncIterator[bytes]:
        while (chunk := await backlog.get()) is not None:
            yield chunk

    async def listen(model: Transcriber) -> str:
        try:
            return await transcribe_realtime(client, model, language, relayed(), names)
        except MistralError as error:
            _LOGGER.warning("Realtime transcription failed, so batch is used: %s", error)
            return ""

    live = asyncio.create_task(listen(catalog.realtime)) if catalog.realtime else None
    try:
        async for chunk in audio:
            recording += chunk
            backlog.put_nowait(chunk)
            if len(recording) > MAX_SECONDS * SAMPLE_RATE * 2:
                raise TooLongError
        backlog.put_nowait(None)
        if not recording:
            return ""
        with suppress(TimeoutError):
            # Some accounts' realtime sessions are reported to end without ever hearing a word.
            if live and (text := await asyncio.wait_for(live, FINAL_TEXT_SECONDS)):
                return text
    finally:
        if live:
            live.cancel()
    return await transcribe_batch(client, catalog.batch, language, bytes(recording), names)


async def transcribe_batch(
    client: Client, model: Transcriber, language: str, pcm: bytes, names: Sequence[str] = ()
) -> str:
    container = io.BytesIO()
    with wave.open(container, "wb") as wav:
        wav.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        wav.writeframes(pcm)
    file = File(file_name="speech.wav", content=container.getvalue(), content_type="audio/wav")
    response = await client.call(
        lambda: client.sdk.audio.transcriptions.complete_async(
            model=model.id,
            file=file,
            language=_hint(model, language),
            context_bias=_bias(model, names),
        )
    )
    return response.text.strip()


async def transcribe_realtime(
    client: Client,
    model: Transcriber,
    language: str,
    audio: AsyncIterable[bytes],
    names: Sequence[str] = (),
) -> str:
    text = ""
    async with aclosing(stream_transcript(client, model, language, audio, names)) as parts:
        async for part in parts:
            if part is None:
                return text.strip()
            text += part
    raise MistralError(Problem.BROKEN, "closed before transcription.done")


async def stream_transcript(
    client: Client,
    model: Transcriber,
    language: str,
    audio: AsyncIterable[bytes | None],
    names: Sequence[str] = (),
) -> AsyncGenerator[str | None]:
    """None in the audio asks for every word so far, and None in the text follows those words."""
    settings = RealtimeTranscriptionSessionUpdatePayload(
        audio_format=AudioFormat(encoding="pcm_s16le", sample_rate=SAMPLE_RATE),
        language=_hint(model, language),
        context_bias=_bias(model, names) or UNSET,
    )
    with translated():
        async with (
            await client.websocket("/v1/audio/transcriptions/realtime", model.id) as socket,
            AsyncExitStack() as sending,
        ):
            segment = ""
            async for message in socket:
                match message.json() if message.type is aiohttp.WSMsgType.TEXT else None:
                    case {"type": "error", "error": {"code": int(code)}}:
                        raise MistralError(Problem.REJECTED, f"error event {code}")
                    case {"type": "error"}:
                        raise MistralError(Problem.REJECTED, "error event")
                    case {"type": "session.created"}:
                        sending.callback(asyncio.create_task(_send(socket, settings, audio)).cancel)
                    case {"type": "transcription.text.delta", "text": str(text)}:
                        segment += text
                        yield text
                    case {"type": "transcription.done", **rest}:
                        whole = str(rest.get("text") or "").strip()
                        if whole.startswith(segment.strip()):
                            yield whole.removeprefix(segment.strip())
                        segment = ""
                        yield None


async def _send(
    socket: aiohttp.ClientWebSocketResponse,
    settings: RealtimeTranscriptionSessionUpdatePayload,
    audio: AsyncIterable[bytes | None],
) -> None:
    # Not `flush_now`, which would keep the context but is not known to work on any model.
    flush = RealtimeTranscriptionInputAudioFlush().model_dump_json()
    # A socket that fails here fails for the reader too, which reports it.
    with suppress(OSError, aiohttp.ClientError):
        update = RealtimeTranscriptionSessionUpdateMessage(session=settings)
        await socket.send_str(update.model_dump_json())
        async for chunk in audio:
            if chunk is None:
                await socket.send_str(flush)
                continue
            for start in range(0, len(chunk), _APPEND_BYTES):
                encoded = base64.b64encode(chunk[start : start + _APPEND_BYTES]).decode()
                append = RealtimeTranscriptionInputAudioAppend(audio=encoded)
                await socket.send_str(append.model_dump_json())
        await socket.send_str(flush)
        await socket.send_str(RealtimeTranscriptionInputAudioEnd().model_dump_json())


def _hint(model: Transcriber, language: str) -> OptionalNullable[str]:
    """Mistral refuses regions and codes that it does not list, but can detect the language."""
    code = language.partition("-")[0].lower()
    code = "no" if code == "nb" else code
    return code if code in model.languages else UNSET


def _bias(model: Transcriber, names: Sequence[str]) -> list[str] | None:
    """Word by word, as Voxtral 2 refuses a term with a space or a comma."""
    terms = dict.fromkeys(term for name in names for term in re.findall(r"\w[^\s,()]+", name))
    return [*terms][:_MAX_BIAS_TERMS] or None if model.takes_names else None
