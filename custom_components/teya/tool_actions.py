"""Each of Teya's tools as a Home Assistant action."""

from datetime import date, time
from functools import partial
from typing import Any

from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.const import ATTR_DEVICE_ID
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import device_registry as dr

from .agent.actions import Actions
from .agent.features import TOOLS
from .const import DOMAIN
from .entity import assistant_entry
from .family.feature import Call, Tool, async_request
from .language.wording import async_get_wording


def async_register_tools(hass: HomeAssistant) -> None:
    for _, tool in TOOLS.values():
        if tool.action_name:
            hass.services.async_register(
                DOMAIN,
                tool.action_name,
                partial(_run, tool),
                supports_response=SupportsResponse.OPTIONAL
                if tool.writes
                else SupportsResponse.ONLY,
            )


async def _run(tool: Tool, call: ServiceCall) -> ServiceResponse:
    hass = call.hass
    running_entry(hass)
    arguments = {name: _as_tools_take(value) for name, value in call.data.items()}
    device_id = arguments.pop(ATTR_DEVICE_ID, None) if tool.in_room else None
    if device_id is not None and not dr.async_get(hass).async_get(str(device_id)):
        raise ServiceValidationError(translation_domain=DOMAIN, translation_key="no_such_device")
    wording = await async_get_wording(hass, hass.config.language)
    request = await async_request(hass, wording, call.context, device_id, None)
    [done] = await Actions(request).run([Call(tool.name, arguments)])
    if not done.outcome or done.outcome.failed:
        reason = done.outcome.speech if done.outcome else str(done.result.data["error"])
        raise refusal(reason)
    return {"speech": done.outcome.speech, **done.outcome.data}


def running_entry(hass: HomeAssistant) -> ConfigEntry:
    if not (entry := assistant_entry(hass)) or entry.state is not ConfigEntryState.LOADED:
        raise ServiceValidationError(translation_domain=DOMAIN, translation_key="not_running")
    return entry


def refusal(reason: str) -> ServiceValidationError:
    return ServiceValidationError(
        translation_domain=DOMAIN,
        translation_key="refused",
        translation_placeholders={"reason": reason},
    )


def _as_tools_take(value: Any) -> Any:
    """YAML reads an unquoted date as one."""
    return value.isoformat() if isinstance(value, date | time) else value
