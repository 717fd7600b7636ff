"""Everyday sentences, matched to tool calls without the model and without any effect."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from hassil import Intents, RecognizeResult, TextSlotList, recognize_all
from hassil.expression import TextChunk
from hassil.intents import SlotList, TextSlotValue
from home_assistant_intents import get_intents
from homeassistant.helpers import intent

from ..family.feature import Call, Missing, Request, Slots
from ..language.matching import words
from ..language.sounds import sounds_alike
from ..language.times import GAP, find_when, time_patterns
from ..language.wording import Wording
from . import clauses
from .features import FEATURES, MEANINGS

# Wildcards make matching quadratic, and nothing longer is an everyday sentence.
MAX_CHARS = 300

_PRIORITY = [*MEANINGS, intent.INTENT_NEVERMIND]
_WILDCARDS = {name: {"wildcard": True} for name in ("item", "gone", "label", "text")}
# Home Assistant's responses to these need what only its own handlers know.
_NOT_WITHOUT_PHRASES = (intent.INTENT_TIMER_STATUS, intent.INTENT_CANCEL_ALL_TIMERS)

type Names = Mapping[str, list[str]]


@dataclass(frozen=True)
class Match:
    calls: Sequence[Call] = ()
    """None at all, and nothing missing, is "never mind"."""
    missing: Missing | None = None
    response: str = ""
    """Home Assistant's template for a confirmation, in a language without Teya's phrases."""
    slots: Slots = field(default_factory=dict)

    @property
    def by_keywords(self) -> bool:
        return "rest" in self.slots


async def async_match(request: Request, text: str) -> Match | None:
    names = {
        slot: values
        for feature in FEATURES
        for slot, values in feature.slot_values(request).items()
    }
    return await request.hass.async_add_executor_job(match, text, request.wording, names)


def prepare(wording: Wording) -> None:
    _grammar(wording, "sentences")
    if wording.translated:
        _grammar(wording, "timed_sentences")
        time_patterns(wording)
        clauses.prepare(wording)


def match(text: str, wording: Wording, names: Names) -> Match | None:
    never = wording.grammar.get("never", [])
    if len(text) > MAX_CHARS or any(re.search(each, text, re.IGNORECASE) for each in never):
        return None
    for name, slots, response in _readings(text, wording, names):
        if name == intent.INTENT_NEVERMIND:
            return Match()
        match MEANINGS[name](slots, wording):
            case Missing() as missing:
                return Match(missing=missing)
            case Call() as call:
                return Match([call], response=response, slots=slots)
            case list(calls):
                return Match(calls)
    return None


def _readings(text: str, wording: Wording, names: Names) -> Iterator[tuple[str, Slots, str]]:
    """The surest first: a whole sentence, clauses, a sentence around a time, known words alone."""
    # Only a word that the transcriber took for a name: "I'm home" is not Oma.
    people = _with_misheard(" ".join(filter(str.istitle, text.split()[1:])), names, "person")
    for result in _recognise(text, wording, "sentences", people):
        name, response = result.intent.name, ""
        if not wording.translated:
            response = _stock(wording)["responses"]["intents"].get(name, {}).get(result.response)
        if wording.translated or (response and name not in _NOT_WITHOUT_PHRASES):
            yield name, _slots(result, text), response
    if not wording.translated:
        return
    for name, slots in clauses.about_list(text, wording, names.get("name", [])):
        yield name, slots, ""
    if not (found := find_when(text, wording)):
        return
    when, rest = found
    for name, slots in clauses.about_timer(rest, when, wording):
        yield name, slots, ""
    bare = re.sub(rf"(?:[\s,]*{GAP})+", " ", rest).strip(" ,")
    for result in _recognise(
        bare, wording, "timed_sentences", _with_misheard(bare, names, "member")
    ):
        slots = _slots(result, bare)
        before, whole, after = rest.casefold().partition(str(slots["text"]).casefold())
        # In "at seven, buy tickets for the match on Saturday", one of the times is the text's.
        if whole and not (GAP in before and GAP in after):
            yield result.intent.name, slots | {"when": when}, ""
    said = set(words(rest))
    for name, needs, allowed, unless in _keywords(wording):
        fits = said <= allowed and all(said & need for need in needs)
        if fits and not any(re.search(each, text, re.IGNORECASE) for each in unless):
            yield name, {"when": when, "rest": rest}, ""


def _with_misheard(text: str, names: Names, slot: str) -> Names:
    """ "Remind Mark" is about Marc."""
    members = names.get(slot, [])
    heard = [word for word in words(text) if any(sounds_alike(word, each) for each in members)]
    spelt = {each.casefold() for each in members}
    return {**names, slot: [*members, *{*heard} - spelt]}


def _recognise(text: str, wording: Wording, part: str, names: Names) -> list[RecognizeResult]:
    slot_lists: dict[str, SlotList] = {
        slot: TextSlotList(slot, [_slot_value(value) for value in values])
        for slot, values in names.items()
    }
    results = recognize_all(text, _grammar(wording, part), slot_lists, language=wording.language)
    return sorted(results, key=_least_left_to_chance)


def _slots(result: RecognizeResult, text: str) -> dict[str, Any]:
    return {
        name: _as_written(entity.value, text) if entity.is_wildcard else entity.value
        for name, entity in result.entities.items()
    }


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
def _stock(wording: Wording) -> dict[str, Any]:
    return get_intents(wording.language) or {}


@cache
def _grammar(wording: Wording, part: str) -> Intents:
    """Teya's own sentences, and Home Assistant's for the intents that Teya has tools for."""
    stock = _stock(wording)
    theirs = stock["intents"] if part == "sentences" else {}
    intents = {name: {"data": [*theirs.get(name, {}).get("data", [])]} for name in _PRIORITY}
    for name, sentences in wording.grammar.get(part, {}).items():
        intents[name]["data"].append({"sentences": sentences})
    rules = stock.get("expansion_rules", {}) | wording.grammar.get("rules", {})
    lists = stock.get("lists", {}) | _WILDCARDS
    return Intents.from_dict(stock | {"intents": intents, "lists": lists, "expansion_rules": rules})


@cache
def _keywords(wording: Wording) -> list[tuple[str, list[set[str]], set[str], list[str]]]:
    """For each rule: its intent, the sets it needs a word from, all it allows, its exceptions."""
    courtesy = words(" ".join([*wording.vocabulary["courtesy"], wording.grammar["asking_nicely"]]))
    rules = []
    for rule in wording.grammar["keywords"]:
        needs = [set(words(each)) for each in rule["needs"]]
        allowed = {*courtesy, *words(rule.get("allows", ""))}.union(*needs)
        rules.append((rule["intent"], needs, allowed, rule.get("unless", [])))
    return rules
