"""A satellite's settings, as its entities see them. The satellite is what keeps them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.exceptions import HomeAssistantError

from ..const import DOMAIN
from ..link.events import Settings
from .room import Room

type SatelliteEntry = ConfigEntry[Controls]


class Controls:
    def __init__(self) -> None:
        self.room: Room | None = None
        self.wake_words: list[str] = []
        """Those that it can listen for."""
        self.settings: Settings | None = None
        """None while it is away."""
        self.listeners: set[Callable[[], None]] = set()

    def show(self, settings: Settings | None) -> None:
        self.settings = settings
        for listener in self.listeners:
            listener()

    async def change(self, **changes: Any) -> None:
        try:
            if not (self.room and self.settings):
                raise ConnectionResetError
            self.show(settings := replace(self.settings, **changes))
            if settings.muted:
                self.room.drop_request()
            await self.room.tell(settings)
        except OSError as error:
            raise HomeAssistantError(
                translation_domain=DOMAIN, translation_key="satellite_gone"
            ) from error
