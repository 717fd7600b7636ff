"""All that remembering needs, for as long as the assistant is loaded."""

from collections.abc import Awaitable, Callable
from functools import partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ...const import CONF_SEND_MEMORIES
from ...mistral.chat import ChatModel
from ...mistral.client import Client
from ..members import members
from .beliefs import names
from .history import History
from .keeping import Memories
from .meanings import Meanings

MIND = HassKey["Mind"]("teya_mind")


class Mind:
    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        client: Client | None,
        model: Callable[[], ChatModel],
    ) -> None:
        self.hass, self.entry, self.client, self.model = hass, entry, client, model
        self.confided_to = client if entry.options.get(CONF_SEND_MEMORIES, True) else None
        """For embedding and dreaming."""
        self.meanings = Meanings(hass, entry, self.confided_to)
        self.memories: Memories = Memories(hass, lambda: self.meanings.catch_up(self.memories))
        earlier = hass.data.get(MIND)  # Saving the options must not end anyone's conversation.
        self.history: History = earlier.history if earlier else History()
        self.second_thoughts: dict[str, Callable[[Mind], Awaitable[None]]] = (
            earlier.second_thoughts if earlier else {}
        )
        """What brings back each thing that has just been forgotten."""

    @property
    def names(self) -> frozenset[str]:
        return names(members(self.hass))

    @property
    def in_background(self) -> Callable[..., object]:
        return partial(self.entry.async_create_background_task, self.hass, name="Teya memory")
