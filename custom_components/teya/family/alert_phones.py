"""Where an alarm or a reminder goes when no room has it."""

from collections.abc import Callable

from homeassistant.core import HomeAssistant

from ..language.wording import Wording, async_get_wording
from ..storage.alerts import Alert
from .feature import Request
from .members import Member, member_by_id, members
from .phones import async_notify_member, notify_house
from .schedule import occurrence_id


def phone_owner(hass: HomeAssistant, alert: Alert) -> Member | None:
    """A child's alert goes to whoever set it, and an unknown voice's to the only phone there is."""
    people = [member_by_id(hass, alert.member_id), member_by_id(hass, alert.asker_id)]
    with_phones = [member for member in members(hass) if member.notify]
    if not any(people) and len(with_phones) == 1:
        return with_phones[0]
    return next((member for member in people if member and member.notify), None)


def elsewhere_note(request: Request, alert: Alert) -> str:
    """Where it goes if it is not for a room."""
    owner = phone_owner(request.hass, alert)
    if owner is None:
        return request.wording.say("to_notifications")
    phrase = "to_your_phone" if owner == request.speaker else "to_their_phone"
    return request.wording.say(phrase, name=owner.name)


async def send_elsewhere(
    hass: HomeAssistant, alert: Alert, words: Callable[[Wording], str]
) -> bool:
    """Returns whether a phone has it. If not, it is among Home Assistant's notifications."""
    owner = phone_owner(hass, alert)
    wording = await async_get_wording(hass, (owner and owner.language) or alert.language)
    if owner and await async_notify_member(hass, owner, words(wording)):
        return True
    notify_house(hass, words(wording), occurrence_id(alert))
    return False
