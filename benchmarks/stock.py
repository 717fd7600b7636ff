"""The peer: Home Assistant's own voice stack, on services with the stand-in's delays."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import aiohttp
import numpy as np
import soxr
from aiohttp import web
from sentence_stream import SentenceBoundaryDetector
from wyoming import info
from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import async_read_event, async_write_event
from wyoming.tts import SynthesizeChunk, SynthesizeStart, SynthesizeStop, SynthesizeStopped

from demo.home import SATELLITE, Home
from demo.processes import HOST, free_port, until
from tests.standin import KEY, StandIn
from tests.standin.audio import SPEECH_RATE

PIPELINE = "Stock"

# What Home Assistant sends to Wyoming satellites, so that stock is spared its resampling.
_RATE = 22050
_ABOUT: dict[str, Any] = {
    "attribution": info.Attribution("", ""),
    "installed": True,
    "description": None,
    "version": None,
}
_INFO = info.Info(
    asr=[
        info.AsrProgram("stock", **_ABOUT, models=[info.AsrModel("a", **_ABOUT, languages=["en"])])
    ],
    tts=[
        info.TtsProgram(
            "stock",
            **_ABOUT,
            voices=[info.TtsVoice("a", **_ABOUT, languages=["en"])],
            supports_synthesize_streaming=True,
        )
    ],
)


class _SpeechService:
    """Streams sentence by sentence, as wyoming-piper does."""

    def __init__(self, mistral: StandIn) -> None:
        self._mistral = mistral

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        sentences, heard = SentenceBoundaryDetector(), b""
        with suppress(ConnectionError, EOFError):
            while event := await async_read_event(reader):
                if info.Describe.is_type(event.type):
                    await async_write_event(_INFO.event(), writer)
                elif AudioChunk.is_type(event.type):
                    heard += event.payload or b""
                elif AudioStop.is_type(event.type):
                    await self._transcribe(heard, writer)
                elif SynthesizeStart.is_type(event.type):
                    await async_write_event(AudioStart(_RATE, 2, 1).event(), writer)
                elif SynthesizeChunk.is_type(event.type):
                    for sentence in sentences.add_chunk(event.data["text"]):
                        await self._speak(sentence, writer)
                elif SynthesizeStop.is_type(event.type):
                    await self._speak(sentences.finish(), writer)
                    await async_write_event(SynthesizeStopped().event(), writer)
        writer.close()

    async def _transcribe(self, pcm: bytes, writer: asyncio.StreamWriter) -> None:
        mistral = self._mistral
        due = time.monotonic() + mistral.delays.final_transcript
        words = mistral.transcripts.pop(0) if mistral.transcripts else await mistral.transcribe(pcm)
        await asyncio.sleep(due - time.monotonic())
        await async_write_event(Transcript(str(words)).event(), writer)

    async def _speak(self, sentence: str, writer: asyncio.StreamWriter) -> None:
        if not sentence:
            return
        due = time.monotonic() + self._mistral.delays.first_audio
        samples = soxr.resample(await self._mistral.synthesize(sentence), SPEECH_RATE, _RATE)
        samples = (samples * 32767).astype(np.int16)
        await asyncio.sleep(due - time.monotonic())
        await async_write_event(AudioChunk(_RATE, 2, 1, samples.tobytes()).event(), writer)


def _chat_relay(
    mistral: StandIn, session: aiohttp.ClientSession, prompts: list[dict[str, Any]]
) -> web.Application:
    """The stand-in refuses OpenAI's dialect. Its replies are scripted, so any request will do."""

    async def models(_: web.Request) -> web.Response:
        return web.json_response({"object": "list", "data": [{"id": "stock", "object": "model"}]})

    async def chat(request: web.Request) -> web.StreamResponse:
        prompts.append(await request.json())
        body = {
            "model": "mistral-small-latest",
            "messages": [{"role": "user", "content": "Hi"}],
            "stream": bool(prompts[-1].get("stream")),
        }
        async with session.post(f"{mistral.url}/v1/chat/completions", json=body) as upstream:
            response = web.StreamResponse(headers={"Content-Type": upstream.content_type})
            await response.prepare(request)
            with suppress(ConnectionError):
                async for data in upstream.content.iter_any():
                    await response.write(data)
        return response

    app = web.Application()
    app.add_routes([web.get("/v1/models", models), web.post("/v1/chat/completions", chat)])
    return app


@asynccontextmanager
async def stock_assistant(
    home: Home, mistral: StandIn, prompts: list[dict[str, Any]]
) -> AsyncIterator[None]:
    """Core's `wyoming` and `llama_cpp`, with the same satellite in --plain-wyoming mode."""
    speech_port, chat_port = free_port(), free_port()
    async with (
        aiohttp.ClientSession(headers={"Authorization": f"Bearer {KEY}"}) as session,
        await asyncio.start_server(_SpeechService(mistral).serve, HOST, speech_port),
        home.satellite("--plain-wyoming") as satellite,
    ):
        relay = web.AppRunner(_chat_relay(mistral, session, prompts))
        await relay.setup()
        try:
            await web.TCPSite(relay, HOST, chat_port).start()
            await _set_up(home, speech_port, chat_port)
            await until(lambda: "is connected" in satellite.log.read_text(), "the satellite")
            await home.hass.becomes(SATELLITE, "idle")
            yield
        finally:
            await relay.cleanup()


async def _set_up(home: Home, speech_port: int, chat_port: int) -> None:
    hass = home.hass
    for port in (speech_port, home.ports["satellite"]):
        await hass.configure("wyoming", {"host": HOST, "port": port})
    await hass.configure(
        "llama_cpp", {"base_url": f"http://{HOST}:{chat_port}/v1"}, {"chat_model": "stock"}
    )
    pipeline = await hass.command(
        "assist_pipeline/pipeline/create",
        name=PIPELINE,
        language="en",
        conversation_engine="conversation.stock",
        conversation_language="*",
        stt_engine="stt.stock",
        stt_language="en",
        tts_engine="tts.stock",
        tts_language="en",
        **dict.fromkeys(("tts_voice", "wake_word_entity", "wake_word_id")),
    )
    await hass.command("assist_pipeline/pipeline/set_preferred", pipeline_id=pipeline["id"])


async def tune(home: Home) -> None:
    """The two settings that make stock quicker."""
    pipeline = await home.hass.pipeline(PIPELINE)
    pipeline |= {"pipeline_id": pipeline.pop("id"), "prefer_local_intents": True}
    await home.hass.command("assist_pipeline/pipeline/update", **pipeline)
    await home.hass.act(
        "select.select_option",
        entity_id="select.kitchen_finished_speaking_detection",
        option="aggressive",
    )
