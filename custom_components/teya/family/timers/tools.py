"""Setting, changing, cancelling and reading timers."""

from datetime import timedelta
from functools import partial
from typing import TypedDict, Unpack

import probatio
from homeassistant.components.timer_list import TimerListEntity, TimerStatus
from homeassistant.util import dt as dt_util

from ...language.matching import closest
from ...link.events import RING_SECONDS
from ..arguments import optional, short_text, whole
from ..feature import Call, CannotError, Inverse, Outcome, Plan, Request, Tool, always, ask_which
from ..names import area_names
from .keepers import assistants_keeper, ready_keeper
from .running import Timer, all_timers, describe, timer_name, usable_keepers
from .stock_timers import async_keep
from .undoing import restore_timers, take_back_timer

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

    keeper = ready_keeper(request.hass, request.device_id)
    if keeper is None:  # Typed, with nothing nearby that could ring.
        keeper = assistants_keeper(request.hass)
        speech += " " + wording.say("timer_notifies")
    if keeper is None or keeper not in usable_keepers(request):
        raise CannotError(wording.say("not_allowed"))
    timer_id = await keeper.start(seconds, label)
    [row] = (Timer(keeper, item).row for item in keeper.items if item.timer_id == timer_id)
    await async_keep(request.hass, keeper)
    return Outcome(speech, inverse=Inverse.of(take_back_timer, timer=row))


async def change_timer(
    request: Request, add_seconds: int = 0, paused: bool | None = None, **which: Unpack[Which]
) -> Outcome:
    if paused and (ringing := ringing_timers(request, **which)):  # "Stop", in some languages
        return await dismiss(request, ringing)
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
    if not add_seconds and paused in (None, timer.paused):
        return Outcome(describe(request, timer))
    inverse = Inverse.of(restore_timers, timers=[timer.row], cancelled=False)
    store = timer.keeper.store
    if add_seconds:
        await store.async_add_time(timer_id, timedelta(seconds=add_seconds))
    if paused is not None:
        await (store.async_pause_timer if paused else store.async_unpause_timer)(timer_id)
    changed = next(each for each in all_timers(request) if each.item.timer_id == timer_id)
    await async_keep(request.hass, timer.keeper)
    return Outcome(describe(request, changed), inverse=inverse)


async def cancel_timer(request: Request, all: bool = False, **which: Unpack[Which]) -> Plan:
    wording = request.wording
    if not all and (ringing := ringing_timers(request, **which)):
        return Plan(partial(dismiss, request, ringing))
    timers = _matching(request, **which)
    if not all:
        timers = [_single(request, timers, Call("cancel_timer", {**which}))]
    names = [timer_name(timer.item, wording) for timer in timers]

    async def cancel() -> Outcome:
        inverse = Inverse.of(restore_timers, timers=[each.row for each in timers], cancelled=True)
        for timer in timers:
            await timer.keeper.store.async_cancel_timer(timer.item.timer_id)
            await async_keep(request.hass, timer.keeper)
        if len(timers) > 1:
            return Outcome(wording.say("timers_cancelled", count=len(timers)), inverse=inverse)
        return Outcome(wording.say("timer_cancelled", timer=names[0]), inverse=inverse)

    return Plan(cancel, names)


async def read_timers(request: Request, **which: Unpack[Which]) -> Outcome:
    timers = _matching(request, **which)
    return Outcome(" ".join(describe(request, timer) for timer in timers))


def _check_length(request: Request, seconds: int) -> None:
    if seconds > MAX_SECONDS:
        wording = request.wording
        raise CannotError(wording.say("timer_too_long", duration=wording.duration(MAX_SECONDS)))


def _bare(request: Request, label: str | None) -> str:
    """ "The pasta timer" is labelled "pasta"."""
    wording = request.wording
    return wording.without(wording.without_opening(label or "", "articles"), "timer")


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
            timer
            for timer in timers
            if closest(name, area_names(request.hass, timer.keeper.device_id), str)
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
    timers = [timer for timer in timers if timer.keeper.device_id == request.device_id] or timers
    labels = [timer.item.name for timer in timers]
    choices = {}
    for timer in timers:
        label, length = timer.item.name, request.wording.duration(timer.seconds)
        spoken = f"{label} {length}" if label and labels.count(label) > 1 else label or length
        which = {"set_for_seconds": timer.seconds} | ({"label": label} if label else {})
        choices[spoken] = call.with_(**which)
    if len(choices) == 1:
        return timers[-1]
    if "set_for_seconds" in call.arguments and None in labels:
        return [timer for timer in timers if not timer.item.name][-1]
    raise ask_which(request, choices)


def ringing_timers(request: Request, **which: Unpack[Which]) -> list[Timer]:
    """ "Stop the timer" while one rings must not cancel another that is still running."""
    since = dt_util.utcnow() - timedelta(seconds=RING_SECONDS)
    ringing = [
        timer
        for timer in all_timers(request)
        if timer.keeper.device_id == request.device_id
        and timer.item.status is TimerStatus.FINISHED
        and (timer.item.ended_at or since) > since
    ]
    return _narrow(request, ringing, **which)


async def dismiss(request: Request, ringing: list[Timer]) -> Outcome:
    for timer in ringing:
        store = timer.keeper.store
        assert isinstance(store, TimerListEntity)  # The manager forgets finished timers.
        await store.async_remove_timer(timer.item.timer_id)
    return Outcome(request.wording.say("okay"))


_SECONDS = whole(1)
_LABEL = {optional("label", "Its name, if one was said"): short_text(60)}
_WHICH = _LABEL | {
    optional("set_for_seconds", "Picks one by its first length"): _SECONDS,
    optional("area"): short_text(100),
}
_CHANGE = {
    optional("add_seconds", "Negative to shorten"): whole(-MAX_SECONDS, MAX_SECONDS),
    optional("paused"): bool,
}

TOOLS = (
    Tool(
        set_timer,
        "Start a countdown timer.",
        probatio.Schema({probatio.Required("seconds"): _SECONDS} | _LABEL),
        in_room=True,
        may_run_early=always,
    ),
    Tool(
        change_timer, "Extend, shorten, pause or resume a timer.", probatio.Schema(_WHICH | _CHANGE)
    ),
    Tool(
        cancel_timer,
        "Cancel a timer, or all of them.",
        probatio.Schema(_WHICH | {optional("all"): bool}),
        deletes=True,
    ),
    Tool(read_timers, "Get the time left on timers.", probatio.Schema(_WHICH), writes=False),
)
