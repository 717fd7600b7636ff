"""Where an alarm or a reminder goes when no room has it."""

import asyncio
from collections.abc import Callable

from homeassistant.core import HomeAssistant

from ..language.wording import Wording, async_get_wording
from ..storage.alerts import EVERYONE, Alert
from .feature import Request
from .members import Member, member_by_id, members
from .phones import async_notify_member, notify_house
from .schedule import occurrence_id


def phone_owners(hass: HomeAssistant, alert: Alert) -> list[Member]:
    """A child's goes to whoever set it. An unknown voice's, which was no secret, to the adults."""
    people = [
        *filter(None, (member_by_id(hass, each) for each in (alert.member_id, alert.asker_id)))
    ]
    with_phones = [member for member in members(hass) if member.notify]
    if alert.member_id == EVERYONE:
        return with_phones
    if own := [member for member in people if member.notify][:1]:
        return own
    return [] if alert.user_id else [member for member in with_phones if not member.child]


def elsewhere_note(request: Request, alert: Alert) -> str:
    """Where it goes if it is not for a room."""
    owners, wording = phone_owners(request.hass, alert), request.wording
    if not owners:
        return wording.say("to_notifications")
    if len(owners) > 1:
        return wording.say("to_phones", names=wording.all_of(each.name for each in owners))
    phrase = "to_your_phone" if owners == [request.speaker] else "to_their_phone"
    return wording.say(phrase, name=owners[0].name)


async def send_elsewhere(
    hass: HomeAssistant, alert: Alert, words: Callable[[Wording], str]
) -> bool:
    """Returns whether a phone has it. If not, it is among Home Assistant's notifications."""

    async def send(owner: Member) -> bool:
        wording = await async_get_wording(hass, owner.language or alert.language)
        return await async_notify_member(hass, owner, words(wording))

    if any(await asyncio.gather(*map(send, phone_owners(hass, alert)))):
        return True
    notify_house(hass, words(await async_get_wording(hass, alert.language)), occurrence_id(alert))
    return False
