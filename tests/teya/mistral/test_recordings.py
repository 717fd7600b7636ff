"""Traffic recorded from the real API, replayed through Teya's client."""

import base64
import io
import json

import numpy as np
import pytest
from faster_whisper import decode_audio
from homeassistant.setup import async_setup_component
from mistralai.client.models import UserMessage

from custom_components.teya.mistral.catalog import Catalog, fetch_catalog
from custom_components.teya.mistral.chat import stream_chat
from custom_components.teya.mistral.client import Client
from custom_components.teya.mistral.errors import MistralError, Problem
from custom_components.teya.mistral.speech import SAMPLE_RATE, speak
from custom_components.teya.mistral.transcription import transcribe_batch
from tests.shared_data import DATA, needs_data
from tests.standin import KEY

pytestmark = needs_data


def recorded(pattern):
    return [
        pytest.param(exchange["response"], id=f"{file.stem}-{number}")
        for file in sorted((DATA / "mistral").glob(f"{pattern}.json"))
        for number, exchange in enumerate(json.loads(file.read_bytes())["exchanges"])
    ]


@pytest.fixture
async def client(hass, mistral):
    return await Client.create(hass, KEY, mistral.url)


async def chat(client):
    stream = stream_chat(client, Catalog().chat_model(), [UserMessage(content="Hi")])
    parts = [part async for part in stream]
    calls = [call for part in parts if isinstance(part, list) for call in part]
    return "".join(part for part in parts if isinstance(part, str)), calls


def as_stream(response):
    """Teya always streams, so a recorded whole reply is sent as a stream of one chunk."""
    if "sse" in response:
        return response
    body = response["json"]
    choices = [
        {"index": 0, "delta": choice["message"], "finish_reason": choice["finish_reason"]}
        for choice in body["choices"]
    ]
    sse = f"data: {json.dumps(body | {'choices': choices})}\n\ndata: [DONE]\n\n"
    return {"status": 200, "headers": {"content-type": "text/event-stream"}, "sse": sse}


def read_by_hand(sse):
    """The text and the calls in a stream, worked out without the SDK."""
    text, calls = "", []
    for line in sse.splitlines():
        if not line.startswith("data: {"):
            continue
        for choice in json.loads(line[6:])["choices"]:
            content = choice["delta"].get("content") or ""
            if isinstance(content, list):
                content = "".join(part["text"] for part in content if part["type"] == "text")
            text += content
            for call in choice["delta"].get("tool_calls") or []:
                if call["function"].get("name"):
                    calls.append([call["function"]["name"], ""])
                calls[-1][1] += call["function"]["arguments"]
    return text, calls


def parsed(arguments):
    try:
        return json.loads(arguments)
    except ValueError:
        return None


@pytest.mark.parametrize("response", recorded("chat_*"))
async def test_chat(client, mistral, response):
    response = as_stream(response)
    mistral.replay("chat", response)
    text, calls = await chat(client)
    expected_text, expected_calls = read_by_hand(response["sse"])
    assert text or calls
    assert text == expected_text
    assert [(call.name, call.arguments) for call in calls] == [
        (name, parsed(arguments)) for name, arguments in expected_calls
    ]


@pytest.mark.parametrize("response", recorded("chat_stream_tool_truncated"))
async def test_a_cut_off_call_has_no_arguments_to_run_with(client, mistral, response):
    mistral.replay("chat", response)
    assert (await chat(client))[1][-1].arguments is None


@pytest.mark.parametrize("response", recorded("error_*"))
async def test_errors(client, mistral, response):
    mistral.replay("chat", response)
    with pytest.raises(MistralError) as raised:
        await chat(client)
    problem = Problem.WRONG_KEY if response["status"] == 401 else Problem.REJECTED
    assert raised.value.problem is problem
    assert str(response["json"].get("message", "Invalid")) not in str(raised.value)
    assert len(mistral.requests["chat"]) == 1


@pytest.mark.parametrize("response", recorded("stt_*"))
async def test_transcripts(client, mistral, response):
    mistral.replay("stt", response)
    text = await transcribe_batch(client, Catalog().batch, "en-GB", b"\1\0" * 1600)
    assert text == response["json"]["text"].strip() != ""


@pytest.mark.parametrize("response", recorded("tts_*"))
async def test_speech_that_comes_whole_as_mp3(hass, client, mistral, response):
    assert await async_setup_component(hass, "ffmpeg", {})
    mistral.replay("tts", response)
    chunks = speak(client, "voxtral-mini-tts-3-0", "voice_478", "Hello.")
    samples = np.frombuffer(b"".join([chunk async for chunk in chunks]), np.int16) / 32768
    expected = decode_audio(
        io.BytesIO(base64.b64decode(response["json"]["audio_data"])), SAMPLE_RATE
    )
    assert len(samples) == pytest.approx(len(expected), rel=0.02)
    assert samples.std() == pytest.approx(expected.std(), rel=0.05)


@pytest.mark.parametrize("response", recorded("models_list"))
async def test_an_account_without_voxtral_3_gets_only_the_older_voices(client, mistral, response):
    mistral.replay("models", response)
    catalog = await fetch_catalog(client)
    assert (catalog.batch.id, catalog.realtime.id, catalog.speech_model) == (
        "voxtral-mini-2602",
        "voxtral-mini-transcribe-realtime-2602",
        "voxtral-mini-tts-2603",
    )
    assert catalog.chat_model().id == "mistral-small-latest"
    older = {voice["id"] for voice in mistral.voices if voice["kind"] != "pvc"}
    assert {voice.id for voice in catalog.voices} == older
