"""Setting, changing, cancelling and reading timers."""

from datetime import timedelta
from typing import TypedDict, Unpack

import probatio
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.components.timer_list import TimerListEntity, TimerStatus
from homeassistant.util import dt as dt_util

from ...const import ASSISTANT_ID, DOMAIN
from ...language.matching import closest
from ...link.events import RING_SECONDS
from ..feature import Call, CannotError, Outcome, Request, Tool, ask_which, short_text
from .running import Timer, all_timers, area_names, describe, device_of, timer_lists, timer_name

MAX_SECONDS = 24 * 3600


class Which(TypedDict, total=False):
    """How a request picks out a timer."""

    label: str
    set_for_seconds: int
    area: str


async def set_timer(request: Request, seconds: int, label: str | None = None) -> Outcome:
    wording = request.wording
    _check_length(request, seconds)
    label = _bare(request, label) or None
    if label:
        timer = wording.say("named_timer", label=label)
        speech = wording.say("named_timer_set", timer=timer, duration=wording.duration(seconds))
    else:
        speech = wording.say("timer_set", duration=wording.duration(seconds))

    lists = timer_lists(request)
    manager = request.hass.data[TIMER_DATA]
    here = request.device_id
    keeper = next((each for each in lists if here and device_of(each) == here), None)
    if keeper is None and here and manager.is_timer_device(here):
        minutes, rest = divmod(seconds, 60)
        hours, minutes = divmod(minutes, 60)
        parts = hours or None, minutes or None, rest or None
        manager.start_timer(here, *parts, language=wording.language, name=label)
        return Outcome(speech)
    if keeper is None:  # Typed, with nothing nearby that could ring.
        keeper = next((each for each in lists if _is_assistants(each)), None)
        speech += " " + wording.say("timer_notifies")
    if keeper is None:
        raise CannotError(wording.say("not_allowed"))
    await keeper.async_create_timer(name=label, duration=timedelta(seconds=seconds))
    return Outcome(speech)


async def change_timer(
    request: Request, add_seconds: int = 0, paused: bool | None = None, **which: Unpack[Which]
) -> Outcome:
    if paused and await _dismiss_ringing(request, **which):  # "Stop", in some languages
        return Outcome(request.wording.say("okay"))
    change = {"add_seconds": add_seconds} | ({} if paused is None else {"paused": paused})
    timers = _matching(request, **which)
    # "Resume the timer" can only mean one that is paused, and the other way round.
    timers = [timer for timer in timers if timer.paused != paused] or timers
    timer = _single(request, timers, Call("change_timer", {**change, **which}))
    timer_id, wording = timer.item.timer_id, request.wording
    if timer.seconds_left + add_seconds <= 0:
        name, left = timer_name(timer.item, wording), wording.duration(timer.seconds_left)
        raise CannotError(wording.say("timer_too_short", timer=name, duration=left))
    _check_length(request, timer.seconds_left + add_seconds)
    if add_seconds:
        await timer.keeper.async_add_time(timer_id, timedelta(seconds=add_seconds))
    if paused is not None:
        keeper = timer.keeper
        await (keeper.async_pause_timer if paused else keeper.async_unpause_timer)(timer_id)
    changed = next(each for each in all_timers(request) if each.item.timer_id == timer_id)
    return Outcome(describe(request, changed))


async def cancel_timer(request: Request, all: bool = False, **which: Unpack[Which]) -> Outcome:
    wording = request.wording
    if not all and await _dismiss_ringing(request, **which):
        return Outcome(wording.say("okay"))
    timers = _matching(request, **which)
    if not all:
        timers = [_single(request, timers, Call("cancel_timer", {**which}))]
    for timer in timers:
        await timer.keeper.async_cancel_timer(timer.item.timer_id)
    if len(timers) > 1:
        return Outcome(wording.say("timers_cancelled", count=len(timers)))
    return Outcome(wording.say("timer_cancelled", timer=timer_name(timers[0].item, wording)))


async def read_timers(request: Request, **which: Unpack[Which]) -> Outcome:
    timers = _matching(request, **which)
    return Outcome(" ".join(describe(request, timer) for timer in timers))


