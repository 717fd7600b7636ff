"""Requests and audio that the stand-in's tests send."""

import base64
import io
import json
import wave

import aiohttp
import numpy as np

CHAT = "/v1/chat/completions"
STT = "/v1/audio/transcriptions"
TTS = "/v1/audio/speech"
SMALL = "mistral-small-latest"
STT_2, STT_3 = "voxtral-mini-latest", "voxtral-mini-transcribe-3-0"
REALTIME_2, REALTIME_3 = "voxtral-mini-realtime-latest", "voxtral-mini-transcribe-realtime-3-0"
TTS_2, TTS_3 = "voxtral-mini-tts-2603", "voxtral-mini-tts-3-0"

USER = {"role": "user", "content": "Hello"}
ASK = {"model": SMALL, "messages": [USER]}
SAY = {"model": TTS_3, "input": "Dinner is ready.", "voice_id": "voice_478"}


def tool(name="set_timer", **parameters):
    schema = {"type": "object"} | parameters
    return {"type": "function", "function": {"name": name, "parameters": schema}}


def speech(seconds, rate=16000):
    moments = np.arange(round(seconds * rate)) / rate
    return (8000 * np.sin(2 * np.pi * 300 * moments)).astype("<i2").tobytes()


def silence(seconds):
    return bytes(2 * round(seconds * 16000))


def wav(pcm, rate=16000):
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, rate, 0, "NONE", ""))
        writer.writeframes(pcm)
    return file.getvalue()


def form(fields, upload=None):
    data = aiohttp.FormData(fields)
    data.add_field("file", upload or wav(speech(0.2)), filename="speech.wav")
    return data


def append(pcm):
    return {"type": "input_audio.append", "audio": base64.b64encode(pcm).decode()}


def update(**session):
    return {"type": "session.update", "session": session}


def events(stream):
    lines = [line[6:] for line in stream.splitlines() if line.startswith("data: ")]
    return [json.loads(line) for line in lines if line != "[DONE]"]


async def converse(http, path, model, *messages):
    """Send everything, then return every event up to the server's close, and the close code."""
    async with http.ws_connect(f"{path}/realtime", params={"model": model}) as socket:
        for message in messages:
            await socket.send_json(message)
        return [frame.json() async for frame in socket], socket.close_code
