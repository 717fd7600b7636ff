"""Adding to, removing from, reading and clearing a list."""

import builtins
from dataclasses import replace

import probatio
from homeassistant.components.todo import TodoItem, TodoItemStatus, TodoListEntityFeature

from ...language.matching import closest, same
from ..arguments import optional, short_text, whole
from ..feature import Call, Inverse, Outcome, Plan, Question, Request, Tool, ask_which
from .lists import FamilyList, find_list, summaries
from .undoing import marks, put_back_items, records, take_back_items, untick_items

MAX_ITEMS = 50
MAX_ITEM_CHARS = 200
_ITEMS_READ_ALOUD = 12
_ITEMS_FOR_MODEL = 200

type Items = builtins.list[str]


async def add_to_shopping_list(request: Request, items: Items, list: str | None = None) -> Outcome:
    target = find_list(request, list, Call("add_to_shopping_list", {"items": items}))
    target.check_writable(request, TodoListEntityFeature.CREATE_TODO_ITEM)
    before = summaries(target.open_items)
    added: Items = []
    already: Items = []
    failed = False
    for item in items:
        if twin := next((other for other in before if same(other, item)), None):
            already.append(twin)
        elif not any(same(other, item) for other in added):
            new = TodoItem(summary=item, status=TodoItemStatus.NEEDS_ACTION)
            if failed := not await target.write(target.entity.async_create_todo_item(new)):
                break
            added.append(item)
    uids = {item.summary: item.uid for item in target.open_items}
    made = marks([TodoItem(item, uids.get(item)) for item in added])
    inverse = Inverse.of(take_back_items, entity_id=target.entity.entity_id, items=made)
    results = {"added": added, "already_there": already}
    return _report(request, target, results, inverse if added else None, failed=failed)


async def remove_from_shopping_list(
    request: Request, items: Items, list: str | None = None, done: bool = False
) -> Plan:
    call = Call("remove_from_shopping_list", {"items": items, "done": done})
    target = find_list(request, list, call)
    found, missing = _find_items(request, target, items, call)
    entity_id = target.entity.entity_id

    async def tick_off() -> Outcome:
        ticked = []
        for item in found:
            change = replace(item, status=TodoItemStatus.COMPLETED)
            if await target.write(target.entity.async_update_todo_item(change)):
                ticked.append(item)
        inverse = Inverse.of(untick_items, entity_id=entity_id, items=marks(ticked))
        results = {"ticked": summaries(ticked), "not_there": missing}
        return _report(
            request, target, results, inverse if ticked else None, failed=ticked != found
        )

    async def remove() -> Outcome:
        inverse = Inverse.of(put_back_items, entity_id=entity_id, items=records(target, found))
        gone = found if await target.delete(found) else []
        results = {"removed": summaries(gone), "not_there": missing}
        return _report(request, target, results, inverse if gone else None, failed=gone != found)

    if done:
        target.check_writable(request, TodoListEntityFeature.UPDATE_TODO_ITEM)
        return Plan(tick_off)
    target.check_writable(request, TodoListEntityFeature.DELETE_TODO_ITEM)
    return Plan(remove, summaries(found))


async def read_shopping_list(request: Request, list: str | None = None, skip: int = 0) -> Outcome:
    """A long list comes in parts, as nobody can hold forty things in mind."""
    wording = request.wording
    target = find_list(request, list, Call("read_shopping_list", {}))
    everything = summaries(target.open_items)
    items = everything[skip:] or everything
    data = {"list": target.names[0], "count": len(everything), "items": items[:_ITEMS_FOR_MODEL]}
    if not items:
        return Outcome(wording.say("list_empty", list=target.spoken), data)
    phrase = "list_has" if len(items) == len(everything) else "list_also_has"
    rest = len(items) - _ITEMS_READ_ALOUD
    part = items[:_ITEMS_READ_ALOUD] if rest > 3 else items
    speech = wording.say(phrase, items=wording.all_of(part), list=target.spoken)
    if part == items:
        return Outcome(speech, data)
    more = Call("read_shopping_list", {"list": target.names[0], "skip": len(everything) - rest})
    speech += " " + wording.say("read_on", count=rest)
    return Outcome(speech, data, question=Question(on_yes=[more]))


async def clear_shopping_list(request: Request, list: str | None = None) -> Outcome | Plan:
    target = find_list(request, list, Call("clear_shopping_list", {}))
    if not (items := target.items):
        return Outcome(request.wording.say("list_empty", list=target.spoken))
    target.check_writable(request, TodoListEntityFeature.DELETE_TODO_ITEM)

    async def clear() -> Outcome:
        kept = records(target, items)
        if not await target.delete(items):
            return _report(request, target, {}, None, failed=True)
        inverse = Inverse.of(put_back_items, entity_id=target.entity.entity_id, items=kept)
        return Outcome(request.wording.say("cleared", list=target.spoken), inverse=inverse)

    return Plan(clear, summaries(items))


def _is_local(request: Request, call: Call) -> bool:
    target = find_list(request, call.arguments.get("list"), call)
    return target.entity.platform.platform_name in ("shopping_list", "local_todo")


def _find_items(
    request: Request, target: FamilyList, items: Items, call: Call
) -> tuple[builtins.list[TodoItem], Items]:
    """Those that are there, and the names of those that are not."""
    found: dict[str | None, TodoItem] = {}
    missing: Items = []
    open_items = target.open_items
    for item in items:
        matches = closest(item, open_items, lambda each: each.summary or "")
        if not all(same(name, item) for name in summaries(matches)):  # "Milk" is not "milk bread".
            others = [other for other in items if other != item]
            again = call.with_(list=target.names[0])
            raise ask_which(
                request, {name: again.with_(items=[*others, name]) for name in summaries(matches)}
            )
        found |= {match.uid: match for match in matches}
        if not matches:
            missing.append(item)
    return [*found.values()], missing


def _report(
    request: Request,
    target: FamilyList,
    results: dict[str, Items],
    inverse: Inverse | None,
    *,
    failed: bool,
) -> Outcome:
    """One sentence for each kind of result that has items."""
    wording = request.wording
    sentences = []
    for phrase, items in results.items():
        if items:
            spoken = wording.some_of([*dict.fromkeys(items)], _ITEMS_READ_ALOUD)
            sentences.append(wording.say(phrase, items=spoken, list=target.spoken))
    if failed:
        sentences.append(wording.say("list_failed", list=target.spoken))
    return Outcome(" ".join(sentences), failed=failed, inverse=inverse)


_ITEMS = {
    probatio.Required("items", description="One entry per item, with any quantity"): probatio.All(
        probatio.EnsureList(), [short_text(MAX_ITEM_CHARS)], probatio.Length(min=1, max=MAX_ITEMS)
    )
}
_LIST = {optional("list", "Omit for the shopping list"): short_text(100)}
_DONE = {optional("done", "Tick them off instead of deleting"): bool}

TOOLS = (
    Tool(
        add_to_shopping_list,
        "Add items to a list.",
        probatio.Schema(_ITEMS | _LIST),
        may_run_early=_is_local,
    ),
    Tool(
        remove_from_shopping_list,
        "Remove items from a list.",
        probatio.Schema(_ITEMS | _LIST | _DONE),
        deletes=True,
    ),
    Tool(
        read_shopping_list,
        "Get a list's items.",
        probatio.Schema(_LIST | {optional("skip"): whole(0)}),
        writes=False,
    ),
    Tool(clear_shopping_list, "Delete everything on a list.", probatio.Schema(_LIST), deletes=True),
)
