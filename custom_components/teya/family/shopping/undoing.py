"""Reversing changes to a list. An item may have a new id by then, so its name counts too."""

from collections import Counter
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from homeassistant.components.todo import TodoItem, TodoItemStatus, TodoListEntityFeature

from ...language.matching import same
from ..feature import CannotError, Request
from .lists import FamilyList, family_lists, is_ticked, summaries

_NAMES_READ_ALOUD = 6

type Records = list[dict[str, Any]]


def marks(items: list[TodoItem]) -> Records:
    """Enough to find them again."""
    return [{"uid": item.uid, "summary": item.summary} for item in items]


def records(target: FamilyList, items: list[TodoItem]) -> Records:
    """Enough to make them again, in their places."""
    uids = {item.uid for item in items}
    twins = Counter((item.summary, is_ticked(item)) for item in target.items)
    return [
        {
            "summary": item.summary,
            "ticked": is_ticked(item),
            "due": item.due and item.due.isoformat(),
            "description": item.description,
            "place": place,
            "twins": twins[item.summary, is_ticked(item)],
        }
        for place, item in enumerate(target.items)
        if item.uid in uids
    ]


async def take_back_items(request: Request, entity_id: str, items: Records) -> str:
    target = _list(request, entity_id, TodoListEntityFeature.DELETE_TODO_ITEM)
    found = _find(items, target.items, target.open_items) if target else []
    return _report(request, target, "removed", found, not target or await target.delete(found))


async def untick_items(request: Request, entity_id: str, items: Records) -> str:
    if not (target := _list(request, entity_id, TodoListEntityFeature.UPDATE_TODO_ITEM)):
        return request.wording.say("already_gone")
    ticked = [item for item in target.items if is_ticked(item)]
    found = _find(items, ticked, ticked)
    written = [
        await target.write(
            target.entity.async_update_todo_item(replace(item, status=TodoItemStatus.NEEDS_ACTION))
        )
        for item in found
    ]
    return _report(request, target, "put_back", found, all(written))


async def put_back_items(request: Request, entity_id: str, items: Records) -> str:
    if not (target := _list(request, entity_id, TodoListEntityFeature.CREATE_TODO_ITEM)):
        return request.wording.say("already_gone")
    there = Counter((item.summary, is_ticked(item)) for item in target.items)
    restored = [*map(_item, items)]
    for record, item in zip(items, restored, strict=True):
        if there[item.summary, is_ticked(item)] < record["twins"]:
            there[item.summary, is_ticked(item)] += 1
            if not await _insert(target, item, record["place"]):
                return _report(request, target, "put_back", restored, False)
    still_open = [item for item in restored if not is_ticked(item)]
    return _report(request, target, "put_back", still_open or restored, True)


def _item(record: dict[str, Any]) -> TodoItem:
    due = record["due"]
    return TodoItem(
        summary=record["summary"],
        status=TodoItemStatus.COMPLETED if record["ticked"] else TodoItemStatus.NEEDS_ACTION,
        due=due and (datetime if "T" in due else date).fromisoformat(due),
        description=record["description"],
    )


async def _insert(target: FamilyList, item: TodoItem, place: int) -> bool:
    others = [each.uid for each in target.items]
    if not await target.write(target.entity.async_create_todo_item(item)):
        return False
    if place < len(others) and target.can(TodoListEntityFeature.MOVE_TODO_ITEM):
        for uid in {each.uid for each in target.items if each.uid} - {*others}:
            previous = others[place - 1] if place else None
            await target.write(target.entity.async_move_todo_item(uid, previous))
    return True


def _list(request: Request, entity_id: str, feature: TodoListEntityFeature) -> FamilyList | None:
    for each in family_lists(request):
        if each.entity.entity_id == entity_id:
            each.check_available(request)
            each.check_writable(request, feature)
            return each
    return None


def _find(wanted: Records, by_id: list[TodoItem], by_name: list[TodoItem]) -> list[TodoItem]:
    """One that someone has renamed since is theirs now."""
    found: dict[str | None, TodoItem] = {}
    for mark in wanted:
        for item in [*(each for each in by_id if each.uid == mark["uid"]), *reversed(by_name)]:
            if item.uid not in found and same(item.summary or "", mark["summary"]):
                found[item.uid] = item
                break
    return [*found.values()]


def _report(
    request: Request, target: FamilyList | None, phrase: str, items: list[TodoItem], written: bool
) -> str:
    wording = request.wording
    if not target or not items:
        return wording.say("already_gone")
    if not written:
        raise CannotError(wording.say("list_failed", list=target.spoken))
    names = wording.some_of(summaries(items), _NAMES_READ_ALOUD)
    return wording.say(phrase, items=names, list=target.spoken)
