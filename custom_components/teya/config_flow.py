"""Setting up the assistant with a Mistral key, and pairing satellites."""

from collections.abc import Mapping
from typing import Any

import probatio
from homeassistant.config_entries import (
    SOURCE_USER,
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryFlow,
    FlowType,
    OptionsFlow,
)
from homeassistant.const import CONF_API_KEY, CONF_HOST, CONF_PORT
from homeassistant.core import callback
from homeassistant.data_entry_flow import section
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.selector import TextSelector, TextSelectorConfig, TextSelectorType
from homeassistant.helpers.service_info.zeroconf import ZeroconfServiceInfo

from .account import async_forget_account
from .const import ASSISTANT_ID, CONF_PAIRING_KEY, CONF_SERVER_URL, DOMAIN
from .credentials import FormError, async_check_account, async_check_satellite
from .entity import assistant_entry, is_assistant
from .family.members import SUBENTRY_TYPE
from .furnishing import async_furnish, offer
from .link.events import DEFAULT_PORT
from .member_flow import MemberFlow
from .mistral.client import DEFAULT_SERVER_URL
from .options_flow import TeyaOptionsFlow

_ADVANCED = "advanced"
_SECRET = TextSelector(TextSelectorConfig(type=TextSelectorType.PASSWORD))
_SERVER = probatio.Schema(
    {
        probatio.Optional(CONF_SERVER_URL): TextSelector(
            TextSelectorConfig(type=TextSelectorType.URL)
        )
    }
)
_ACCOUNT = probatio.Schema(
    {
        probatio.Optional(CONF_API_KEY): _SECRET,
        probatio.Optional(_ADVANCED): section(_SERVER, {"collapsed": True}),
    }
)
_NEW_KEY = probatio.Schema({probatio.Required(CONF_API_KEY): _SECRET})
_PAIRING = probatio.Schema({probatio.Required(CONF_PAIRING_KEY): str})
_ADDRESS = probatio.Schema(
    {probatio.Required(CONF_HOST): str, probatio.Required(CONF_PORT, default=DEFAULT_PORT): cv.port}
)

type Input = dict[str, Any] | None


