"""Speech from a pipeline's text-to-speech engine, with nothing personal cached on disk."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass

from homeassistant.components import tts
from homeassistant.components.assist_pipeline import Pipeline
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import language as language_util
from homeassistant.util.hass_dict import HassKey
from wyoming.audio import AudioChunk

from ..const import ASSISTANT_ID
from ..entity import find_entity_id
from ..language.clauses import split
from ..language.wording import Wording, async_get_wording
from .audio import from_wav, trimmed

# With no rate asked for, an engine's WAV passes through without ffmpeg. The satellite resamples.
TTS_OPTIONS: dict[str, str | int] = {
    tts.TextToSpeechCommonOption.PREFERRED_FORMAT: "wav",
    tts.TextToSpeechCommonOption.PREFERRED_SAMPLE_BYTES: 2,
    tts.TextToSpeechCommonOption.PREFERRED_SAMPLE_CHANNELS: 1,
}


_SHORT_PHRASES = ("listening", "one_moment", "okay", "how_long")


@dataclass(frozen=True)
class _Choice:
    engine: str | None
    language: str | None
    voice: str | None
    engine_defaults: str


_VOICES = HassKey[dict[_Choice, "Voice"]]("teya_voices")


class Voice:
    """One engine's voice for one language, shared by the rooms that use it."""

    def __init__(self, hass: HomeAssistant, choice: _Choice, wording: Wording) -> None:
        self._hass = hass
        self._choice = choice
        self.wording = wording
        short = [*map(wording.say, _SHORT_PHRASES)] if wording.translated else []
        # A splice costs some intonation, which only Voxtral's wait is known to be worth.
        is_voxtral = choice.engine == find_entity_id(hass, Platform.TTS, ASSISTANT_ID)
        self.openings = wording.openings if is_voxtral else []
        self._at_hand: dict[str, AudioChunk | None] = dict.fromkeys([*self.openings, *short])
        self._failures = {clause for text in wording.failures.values() for clause in split(text)}
        self._rehearsing = asyncio.Lock()
        self._rehearsed = False

    def at_hand(self, text: str) -> AudioChunk | None:
        return self._at_hand.get(text)

    async def rehearse(self) -> None:
        """Put the fixed phrases in Home Assistant's disk cache while the engine works."""
        async with self._rehearsing:
            if self._rehearsed:
                return
            try:
                for text in [each for each, audio in self._at_hand.items() if audio is None]:
                    # With a comma, an opening is not said as if the sentence ended there.
                    lead_on = "," if text in self.openings and text[-1].isalpha() else ""
                    if chunks := [each async for each in self._stream(text + lead_on, fixed=True)]:
                        self._at_hand[text] = trimmed(chunks)
                for clause in sorted(self._failures):
                    async for _ in self.synthesise(clause):
                        pass
            except (HomeAssistantError, OSError):
                return
            self._rehearsed = True

    async def synthesise(self, clause: str) -> AsyncGenerator[AudioChunk]:
        if audio := self.at_hand(clause):
            yield audio
            return
        async with aclosing(self._stream(clause, fixed=clause in self._failures)) as chunks:
            async for chunk in chunks:
                yield chunk

    async def _stream(self, text: str, *, fixed: bool) -> AsyncGenerator[AudioChunk]:
        choice = self._choice
        if choice.engine is None:
            raise HomeAssistantError("The pipeline has no text-to-speech engine")
        options = dict(TTS_OPTIONS)
        if choice.voice:
            options[tts.TextToSpeechCommonOption.VOICE] = choice.voice
        stream = tts.async_create_stream(self._hass, choice.engine, choice.language, options)
        if fixed:
            stream.async_set_message(text)
        else:
            stream.async_set_message_stream(just(text))  # A stream is never written to disk.
        try:
            async for chunk in from_wav(stream.async_stream_result()):
                yield chunk
        finally:
            stream.delete()


async def async_own_voice(hass: HomeAssistant, pipeline: Pipeline) -> Voice:
    return await _shared(hass, pipeline, pipeline.tts_language, pipeline.tts_voice)


async def async_voice_for(hass: HomeAssistant, pipeline: Pipeline, language: str) -> Voice | None:
    """From the pipeline's engine, if that speaks the language."""
    engine = tts.get_engine_instance(hass, pipeline.tts_engine or "")
    spoken = (engine.supported_languages if engine else None) or []
    if not engine or not (matches := language_util.matches(language, spoken, hass.config.country)):
        return None
    voices = engine.async_get_supported_voices(matches[0])
    return await _shared(hass, pipeline, matches[0], voices[0].voice_id if voices else None)


async def _shared(
    hass: HomeAssistant, pipeline: Pipeline, language: str | None, voice: str | None
) -> Voice:
    engine = tts.get_engine_instance(hass, pipeline.tts_engine or "")
    choice = _Choice(pipeline.tts_engine, language, voice, str(engine and engine.default_options))
    wording = await async_get_wording(hass, language or pipeline.language)
    voices = hass.data.setdefault(_VOICES, {})
    if choice not in voices or voices[choice].wording is not wording:
        voices[choice] = Voice(hass, choice, wording)
    return voices[choice]


async def just[T](item: T) -> AsyncGenerator[T]:
    yield item
