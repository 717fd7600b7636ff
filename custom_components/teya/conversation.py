"""Teya as a conversation agent."""

from typing import Literal

from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .account import AssistantEntry
from .agent.prompt import DEFAULT_PERSONA
from .agent.routing import Agent
from .const import CONF_DOORS, CONF_PERSONA
from .entity import device_info

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: AssistantEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([TeyaConversation(hass, entry)])


class TeyaConversation(conversation.ConversationEntity):
    _attr_has_entity_name = True
    _attr_name = None
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL
    _attr_supports_streaming = True

    def __init__(self, hass: HomeAssistant, entry: AssistantEntry) -> None:
        self._attr_unique_id = entry.unique_id
        self._attr_device_info = device_info(entry)
        self.agent = Agent(
            hass,
            entry.runtime_data.client,
            entry.runtime_data.chat_model,
            entry.options.get(CONF_PERSONA) or DEFAULT_PERSONA,
            entry.options.get(CONF_DOORS, []),
        )

    @property
    def supported_languages(self) -> Literal["*"]:
        return MATCH_ALL

    async def async_prepare(self, language: str | None = None) -> None:
        await self.agent.prepare(language or self.hass.config.language)

    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        return await self.agent.answer(user_input, chat_log)
