"""POST /v1/audio/transcriptions."""

import json
from collections.abc import AsyncIterator

from aiohttp import BodyPartReader, web

from . import audio, models, refusals, schemas, transcription_rules
from .delays import sleep_until
from .exchange import Exchange
from .refusals import Json
from .utterance import Utterance

_LIST_FIELDS = ("context_bias", "languages", "timestamp_granularities")
_JSON_FIELDS = ("diarize", "stream", "temperature", "speaker_references")


async def transcribe(exchange: Exchange) -> web.StreamResponse:
    script = exchange.script
    form, upload = await _read_form(exchange.request)
    # The SDK has one model for each value of "stream", alike in everything else.
    schemas.check("AudioTranscriptionRequest", form | {"stream": False})
    card = models.find(script.models, form["model"], "audio_transcription")
    if card is None:
        raise refusals.invalid_model(form["model"])
    transcription_rules.check(form, card)
    if upload is None:
        raise refusals.unprocessable("missing", ["body", "file"], "Field required", None)
    exchange.received.audio = audio.decode_file(upload)
    await exchange.accept("stt", form)

    utterance = Utterance(exchange)
    utterance.hear(exchange.received.audio)
    words = await utterance.remaining_words(final=True)
    result = utterance.result()
    if words and form.get("timestamp_granularities"):
        speaker = "speaker_1" if form.get("diarize") else None
        segment = {"text": result["text"], "start": 0.0, "end": utterance.seconds}
        result["segments"] = [{"type": "transcription_segment", **segment, "speaker_id": speaker}]
    await sleep_until(exchange.received.started + script.delays.final_transcript)
    if form.get("stream"):
        response = await exchange.send_events(_events(words, result))
    else:
        response = await exchange.send_json(result | {"finish_reason": None})
    utterance.delivered()
    return response


async def _events(words: list[str], result: Json) -> AsyncIterator[Json]:
    for word in words:
        yield {"type": "transcription.text.delta", "text": word}
    yield {"type": "transcription.done", **result}


async def _read_form(request: web.Request) -> tuple[Json, bytes | None]:
    if request.content_type != "multipart/form-data":
        raise refusals.unprocessable("missing", ["body", "model"], "Field required", None)
    form: Json = {}
    upload = None
    async for part in await request.multipart():
        assert isinstance(part, BodyPartReader)
        if part.name == "file" and part.filename:
            upload = bytes(await part.read())
            continue
        # Brackets are recorded as accepted on this one field.
        name = str(part.name).replace("timestamp_granularities[]", "timestamp_granularities")
        text = (await part.read()).decode(errors="replace")
        if name in _LIST_FIELDS:
            form.setdefault(name, []).append(text)
        else:
            form[name] = _typed(name, text) if name in _JSON_FIELDS else text
    return form, upload


def _typed(name: str, text: str) -> object:
    try:
        return json.loads(text.lower() if text in ("True", "False") else text)
    except ValueError:
        raise refusals.unprocessable("value_error", ["body", name], "Unparsable", text) from None
