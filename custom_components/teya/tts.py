"""Voxtral as a text-to-speech engine."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from homeassistant.components import tts
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import language as language_util

from .account import AssistantEntry
from .agent.tape import Tape
from .const import CONF_VOICES, DOMAIN
from .entity import device_info
from .language.clauses import stream_clauses
from .mistral.client import Client
from .mistral.errors import MistralError
from .mistral.speech import SAMPLE_RATE, speak
from .voice.audio import endless_wav_header, fetched_ahead

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: AssistantEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    if client := entry.runtime_data.client:
        async_add_entities([TeyaVoice(entry, client)])


class TeyaVoice(tts.TextToSpeechEntity):
    _attr_has_entity_name = True
    _attr_translation_key = "voice"

    def __init__(self, entry: AssistantEntry, client: Client) -> None:
        self._attr_unique_id = entry.unique_id
        self._attr_device_info = device_info(entry)
        self._attr_supported_options = [tts.TextToSpeechCommonOption.VOICE]
        self._account = entry.runtime_data
        self._client = client
        self._chosen: dict[str, str] = entry.options.get(CONF_VOICES, {})
        # Options are part of the cache's key, so a new choice of voices replaces cached phrases.
        self._attr_default_options = {CONF_VOICES: ",".join(sorted(self._chosen.values()))}

    @property
    def supported_languages(self) -> list[str]:
        voices = self._account.data.voices
        return sorted({code for voice in voices for code in (*voice.locales, *voice.languages)})

    @property
    def default_language(self) -> str:
        config = self.hass.config
        matches = language_util.matches(config.language, self.supported_languages, config.country)
        return matches[0] if matches else "en"

    @callback
    def async_get_supported_voices(self, language: str) -> list[tts.Voice]:
        voices = self._account.data.voices_for(language, self.hass.config.country, self._chosen)
        return [tts.Voice(voice.id, voice.name) for voice in voices]

    async def async_stream_tts_audio(self, request: tts.TTSAudioRequest) -> tts.TTSAudioResponse:
        catalog = self._account.data
        wanted = request.options.get(tts.TextToSpeechCommonOption.VOICE)
        # A voice that is gone, or that this model would refuse, gives way to the default.
        voices = [voice for voice in catalog.voices if wanted and wanted in (voice.id, voice.slug)]
        voices += catalog.voices_for(request.language, self.hass.config.country, self._chosen)

        def synthesise(clause: str) -> Tape[bytes]:
            return Tape(speak(self._client, str(catalog.speech_model), voices[0].id, clause))

        async def audio() -> AsyncGenerator[bytes]:
            yield endless_wav_header(SAMPLE_RATE)
            clauses = stream_clauses(request.message_gen)
            try:
                async with aclosing(fetched_ahead(clauses, synthesise)) as chunks:
                    async for chunk in chunks:
                        yield chunk
            except MistralError as error:
                raise HomeAssistantError(
                    translation_domain=DOMAIN,
                    translation_key="speech_failed",
                    translation_placeholders={"reason": str(error)},
                ) from error

        return tts.TTSAudioResponse("wav", audio())
