"""POST /v1/audio/speech, and the rules and audio events that the websocket shares."""

import base64
import time
from collections.abc import AsyncIterator

from aiohttp import web

from . import audio, models, refusals, schemas, tokens, voices
from .delays import Delays, sleep_until, time_for
from .exchange import Exchange, FaultResponseError
from .faults import Effect
from .refusals import Json

# A fifth of a second of float32 and one byte, so that deltas end inside a sample.
_DELTA_BYTES = 19_201


async def speak(exchange: Exchange) -> web.StreamResponse:
    script = exchange.script
    body = await exchange.read_json()
    # "voice" is in neither the SDK nor the OpenAPI document, but is recorded as working.
    settings = {"voice_id" if key == "voice" else key: value for key, value in body.items()}
    schemas.check("SpeechRequest", settings)
    card = models.find(script.models, body.get("model"), "audio_speech")
    if card is None:
        raise refusals.invalid_model(body.get("model"))
    check_settings(settings, card)
    check_voice(settings.get("voice_id"), settings.get("ref_audio"), card, script.voices)
    if not body["input"].strip():
        raise refusals.invalid_args("input must not be empty")
    await exchange.accept("tts", body)
    if is_moderated(body["input"], script.moderated):
        raise FaultResponseError(web.json_response(refusals.moderation().body, status=403))

    samples = await synthesize(exchange, body["input"])
    streamed = bool(body.get("stream"))
    data = audio.encode(samples, body.get("response_format") or "mp3", streamed=streamed)
    seconds = len(samples) / audio.SPEECH_RATE
    first = exchange.received.started + script.delays.first_audio
    if not streamed:
        await sleep_until(first + time_for(seconds, script.delays.speech_speed))
        return await exchange.send_json({"audio_data": base64.b64encode(data).decode()})

    async def events() -> AsyncIterator[Json]:
        async for delta in deltas(data, seconds, first, script.delays):
            yield delta
        yield done(body["input"])

    return await exchange.send_events(events())


def check_settings(settings: Json, card: Json) -> None:
    able = card["audio_speech_capabilities"]
    for setting in ("expressiveness", "phoneme_hints"):
        if settings.get(setting) is not None and not able[setting]:
            raise refusals.invalid_args(f"{setting} is not supported by this model")
    if (level := settings.get("expressiveness")) is not None and not 1 <= float(level) <= 4:
        raise refusals.invalid_args("expressiveness must be between 1.0 and 4.0")
    language = settings.get("language")
    if language is not None and (
        models.is_voxtral_2(card) or language not in voices.VOXTRAL_3_LANGUAGES
    ):
        raise refusals.invalid_args(f"Language '{language}' is not supported by this model")


def check_voice(name: str | None, ref_audio: str | None, card: Json, known: list[Json]) -> None:
    if bool(name) == bool(ref_audio):
        raise refusals.invalid_args("Either ref_audio or voice must be provided, and not both.")
    if ref_audio:
        return
    voice = next((voice for voice in known if name in (voice["id"], voice["slug"])), None)
    if voice is None:
        raise refusals.refusal(404, "invalid_voice", "1902", f"Voice '{name}' not found.")
    if voice["kind"] == "pvc" and models.is_voxtral_2(card):
        raise refusals.invalid_args(f"Voice '{name}' is not supported by model {card['id']}")


def is_moderated(text: str, moderated: list[str]) -> bool:
    return any(phrase.casefold() in text.casefold() for phrase in moderated)


async def synthesize(exchange: Exchange, text: str) -> audio.Samples:
    samples = await exchange.script.synthesize(text)
    return samples[:0] if exchange.effect is Effect.MUTE else samples


async def deltas(data: bytes, seconds: float, first: float, delays: Delays) -> AsyncIterator[Json]:
    # A slow synthesizer makes the start late, but must not make the rest a burst.
    first = max(first, time.monotonic())
    for start in range(0, len(data), _DELTA_BYTES):
        await sleep_until(first + time_for(seconds * start / len(data), delays.speech_speed))
        piece = base64.b64encode(data[start : start + _DELTA_BYTES]).decode()
        yield {"type": "speech.audio.delta", "audio_data": piece}


def done(text: str) -> Json:
    count = tokens.count(text)
    usage = {"prompt_tokens": count, "completion_tokens": 0, "total_tokens": count}
    return {"type": "speech.audio.done", "usage": usage}
