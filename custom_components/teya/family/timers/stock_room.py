"""Getting someone's attention through a satellite that is not Teya's."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from homeassistant.components.assist_satellite import AssistSatelliteEntity
from homeassistant.components.assist_satellite.const import DATA_COMPONENT
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ...const import DOMAIN
from ...language.wording import Wording, async_get_wording
from .keepers import ready_keeper

# They connect some time after Home Assistant has started.
_WAIT_SECONDS = 30
_ANNOUNCE_SECONDS = 60


@dataclass(frozen=True)
class StockRoom:
    hass: HomeAssistant
    device_id: str
    language: str

    @property
    def satellite(self) -> AssistSatelliteEntity | None:
        for entity in self.hass.data[DATA_COMPONENT].entities:
            entry = entity.registry_entry
            if entry and entry.device_id == self.device_id and entry.platform != DOMAIN:
                return entity
        return None

    async def wording(self) -> Wording:
        return await async_get_wording(self.hass, self.language)

    async def say(self, speech: str) -> bool:
        if not await within(_WAIT_SECONDS, lambda: self.satellite and self.satellite.available):
            return False
        assert self.satellite
        try:
            async with asyncio.timeout(_ANNOUNCE_SECONDS):
                await self.satellite.async_internal_announce(speech)
        except (HomeAssistantError, NotImplementedError, TimeoutError):
            return False
        return True

    async def ask(self, speech: str) -> str | None:
        """Most of them cannot listen without the wake word."""
        return "" if await self.say(speech) else None

    async def sample_voice(self, speech: str) -> None:
        return None

    async def ring(self, ring_id: str, speech: str) -> bool:
        """A timer that ends at once is the one way to make them ring until someone stops it."""
        await within(_WAIT_SECONDS, lambda: ready_keeper(self.hass, self.device_id))
        said = bool(speech and self.satellite and await self.say(speech))
        if keeper := ready_keeper(self.hass, self.device_id):
            await keeper.start(1, None)
        return said or keeper is not None

    async def silence(self) -> None:
        """Only someone in the room can."""


async def within(seconds: int, condition: Callable[[], object]) -> bool:
    """Home Assistant has no event for a device that begins to take timers."""
    for _ in range(seconds):
        if condition():
            break
        await asyncio.sleep(1)
    return bool(condition())
