"""Teya's actions."""

from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.service import async_register_admin_service

from .const import DOMAIN
from .entity import assistant_entry
from .memory_actions import async_register_memory_actions
from .self_test import async_self_test
from .tool_actions import async_register_tools
from .transfer import async_register_transfer_actions
from .voice_actions import async_register_voice_actions


def async_setup_services(hass: HomeAssistant) -> None:
    async_register_tools(hass)
    async_register_voice_actions(hass)
    async_register_memory_actions(hass)
    async_register_transfer_actions(hass)
    async_register_admin_service(
        hass, DOMAIN, "self_test", _self_test, supports_response=SupportsResponse.OPTIONAL
    )


async def _self_test(call: ServiceCall) -> ServiceResponse:
    entry = assistant_entry(call.hass)
    if not entry or entry.state is not ConfigEntryState.LOADED or not entry.runtime_data.client:
        raise ServiceValidationError(translation_domain=DOMAIN, translation_key="no_key")
    checks = await async_self_test(entry.runtime_data, entry.runtime_data.client)
    if call.return_response:
        return {
            "ok": all(check.ok for check in checks.values()),
            "checks": {name: vars(check) for name, check in checks.items()},
        }
    lines = (
        f"- {name}: {'passed' if check.ok else '**failed**'} in {check.seconds} s, {check.detail}"
        for name, check in checks.items()
    )
    persistent_notification.async_create(
        call.hass, "\n".join(lines), "Teya self-test", "teya_self_test"
    )
    return None
