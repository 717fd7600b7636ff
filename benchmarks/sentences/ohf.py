"""The Open Home Foundation's test sentences, which come with their slots."""

import json
from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

from custom_components.teya.agent.sentences import Match
from tests.shared_data import DATA

from .case import Case, in_development_half

LANGUAGES = ("en", "de", "fr", "es", "ru")

_UNITS = {"hours": 3600, "minutes": 60, "seconds": 1}
# An item or a label is the same with or without its article.
_ARTICLES = {
    "the",
    "der",
    "die",
    "das",
    "den",
    "le",
    "la",
    "les",
    "du",
    "des",
    "de",
    "el",
    "los",
    "las",
}


def cases(language: str) -> Iterator[Case]:
    file = DATA / "text" / "ohf-intents" / f"{language}.jsonl"
    for group in map(json.loads, file.read_text("utf-8").splitlines()):
        intent, slots = group["intent"], group.get("slots") or {}
        if "Timer" not in intent and "List" not in intent:
            continue
        fixtures = group.get("fixtures", {})
        names = {
            "name": [each["name"] for each in fixtures.get("entities", [])],
            "area": [each["name"] for each in fixtures.get("areas", [])],
            "member": [],
        }
        for text in group["sentences"]:
            for_development = in_development_half(text)
            yield Case(
                text, language, intent, names, for_development, partial(_is_right, intent, slots)
            )


def _is_right(intent: str, slots: dict[str, Any], found: Match | None) -> bool:
    if found is None or len(found.calls) != 1:
        return False
    [call] = found.calls
    arguments = dict(call.arguments)
    arguments.pop("done", None)  # The set files "remove" under ticking off in some languages.
    if "area" in arguments:  # The tools try such a name both as a label and as a room.
        arguments["label"] = " ".join(filter(None, [arguments.get("label"), arguments.pop("area")]))
    # A slot may list several right values.
    values = (each if isinstance(each, list) else [each] for each in slots.values())
    right = (_expected(intent, dict(zip(slots, each, strict=True))) for each in product(*values))
    return any(
        (call.tool, _plain(arguments)) == (tool, _plain(expected)) for tool, expected in right
    )


def _expected(intent: str, slots: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    if "List" in intent:
        tool = "add_to_shopping_list" if "Add" in intent else "remove_from_shopping_list"
        return tool, {"items": [slots["item"]], "list": slots.get("name")}
    seconds, first = (
        sum(int(slots.get(prefix + unit, 0)) * size for unit, size in _UNITS.items())
        for prefix in ("", "start_")
    )
    if command := slots.get("conversation_command"):
        return "run_later", {"command": command, "in_seconds": seconds}
    tools: dict[str, tuple[str, dict[str, Any]]] = {
        "HassStartTimer": ("set_timer", {"seconds": seconds}),
        "HassCancelTimer": ("cancel_timer", {}),
        "HassCancelAllTimers": ("cancel_timer", {"all": True}),
        "HassIncreaseTimer": ("change_timer", {"add_seconds": seconds}),
        "HassDecreaseTimer": ("change_timer", {"add_seconds": -seconds}),
        "HassPauseTimer": ("change_timer", {"paused": True}),
        "HassUnpauseTimer": ("change_timer", {"paused": False}),
        "HassTimerStatus": ("read_timers", {}),
    }
    tool, arguments = tools[intent]
    which = {"label": slots.get("name") or slots.get("area"), "set_for_seconds": first or None}
    return tool, arguments | which


def _plain(value: Any) -> Any:
    match value:
        case dict():
            return {key: _plain(each) for key, each in value.items() if each is not None}
        case list():
            return [*map(_plain, value)]
        case str():
            return [word for word in value.casefold().split() if word not in _ARTICLES]
    return value