def _is_assistants(entity: TimerListEntity) -> bool:
    return (entity.platform.platform_name, entity.unique_id) == (DOMAIN, ASSISTANT_ID)


def _check_length(request: Request, seconds: int) -> None:
    if seconds > MAX_SECONDS:
        wording = request.wording
        raise CannotError(wording.say("timer_too_long", duration=wording.duration(MAX_SECONDS)))


def _bare(request: Request, label: str | None) -> str:
    """ "The pasta timer" is labelled "pasta"."""
    said = request.wording.without_opening(label or "", "articles").split()
    return " ".join(word for word in said if not request.wording.mentions(word, "timer"))


def _narrow(
    request: Request,
    timers: list[Timer],
    label: str | None = None,
    set_for_seconds: int | None = None,
    area: str | None = None,
) -> list[Timer]:
    if set_for_seconds:
        timers = [timer for timer in timers if timer.seconds == set_for_seconds]
    # "The kitchen timer" may be a label or a room, whichever way the sentence was read.
    for name in filter(None, (_bare(request, label), area)):
        timers = closest(name, timers, lambda timer: timer.item.name or "") or [
            timer for timer in timers if closest(name, area_names(request, timer), str)
        ]
    return timers


def _matching(request: Request, **which: Unpack[Which]) -> list[Timer]:
    if not (running := [timer for timer in all_timers(request) if timer.running]):
        raise CannotError(request.wording.say("no_timers"))
    if not (timers := _narrow(request, running, **which)):
        raise CannotError(request.wording.say("no_such_timer"))
    return timers


def _single(request: Request, timers: list[Timer], call: Call) -> Timer:
    """This room's timers come first. Of those that cannot be told apart, the newest counts."""
    timers = [timer for timer in timers if timer.device_id == request.device_id] or timers
    labels = [timer.item.name for timer in timers]
    choices = {}
    for timer in timers:
        label, length = timer.item.name, request.wording.duration(timer.seconds)
        spoken = f"{label} {length}" if label and labels.count(label) > 1 else label or length
        which = {"set_for_seconds": timer.seconds} | ({"label": label} if label else {})
        choices[spoken] = Call(call.tool, call.arguments | which)
    if len(choices) == 1:
        return timers[-1]
    if "set_for_seconds" in call.arguments and None in labels:
        return [timer for timer in timers if not timer.item.name][-1]
    raise ask_which(request, choices)


async def _dismiss_ringing(request: Request, **which: Unpack[Which]) -> bool:
    """ "Stop the timer" while one rings must not cancel another that is still running."""
    since = dt_util.utcnow() - timedelta(seconds=RING_SECONDS)
    ringing = [
        timer
        for timer in all_timers(request)
        if timer.device_id == request.device_id
        and timer.item.status is TimerStatus.FINISHED
        and (timer.item.ended_at or since) > since
    ]
    ringing = _narrow(request, ringing, **which)
    for timer in ringing:
        assert isinstance(timer.keeper, TimerListEntity)  # The manager forgets finished timers.
        await timer.keeper.async_remove_timer(timer.item.timer_id)
    return bool(ringing)


_SECONDS = probatio.All(probatio.Coerce(int), probatio.Range(min=1))
_LABEL = {probatio.Optional("label", description="Its name, if one was said"): short_text(60)}
_WHICH = _LABEL | {
    probatio.Optional("set_for_seconds", description="Picks one by its first length"): _SECONDS,
    probatio.Optional("area"): short_text(100),
}
_CHANGE = {
    probatio.Optional("add_seconds", description="Negative to shorten"): probatio.Coerce(int),
    probatio.Optional("paused"): bool,
}

TOOLS = (
    Tool(
        set_timer,
        "Start a countdown timer.",
        probatio.Schema({probatio.Required("seconds"): _SECONDS} | _LABEL),
    ),
    Tool(
        change_timer, "Extend, shorten, pause or resume a timer.", probatio.Schema(_WHICH | _CHANGE)
    ),
    Tool(
        cancel_timer,
        "Cancel a timer, or all of them.",
        probatio.Schema(_WHICH | {probatio.Optional("all"): bool}),
    ),
    Tool(read_timers, "Get the time left on timers.", probatio.Schema(_WHICH), writes=False),
)
