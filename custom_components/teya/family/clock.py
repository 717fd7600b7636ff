"""Telling the time. The model has it in its prompt."""

import probatio
from homeassistant.util import dt as dt_util

from ..language.times import When
from ..language.wording import Wording
from .feature import Call, Feature, Outcome, Request, Slots, Tool


async def tell_time(request: Request) -> Outcome:
    wording = request.wording
    return Outcome(wording.say("time_is", time=wording.clock(dt_util.now().time())))


def _asks_time(slots: Slots, _wording: Wording) -> Call | None:
    return Call("tell_time", {}) if slots.get("when", When()) == When() else None


FEATURE = Feature(
    "clock",
    (Tool(tell_time, "", probatio.Schema({}), writes=False, offered=False),),
    sentences={"TeyaTime": _asks_time},
)
