"""The hours in which Teya does not speak unless it is spoken to."""

from datetime import datetime, timedelta

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..const import CONF_QUIET_ANNOUNCEMENTS, CONF_QUIET_FROM, CONF_QUIET_UNTIL
from ..entity import assistant_options
from .days import instant, parse_time


def quiet_until(hass: HomeAssistant, at: datetime) -> datetime | None:
    """None if that moment is outside quiet hours."""
    options = assistant_options(hass)
    if not (options.get(CONF_QUIET_FROM) and options.get(CONF_QUIET_UNTIL)):
        return None
    start, end = (parse_time(options[key]) for key in (CONF_QUIET_FROM, CONF_QUIET_UNTIL))
    local = dt_util.as_local(at)
    clock = local.time()
    if not (start <= clock < end if start <= end else clock >= start or clock < end):
        return None
    day = local.date() + timedelta(clock >= end)
    return instant(datetime.combine(day, end), dt_util.get_default_time_zone())


def holds_announcements(hass: HomeAssistant) -> bool:
    """Automations' too, unless the family relies on one, as for a smoke alarm."""
    wanted = assistant_options(hass).get(CONF_QUIET_ANNOUNCEMENTS, True)
    return bool(wanted and quiet_until(hass, dt_util.utcnow()))
