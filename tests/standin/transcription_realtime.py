"""The websocket at /v1/audio/transcriptions/realtime."""

import base64
import uuid
from enum import Enum, auto

from aiohttp import web

from . import audio, models, refusals, transcription_rules
from .delays import sleep_until
from .exchange import Exchange
from .refusals import Json
from .utterance import PAUSE_SECONDS, Utterance
from .websocket import CloseError, Socket, wrong_model

_MAX_APPEND_BYTES = 262_144
_SAMPLE_RATES = range(8_000, 96_001)
_NEVER_LOCKED = {"context_bias", "turn_detection"}
_MESSAGES = {
    "session.update": "RealtimeTranscriptionSessionUpdateMessage",
    "input_audio.append": "RealtimeTranscriptionInputAudioAppend",
    "input_audio.flush": "RealtimeTranscriptionInputAudioFlush",
    "input_audio.flush_now": "RealtimeTranscriptionInputAudioFlushNow",
    "input_audio.end": "RealtimeTranscriptionInputAudioEnd",
}


class _Turn(Enum):
    QUIET = auto()
    SPEAKING = auto()
    PAUSED = auto()


async def serve(exchange: Exchange) -> web.StreamResponse:
    model = exchange.request.query.get("model")
    card = models.find(exchange.script.models, model, "audio_transcription_realtime")
    if card is None:
        raise wrong_model()
    audio_format = {"encoding": "pcm_s16le", "sample_rate": audio.HEARING_RATE}
    await exchange.accept("stt_realtime", {"model": model, "audio_format": audio_format})
    session = _Session(exchange, card)
    return await session.socket.serve(session.describe(), session.handle)


class _Session:
    def __init__(self, exchange: Exchange, card: Json) -> None:
        self.socket = Socket(exchange, _MESSAGES)
        self._exchange = exchange
        self._card = card
        self._settings = exchange.received.body
        self._id = uuid.uuid4().hex
        self._decoder: audio.StreamDecoder | None = None
        self._utterance = Utterance(exchange)
        self._turn = _Turn.QUIET

    def describe(self) -> Json:
        session = {"request_id": self._id, **self._settings}
        if references := self._settings.get("speaker_references"):
            session["speaker_references"] = list(references)
        return session

    async def handle(self, message: Json, arrived: float) -> None:
        match message["type"]:
            case "session.update":
                self._update(message["session"])
                await self.socket.send({"type": "session.updated", "session": self.describe()})
            case "input_audio.append":
                await self._append(message["audio"])
            case "input_audio.flush_now":
                await self._catch_up(arrived, final=False)
                await self.socket.send({"type": "transcription.flush_done"})
            case "input_audio.flush":
                await self._finish(arrived)
            case "input_audio.end":
                await self._finish(arrived)
                raise CloseError

    def _update(self, given: Json) -> None:
        changes = {key: value for key, value in given.items() if value is not None}
        if self._decoder and (locked := sorted(changes.keys() - _NEVER_LOCKED)):
            raise refusals.invalid_args(f"{', '.join(locked)} cannot change after audio starts")
        settings = self._settings | changes
        encoding, rate = (settings["audio_format"].get(key) for key in ("encoding", "sample_rate"))
        if encoding not in audio.SAMPLE_BYTES or rate not in _SAMPLE_RATES:
            raise refusals.invalid_args(f"Unsupported audio format: {encoding} at {rate} Hz")
        transcription_rules.check(settings, self._card)
        self._settings.update(changes)

    async def _append(self, encoded: str) -> None:
        try:
            data = base64.b64decode(encoded, validate=True)
        except ValueError:
            raise refusals.invalid_args("audio is not valid base64") from None
        if len(data) > _MAX_APPEND_BYTES:
            raise refusals.invalid_args(f"audio exceeds {_MAX_APPEND_BYTES} bytes")
        self._decoder = self._decoder or audio.StreamDecoder(**self._settings["audio_format"])
        pcm = self._decoder.decode(data)
        self._exchange.received.audio += pcm
        self._utterance.hear(pcm)
        if (detection := self._settings.get("turn_detection")) is not None:
            await self._follow_turn(detection.get("min_silence_ms", 500) / 1000)
        await self._send_words(self._utterance.new_words(self._lag))

    @property
    def _lag(self) -> float:
        """The session's own delay wins, unless the stand-in runs without delays."""
        lag = self._exchange.script.delays.transcript_lag
        asked: int | None = self._settings.get("target_streaming_delay_ms")
        return asked / 1000 if lag and asked else lag

    async def _follow_turn(self, min_silence: float) -> None:
        """The real detector listens to meaning; this one only to loudness."""
        if not self._utterance.stretches:
            return
        quiet = self._utterance.seconds - self._utterance.stretches[-1][1]
        pausing = quiet >= min(PAUSE_SECONDS, min_silence)
        at = {"time_s": len(self._exchange.received.audio) / 2 / audio.HEARING_RATE}
        if not pausing and self._turn is not _Turn.SPEAKING:
            kind = "turn.resume" if self._turn is _Turn.PAUSED else "turn.start"
            self._turn = _Turn.SPEAKING
            await self.socket.send({"type": kind, **at})
        if pausing and self._turn is _Turn.SPEAKING:
            self._turn = _Turn.PAUSED
            await self.socket.send({"type": "turn.eager_end", **at})
        if quiet >= min_silence and self._turn is _Turn.PAUSED:
            self._turn = _Turn.QUIET
            await self.socket.send({"type": "turn.end", "end_reason": "threshold", **at})

    async def _catch_up(self, asked: float, *, final: bool) -> None:
        words = await self._utterance.remaining_words(final=final)
        await sleep_until(asked + self._exchange.script.delays.final_transcript)
        await self._send_words(words)

    async def _finish(self, asked: float) -> None:
        await self._catch_up(asked, final=True)
        await self.socket.send({"type": "transcription.done", **self._utterance.result()})
        self._utterance.delivered()
        self._utterance = Utterance(self._exchange)
        self._turn = _Turn.QUIET

    async def _send_words(self, words: list[str]) -> None:
        for word in words:
            event: Json = {"type": "transcription.text.delta", "text": word}
            if self._settings.get("diarize"):
                event |= {"type": "transcription.segment", "speaker_id": "speaker_1"}
                event |= {"start": None, "end": None}
            await self.socket.send(event)
