"""The websocket at /v1/audio/speech/realtime."""

import re
import uuid

from aiohttp import WSCloseCode, web

from . import audio, models, refusals, speech
from .exchange import Exchange
from .refusals import Json, RefusalError
from .websocket import CloseError, Socket, wrong_model

_WHOLE_SENTENCES = re.compile(r".*(?:[.!?]\s|[。！？\n])", re.DOTALL)
_MESSAGES = {
    "session.update": "RealtimeSpeechSessionUpdateMessage",
    "input_text.append": "RealtimeSpeechInputTextAppend",
    "input_text.flush": "RealtimeSpeechInputTextFlush",
    "input_text.end": "RealtimeSpeechInputTextEnd",
}


async def serve(exchange: Exchange) -> web.StreamResponse:
    model = exchange.request.query.get("model")
    card = models.find(exchange.script.models, model, "audio_speech")
    if card is None or "realtime" not in card["audio_speech_capabilities"]["modes"]:
        raise wrong_model()
    await exchange.accept("tts_realtime", {"model": model, "response_format": "pcm", "input": ""})
    session = _Session(exchange, card)
    return await session.socket.serve(session.describe(), session.handle)


class _Session:
    def __init__(self, exchange: Exchange, card: Json) -> None:
        self.socket = Socket(exchange, _MESSAGES)
        self._exchange = exchange
        self._script = exchange.script
        self._card = card
        self._settings = exchange.received.body
        self._id = uuid.uuid4().hex
        self._generation = ""
        self._unspoken = ""

    def describe(self) -> Json:
        hidden = ("input", "ref_audio", "voice_locale")
        return {
            "request_id": self._id,
            "is_ref_audio": "ref_audio" in self._settings,
            "streaming_mode": "responsive",
            "expressiveness": 1.0,
            "voice": None,
        } | {key: value for key, value in self._settings.items() if key not in hidden}

    async def handle(self, message: Json, arrived: float) -> None:
        if message["type"] == "session.update":
            changes = {key: value for key, value in message["session"].items() if value is not None}
            speech.check_settings(changes, self._card)
            self._settings.update(changes)
            await self.socket.send({"type": "session.updated", "session": self.describe()})
            return

        if text := message.get("text"):
            self._check_voice()
            self._settings["input"] += text
            self._generation += text
            self._unspoken += text
        if message["type"] != "input_text.append":
            await self._speak(len(self._unspoken), arrived)
        elif sentences := _WHOLE_SENTENCES.match(self._unspoken):
            await self._speak(sentences.end(), arrived)
        if message["type"] != "input_text.append":
            await self.socket.send(speech.done(self._generation))
            self._generation = ""
        if message["type"] == "input_text.end":
            raise CloseError

    def _check_voice(self) -> None:
        """A bad voice passes session.update, and closes the socket only once text arrives."""
        voice, ref_audio = self._settings.get("voice"), self._settings.get("ref_audio")
        try:
            speech.check_voice(voice, ref_audio, self._card, self._script.voices)
        except RefusalError as error:
            self._exchange.reject(error)
            raise CloseError(WSCloseCode.POLICY_VIOLATION, error.body["message"]) from None

    async def _speak(self, length: int, asked: float) -> None:
        text, self._unspoken = self._unspoken[:length].strip(), self._unspoken[length:]
        if not text:
            return
        if speech.is_moderated(text, self._script.moderated):
            await self.socket.send(refusals.moderation().as_event())
            raise CloseError(WSCloseCode.POLICY_VIOLATION)
        samples = await speech.synthesize(self._exchange, text)
        data = audio.encode(samples, self._settings["response_format"], streamed=True)
        seconds, delays = len(samples) / audio.SPEECH_RATE, self._script.delays
        async for delta in speech.deltas(data, seconds, asked + delays.first_audio, delays):
            await self.socket.send(delta)
