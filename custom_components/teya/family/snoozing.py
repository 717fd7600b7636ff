"""Answering an alarm or a reminder that has just gone off in this room."""

from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..language.wording import Wording
from ..storage.alerts import Alert
from .alerts import take_back_alert
from .feature import CannotError, Inverse, Outcome, Request
from .schedule import SCHEDULE, WentOff

SNOOZE_SECONDS = 9 * 60
# Added to the id, so that snoozing twice leaves one copy.
_SNOOZED = "+"
_SNOOZE_WITHIN = timedelta(minutes=15)
_ACKNOWLEDGE_WITHIN = timedelta(minutes=1)


def going_off(hass: HomeAssistant, alert: Alert) -> WentOff:
    last = hass.data[SCHEDULE].went_off[alert.device_id or ""] = WentOff(alert, dt_util.utcnow())
    return last


async def snooze(request: Request, seconds: int = SNOOZE_SECONDS) -> Outcome:
    """Whatever last went off in this room goes off once more."""
    schedule = request.hass.data[SCHEDULE]
    if not (last := _just_went_off(request)):
        raise CannotError(request.wording.say("nothing_to_snooze"))
    again = once_more(last, dt_util.utcnow() + timedelta(seconds=seconds))
    await schedule.change(put=[again])
    acknowledge(request.hass, request.device_id)
    speech = request.wording.say("snoozed", duration=request.wording.duration(seconds))
    return Outcome(speech, inverse=Inverse.of(take_back_alert, alert_id=again.id))


def original_id(alert: Alert) -> str:
    return alert.id.removesuffix(_SNOOZED)


def snoozed_id(alert: Alert) -> str:
    return original_id(alert) + _SNOOZED


def once_more(alert: Alert, at: datetime) -> Alert:
    return replace(alert, id=snoozed_id(alert), at=at, rule=None)


def _just_went_off(request: Request) -> Alert | None:
    last = request.hass.data[SCHEDULE].went_off.get(request.device_id or "")
    return last.alert if last and dt_util.utcnow() - last.at < _SNOOZE_WITHIN else None


def is_acknowledgement(text: str, wording: Wording) -> bool:
    return wording.means(text, "agreeing", "acknowledging")


def acknowledge(hass: HomeAssistant, device_id: str | None) -> bool:
    """Someone in the room has heard it. Returns whether that is news."""
    last = hass.data[SCHEDULE].went_off.get(device_id or "")
    if not last or last.heard.is_set() or dt_util.utcnow() - last.at > _ACKNOWLEDGE_WITHIN:
        return False
    last.heard.set()
    return True
