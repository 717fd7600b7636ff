"""Home Assistant in this process, where its clock can be moved, with Teya and the stand-in."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from homeassistant import loader
from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import frame
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_test_home_assistant

from tests.standin import KEY, StandIn

NAMES = ("Anna", "Marc", "Leo")


@dataclass(frozen=True)
class Home:
    hass: HomeAssistant
    mistral: StandIn

    async def act(self, name: str, **data: str) -> Any:
        return await self.hass.services.async_call("teya", name, data, True, return_response=True)

    async def say(self, text: str) -> None:
        """In a conversation of its own."""
        await conversation.async_converse(
            self.hass, text, None, Context(), "en", "conversation.teya"
        )

    async def settle(self) -> None:
        await self.hass.async_block_till_done(wait_background_tasks=True)


@asynccontextmanager
async def open_home() -> AsyncIterator[Home]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, ".storage").mkdir()
        async with StandIn() as mistral, async_test_home_assistant(config_dir=folder) as hass:
            frame.async_setup(hass)
            hass.data.pop(loader.DATA_CUSTOM_COMPONENTS)
            await async_setup_component(hass, "homeassistant", {})
            entry = MockConfigEntry(
                domain="teya",
                title="Teya",
                unique_id="assistant",
                data={"api_key": KEY, "server_url": mistral.url},
                subentries_data=[
                    {"subentry_type": "member", "title": name, "data": {}, "unique_id": None}
                    for name in NAMES
                ],
            )
            entry.add_to_hass(hass)
            await hass.config_entries.async_setup(entry.entry_id)
            yield Home(hass, mistral)
            await hass.config_entries.async_unload(entry.entry_id)
            await hass.async_stop(force=True)
