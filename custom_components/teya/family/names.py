"""Which entities Teya may use, and what the family calls them."""

from collections.abc import Container

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent

from .feature import Request


def is_offered(hass: HomeAssistant, entity_id: str, chosen: Container[str | None]) -> bool:
    """Chosen in Teya's settings, or exposed to Assist."""
    return entity_id in chosen or async_should_expose(hass, conversation.DOMAIN, entity_id)


def usable_state(request: Request, entity_id: str, chosen: Container[str | None]) -> State | None:
    if is_offered(request.hass, entity_id, chosen) and request.may(POLICY_READ, entity_id):
        return request.hass.states.get(entity_id)
    return None


def spoken_names(hass: HomeAssistant, state: State) -> list[str]:
    """Its name, then its aliases."""
    entry = er.async_get(hass).async_get(state.entity_id)
    aliases = intent.async_get_entity_aliases(hass, entry, state=state)
    return list(dict.fromkeys([state.name, *aliases]))


def area_names(hass: HomeAssistant, device_id: str | None) -> list[str]:
    device = device_id and dr.async_get(hass).async_get(device_id)
    area_id = device and dr.async_get_effective_area_id(hass, device)
    area = area_id and ar.async_get(hass).async_get_area(area_id)
    return [area.name, *area.aliases] if area else []
