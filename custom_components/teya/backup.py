"""Keeping Teya's database consistent in Home Assistant's backups."""

from homeassistant.core import HomeAssistant

from .storage.database import async_hold_still


async def async_pre_backup(hass: HomeAssistant) -> None:
    await async_hold_still(hass, still=True)


async def async_post_backup(hass: HomeAssistant) -> None:
    await async_hold_still(hass, still=False)
