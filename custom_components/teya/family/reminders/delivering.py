"""What happens when a reminder is due."""

import asyncio
from contextlib import suppress
from datetime import datetime
from functools import partial

from homeassistant.components import conversation
from homeassistant.const import Platform
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.util import dt as dt_util

from ...const import ASSISTANT_ID
from ...entity import find_entity_id
from ...language.wording import Wording
from ...storage.alerts import Alert
from ..alert_phones import send_elsewhere
from ..lateness import minutes_late
from ..members import is_away, member_by_id
from ..quiet_hours import quiet_until
from ..rooms import Room, find_room
from ..schedule import SCHEDULE, due
from ..snoozing import acknowledge, going_off, is_acknowledgement

# Time to answer with the wake word, after the microphone has closed.
ANSWER_SECONDS = 10


async def async_remind(hass: HomeAssistant, reminder: Alert) -> None:
    member = member_by_id(hass, reminder.member_id)
    room = find_room(hass, reminder.device_id, reminder.language)
    quiet_ends = quiet_until(hass, dt_util.utcnow())
    at_once = room is None or quiet_ends or (member and is_away(hass, member))
    if room and not at_once and await _acknowledged(hass, room, reminder):
        return
    on_phone = await send_elsewhere(hass, reminder, partial(_words, hass, reminder))
    if room and at_once and not on_phone:  # The room is all that is left.
        if quiet_ends:
            await _wait_until(hass, quiet_ends)
        await _acknowledged(hass, room, reminder)


async def _acknowledged(hass: HomeAssistant, room: Room, reminder: Alert) -> bool:
    """Only "okay" or "later" counts, since a television also talks."""
    async with hass.data[SCHEDULE].one_at_a_time[reminder.device_id]:
        wording = await room.wording()
        heard = going_off(hass, reminder).heard
        answer = await room.ask(
            _words(hass, reminder, wording) if wording.translated else reminder.text
        )
        if answer is None:
            return heard.is_set()
        if is_acknowledgement(answer, wording):
            acknowledge(hass, reminder.device_id)
        elif wording.opens_with(answer, "snoozing"):
            agent = find_entity_id(hass, Platform.CONVERSATION, ASSISTANT_ID)
            result = await conversation.async_converse(
                hass, answer, None, Context(), wording.language, agent, reminder.device_id
            )
            await room.say(result.response.speech["plain"]["speech"])
        with suppress(TimeoutError):
            await asyncio.wait_for(heard.wait(), ANSWER_SECONDS)
        return heard.is_set()


def _words(hass: HomeAssistant, reminder: Alert, wording: Wording) -> str:
    if member := member_by_id(hass, reminder.member_id):
        speech = wording.say("reminding_member", name=member.name, text=reminder.text)
    else:
        speech = wording.say("reminding", text=reminder.text)
    if minutes_late(due(reminder)):
        speech += " " + wording.say("reminder_late", when=wording.moment(due(reminder)))
    return speech


async def _wait_until(hass: HomeAssistant, moment: datetime) -> None:
    reached = asyncio.Event()
    cancel = async_track_point_in_utc_time(hass, callback(lambda _: reached.set()), moment)
    try:
        await reached.wait()
    finally:
        cancel()
