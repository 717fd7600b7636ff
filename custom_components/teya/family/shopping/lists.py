"""Which to-do entity a request means."""

import logging
from collections.abc import Awaitable
from dataclasses import dataclass

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.components.todo import (
    TodoItem,
    TodoItemStatus,
    TodoListEntity,
    TodoListEntityFeature,
)
from homeassistant.components.todo.const import DATA_COMPONENT
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ...const import CONF_SHOPPING_LIST
from ...entity import assistant_options
from ...language.matching import closest, words
from ..feature import Call, CannotError, Request, ask_which
from ..names import is_offered, spoken_names, usable_state

_LOGGER = logging.getLogger(__name__)


@dataclass(frozen=True)
class FamilyList:
    entity: TodoListEntity
    names: list[str]
    """Its name, then its aliases."""
    for_shopping: bool
    spoken: str
    """How phrases refer to it."""

    @property
    def items(self) -> list[TodoItem]:
        return [*(self.entity.todo_items or [])]

    @property
    def open_items(self) -> list[TodoItem]:
        return [each for each in self.items if each.summary and not is_ticked(each)]

    def can(self, feature: TodoListEntityFeature) -> bool:
        return bool((self.entity.supported_features or 0) & feature)

    def check_available(self, request: Request) -> None:
        if not self.entity.available or self.entity.todo_items is None:
            raise CannotError(request.wording.say("list_unavailable", list=self.spoken))

    def check_writable(self, request: Request, feature: TodoListEntityFeature) -> None:
        if not request.may(POLICY_CONTROL, self.entity.entity_id):
            raise CannotError(request.wording.say("not_allowed"))
        if not self.can(feature):
            raise CannotError(request.wording.say("list_failed", list=self.spoken))
        self.entity.async_set_context(request.context)

    async def write(self, change: Awaitable[None]) -> bool:
        """A failure halfway must not hide what was written before it."""
        try:
            await change
        except (HomeAssistantError, OSError) as error:
            _LOGGER.warning("%s refused a change: %s", self.entity.entity_id, type(error).__name__)
            return False
        if self.entity.should_poll:
            await self.entity.async_update_ha_state(force_refresh=True)
        return True

    async def delete(self, items: list[TodoItem]) -> bool:
        uids = [item.uid for item in items if item.uid]
        return not uids or await self.write(self.entity.async_delete_todo_items(uids))


def is_ticked(item: TodoItem) -> bool:
    return item.status == TodoItemStatus.COMPLETED


def summaries(items: list[TodoItem]) -> list[str]:
    return [item.summary for item in items if item.summary]


def family_lists(request: Request) -> list[FamilyList]:
    hass, wording = request.hass, request.wording
    chosen = assistant_options(hass).get(CONF_SHOPPING_LIST)
    found = []
    for entity in hass.data[DATA_COMPONENT].entities:
        if not (state := usable_state(request, entity.entity_id, [chosen])):
            continue
        names = spoken_names(hass, state)
        for_shopping = entity.entity_id == (chosen or "todo.shopping_list") or (
            not chosen and any(_means_shopping(request, name) for name in names)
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
        raise ask_which(request, {each: call.with_(list=each) for each in choices})
    [chosen] = choices.values()
    chosen.check_available(request)
    return chosen


def _bare(request: Request, name: str) -> str:
    """ "Packing list" and "packing" are the same list."""
    return request.wording.without(name, "list")


def _means_shopping(request: Request, name: str) -> bool:
    """ "Groceries" does, and "Christmas shopping" does not. The model may use English."""
    vocabulary = request.wording.vocabulary
    generic = {*vocabulary["shopping"], "shopping"}
    said = set(words(name))
    return bool(said & generic) and all(
        word in generic or word in (*vocabulary["list"], "list") or len(word) < 3 for word in said
    )


def list_names(hass: HomeAssistant) -> list[str]:
    chosen = [assistant_options(hass).get(CONF_SHOPPING_LIST)]
    states = hass.states.async_all(Platform.TODO)
    offered = (state for state in states if is_offered(hass, state.entity_id, chosen))
    return [name for state in offered for name in spoken_names(hass, state)]


def slot_values(request: Request) -> dict[str, list[str]]:
    names = [name for each in family_lists(request) for name in each.names]
    return {
        "name": list(dict.fromkeys([*names, *filter(None, (_bare(request, n) for n in names))]))
    }


async def briefing(request: Request) -> str:
    return "Lists: " + (", ".join(each.names[0] for each in family_lists(request)) or "none")
