""" "Turn off the alarm", said just after it has rung, must not cancel tomorrow's."""

from datetime import timedelta

from homeassistant.util import dt as dt_util

from ...storage.alerts import Alert
from ..alerts import cancelling
from ..feature import Outcome, Plan, Request
from ..rooms import find_room
from ..schedule import SCHEDULE, due
from ..snoozing import original_id, snoozed_id
from ..timers.tools import dismiss, ringing_timers

_JUST_RANG = timedelta(minutes=30)


def just_rang(request: Request) -> list[Alert]:
    """In this room or, if none did here, in any."""
    now = dt_util.utcnow()
    rang = [
        each.alert
        for each in request.hass.data[SCHEDULE].went_off.values()
        if each.alert.kind == "alarm" and now - each.at < _JUST_RANG
    ]
    return [each for each in rang if each.device_id == request.device_id] or rang


def snoozes(rang: list[Alert], alarms: list[Alert]) -> list[Alert]:
    ids = {*map(snoozed_id, rang)}
    return [each for each in alarms if each.id in ids]


def stopping(request: Request, alarms: list[Alert]) -> Plan | None:
    """None if nothing has rung."""
    timers, rang, wording = ringing_timers(request), just_rang(request), request.wording
    if not (timers or rang):
        return None

    async def stop() -> Outcome:
        okay = await dismiss(request, timers)
        for alarm in rang:
            if room := find_room(request.hass, alarm.device_id, alarm.language):
                await room.silence()
        if pending := snoozes(rang, alarms):
            return await cancelling(request, pending).carry_out()
        ids = {*map(original_id, rang)}
        if coming := [each for each in alarms if each.id in ids] or (alarms if rang else []):
            return Outcome(wording.say("rings_next", when=wording.moment(due(coming[0]))))
        return okay

    return Plan(stop)
