"""The admin's actions for teaching Teya a member's voice, and deleting it."""

import probatio
from homeassistant.const import ATTR_DEVICE_ID
from homeassistant.core import HomeAssistant, ServiceCall
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_register_admin_service
from homeassistant.util.ulid import ulid_now

from .const import DOMAIN
from .family.feature import Call, CannotError, async_request
from .family.household import find_member
from .family.members import Member
from .family.rooms import own_room
from .family.voices.keeping import async_forget_voice
from .family.voices.learning import async_give_lesson
from .language.wording import async_get_wording
from .tool_actions import refusal

_WHO = {probatio.Required("who"): cv.string}


def async_register_voice_actions(hass: HomeAssistant) -> None:
    in_a_room = probatio.Schema(_WHO | {probatio.Required(ATTR_DEVICE_ID): cv.string})
    async_register_admin_service(hass, DOMAIN, "learn_voice", _learn, in_a_room)
    async_register_admin_service(hass, DOMAIN, "forget_voice", _forget, probatio.Schema(_WHO))


async def _learn(call: ServiceCall) -> None:
    member = await _member(call)
    if (room := own_room(call.hass, call.data[ATTR_DEVICE_ID])) is None:
        raise ServiceValidationError(translation_domain=DOMAIN, translation_key="no_satellite")
    try:
        await async_give_lesson(call.hass, room, member, ulid_now(), trusted=True)
    except CannotError as error:
        raise refusal(error.outcome.speech) from None


async def _forget(call: ServiceCall) -> None:
    await async_forget_voice(call.hass, (await _member(call)).id)


async def _member(call: ServiceCall) -> Member:
    wording, who = await async_get_wording(call.hass, call.hass.config.language), call.data["who"]
    request = await async_request(call.hass, wording, call.context, None, None)
    try:
        member = find_member(request, who, Call(call.service, {}))
    except CannotError as error:
        raise refusal(error.outcome.speech) from None
    if member is None:
        raise refusal(wording.say("no_such_member", name=who))
    return member
