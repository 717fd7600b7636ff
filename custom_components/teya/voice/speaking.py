"""Speech from a pipeline's text-to-speech engine, with nothing personal cached on disk."""

from collections.abc import AsyncGenerator, AsyncIterable

from homeassistant.components import tts
from homeassistant.components.assist_pipeline import Pipeline
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from wyoming.audio import AudioChunk

from ..language.clauses import split, stream_clauses
from ..language.wording import Wording
from .audio import fetched_ahead, from_wav

# With no rate asked for, an engine's WAV passes through without ffmpeg. The satellite resamples.
TTS_OPTIONS: dict[str, str | int] = {
    tts.TextToSpeechCommonOption.PREFERRED_FORMAT: "wav",
    tts.TextToSpeechCommonOption.PREFERRED_SAMPLE_BYTES: 2,
    tts.TextToSpeechCommonOption.PREFERRED_SAMPLE_CHANNELS: 1,
}


class Voice:
    def __init__(self, hass: HomeAssistant, pipeline: Pipeline, wording: Wording) -> None:
        self._hass = hass
        self.pipeline = pipeline
        self.wording = wording
        self._fixed = {clause for text in wording.failures.values() for clause in split(text)}

    def read(self, text: AsyncIterable[str]) -> AsyncGenerator[AudioChunk]:
        return fetched_ahead(stream_clauses(text), self._synthesise)

    def say(self, text: str) -> AsyncGenerator[AudioChunk]:
        return self.read(_just(text))

    async def rehearse_failures(self) -> bool:
        """Put them in Home Assistant's disk cache while the engine works, if it does."""
        try:
            for clause in sorted(self._fixed):
                async for _ in self._synthesise(clause):
                    pass
        except (HomeAssistantError, OSError):
            return False
        return True

    async def _synthesise(self, clause: str) -> AsyncGenerator[AudioChunk]:
        pipeline = self.pipeline
        if pipeline.tts_engine is None:
            raise HomeAssistantError("The pipeline has no text-to-speech engine")
        options = dict(TTS_OPTIONS)
        if pipeline.tts_voice:
            options[tts.TextToSpeechCommonOption.VOICE] = pipeline.tts_voice
        stream = tts.async_create_stream(
            self._hass, pipeline.tts_engine, pipeline.tts_language, options
        )
        if clause in self._fixed:
            stream.async_set_message(clause)
        else:
            stream.async_set_message_stream(_just(clause))  # A stream is never written to disk.
        try:
            async for chunk in from_wav(stream.async_stream_result()):
                yield chunk
        finally:
            stream.delete()


def silence_pipeline_speech(hass: HomeAssistant, token: str) -> None:
    """Claim the run's own speech stream, which makes its later attempts to fill it no-ops.

    Left alone it would wait for 60 characters, and write shorter replies to disk.
    """
    if stream := tts.async_get_stream(hass, token):
        stream.async_set_audio_stream(tts.PcmFormat(16000, 2, 1), _just(b""))


async def _just[T](item: T) -> AsyncGenerator[T]:
    yield item
