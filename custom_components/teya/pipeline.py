"""The Assist pipeline that set-up creates, so that nothing else needs configuring."""

import logging
from collections.abc import Iterable
from typing import Any

from homeassistant.components import conversation, stt, tts
from homeassistant.components.assist_pipeline import (
    Pipeline,
    async_get_pipeline,
    async_get_pipelines,
    async_update_pipeline,
)
from homeassistant.components.assist_pipeline.runtime import KEY_ASSIST_PIPELINE
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import MATCH_ALL, Platform
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.collection import CollectionChange
from homeassistant.helpers.event import async_track_state_added_domain
from homeassistant.util import language as language_util

from .account import AssistantEntry
from .const import ASSISTANT_ID, CONF_PIPELINE
from .entity import assistant_entry, find_entity_id

_LOGGER = logging.getLogger(__name__)


def own_pipeline(hass: HomeAssistant, entry: ConfigEntry | None = None) -> Pipeline | None:
    entry = entry or assistant_entry(hass)
    wanted = entry and entry.data.get(CONF_PIPELINE)
    return next((each for each in async_get_pipelines(hass) if each.id == wanted), None)


async def async_keep_pipeline(hass: HomeAssistant, entry: AssistantEntry) -> None:
    """Create it once. After that it is the user's, and only its gaps are filled."""
    store = hass.data[KEY_ASSIST_PIPELINE].pipeline_store
    if CONF_PIPELINE not in entry.data:
        await _create(hass, entry)
    await _fill_gaps(hass, entry)
    await _keep_commands_with_teya(hass)

    @callback
    def on_new_engine(_: Event[EventStateChangedData] | None = None) -> None:
        entry.async_create_task(hass, _fill_gaps(hass, entry), eager_start=False)

    async def on_edit(_: Iterable[CollectionChange]) -> None:
        await _keep_commands_with_teya(hass)

    engines = [Platform.STT, Platform.TTS]
    entry.async_on_unload(async_track_state_added_domain(hass, engines, on_new_engine))
    entry.async_on_unload(entry.runtime_data.async_add_listener(on_new_engine))
    entry.async_on_unload(store.async_add_change_set_listener(on_edit))


async def async_remove_pipeline(hass: HomeAssistant, entry: ConfigEntry) -> None:
    if KEY_ASSIST_PIPELINE not in hass.data or not (pipeline := own_pipeline(hass, entry)):
        return
    store = hass.data[KEY_ASSIST_PIPELINE].pipeline_store
    if store.async_get_preferred_item() == pipeline.id:
        others = [each for each in async_get_pipelines(hass) if each.id != pipeline.id]
        if not others:  # Home Assistant needs one.
            await async_update_pipeline(
                hass, pipeline, conversation_engine=conversation.HOME_ASSISTANT_AGENT
            )
            return
        store.async_set_preferred_item(others[0].id)
    await store.async_delete_item(pipeline.id)


async def _create(hass: HomeAssistant, entry: AssistantEntry) -> None:
    store = hass.data[KEY_ASSIST_PIPELINE].pipeline_store
    preferred = async_get_pipeline(hass)
    blanks = (
        "stt_engine",
        "stt_language",
        "tts_engine",
        "tts_language",
        "tts_voice",
        "wake_word_entity",
        "wake_word_id",
    )
    pipeline = await store.async_create_item(
        {
            "name": "Teya",
            "language": hass.config.language,
            "conversation_engine": find_entity_id(hass, Platform.CONVERSATION, ASSISTANT_ID),
            "conversation_language": MATCH_ALL,
        }
        | dict.fromkeys(blanks)
    )
    hass.config_entries.async_update_entry(entry, data={**entry.data, CONF_PIPELINE: pipeline.id})
    # Only in place of the stock one. A preferred assistant that someone has set up stays.
    if (
        preferred.conversation_engine == conversation.HOME_ASSISTANT_AGENT
        and not preferred.stt_engine
    ):
        store.async_set_preferred_item(pipeline.id)


async def _fill_gaps(hass: HomeAssistant, entry: AssistantEntry) -> None:
    """Use Voxtral, or else a Wyoming engine. No other cloud is chosen for the user."""
    if not (pipeline := own_pipeline(hass, entry)):
        return
    registry = er.async_get(hass)
    has_key = entry.runtime_data.client is not None
    changes: dict[str, Any] = {}
    for kind, current in ((Platform.STT, pipeline.stt_engine), (Platform.TTS, pipeline.tts_engine)):
        own = find_entity_id(hass, kind, ASSISTANT_ID)
        if current and (has_key or current != own):
            continue
        candidates = [own] if has_key and own else []
        # With a key, an empty catalogue only means that Mistral has not answered yet.
        if not has_key or entry.runtime_data.data.voices:
            candidates += [
                entity_id
                for entity_id in hass.states.async_entity_ids(kind)
                if (found := registry.async_get(entity_id)) and found.platform == "wyoming"
            ]
        engine, language = _first_able(hass, kind, candidates, pipeline.language)
        if engine != current:
            changes |= {f"{kind}_engine": engine, f"{kind}_language": language}
            if kind is Platform.TTS:
                changes["tts_voice"] = (
                    _first_voice(hass, engine, language) if engine != own else None
                )
    if changes:
        await async_update_pipeline(hass, pipeline, **changes)


def _first_able(
    hass: HomeAssistant, kind: Platform, candidates: list[str], language: str
) -> tuple[str | None, str | None]:
    find = stt.async_get_speech_to_text_engine if kind is Platform.STT else tts.get_engine_instance
    for entity_id in candidates:
        engine = find(hass, entity_id)
        spoken = (engine.supported_languages if engine else None) or []
        if matches := language_util.matches(language, spoken, hass.config.country):
            return entity_id, matches[0]
    return None, None


def _first_voice(hass: HomeAssistant, entity_id: str | None, language: str | None) -> str | None:
    """Piper ignores the language. Its default voice is English unless its owner chose another."""
    if not entity_id or not language or language.startswith("en"):
        return None
    engine = tts.get_engine_instance(hass, entity_id)
    voices = engine.async_get_supported_voices(language) if engine else None
    return voices[0].voice_id if voices else None


async def _keep_commands_with_teya(hass: HomeAssistant) -> None:
    """Teya tries local commands first anyway. HA's own attempt would go round the door guard."""
    agent = find_entity_id(hass, Platform.CONVERSATION, ASSISTANT_ID)
    for pipeline in async_get_pipelines(hass):
        if pipeline.conversation_engine == agent and pipeline.prefer_local_intents:
            _LOGGER.info("Teya handles local commands itself, so %s no longer does", pipeline.name)
            await async_update_pipeline(hass, pipeline, prefer_local_intents=False)
