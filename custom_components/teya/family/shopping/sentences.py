"""What everyday sentences about lists mean."""

import re
from functools import partial
from typing import Any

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


def _about_list(tool: str, slots: Slots, _wording: Wording) -> Call:
    return Call(tool, {"list": slots["name"]} if "name" in slots else {})


def _about_items(tool: str, slots: Slots, wording: Wording, **more: Any) -> Call | None:
    items = split_items(str(slots["item"]), wording)
    if not items or ". " in str(slots["item"]):  # "Dr. Pepper", or two sentences?
        return None
    if any(
        len(item.split()) > _MAX_ITEM_WORDS or wording.mentions(item, "doubtful") for item in items
    ):
        return None
    return Call(tool, {"items": items, **_about_list(tool, slots, wording).arguments, **more})


_add = partial(_about_items, "add_to_shopping_list")
_remove = partial(_about_items, "remove_from_shopping_list")


def _swap(slots: Slots, wording: Wording) -> list[Call] | None:
    removing, adding = _remove({**slots, "item": slots["gone"]}, wording), _add(slots, wording)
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
