"""What is said, or shown, when a timer ends."""

from homeassistant.components.timer_list import TimerItem
from homeassistant.core import HomeAssistant

from ...language.wording import Wording, async_get_wording
from ..lateness import minutes_late
from ..phones import notify_house
from .running import timer_name


def finished_words(timer: TimerItem, wording: Wording) -> str:
    name = timer_name(timer, wording)
    if minutes := minutes_late(timer.ended_at):
        return wording.say("timer_late", timer=name, duration=wording.duration(minutes * 60))
    return wording.say("timer_done", timer=name)


async def async_notify_finished(hass: HomeAssistant, timer: TimerItem) -> None:
    """For a timer that has nothing to ring on."""
    wording = await async_get_wording(hass, hass.config.language)
    notify_house(hass, finished_words(timer, wording), timer.timer_id)
