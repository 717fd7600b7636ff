"""Adding to, removing from, reading and clearing a list."""

import builtins
import logging
from collections.abc import Awaitable
from dataclasses import replace

import probatio
from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.components.todo import TodoItem, TodoItemStatus, TodoListEntityFeature
from homeassistant.exceptions import HomeAssistantError

from ...language.matching import closest, same
from ..feature import Call, CannotError, Outcome, Request, Tool, ask_which, short_text
from .lists import FamilyList, find_list

_LOGGER = logging.getLogger(__name__)

MAX_ITEMS = 50
MAX_ITEM_CHARS = 200
_ITEMS_READ_ALOUD = 12
_ITEMS_FOR_MODEL = 200

type Items = builtins.list[str]


async def add_to_shopping_list(request: Request, items: Items, list: str | None = None) -> Outcome:
    target = find_list(request, list, Call("add_to_shopping_list", {"items": items}))
    _check_writable(request, target, TodoListEntityFeature.CREATE_TODO_ITEM)
    before = _names(target.open_items)
    added: Items = []
    already: Items = []
    failed = False
    for item in items:
        if twin := next((other for other in before if same(other, item)), None):
            already.append(twin)
        elif not any(same(other, item) for other in added):
            new = TodoItem(summary=item, status=TodoItemStatus.NEEDS_ACTION)
            if failed := not await _write(target, target.entity.async_create_todo_item(new)):
                break
            added.append(item)
    return _report(request, target, {"added": added, "already_there": already}, failed=failed)


async def remove_from_shopping_list(
    request: Request, items: Items, list: str | None = None, done: bool = False
) -> Outcome:
    call = Call("remove_from_shopping_list", {"items": items, "done": done})
    target = find_list(request, list, call)
    found: dict[str | None, TodoItem] = {}
    missing: Items = []
    for item in items:
        matches = closest(item, target.open_items, lambda each: each.summary or "")
        if not all(same(name, item) for name in _names(matches)):  # "Milk" is not milk chocolate.
            others = [other for other in items if other != item]
            again = call.arguments | {"list": target.names[0]}
            raise ask_which(
                request,
                {n: Call(call.tool, again | {"items": [*others, n]}) for n in _names(matches)[:5]},
            )
        found |= {match.uid: match for match in matches}
        if not matches:
            missing.append(item)

    gone: builtins.list[TodoItem] = []
    if done:
        _check_writable(request, target, TodoListEntityFeature.UPDATE_TODO_ITEM)
        for match in found.values():
            ticked = replace(match, status=TodoItemStatus.COMPLETED)
            if await _write(target, target.entity.async_update_todo_item(ticked)):
                gone.append(match)
    elif found and await _delete(request, target, [*found.values()]):
        gone = [*found.values()]
    results = {"ticked" if done else "removed": _names(gone), "not_there": missing}
    return _report(request, target, results, failed=len(gone) < len(found))


async def read_shopping_list(request: Request, list: str | None = None) -> Outcome:
    target = find_list(request, list, Call("read_shopping_list", {}))
    items = _names(target.open_items)
    data = {"list": target.names[0], "count": len(items), "items": items[:_ITEMS_FOR_MODEL]}
    if not items:
        return Outcome(request.wording.say("list_empty", list=target.spoken), data)
    return replace(_report(request, target, {"list_has": items}), data=data)


async def clear_shopping_list(request: Request, list: str | None = None) -> Outcome:
    target = find_list(request, list, Call("clear_shopping_list", {}))
    if not (items := [*(target.entity.todo_items or [])]):
        return Outcome(request.wording.say("list_empty", list=target.spoken))
    if not await _delete(request, target, items):
        return _report(request, target, {}, failed=True)
    return Outcome(request.wording.say("cleared", list=target.spoken))


def _names(items: builtins.list[TodoItem]) -> Items:
    return [item.summary for item in items if item.summary]


def _check_writable(request: Request, target: FamilyList, feature: TodoListEntityFeature) -> None:
    if not request.may(POLICY_CONTROL, target.entity.entity_id):
        raise CannotError(request.wording.say("not_allowed"))
    if not (target.entity.supported_features or 0) & feature:
        raise CannotError(request.wording.say("list_failed", list=target.spoken))
    target.entity.async_set_context(request.context)


async def _delete(request: Request, target: FamilyList, items: builtins.list[TodoItem]) -> bool:
    _check_writable(request, target, TodoListEntityFeature.DELETE_TODO_ITEM)
    uids = [item.uid for item in items if item.uid]
    return await _write(target, target.entity.async_delete_todo_items(uids))


async def _write(target: FamilyList, change: Awaitable[None]) -> bool:
    """A failure halfway must not hide what was written before it."""
    try:
        await change
    except (HomeAssistantError, OSError) as error:
        _LOGGER.warning("%s refused a change: %s", target.entity.entity_id, type(error).__name__)
        return False
    if target.entity.should_poll:
        await target.entity.async_update_ha_state(force_refresh=True)
    return True


def _report(
    request: Request, target: FamilyList, results: dict[str, Items], *, failed: bool = False
) -> Outcome:
    """One sentence for each kind of result that has items."""
    wording = request.wording
    sentences = []
    for phrase, items in results.items():
        spoken = [*dict.fromkeys(items)]
        if (rest := len(spoken) - _ITEMS_READ_ALOUD) > 1:
            spoken[_ITEMS_READ_ALOUD:] = [wording.say("more", count=rest)]
        if spoken:
            sentences.append(wording.say(phrase, items=wording.all_of(spoken), list=target.spoken))
    if failed:
        sentences.append(wording.say("list_failed", list=target.spoken))
    return Outcome(" ".join(sentences), failed=failed)


_ITEMS = {
    probatio.Required("items", description="One entry per item, with any quantity"): probatio.All(
        probatio.EnsureList(), [short_text(MAX_ITEM_CHARS)], probatio.Length(min=1, max=MAX_ITEMS)
    )
}
_LIST = {probatio.Optional("list", description="Omit for the shopping list"): short_text(100)}
_DONE = {probatio.Optional("done", description="Tick them off instead of deleting"): bool}

TOOLS = (
    Tool(add_to_shopping_list, "Add items to a list.", probatio.Schema(_ITEMS | _LIST)),
    Tool(
        remove_from_shopping_list,
        "Remove items from a list.",
        probatio.Schema(_ITEMS | _LIST | _DONE),
    ),
    Tool(read_shopping_list, "Get a list's items.", probatio.Schema(_LIST), writes=False),
    Tool(clear_shopping_list, "Delete everything on a list.", probatio.Schema(_LIST)),
)
