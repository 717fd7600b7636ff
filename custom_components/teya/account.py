"""The household's Mistral account: its client, its catalogue and what its owner must fix."""

import logging
from dataclasses import asdict
from datetime import timedelta
from typing import Any, Self

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_API_KEY, CONF_MODEL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.storage import Store
from homeassistant.helpers.update_coordinator import DataUpdateCoordinator, UpdateFailed

from .const import CONF_SERVER_URL, DOMAIN
from .mistral.catalog import Catalog, fetch_catalog
from .mistral.chat import ChatModel
from .mistral.client import DEFAULT_SERVER_URL, Client
from .mistral.errors import MistralError, Problem

_LOGGER = logging.getLogger(__name__)

_RETRY_SECONDS = 60

type AssistantEntry = ConfigEntry[Account]


def _catalog_cache(hass: HomeAssistant) -> Store[dict[str, Any]]:
    return Store(hass, 1, f"{DOMAIN}.catalog")


class Account(DataUpdateCoordinator[Catalog]):
    config_entry: AssistantEntry
    client: Client | None = None
    """None without a key."""

    @classmethod
    async def create(cls, hass: HomeAssistant, entry: AssistantEntry) -> Self:
        """Never fails for lack of Mistral: lists and timers must work without it."""
        account = cls(hass, _LOGGER, config_entry=entry, name="Mistral's models and voices")
        account.data = Catalog()
        if not (key := entry.data[CONF_API_KEY]):
            await async_forget_account(hass)
            return account
        server_url = entry.data.get(CONF_SERVER_URL, DEFAULT_SERVER_URL)
        account.client = await Client.create(hass, key, server_url, account._report)
        account.update_interval = timedelta(days=1)
        if saved := await _catalog_cache(hass).async_load():
            account.data = Catalog.from_dict(saved)
            entry.async_create_background_task(hass, account.async_refresh(), "Teya catalogue")
        else:
            await account.async_refresh()
        return account

    def chat_model(self) -> ChatModel:
        return self.data.chat_model(self.config_entry.options.get(CONF_MODEL))

    async def _async_update_data(self) -> Catalog:
        if self.client is None:
            return self.data
        try:
            catalog = await fetch_catalog(self.client)
        except MistralError as error:
            raise UpdateFailed(str(error), retry_after=_RETRY_SECONDS) from error
        await _catalog_cache(self.hass).async_save(asdict(catalog))
        return catalog

    @callback
    def _report(self, problem: Problem | None) -> None:
        if problem is None:
            ir.async_delete_issue(self.hass, DOMAIN, Problem.NO_BILLING)
        elif problem is Problem.WRONG_KEY:
            self.config_entry.async_start_reauth(self.hass)
        elif problem is Problem.NO_BILLING:
            ir.async_create_issue(
                self.hass,
                DOMAIN,
                Problem.NO_BILLING,
                is_fixable=False,
                severity=ir.IssueSeverity.ERROR,
                translation_key=Problem.NO_BILLING,
            )


async def async_forget_account(hass: HomeAssistant) -> None:
    ir.async_delete_issue(hass, DOMAIN, Problem.NO_BILLING)
    await _catalog_cache(hass).async_remove()
