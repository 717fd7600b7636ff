"""Everyday sentences, matched to a tool call without the model and without any effect."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from hassil import Intents, RecognizeResult, TextSlotList, recognize_all
from hassil.expression import TextChunk
from hassil.intents import SlotList, TextSlotValue
from home_assistant_intents import get_intents
from homeassistant.helpers import intent

from ..family import FEATURES
from ..family.feature import Call, Request
from ..language.wording import Wording

# Wildcards make matching quadratic, and nothing longer is an everyday sentence.
MAX_CHARS = 300

NEVER_MIND = Call("never_mind", {})

MEANINGS = {name: means for feature in FEATURES for name, means in feature.sentences.items()}
_PRIORITY = [*MEANINGS, intent.INTENT_NEVERMIND]


async def async_match(request: Request, text: str) -> Call | None:
    names = {
        slot: values
        for feature in FEATURES
        for slot, values in feature.slot_values(request).items()
    }
    return await request.hass.async_add_executor_job(match, text, request.wording, names)


def match(text: str, wording: Wording, names: Mapping[str, list[str]]) -> Call | None:
    if not wording.translated or len(text) > MAX_CHARS:
        return None
    slot_lists: dict[str, SlotList] = {
        slot: TextSlotList(slot, [_slot_value(value) for value in values])
        for slot, values in names.items()
    }
    results = recognize_all(text, grammar(wording), slot_lists, language=wording.language)
    for result in sorted(results, key=_least_left_to_chance):
        if result.intent.name == intent.INTENT_NEVERMIND:
            return NEVER_MIND
        slots = {
            name: _as_written(entity.value, text) if entity.is_wildcard else entity.value
            for name, entity in result.entities.items()
        }
        if call := MEANINGS[result.intent.name](slots, wording):
            return call
    return None


def _as_written(wildcard: str, text: str) -> str:
    """Hassil drops punctuation, and "milk, eggs" is not "milk eggs"."""
    found = re.search(r"\W+".join(map(re.escape, wildcard.split())), text, re.IGNORECASE)
    return found[0] if found else wildcard


def _slot_value(name: str) -> TextSlotValue:
    # A chunk, not a template: a list may well be called "Mum's (old) list".
    # Home Assistant's list sentences ask for the domain of the entity they name.
    return TextSlotValue(TextChunk(name), name, context={"domain": "todo"})


def _least_left_to_chance(result: RecognizeResult) -> tuple[int, int]:
    wild = sum(len(entity.text.strip()) for entity in result.entities_list if entity.is_wildcard)
    return wild, _PRIORITY.index(result.intent.name)


@cache
def grammar(wording: Wording) -> Intents:
    """Home Assistant's sentences for the intents that Teya has tools for, and Teya's own."""
    stock: dict[str, Any] = get_intents(wording.language) or {}
    intents = {
        name: {"data": [*stock["intents"].get(name, {}).get("data", [])]} for name in _PRIORITY
    }
    for name, sentences in wording.sentences.items():
        intents[name]["data"].append({"sentences": sentences})
    wildcards = {"item": {"wildcard": True}, "label": {"wildcard": True}}
    return Intents.from_dict(stock | {"intents": intents, "lists": stock["lists"] | wildcards})
