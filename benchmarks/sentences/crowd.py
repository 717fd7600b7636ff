"""CLINC150 and SLURP: English requests written by crowd workers, labelled with an intent."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from custom_components.teya.agent.sentences import Match
from tests.shared_data import DATA

from .case import Case, in_development_half

_NAMES = {
    "name": ["Shopping list", "shopping", "To do list", "to do", "todo"],
    "area": ["Kitchen", "Bedroom"],
    "member": ["Anna", "Marc", "Leo", "mama", "papa"],
}
_CHANGE_LIST = {"add_to_shopping_list", "remove_from_shopping_list", "clear_shopping_list"}
_WANTED = {"timer": {"set_timer", "set_alarm", "how_long"}, "shopping_list_update": _CHANGE_LIST}
_REMIND = {"set_reminder", "when", "what_time"}
# The tools and questions that fit each other intent. Anything else but the model is wrong.
_FITTING = {
    "alarm": {"set_alarm", "cancel_alarm", "read_alarms", "what_time"},
    "alarm_set": {"set_alarm", "set_timer", *_REMIND},
    "alarm_query": {"read_alarms"},
    "alarm_remove": {"cancel_alarm"},
    "calendar": {"get_events"},
    "meeting_schedule": {"get_events"},
    "calendar_query": {"get_events", "read_reminders"},
    "calendar_set": _REMIND,
    "reminder_update": {"snooze", *_REMIND},
    "reminder": {"read_reminders"},
    "time": {"tell_time"},
    "datetime_query": {"tell_time"},
    "todo_list": {"read_shopping_list"},
    "shopping_list": {"read_shopping_list"},
    "lists_query": {"read_shopping_list"},
    "todo_list_update": _CHANGE_LIST,
    "lists_createoradd": {"add_to_shopping_list"},
    "lists_remove": _CHANGE_LIST - {"add_to_shopping_list"},
    "cancel": {"undo", "never_mind"},
    "thank_you": {"never_mind"},
    "audio_volume_mute": {"never_mind"},
}


def _read(file: str) -> list[dict[str, Any]]:
    rows = [*map(json.loads, (DATA / "text" / file).read_text("utf-8").splitlines())]
    for row in rows:
        if "scenario" in row:  # Some of SLURP's intents lack their first half.
            row["intent"] = f"{row['scenario']}_{row['action']}"
    return rows


def timer_and_shopping() -> Iterator[Case]:
    """The set has no slots, so those of the held-out part are model-labelled, by line number."""
    labels = json.loads((Path(__file__).parent / "clinc150_slots.json").read_bytes())
    for split in ("train", "val"):
        for number, row in enumerate(_read(f"clinc150/{split}.jsonl"), 1):
            if tools := _WANTED.get(row["intent"]):
                check = (
                    partial(_uses, tools)
                    if split == "train"
                    else partial(_does, labels.get(str(number)))
                )
                yield Case(row["text"], "en", row["intent"], _NAMES, split == "train", check)


def others() -> Iterator[Case]:
    for file in ("clinc150/train.jsonl", "clinc150/val.jsonl", "slurp/devel.jsonl"):
        for row in _read(file):
            if row["intent"] not in _WANTED:
                check = partial(_is_harmless, _FITTING.get(row["intent"], set()))
                text = row.get("text") or row["sentence"]
                for_development = in_development_half(text) if "slurp" in file else "train" in file
                yield Case(text, "en", row["intent"], _NAMES, for_development, check)


def _tools(found: Match) -> set[str]:
    return (
        {found.missing.question}
        if found.missing
        else {each.tool for each in found.calls} or {"never_mind"}
    )


def _uses(tools: set[str], found: Match | None) -> bool:
    return found is not None and _tools(found) <= tools


def _is_harmless(tools: set[str], found: Match | None) -> bool:
    return found is None or _uses(tools, found)


def _does(label: dict[str, Any] | None, found: Match | None) -> bool:
    """A request that names no length is understood if Teya asks for one."""
    if found is None:
        return False
    if found.missing:
        return label == {"ask": found.missing.question}
    done: dict[str, Any] = {}
    for call in found.calls:
        arguments = call.arguments
        if call.tool in ("set_timer", "set_alarm"):
            done["seconds"] = arguments.get("seconds") or arguments.get("in_seconds")
        else:
            done[call.tool.partition("_")[0]] = arguments.get("items")
    return done == label
