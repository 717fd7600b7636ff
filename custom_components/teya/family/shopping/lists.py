"""Which to-do entity a request means."""

from dataclasses import dataclass

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.components.todo import TodoItem, TodoItemStatus, TodoListEntity
from homeassistant.components.todo.const import DATA_COMPONENT

from ...language.matching import closest, words
from ..feature import Call, CannotError, Request, ask_which
from ..names import spoken_names


@dataclass(frozen=True)
class FamilyList:
    entity: TodoListEntity
    names: list[str]
    """Its name, then its aliases."""
    for_shopping: bool
    spoken: str
    """How phrases refer to it."""

    @property
    def open_items(self) -> list[TodoItem]:
        items = self.entity.todo_items or []
        return [item for item in items if item.summary and item.status != TodoItemStatus.COMPLETED]


def family_lists(request: Request) -> list[FamilyList]:
    hass, wording = request.hass, request.wording
    found = []
    for entity in hass.data[DATA_COMPONENT].entities:
        state = hass.states.get(entity.entity_id)
        if not (
            state
            and async_should_expose(hass, conversation.DOMAIN, entity.entity_id)
            and request.may(POLICY_READ, entity.entity_id)
        ):
            continue
        names = spoken_names(hass, state)
        for_shopping = entity.entity_id == "todo.shopping_list" or any(
            _means_shopping(request, name) for name in names
        )
        if for_shopping:
            spoken = wording.say("shopping_list")
        else:
            spoken = wording.say("named_list", name=_bare(request, state.name) or state.name)
        found.append(FamilyList(entity, names, for_shopping, spoken))
    return found


def find_list(request: Request, name: str | None, call: Call) -> FamilyList:
    """Without a name: the shopping list, or else the only list there is."""
    if not (lists := family_lists(request)):
        raise CannotError(request.wording.say("no_lists"))
    named = [(each, alias) for each in lists for alias in each.names]
    matches = []
    if name:
        wanted = _bare(request, name) or name
        pairs = closest(wanted, named, lambda pair: _bare(request, pair[1]) or pair[1])
        matches = [each for each in lists if any(each is pair[0] for pair in pairs)]
    if not name or _means_shopping(request, name):
        shopping = [each for each in lists if each.for_shopping]
        matches = [each for each in matches if each.for_shopping] or shopping or matches or lists
    if not matches:
        raise CannotError(request.wording.say("no_such_list", name=name))
    if len(choices := {each.names[0]: each for each in matches}) > 1:
        raise ask_which(
            request, {each: Call(call.tool, call.arguments | {"list": each}) for each in choices}
        )
    [chosen] = choices.values()
    if not chosen.entity.available or chosen.entity.todo_items is None:
        raise CannotError(request.wording.say("list_unavailable", list=chosen.spoken))
    return chosen


def _bare(request: Request, name: str) -> str:
    """ "Packing list" and "packing" are the same list."""
    return " ".join(word for word in name.split() if not request.wording.mentions(word, "list"))


def _means_shopping(request: Request, name: str) -> bool:
    """ "Groceries" does, and "Christmas shopping" does not. The model may use English."""
    vocabulary = request.wording.vocabulary
    generic = {*vocabulary["shopping"], "shopping"}
    said = set(words(name))
    return bool(said & generic) and all(
        word in generic or word in (*vocabulary["list"], "list") or len(word) < 3 for word in said
    )


def slot_values(request: Request) -> dict[str, list[str]]:
    names = [name for each in family_lists(request) for name in each.names]
    return {
        "name": list(dict.fromkeys([*names, *filter(None, (_bare(request, n) for n in names))]))
    }


def briefing(request: Request) -> str:
    return "Lists: " + (", ".join(each.names[0] for each in family_lists(request)) or "none")
