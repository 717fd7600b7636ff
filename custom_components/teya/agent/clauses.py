"""A request about a list or a timer, read as clauses of which every one has a known role.

"We're out of milk, | so | could you | put it on the list" is a reason, two asides and an action.
A sentence counts only if all ways to cut it up that make sense make the same sense.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count

from ..family.feature import Slots
from ..family.shopping.sentences import is_no_item, not_in_items
from ..language.matching import same
from ..language.times import GAP, When
from ..language.wording import Wording

_MAX_WORDS, _MAX_CLAUSES = 40, 5
_WORD = re.compile(rf"{GAP}|[^\W_]+(?:['’.-][^\W_]+)*%?")
# In the line that patterns see, a tab follows a word that may be in an item, and a space any other.
_SLOTS = {
    "item": r"(?:\S+\t)+?",
    "gone": r"(?:\S+\t)+?",
    "label": r"(?:\S+\t){1,2}?",
    "thing": r"(?:\S+\t){1,4}?",
    "name": r"(?:\S+\s){1,3}?",
    "usual": "",
    "length": rf"{GAP}\s",
}
_SYNTAX = {"(": "(?:", "[": "(?:", "]": ")?", ")": ")", "|": "|", "*": "*", "^": "^"}
_REMOVING = {"remove", "tick"}

type Reading = tuple[str, Slots]


@dataclass(frozen=True)
class _Clause:
    role: str
    item: str = ""
    gone: str = ""
    label: str = ""
    name: str | None = None
    """Of a list. Empty for the usual one."""


def prepare(wording: Wording) -> None:
    for topic in ("list", "timer"):
        _roles(wording, topic)


def about_list(text: str, wording: Wording, lists: Sequence[str]) -> list[Reading]:
    return _agreed([_list_reading(each, lists) for each in _cuts(text, wording, "list")])


def about_timer(rest: str, when: When, wording: Wording) -> list[Reading]:
    return _agreed([_timer_reading(each, when) for each in _cuts(rest, wording, "timer")])


def _agreed(readings: list[Reading | None]) -> list[Reading]:
    found = [each for each in readings if each]
    return found[:1] if all(each == found[0] for each in found) else []


def _list_reading(clauses: Sequence[_Clause], lists: Sequence[str]) -> Reading | None:
    roles = {each.role for each in clauses}
    actions = [each for each in clauses if each.role in ("add", *_REMOVING)]
    names = {each.name for each in clauses if each.name is not None}
    if len(names) != 1 or not actions or roles >= _REMOVING:
        return None
    slots = {}
    if name := names.pop():
        if not (known := [each for each in lists if same(each, name)]):
            return None
        slots["name"] = known[0]

    # What a reason or a condition names is what "it" stands for, and all that may be acted on.
    meant = [each.item for each in clauses if each.item and each not in actions]
    items = [each.item or "".join(meant[:1]) for each in actions]
    if not all(items) or (meant and not all(same(each, meant[0]) for each in [*meant, *items])):
        return None
    added = [item for each, item in zip(actions, items, strict=True) if each.role == "add"]
    gone = [item for each, item in zip(actions, items, strict=True) if each.role != "add"]
    gone += [each.gone for each in actions if each.gone]
    if (gone and "lacking" in roles) or (added and "having" in roles):
        return None
    if added and gone:
        both = {"item": ", ".join(added), "gone": ", ".join(gone)}
        return "TeyaSwapItems", {**slots, **both, "done": "tick" in roles}
    removing = "HassListCompleteItem" if "tick" in roles else "TeyaRemoveItem"
    return "HassListAddItem" if added else removing, slots | {"item": ", ".join(added or gone)}


def _timer_reading(clauses: Sequence[_Clause], when: When) -> Reading | None:
    roles = [each.role for each in clauses]
    labels = [each.label for each in clauses if each.label]
    only_tells = "tell" in roles and "detail" not in roles
    if roles.count("set") > 1 or len(labels) > 1 or not ("set" in roles or only_tells):
        return None
    if labels and when.seconds:
        return "HassStartTimer", {"seconds": when.seconds, "name": labels[0]}
    return "TeyaSetTimer" if "set" in roles else "TeyaTellMeIn", {"when": when}


def _cuts(text: str, wording: Wording, topic: str) -> set[tuple[_Clause, ...]]:
    """Every way to cut the whole text into clauses, without the asides."""
    said = [*_WORD.finditer(text)]
    if len(said) > _MAX_WORDS or not (roles := _roles(wording, topic)):
        return set()
    line, starts = "", []
    for word in said:
        starts.append(len(line))
        is_plain = word[0] != GAP and _bare(word[0]) not in _unplain(wording)
        line += _bare(word[0]) + ("\t" if is_plain else " ")
    starts.append(len(line))

    def clause(role: str, found: re.Match[str]) -> _Clause | None:
        slots = {}
        for group, value in found.groupdict().items():
            if value:
                first, end = map(starts.index, found.span(group))
                slots[group.partition("_")[0]] = text[said[first].start() : said[end - 1].end()]
            elif value is not None:
                slots["name"] = ""
        slots.pop("length", None)
        if "label" in slots and re.search(wording.grammar["not_label"], slots["label"].lower()):
            return None
        if any(is_no_item(value, wording) for slot, value in slots.items() if slot != "name"):
            return None
        slots.pop("thing", None)
        return _Clause(role, **slots)

    cuts: dict[int, set[tuple[_Clause, ...]]] = {0: {()}}
    for index, start in enumerate(starts):
        if not (before := [each for each in cuts.get(start, ()) if len(each) <= _MAX_CLAUSES]):
            continue
        for role, pattern in roles:
            for found in _matches(pattern, line, start, starts[index + 1 :]):
                if last := clause(role, found):
                    more = () if role == "aside" else (last,)
                    cuts.setdefault(found.end(), set()).update(each + more for each in before)
    return cuts.get(len(line), set())


def _matches(
    pattern: re.Pattern[str], line: str, start: int, ends: list[int]
) -> Iterator[re.Match[str]]:
    if pattern.match(line, start):
        yield from filter(None, (pattern.fullmatch(line, start, end) for end in ends))


def _bare(word: str) -> str:
    return re.sub("['’]", "", word.casefold())


@cache
def _unplain(wording: Wording) -> set[str]:
    return {*map(_bare, not_in_items(wording))}


@cache
def _roles(wording: Wording, topic: str) -> list[tuple[str, re.Pattern[str]]]:
    if not (grammar := wording.grammar.get("clauses")):
        return []
    numbers = count()

    def translate(part: re.Match[str]) -> str:
        if rule := part["rule"]:
            return f"(?:{source(grammar['rules'][rule])})"
        if slot := part["slot"]:
            return f"(?P<{slot}_{next(numbers)}>{_SLOTS[slot]})"
        if word := part["word"]:
            return rf"{re.escape(_bare(word))}\s"
        return _SYNTAX[part[0]]

    def source(template: str) -> str:
        parts = re.finditer(r"<(?P<rule>\w+)>|{(?P<slot>\w+)}|(?P<word>[\w'-]+)|\S", template)
        return "".join(map(translate, parts))

    roles = {"aside": grammar["aside"], **grammar[topic]}
    return [(role, re.compile(source(each))) for role in roles for each in roles[role]]
