"""What everyday sentences about lists mean."""

import re
from functools import cache, partial
from typing import Any

from ...language.matching import words
from ...language.wording import Wording
from ..feature import Call, Meaning, Slots

_MAX_ITEM_WORDS = 5


def split_items(text: str, wording: Wording) -> list[str]:
    """ "Milk, 1,5 kg flour and mac and cheese" is three items."""
    conjunction = "|".join(map(re.escape, wording.vocabulary["and"]))
    separator = rf"(?P<cut>\s*[,;]\s+(?:(?:{conjunction})\s+)?|\s+(?:{conjunction})\s+|,(?!\d))"
    compounds = [rf"\s*{re.escape(each)}" for each in wording.vocabulary["compounds"]]
    pattern = re.compile("|".join([*compounds, separator]), re.IGNORECASE)
    marked = pattern.sub(lambda match: "\n" if match["cut"] else match[0], text)
    items = (item.strip(' "“”,.') for item in marked.split("\n"))
    return [wording.without_opening(item, "articles") for item in items if item]


@cache
def not_in_items(wording: Wording) -> set[str]:
    doubtful = map(str.casefold, wording.vocabulary["doubtful"])
    return {*doubtful, *words(wording.grammar.get("not_in_items", ""))}


def is_no_item(text: str, wording: Wording) -> bool:
    said = words(text)
    return not not_in_items(wording).isdisjoint(said) or any(
        re.search(each, " ".join(said)) for each in wording.grammar.get("not_items", [])
    )


def _is_doubtful(item: str, list_name: str, wording: Wording) -> bool:
    """On a list that is not for shopping, "take out the bins" is doubtful only if "bins" is."""
    if len(item.split()) > _MAX_ITEM_WORDS:
        return True
    if list_name and not wording.mentions(list_name, "shopping"):
        for pattern in wording.grammar.get("tasks", []):
            if task := re.fullmatch(pattern, item, re.IGNORECASE):
                return is_no_item(task["object"], wording)
    return is_no_item(item, wording)


def _about_list(tool: str, slots: Slots, _wording: Wording) -> Call:
    return Call(tool, {"list": slots["name"]} if "name" in slots else {})


def _about_items(tool: str, slots: Slots, wording: Wording, **more: Any) -> Call | None:
    items = split_items(str(slots["item"]), wording)
    if not items or ". " in str(slots["item"]):  # "Dr. Pepper", or two sentences?
        return None
    if any(_is_doubtful(item, str(slots.get("name", "")), wording) for item in items):
        return None
    return Call(tool, {"items": items, **_about_list(tool, slots, wording).arguments, **more})


_add = partial(_about_items, "add_to_shopping_list")
_remove = partial(_about_items, "remove_from_shopping_list")


def _swap(slots: Slots, wording: Wording) -> list[Call] | None:
    done = {"done": True} if slots.get("done") else {}
    removing = _remove({**slots, "item": slots["gone"]}, wording, **done)
    adding = _add(slots, wording)
    return [removing, adding] if removing and adding else None


# The first that matches wins. Home Assistant's sentences file "remove" under ticking off.
SENTENCES: dict[str, Meaning] = {
    "TeyaReadList": partial(_about_list, "read_shopping_list"),
    "TeyaClearList": partial(_about_list, "clear_shopping_list"),
    "TeyaSwapItems": _swap,
    "HassListAddItem": _add,
    "HassShoppingListAddItem": _add,
    "TeyaRemoveItem": _remove,
    "HassListRemoveItem": _remove,
    "HassListCompleteItem": partial(_remove, done=True),
    "HassShoppingListCompleteItem": partial(_remove, done=True),
}
