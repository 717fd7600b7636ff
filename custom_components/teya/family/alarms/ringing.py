"""What happens when an alarm is due."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from itertools import takewhile

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...language.wording import Wording
from ...storage.alerts import Alert
from ..alert_phones import send_elsewhere
from ..lateness import minutes_late, worth_ringing
from ..rooms import find_room
from ..schedule import SCHEDULE, due, each_time, occurrence_id
from ..snoozing import going_off

# How long a satellite can keep ringing the alarms without Home Assistant.
_TOLD_AHEAD = timedelta(days=8)


async def async_ring(hass: HomeAssistant, alarm: Alert) -> None:
    room = find_room(hass, alarm.device_id, alarm.language)
    if room and worth_ringing(due(alarm)):
        wording = await room.wording()
        going_off(hass, alarm)
        speech = _words(alarm, wording) if wording.translated else alarm.text
        if await room.ring(occurrence_id(alarm), speech):
            return
    await send_elsewhere(hass, alarm, partial(_words, alarm))


def _words(alarm: Alert, wording: Wording) -> str:
    if minutes_late(due(alarm)):
        speech = wording.say("alarm_late", when=wording.moment(due(alarm)))
    else:
        speech = wording.say("alarm_rings", time=wording.clock(dt_util.as_local(due(alarm)).time()))
    return f"{speech} {alarm.text}." if alarm.text else speech


def coming_alarms(hass: HomeAssistant, device_id: str | None) -> Iterator[Alert]:
    """Each time that one will ring there."""
    now = dt_util.utcnow()
    for alert in hass.data[SCHEDULE].alerts if SCHEDULE in hass.data else ():
        if alert.kind == "alarm" and alert.device_id == device_id:
            soon = takewhile(lambda each: due(each) < now + _TOLD_AHEAD, each_time(alert))
            yield from (each for each in soon if due(each) > now)
