"""What is said, or shown, when a timer ends."""

from datetime import timedelta

from homeassistant.components import persistent_notification
from homeassistant.components.timer_list import TimerItem
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...language.clauses import speakable
from ...language.wording import Wording, async_get_wording
from .running import timer_name

_ON_TIME = timedelta(seconds=30)


def lateness(timer: TimerItem) -> timedelta:
    now = dt_util.utcnow()
    return now - (timer.ended_at or now)


def finished_words(timer: TimerItem, wording: Wording) -> str:
    name, late = timer_name(timer, wording), lateness(timer)
    if late < _ON_TIME:
        return wording.say("timer_done", timer=name)
    minutes = max(1, round(late / timedelta(minutes=1)))
    return wording.say("timer_late", timer=name, duration=wording.duration(minutes * 60))


async def async_notify_finished(hass: HomeAssistant, timer: TimerItem) -> None:
    """For a timer that has nothing to ring on."""
    wording = await async_get_wording(hass, hass.config.language)
    # Notifications are Markdown, and a label is only text.
    text = speakable(finished_words(timer, wording)).replace("<", "&lt;")
    persistent_notification.async_create(hass, text, "Teya")
