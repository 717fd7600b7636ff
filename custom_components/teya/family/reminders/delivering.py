"""What happens when a reminder is due."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import replace
from functools import partial

from homeassistant.components import conversation
from homeassistant.const import Platform
from homeassistant.core import Context, HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ...const import ASSISTANT_ID
from ...entity import find_entity_id
from ...language.wording import Wording
from ...storage.alerts import Alert
from ...storage.database import StorageError
from ..alert_phones import send_elsewhere
from ..lateness import minutes_late
from ..members import is_away, member_by_id
from ..quiet_hours import quiet_until
from ..rooms import Room, find_room
from ..schedule import SCHEDULE, due, occurrence_id
from ..snoozing import acknowledge, going_off, is_acknowledgement, once_more

# Time to answer with the wake word, after the microphone has closed.
ANSWER_SECONDS = 10

# Outlasts a reload, after which a delivery that was cut short begins again.
_SPOKEN = HassKey[deque[str]]("teya_spoken_reminders")


async def async_remind(hass: HomeAssistant, reminder: Alert) -> None:
    member = member_by_id(hass, reminder.member_id)
    spoken = occurrence_id(reminder) in hass.data.setdefault(_SPOKEN, deque(maxlen=50))
    room = None if spoken else find_room(hass, reminder.device_id, reminder.language)
    quiet_ends = quiet_until(hass, dt_util.utcnow())
    phone_first = quiet_ends or (member and is_away(hass, member))
    if room and not phone_first and await _acknowledged(hass, room, reminder):
        return
    on_phone = await send_elsewhere(hass, reminder, partial(_words, hass, reminder))
    if not room or on_phone:
        return
    if quiet_ends:
        clock = (await room.wording()).clock(dt_util.as_local(due(reminder)).time())
        held = replace(once_more(reminder, quiet_ends), text=f"{reminder.text} ({clock})")
        with suppress(StorageError):
            await hass.data[SCHEDULE].change(put=[held])
    elif phone_first:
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
        hass.data[_SPOKEN].append(occurrence_id(reminder))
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
