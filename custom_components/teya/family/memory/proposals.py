"""What the model proposes in a dream, and which of it is safe. Nothing here has any effect."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import probatio
from homeassistant.util.ulid import ulid_now

from ...language.gist import gist
from ...mistral.structured import Json, record
from ...storage.dream_log import Change
from ...storage.memories import Kind, Memory
from ..arguments import short_text
from .fading import HALF_LIVES, most_lasting
from .learning import MAX_CHARS, retired

MAX_CHANGES = 20

_ID = {"type": "integer"}
_KIND = {"type": "string", "enum": [*HALF_LIVES]}
_PARTS = {
    "contradictions": record(outdated=_ID, later=_ID),
    "merges": record(ids={"type": "array", "items": _ID}, text={"type": "string"}, kind=_KIND),
    "promotions": record(id=_ID, kind=_KIND),
}
SHAPE = record(**{name: {"type": "array", "items": item} for name, item in _PARTS.items()})


@dataclass(frozen=True)
class Revision:
    change: Change
    memory: Memory
    """As it will be."""
    others: Sequence[Memory] = ()
    """As they will be, retired."""
    old_kind: Kind | None = None


def revisions(answer: Json, shown: Mapping[int, Memory], names: frozenset[str]) -> list[Revision]:
    """Each memory is touched once. One that has been reviewed changes only beside a new one."""
    found: list[Revision] = []
    free = dict(shown)
    for propose, proposal in _proposals(answer):
        with suppress(KeyError, TypeError, probatio.Invalid):
            if len(found) < MAX_CHANGES and (revision := propose(proposal, free, names)):
                ids = {each.id for each in (revision.memory, *revision.others)}
                if not all(each.reviewed for each in free.values() if each.id in ids):
                    found.append(revision)
                    free = {number: each for number, each in free.items() if each.id not in ids}
    return found


type _Check = Callable[[Json, Mapping[int, Memory], frozenset[str]], Revision | None]


def _proposals(answer: Json) -> Iterator[tuple[_Check, Any]]:
    for name, check in zip(_PARTS, (_contradiction, _merge, _promotion), strict=True):
        if isinstance(listed := answer.get(name), list):
            yield from ((check, each) for each in listed)


def _contradiction(
    proposal: Json, free: Mapping[int, Memory], names: frozenset[str]
) -> Revision | None:
    old, new = free[proposal["outdated"]], free[proposal["later"]]
    old_keys, new_keys = gist(old.text).keys, gist(new.text).keys
    is_sound = (
        (old.member_id, old.typed) == (new.member_id, new.typed)
        and old.created_at < new.created_at
        and old_keys & names == new_keys & names
        and (old_keys & new_keys) - names
        # What Teya only gathered, and may have misheard, does not overrule what it was told.
        and (new.asked or not old.asked)
        and (new.kind != "episode" or old.kind == "episode")
    )
    return Revision("replaced", new, [retired(old, new)]) if is_sound else None


def _merge(proposal: Json, free: Mapping[int, Memory], names: frozenset[str]) -> Revision | None:
    sources = [free[number] for number in dict.fromkeys(proposal["ids"])]
    text = short_text(MAX_CHARS)(proposal["text"])
    merged = gist(text)
    if len(sources) < 2 or len({(each.member_id, each.typed) for each in sources}) > 1:
        return None
    # With no word of its own, it can neither invent nor carry anything over from another group.
    if not merged.keys or merged.keys - frozenset().union(*(gist(e.text).keys for e in sources)):
        return None
    for source in sources:
        said = gist(source.text)
        lost = said.keys - merged.keys
        may_lose = len(said.keys) // 2 if source.kind == "episode" and not source.asked else 0
        if (
            len(lost) > may_lose
            or said.keys & names != merged.keys & names
            or said.is_negative != merged.is_negative
            or (said.is_negative and said.keys != merged.keys)  # Or a "not" could be dropped.
        ):
            return None
    memory = replace(
        max(sources, key=lambda each: each.created_at),
        id=ulid_now(),
        text=text,
        kind=most_lasting(proposal["kind"], *(each.kind for each in sources)),
        asked=any(each.asked for each in sources),
        used_at=max(each.used_at for each in sources),
        uses=sum(each.uses + 1 for each in sources) - 1,
    )
    return Revision("merged", memory, [retired(each, memory) for each in sources])


def _promotion(proposal: Json, free: Mapping[int, Memory], _: frozenset[str]) -> Revision | None:
    memory = free[proposal["id"]]
    if (kind := most_lasting(memory.kind, proposal["kind"])) == memory.kind:
        return None
    return Revision("promoted", replace(memory, kind=kind), old_kind=memory.kind)