class TeyaConfigFlow(ConfigFlow, domain=DOMAIN):
    _discovered: dict[str, Any]
    _account: dict[str, Any]

    @staticmethod
    @callback
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        return TeyaOptionsFlow()

    @classmethod
    @callback
    def async_supports_options_flow(cls, config_entry: ConfigEntry) -> bool:
        return is_assistant(config_entry)

    @classmethod
    @callback
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        return {SUBENTRY_TYPE: MemberFlow} if is_assistant(config_entry) else {}

    async def async_step_user(self, user_input: Input = None) -> ConfigFlowResult:
        """The first entry is the assistant, and each further one a satellite."""
        if user_input is None and assistant_entry(self.hass):
            return await self.async_step_satellite()
        await self.async_set_unique_id(ASSISTANT_ID, raise_on_progress=False)
        self._abort_if_unique_id_configured()
        return await self._account_step("user", _ACCOUNT, user_input, None)

    async def async_step_furnish(self, user_input: Input = None) -> ConfigFlowResult:
        self._abort_if_unique_id_configured()
        if user_input is None and (schema := offer(self.hass)):
            return self.async_show_form(step_id="furnish", data_schema=schema)
        options = await async_furnish(self.hass, user_input or {})
        return self.async_create_entry(title="Teya", data=self._account, options=options)

    async def async_step_reconfigure(self, user_input: Input = None) -> ConfigFlowResult:
        entry = self._get_reconfigure_entry()
        if is_assistant(entry):
            return await self._account_step("reconfigure", _ACCOUNT, user_input, entry)
        return await self.async_step_move()

    async def async_step_reauth(self, entry_data: Mapping[str, Any]) -> ConfigFlowResult:
        if is_assistant(self._get_reauth_entry()):
            return await self.async_step_reauth_confirm()
        return await self.async_step_pair_again()

    async def async_step_reauth_confirm(self, user_input: Input = None) -> ConfigFlowResult:
        entry = self._get_reauth_entry()
        if user_input is not None:
            user_input[_ADVANCED] = {CONF_SERVER_URL: entry.data[CONF_SERVER_URL]}
        return await self._account_step("reauth_confirm", _NEW_KEY, user_input, entry)

    async def async_step_satellite(self, user_input: Input = None) -> ConfigFlowResult:
        return await self._satellite_step(
            "satellite", _ADDRESS.extend(_PAIRING.schema), user_input, {}
        )

    async def async_step_pair(self, user_input: Input = None) -> ConfigFlowResult:
        return await self._satellite_step("pair", _PAIRING, user_input, self._discovered)

    async def async_step_pair_again(self, user_input: Input = None) -> ConfigFlowResult:
        entry = self._get_reauth_entry()
        return await self._satellite_step("pair_again", _PAIRING, user_input, entry.data, entry)

    async def async_step_move(self, user_input: Input = None) -> ConfigFlowResult:
        entry = self._get_reconfigure_entry()
        return await self._satellite_step("move", _ADDRESS, user_input, entry.data, entry)

    async def async_step_zeroconf(self, discovery_info: ZeroconfServiceInfo) -> ConfigFlowResult:
        satellite_id = discovery_info.properties.get("id")
        if not satellite_id or satellite_id == ASSISTANT_ID:
            return self.async_abort(reason="not_a_satellite")
        self._discovered = {CONF_HOST: discovery_info.host, CONF_PORT: discovery_info.port}
        entry = await self.async_set_unique_id(satellite_id)
        if entry and CONF_PAIRING_KEY in entry.data:
            await self._follow(entry, discovery_info)
        self._abort_if_unique_id_configured()
        name = discovery_info.properties.get("name") or discovery_info.host
        self.context["title_placeholders"] = {"name": name}
        return await self.async_step_pair()

    async def _follow(self, entry: ConfigEntry, found: ZeroconfServiceInfo) -> None:
        """Anyone can advertise an id, so a new address has to prove the key first."""
        addresses = [str(address) for address in found.ip_addresses]
        if entry.data[CONF_HOST] in addresses and entry.data[CONF_PORT] == found.port:
            return
        try:
            data, _ = await async_check_satellite({**entry.data, **self._discovered})
        except FormError:
            return
        self.hass.config_entries.async_update_entry(entry, data=data)

    async def _account_step(
        self, step_id: str, schema: probatio.Schema, user_input: Input, entry: ConfigEntry | None
    ) -> ConfigFlowResult:
        errors = {}
        if user_input is not None:
            server_url = user_input.get(_ADVANCED, {}).get(CONF_SERVER_URL) or DEFAULT_SERVER_URL
            try:
                data = await async_check_account(
                    self.hass, user_input.get(CONF_API_KEY, ""), server_url
                )
            except FormError as error:
                errors = error.errors
            else:
                if entry is None:
                    self._account = data
                    return await self.async_step_furnish()
                await async_forget_account(self.hass)
                return self.async_update_reload_and_abort(entry, data_updates=data)
        elif entry and schema is _ACCOUNT:
            user_input = {**entry.data, _ADVANCED: entry.data}
        schema = self.add_suggested_values_to_schema(schema, user_input)
        return self.async_show_form(step_id=step_id, data_schema=schema, errors=errors)

    async def _satellite_step(
        self,
        step_id: str,
        schema: probatio.Schema,
        user_input: Input,
        known: Mapping[str, Any],
        entry: ConfigEntry | None = None,
    ) -> ConfigFlowResult:
        errors = {}
        if user_input is not None:
            try:
                data, identity = await async_check_satellite({**known, **user_input})
            except FormError as error:
                errors = error.errors
            else:
                if (
                    await self.async_set_unique_id(identity.id, raise_on_progress=False)
                    is not entry
                ):
                    self._abort_if_unique_id_configured(updates=data, reload_on_update=False)
                if entry is None:
                    return await self._create_satellite(identity.name, data)
                # No reload is needed: the next redial reads the entry.
                return self.async_update_and_abort(entry, unique_id=identity.id, data=data)
        shown = user_input or {key: known[key] for key in (CONF_HOST, CONF_PORT) if key in known}
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(schema, shown),
            description_placeholders=self.context.get("title_placeholders"),
            errors=errors,
        )

    async def _create_satellite(self, name: str, data: dict[str, Any]) -> ConfigFlowResult:
        """Someone who starts from a discovered satellite is led on to the Mistral key."""
        if assistant_entry(self.hass):
            return self.async_create_entry(title=name, data=data)
        flow = await self.hass.config_entries.flow.async_init(
            DOMAIN, context={"source": SOURCE_USER}
        )
        return self.async_create_entry(
            title=name, data=data, next_flow=(FlowType.CONFIG_FLOW, flow["flow_id"])
        )
