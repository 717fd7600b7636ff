"""What the family calls an entity."""

from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent


def spoken_names(hass: HomeAssistant, state: State) -> list[str]:
    """Its name, then its aliases."""
    entry = er.async_get(hass).async_get(state.entity_id)
    aliases = intent.async_get_entity_aliases(hass, entry, state=state)
    return list(dict.fromkeys([state.name, *aliases]))
