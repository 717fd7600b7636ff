""" "Turn off the lights in ten minutes": a device command that waits, and outlasts a restart.

It must be one of Home Assistant's own sentences, so no model acts while nobody is listening.
"""

from contextlib import suppress

import probatio
from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent

from ..const import CONF_DOORS
from ..entity import assistant_options
from ..family.alert_phones import send_elsewhere
from ..family.alerts import ONCE, add_alert, new_alert, timing
from ..family.arguments import short_text
from ..family.feature import CannotError, Feature, Outcome, Request, Tool, async_request
from ..family.lateness import minutes_late
from ..family.schedule import due
from ..language.wording import Wording, async_get_wording
from ..storage.alerts import Alert
from .devices import async_try_sentence, only_tells

# A restart takes this long. After a power cut, nobody expects the heater to come on.
_STILL_WANTED_MINUTES = 10


async def run_later(
    request: Request,
    command: str,
    time: str | None = None,
    day: str | None = None,
    in_seconds: int | None = None,
) -> Outcome:
    intents: list[str] = []
    await _try(request, command, intents)
    if all(map(only_tells, intents)):
        raise probatio.Invalid("Not a known command. Word it like: turn off NAME")
    when = timing(request, day, time, in_seconds, None)
    alert = new_alert(request, "command", command, when, request.device_id, request.speaker_id)
    return await add_alert(request, alert)


async def async_carry_out(hass: HomeAssistant, alert: Alert) -> None:
    def not_done(wording: Wording) -> str:
        return wording.say("command_failed", text=alert.text, when=wording.moment(due(alert)))

    if minutes_late(due(alert)) <= _STILL_WANTED_MINUTES:
        wording, context = await async_get_wording(hass, alert.language), Context(alert.user_id)
        request = await async_request(hass, wording, context, alert.device_id, None)
        with suppress(CannotError, HomeAssistantError):
            if (response := await _try(request, alert.text)) and not response.error_code:
                return
    await send_elsewhere(hass, alert, not_done)


async def _try(
    request: Request, command: str, rehearsed: list[str] | None = None
) -> intent.IntentResponse | None:
    hass = request.hass
    user_input = conversation.ConversationInput(
        text=command,
        context=request.context,
        conversation_id=None,
        device_id=request.device_id,
        satellite_id=None,
        language=request.wording.language,
        agent_id=conversation.HOME_ASSISTANT_AGENT,
    )
    log = conversation.ChatLog(hass, request.turn_id)
    doors = assistant_options(hass).get(CONF_DOORS, [])
    return await async_try_sentence(
        request, user_input, log, doors, has_model=False, rehearsed=rehearsed
    )


_COMMAND = {
    probatio.Required("command", description="Like: turn off the desk lamp"): short_text(200)
}

FEATURE = Feature(
    "later",
    (
        Tool(
            run_later,
            "Carry out a device command later.",
            probatio.Schema(_COMMAND | ONCE),
            in_room=True,
        ),
    ),
)
