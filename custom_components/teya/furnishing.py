"""Set-up's offer of a calendar and a list, for a home that has none that Teya could use."""

import logging
from typing import Any

import probatio
from homeassistant.components.calendar.const import CalendarEntityFeature
from homeassistant.config_entries import SOURCE_USER
from homeassistant.const import ATTR_SUPPORTED_FEATURES, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import selector

from .const import CONF_CALENDAR, CONF_SHOPPING_LIST
from .family.names import is_offered
from .language.wording import async_get_wording

_LOGGER = logging.getLogger(__name__)

CALENDAR = selector.EntitySelector(selector.EntitySelectorConfig(domain=Platform.CALENDAR))
LIST = selector.EntitySelector(selector.EntitySelectorConfig(domain=Platform.TODO))

# The option, and the integration that can make one, with the field that takes its name.
_MAKERS = {
    CONF_CALENDAR: ("local_calendar", "calendar_name"),
    CONF_SHOPPING_LIST: ("local_todo", "todo_list_name"),
}


def offer(hass: HomeAssistant) -> probatio.Schema | None:
    """Calendars are not exposed by default, so one that exists may need choosing instead."""
    calendars = [
        state.entity_id
        for state in hass.states.async_all(Platform.CALENDAR)
        if state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & CalendarEntityFeature.CREATE_EVENT
    ]
    fields: dict[probatio.Marker, Any] = {}
    for option, there, picker in (
        (CONF_CALENDAR, calendars, CALENDAR),
        (CONF_SHOPPING_LIST, hass.states.async_entity_ids(Platform.TODO), LIST),
    ):
        if not any(is_offered(hass, entity_id, ()) for entity_id in there):
            if there:
                fields[probatio.Optional(option)] = picker
            fields[probatio.Optional(f"create_{option}", default=not there)] = bool
    return probatio.Schema(fields) if fields else None


async def async_furnish(hass: HomeAssistant, answers: dict[str, Any]) -> dict[str, str]:
    """Returns the assistant's first options."""
    wording = await async_get_wording(hass, hass.config.language)
    options = {option: answers[option] for option in _MAKERS if option in answers}
    for option, (domain, field) in _MAKERS.items():
        if option not in options and answers.get(f"create_{option}"):
            result = await hass.config_entries.flow.async_init(
                domain, context={"source": SOURCE_USER}, data={field: wording.say(f"new_{option}")}
            )
            entry = result.get("result")
            if entry and (
                made := er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
            ):
                options[option] = made[0].entity_id
            else:
                _LOGGER.warning(
                    "%s made nothing (%s). Choose one in Teya's options",
                    domain,
                    result.get("reason"),
                )
    return options
