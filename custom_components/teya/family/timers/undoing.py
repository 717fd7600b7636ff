"""Reversing changes to timers, as if they had never been asked for."""

from dataclasses import replace

from homeassistant.components.timer_list import TimerItem
from homeassistant.util import dt as dt_util

from ...storage.timers import Row, from_row
from ..feature import CannotError, Request
from .keepers import ready_keeper
from .running import Timer, all_timers, describe, timer_name, usable_keepers
from .stock_timers import async_keep


async def take_back_timer(request: Request, timer: Row) -> str:
    if not (running := _find(request, timer)):
        return request.wording.say("already_gone")
    await running.keeper.store.async_cancel_timer(running.item.timer_id)
    await async_keep(request.hass, running.keeper)
    return request.wording.say("timer_cancelled", timer=timer_name(running.item, request.wording))


async def restore_timers(request: Request, timers: list[Row], cancelled: bool) -> str:
    sentences = [await _restore(request, row, cancelled=cancelled) for row in timers]
    return " ".join(sentences)


async def _restore(request: Request, row: Row, *, cancelled: bool) -> str:
    wording, item = request.wording, from_row(row)
    if item.finishes_at and item.finishes_at <= dt_util.utcnow():
        if not cancelled and (running := _find(request, row)) and running.paused:
            await running.keeper.store.async_unpause_timer(running.item.timer_id)
            await async_keep(request.hass, running.keeper)
            return describe(request, _find(request, row) or running)
        return wording.say("timer_over_by_now", timer=timer_name(item, wording))
    if not cancelled:
        if not (running := _find(request, row)):
            return wording.say("already_gone")
        item = replace(item, timer_id=running.item.timer_id)
    keeper = ready_keeper(request.hass, row["keeper"])
    if not keeper or keeper not in usable_keepers(request):
        raise CannotError(wording.say("no_such_timer"))
    await keeper.put(item)
    await async_keep(request.hass, keeper)
    return describe(request, Timer(keeper, item))


def _find(request: Request, row: Row) -> Timer | None:
    """A stock device gives a timer a new id each time it is put back."""
    wanted = from_row(row)

    def is_same(item: TimerItem) -> bool:
        return (item.name, item.created_duration) == (wanted.name, wanted.created_duration)

    there = [
        each for each in all_timers(request) if each.keeper.id == row["keeper"] and each.running
    ]
    found = [each for each in there if each.item.timer_id == wanted.timer_id] or [
        each
        for each in there
        if each.keeper.is_stock and is_same(each.item) and each.item.created_at > wanted.created_at
    ]
    return found[-1] if found else None
