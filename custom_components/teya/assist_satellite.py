"""A Teya satellite, as Home Assistant sees it."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from homeassistant.components import assist_pipeline, stt, tts
from homeassistant.components.assist_satellite import (
    AssistSatelliteAnnouncement,
    AssistSatelliteAnswer,
    AssistSatelliteConfiguration,
    AssistSatelliteEntity,
    AssistSatelliteEntityFeature,
    AssistSatelliteWakeWord,
)
from homeassistant.components.assist_satellite.entity import AssistSatelliteState
from homeassistant.components.conversation.chat_log import current_chat_log
from homeassistant.components.conversation.const import DATA_COMPONENT
from homeassistant.components.timer_list import async_get_timer_list_entity
from homeassistant.const import Platform
from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.start import async_at_started

from .const import DOMAIN
from .conversation import TeyaConversation
from .entity import device_info, find_entity_id, stable_id
from .family.phones import notify_house
from .family.quiet_hours import holds_announcements
from .family.rooms import register_room
from .family.schedule import SCHEDULE_CHANGED
from .language.identifying import async_identify
from .link.connection import Connection
from .link.events import Identity, Settings
from .stt import TeyaTranscription
from .voice.assistant import Assistant
from .voice.audio import from_url, from_wav
from .voice.bell import Bell
from .voice.controls import SatelliteEntry
from .voice.line import keep_connected
from .voice.reach import Reach
from .voice.room import Room
from .voice.speaking import TTS_OPTIONS, Voice, async_own_voice
from .voice.timings import Timings, note_timings
from .voice.transcript import Transcriber
from .voice.turn import NoSoundError, Turn

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: SatelliteEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([TeyaSatellite(entry)])


class TeyaSatellite(AssistSatelliteEntity):
    _attr_has_entity_name = True
    _attr_name = None
    _attr_supported_features = (
        AssistSatelliteEntityFeature.ANNOUNCE | AssistSatelliteEntityFeature.START_CONVERSATION
    )
    _attr_tts_options = TTS_OPTIONS
    _bell: Bell

    def __init__(self, entry: SatelliteEntry) -> None:
        self._entry = entry
        self._attr_unique_id = stable_id(entry)
        self._attr_device_info = device_info(entry)
        self._reach = Reach(self.async_voice)
        self._controls = entry.runtime_data

    @property
    def _room(self) -> Room | None:
        return self._reach.room

    @property
    def available(self) -> bool:
        return self._room is not None

    @property
    def pipeline_entity_id(self) -> str | None:
        entity_id = find_entity_id(self.hass, Platform.SELECT, f"{self.unique_id}-pipeline")
        return entity_id if entity_id and self.hass.states.get(entity_id) else None

    @property
    def timer_list_entity_id(self) -> str | None:
        return find_entity_id(self.hass, Platform.TIMER_LIST, self.unique_id)

    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        assert self.device_entry
        device_id = self.device_entry.id
        timers = async_get_timer_list_entity(self.hass, self.timer_list_entity_id or "")
        self._bell = Bell(self.hass, self._entry, device_id, timers, self._reach)
        self.async_on_remove(register_room(self.hass, device_id, self._reach))
        self.async_on_remove(
            async_dispatcher_connect(self.hass, SCHEDULE_CHANGED, self._bell.send_countdowns)
        )
        self.async_on_remove(async_at_started(self.hass, self._on_started))
        line = self._entry.async_create_background_task(
            self.hass, keep_connected(self.hass, self._entry, self._async_serve), "Teya satellite"
        )
        self.async_on_remove(line.cancel)  # type: ignore[arg-type]

    async def _async_serve(self, connection: Connection, identity: Identity) -> None:
        if self.device_entry:
            registry = dr.async_get(self.hass)
            registry.async_update_device(self.device_entry.id, sw_version=identity.version)
        self._controls.wake_words = identity.wake_words
        self._set_room(room := Room(self.hass, connection, self))
        self._rehearse_soon()
        try:
            await room.serve()
        finally:
            self._set_room(None)

    @callback
    def async_get_configuration(self) -> AssistSatelliteConfiguration:
        words, settings = self._controls.wake_words, self._controls.settings
        available = [AssistSatelliteWakeWord(word, word.replace("_", " "), []) for word in words]
        return AssistSatelliteConfiguration(
            available, settings.wake_words if settings else [], len(words)
        )

    async def async_set_configuration(self, config: AssistSatelliteConfiguration) -> None:
        if not config.active_wake_words:
            raise ServiceValidationError(translation_domain=DOMAIN, translation_key="no_wake_word")
        await self._controls.change(wake_words=config.active_wake_words)

    def on_pipeline_event(self, event: assist_pipeline.PipelineEvent) -> None:
        """Each exchange gets the events of its own run."""

    async def async_internal_announce(
        self, message: str | None = None, *args: Any, **kwargs: Any
    ) -> None:
        if holds_announcements(self.hass) and not self._is_asked_for():
            if message:
                notify_house(self.hass, message, f"quiet_{hash(message)}")
            return
        await self._async_wait_for_turn()
        await super().async_internal_announce(message, *args, **kwargs)

    async def async_internal_start_conversation(self, *args: Any, **kwargs: Any) -> None:
        await self._async_wait_for_turn()
        await super().async_internal_start_conversation(*args, **kwargs)

    async def async_internal_ask_question(
        self, *args: Any, **kwargs: Any
    ) -> AssistSatelliteAnswer | None:
        await self._async_wait_for_turn()
        return await super().async_internal_ask_question(*args, **kwargs)

    async def _async_wait_for_turn(self) -> None:
        """Home Assistant would cancel a request in progress, and the person get no answer.

        An automation or script that the request itself has started cannot wait for its end.
        """
        if self._room and not self._is_asked_for():
            await self._room.let_conversation_end()

    def _is_asked_for(self) -> bool:
        log = current_chat_log.get()
        return bool(log and log.turn_active and log.conversation_id == self._conversation_id)

    async def async_announce(self, announcement: AssistSatelliteAnnouncement) -> None:
        await self._async_announce(announcement)

    async def async_start_conversation(
        self, start_announcement: AssistSatelliteAnnouncement
    ) -> None:
        room, question = self._room, self._ask_question_future

        async def listen(turn: Turn) -> None:
            assert room is not None
            if question is None:
                return await room.converse(turn)
            answer = None
            try:
                answer = await room.overhear(turn) or None
            finally:
                if not question.done():
                    question.set_result(answer)

        await self._async_announce(start_announcement, listen)

    async def _async_announce(
        self,
        what: AssistSatelliteAnnouncement,
        then: Callable[[Turn], Awaitable[None]] | None = None,
    ) -> None:
        hass = self.hass
        speech = tts.async_get_stream(hass, what.tts_token) if what.tts_token else None
        message = (
            from_wav(speech.async_stream_result()) if speech else from_url(hass, what.media_id)
        )
        chime = from_url(hass, what.preannounce_media_id) if what.preannounce_media_id else None
        try:
            if self._room is None:
                raise ConnectionResetError
            heard = await self._room.announce(chime, message, then)
        except NoSoundError as error:
            raise HomeAssistantError(
                translation_domain=DOMAIN, translation_key="no_sound"
            ) from error
        except ConnectionError as error:
            raise HomeAssistantError(
                translation_domain=DOMAIN, translation_key="satellite_gone"
            ) from error
        # The wake word begins a request, which must not be taken for the answer.
        if not heard and self._ask_question_future:
            raise HomeAssistantError(translation_domain=DOMAIN, translation_key="interrupted")

    def assistant(self) -> Assistant:
        """For a conversation that begins now."""
        assistant = self._assistant()
        assistant.extra_prompt, self._extra_system_prompt = self._extra_system_prompt, None
        if assistant.agent and assistant.agent.client:
            warming = assistant.agent.client.warm_up()
            self._entry.async_create_background_task(self.hass, warming, "Teya connections")
        return assistant

    def drop_question(self) -> None:
        self._assistant().drop_question()

    def transcriber(self, assistant: Assistant, languages: int) -> Transcriber:
        pipeline = assistant.pipeline
        engine = stt.async_get_speech_to_text_engine(self.hass, pipeline.stt_engine or "")
        if not isinstance(engine, TeyaTranscription):
            return Transcriber(assistant.transcribe)
        return engine.transcriber("" if languages > 1 else pipeline.stt_language or "")

    async def async_voice(self) -> Voice:
        return await async_own_voice(self.hass, self._assistant().pipeline)

    def show(self, state: AssistSatelliteState) -> None:
        self._set_state(state)

    def on_timings(self, timings: Timings) -> None:
        note_timings(self.hass, self._entry.entry_id, timings)

    def on_wake(self, wake_word: str) -> bool:
        self._bell.on_wake()
        # Home Assistant's set-up wizard tests the wake word this way.
        if (intercept := self._wake_word_intercept_future) and not intercept.done():
            intercept.set_result(wake_word.replace("_", " "))
            return False
        return True

    def on_dismissed(self) -> None:
        self._bell.on_dismissed()

    def on_settings(self, settings: Settings) -> None:
        self._controls.show(settings)

    def on_turn_over(self) -> None:
        self.tts_response_finished()
        self._entry.async_create_task(self.hass, self._bell.forget_silenced())
        self._rehearse_soon()

    @callback
    def _on_started(self, _: HomeAssistant) -> None:
        self.async_on_remove(self._bell.start())
        self._rehearse_soon()

    def _assistant(self) -> Assistant:
        pipeline = assist_pipeline.async_get_pipeline(self.hass, self._resolve_pipeline())
        entity = self.hass.data[DATA_COMPONENT].get_entity(pipeline.conversation_engine)
        return Assistant(
            self.hass,
            pipeline,
            entity.agent if isinstance(entity, TeyaConversation) else None,
            self.device_entry.id if self.device_entry else None,
            self.entity_id,
            self._conversation_id,
            partial(setattr, self, "_conversation_id"),
        )

    def _set_room(self, room: Room | None) -> None:
        self._reach.set_room(room)
        self._controls.room = room
        self._controls.show(None)
        self._bell.send_countdowns()
        self.async_write_ha_state()

    @callback
    def _rehearse_soon(self) -> None:
        async def rehearse() -> None:
            assistant = self._assistant()
            voices = await assistant.voices()
            await async_identify(self.hass, "", [*voices])  # Loads its model.
            for language, voice in voices.items():
                if assistant.agent:
                    await assistant.agent.prepare(language)
                await voice.rehearse()

        if self._room and self.hass.state is CoreState.running:
            self._entry.async_create_background_task(self.hass, rehearse(), "Teya phrases")
