"""Voxtral as a speech-to-text engine."""

import logging
from collections.abc import AsyncIterable
from dataclasses import replace
from functools import partial

from homeassistant.components import stt
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .account import AssistantEntry
from .entity import device_info
from .family.members import members
from .family.shopping.lists import list_names
from .mistral.catalog import VOXTRAL_2_LANGUAGES, Catalog
from .mistral.client import Client
from .mistral.errors import MistralError
from .mistral.transcription import MAX_SECONDS, TooLongError, stream_transcript, transcribe
from .voice.transcript import Transcriber

_LOGGER = logging.getLogger(__name__)

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: AssistantEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    if client := entry.runtime_data.client:
        async_add_entities([TeyaTranscription(entry, client)])


class TeyaTranscription(stt.SpeechToTextEntity):
    _attr_has_entity_name = True
    _attr_translation_key = "transcription"

    def __init__(self, entry: AssistantEntry, client: Client) -> None:
        self._attr_unique_id = entry.unique_id
        self._attr_device_info = device_info(entry)
        self._account = entry.runtime_data
        self._client = client

    @property
    def supported_languages(self) -> list[str]:
        listed = self._account.data.batch.languages or VOXTRAL_2_LANGUAGES
        return ["nb" if code == "no" else code for code in listed]

    @property
    def supported_formats(self) -> list[stt.AudioFormats]:
        return [stt.AudioFormats.WAV]

    @property
    def supported_codecs(self) -> list[stt.AudioCodecs]:
        return [stt.AudioCodecs.PCM]

    @property
    def supported_bit_rates(self) -> list[stt.AudioBitRates]:
        return [stt.AudioBitRates.BITRATE_16]

    @property
    def supported_sample_rates(self) -> list[stt.AudioSampleRates]:
        return [stt.AudioSampleRates.SAMPLERATE_16000]

    @property
    def supported_channels(self) -> list[stt.AudioChannels]:
        return [stt.AudioChannels.CHANNEL_MONO]

    async def async_process_audio_stream(
        self, metadata: stt.SpeechMetadata, stream: AsyncIterable[bytes]
    ) -> stt.SpeechResult:
        text = await self._transcribe(self._account.data, metadata.language, stream)
        state = stt.SpeechResultState.ERROR if text is None else stt.SpeechResultState.SUCCESS
        return stt.SpeechResult(text, state)

    def transcriber(self, language: str) -> Transcriber:
        """For Teya's satellites, which need the words as they come."""
        catalog = self._account.data
        batch = partial(self._transcribe, replace(catalog, realtime=None), language)
        if (model := catalog.realtime) is None:
            return Transcriber(batch)
        names = _names(self.hass)
        return Transcriber(
            batch, lambda audio: stream_transcript(self._client, model, language, audio, names)
        )

    async def _transcribe(
        self, catalog: Catalog, language: str, audio: AsyncIterable[bytes]
    ) -> str | None:
        try:
            return await transcribe(self._client, catalog, language, audio, _names(self.hass))
        except MistralError as error:
            _LOGGER.warning("Transcription failed: %s", error)
        except TooLongError:
            _LOGGER.warning("Transcription refused: the audio is over %s seconds", MAX_SECONDS)
        return None


def _names(hass: HomeAssistant) -> list[str]:
    """What a transcriber could not guess how to spell."""
    return [*(name for member in members(hass) for name in member.names), *list_names(hass)]
