"""A satellite's Assist pipeline, for the length of one conversation."""

import logging
from collections.abc import AsyncIterable, AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from homeassistant.components import conversation, stt
from homeassistant.components.assist_pipeline import (
    Pipeline,
    PipelineEvent,
    PipelineStage,
)
from homeassistant.components.assist_pipeline.run import PipelineInput, PipelineRun
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.const import MATCH_ALL
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import chat_session

from ..agent.claims import wants_no_change
from ..agent.foreseeing import async_foresee
from ..agent.routing import Agent
from ..agent.spoken import Outlook
from ..family.members import household_languages
from ..family.memory import recall
from ..family.talker import Talker
from ..language.endings import Ending, ending_of, is_cut_short
from ..language.wording import Wording
from .speaking import Voice, async_own_voice, async_voice_for
from .transcript import SURELY_WORDS_BYTES

_LOGGER = logging.getLogger(__name__)


@dataclass
class Assistant:
    hass: HomeAssistant
    pipeline: Pipeline
    agent: Agent | None
    """None if the pipeline has another's, which gets no prefetch."""
    device_id: str | None
    satellite_id: str
    conversation_id: str | None
    on_conversation_id: Callable[[str], None]
    extra_prompt: str | None = None

    async def voices(self) -> dict[str, Voice]:
        """By the agent's language: the pipeline's first, then the household's that have one."""
        pipeline = self.pipeline
        own = pipeline.conversation_language
        if own == MATCH_ALL:
            own = pipeline.stt_language or pipeline.tts_language or pipeline.language
        voices = {own: await async_own_voice(self.hass, pipeline)}
        for language in household_languages(self.hass) if self.agent else ():
            known = language.partition("-")[0] in (each.partition("-")[0] for each in voices)
            if not known and (voice := await async_voice_for(self.hass, pipeline, language)):
                voices[language] = voice
        return voices

    async def transcribe(self, audio: AsyncIterable[bytes]) -> str | None:
        """With an engine that is not Teya's."""
        pipeline = self.pipeline
        engine = stt.async_get_speech_to_text_engine(self.hass, pipeline.stt_engine or "")
        metadata = stt.SpeechMetadata(
            pipeline.stt_language or pipeline.language,
            stt.AudioFormats.WAV,
            stt.AudioCodecs.PCM,
            stt.AudioBitRates.BITRATE_16,
            stt.AudioSampleRates.SAMPLERATE_16000,
            stt.AudioChannels.CHANNEL_MONO,
        )
        if engine is None or not engine.check_metadata(metadata):
            _LOGGER.warning("%s has no speech-to-text engine for its language", pipeline.name)
            return None
        length = 0

        async def counted() -> AsyncIterator[bytes]:
            nonlocal length
            async for chunk in audio:
                length += len(chunk)
                yield chunk

        try:
            result = await engine.async_process_audio_stream(metadata, counted())
        except Exception as error:
            _LOGGER.warning("%s failed with %s", pipeline.stt_engine, type(error).__name__)
            return None
        if result.result is stt.SpeechResultState.SUCCESS:
            return result.text or ""
        # Home Assistant Cloud reports a cough as an error.
        return "" if 0 < length < SURELY_WORDS_BYTES else None

    @contextmanager
    def log(self) -> Iterator[conversation.ChatLog]:
        with self._session() as session, conversation.async_get_chat_log(self.hass, session) as log:
            yield log

    def drop_question(self) -> None:
        """After the house has said something else, an "okay" is no answer to it."""
        if self.conversation_id:
            with suppress(conversation.ConversationBusyError), self.log() as log:
                if isinstance(last := log.content[-1], conversation.AssistantContent):
                    log.content[-1] = replace(last, native=None)

    def listen_ahead(self, words_so_far: str, wording: Wording) -> None:
        if self.agent:
            is_question = wants_no_change(words_so_far, wording)
            recall.listen_ahead(self.hass, words_so_far, is_question=is_question)

    async def foresee(
        self,
        text: str,
        language: str,
        wording: Wording,
        talker: Talker,
        *,
        overheard: bool,
        prefetch: bool,
    ) -> Outlook:
        with self.log() as log:
            history, extra = [*log.content], self.extra_prompt or log.extra_system_prompt
        user_input = conversation.ConversationInput(
            text=text,
            context=Context(),
            conversation_id=self.conversation_id,
            device_id=self.device_id,
            satellite_id=self.satellite_id,
            language=language,
            agent_id=self.pipeline.conversation_engine,
            extra_system_prompt=extra,
        )
        triggers = get_agent_manager(self.hass).default_agent
        if triggers and await triggers.async_recognize_sentence_trigger(user_input):
            # "Lights on" only seems unfinished, but a wildcard may have taken an "and".
            ending = Ending.UNFINISHED if is_cut_short(text, wording) else Ending.OPEN
            return Outlook(ending, is_local=True, acts_at_once=True)
        if self.agent is None:
            return Outlook(ending_of(text, wording), acts_at_once=True)
        return await async_foresee(
            self.agent, user_input, history, talker, overheard=overheard, prefetch=prefetch
        )

    async def run(
        self, text: str, language: str, on_event: Callable[[PipelineEvent], None]
    ) -> None:
        """The intent stage alone, as the pipeline can neither listen nor speak while it thinks."""
        pipeline = (
            replace(self.pipeline, conversation_language=language) if self.agent else self.pipeline
        )
        stage = PipelineStage.INTENT
        with self._session() as session:
            await PipelineInput(
                run=PipelineRun(self.hass, Context(), pipeline, stage, stage, on_event),
                session=session,
                intent_input=text,
                conversation_extra_system_prompt=self.extra_prompt,
                device_id=self.device_id,
                satellite_id=self.satellite_id,
            ).execute(validate=True)

    @contextmanager
    def _session(self) -> Iterator[chat_session.ChatSession]:
        with chat_session.async_get_chat_session(
            self.hass, self.conversation_id, context=None
        ) as session:
            self.conversation_id = session.conversation_id
            self.on_conversation_id(session.conversation_id)
            yield session
