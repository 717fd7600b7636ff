"""The actions for reading memories and dreams, each as far as its caller may."""

import probatio
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_register_admin_service
from homeassistant.util import dt as dt_util

from .const import DOMAIN
from .family.feature import async_request
from .family.members import members
from .family.memory.audience import Audience, audience_of
from .family.memory.dreaming import async_dream
from .family.memory.fading import vividness
from .family.memory.mind import MIND, Mind
from .family.memory.morning import ChangedSinceError, NotInLogError, async_reverse, describe
from .language.wording import async_get_wording
from .storage.dream_log import async_load_log
from .tool_actions import running_entry

_NOTHING = probatio.Schema({})


def async_register_memory_actions(hass: HomeAssistant) -> None:
    register, only = hass.services.async_register, SupportsResponse.ONLY
    register(DOMAIN, "list_memories", _list, _NOTHING, only)
    register(DOMAIN, "dream_log", _log, _NOTHING, only)
    register(
        DOMAIN, "reverse_dream", _reverse, probatio.Schema({probatio.Required("id"): cv.string})
    )
    async_register_admin_service(hass, DOMAIN, "dream", _dream, _NOTHING, SupportsResponse.OPTIONAL)


async def _list(call: ServiceCall) -> ServiceResponse:
    mind, audience = await _caller(call)
    names, now = {each.id: each.name for each in members(call.hass)}, dt_util.utcnow()
    return {
        "memories": [
            {
                "id": each.id,
                "text": each.text,
                "about": each.member_id and names.get(each.member_id, "a former member"),
                "kind": each.kind,
                "asked": each.asked,
                "learnt": dt_util.as_local(each.created_at).isoformat(timespec="seconds"),
                "strength": round(vividness(each, now), 3),
            }
            for each in sorted(mind.memories.living.values(), key=lambda each: each.created_at)
            if audience.may_see(each)
        ]
    }


async def _dream(call: ServiceCall) -> ServiceResponse:
    mind, audience = await _caller(call)
    review, log = await async_dream(mind)
    return {"review": review, "changes": [*describe(mind.memories, log, audience)]}


async def _log(call: ServiceCall) -> ServiceResponse:
    mind, audience = await _caller(call)
    return {"changes": [*describe(mind.memories, await async_load_log(call.hass), audience)]}


async def _reverse(call: ServiceCall) -> None:
    mind, audience = await _caller(call, changes=True)
    try:
        await async_reverse(mind, call.data["id"].strip(), audience)
    except NotInLogError:
        raise ServiceValidationError(
            translation_domain=DOMAIN, translation_key="not_in_dream_log"
        ) from None
    except ChangedSinceError:
        raise ServiceValidationError(
            translation_domain=DOMAIN, translation_key="changed_since"
        ) from None


async def _caller(call: ServiceCall, *, changes: bool = False) -> tuple[Mind, Audience]:
    hass = call.hass
    running_entry(hass)
    await (mind := hass.data[MIND]).memories.load()
    wording = await async_get_wording(hass, hass.config.language)
    request = await async_request(hass, wording, call.context, None, None)
    if changes and not request.may_change:
        raise Unauthorized(call.context)
    return mind, audience_of(request)
