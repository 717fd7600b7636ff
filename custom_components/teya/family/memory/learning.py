"""Taking in a new memory: noticing a duplicate, and retiring the belief that it replaces."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...language.gist import gist
from ...storage.memories import Kind, Memory
from .audience import EVERYTHING, Audience
from .beliefs import is_duplicate, outdates
from .fading import most_lasting, strengthened
from .keeping import Memories
from .mind import Mind

MAX_CHARS = 300
MAX_MEMORIES = 20_000
_COMPARED = 30


class FullError(Exception):
    """There are as many memories as Teya keeps."""


@dataclass(frozen=True)
class Learnt:
    memory: Memory | None
    """None if it was known, or is overruled."""
    duplicate: Memory | None
    outdated: list[Memory]
    similar: list[Memory]
    """Left as they are, though they may be partly outdated."""


def new_memory(text: str, kind: Kind, member_id: str | None, *, typed: bool, asked: bool) -> Memory:
    now = dt_util.utcnow()
    return Memory(ulid_now(), text, kind, member_id, typed, asked, now, now)


def retired(memory: Memory, successor: Memory | None) -> Memory:
    successor_id = successor.id if successor else None
    return replace(memory, retired_at=dt_util.utcnow(), successor_id=successor_id)


def revived(memory: Memory) -> Memory:
    return replace(memory, retired_at=None, successor_id=None)


async def async_learn(
    mind: Mind, new: Memory, teller: Audience, replaces: Collection[Memory] = ()
) -> Learnt:
    memories = mind.memories
    async with memories.editing():
        said = memories.worded(new)
        near = await _near(memories, new)
        moved = [each for each in replaces if each.member_id != new.member_id]
        same = [each for each in near if _is_said_again(new, each) and each not in moved]
        opposed = [
            each
            for each in near
            if _is_in_reach(each, new, teller)
            and outdates(said, memories.worded(each), is_one_off=new.kind == "episode")
        ]
        if not new.asked and any(_outranks_note(each, new) for each in opposed):
            return Learnt(None, None, [], [])
        outdated = [
            each
            for each in dict.fromkeys([*opposed, *replaces])
            if each not in same and each.id in memories.living
        ]
        if same and not (new.asked and same[0].member_id == new.member_id):
            kept = replace(strengthened(same[0], new.used_at), asked=same[0].asked or new.asked)
            await memories.write([kept, *(retired(each, kept) for each in outdated)])
            return Learnt(None, same[0], outdated, [])
        if same:  # The new wording stands, as a password may differ in just its case.
            kind, uses = (
                most_lasting(new.kind, same[0].kind),
                strengthened(same[0], new.used_at).uses,
            )
            new = replace(new, kind=kind, uses=uses, typed=new.typed and same[0].typed)
        elif len(memories.living) - len(outdated) >= MAX_MEMORIES:
            raise FullError
        # A note must not make something that was asked for fade.
        new = replace(new, asked=new.asked or any(each.asked for each in outdated))
        await memories.write([new, *(retired(each, new) for each in (*same[:1], *outdated))])
    keys, is_negative = gist(said).keys, gist(said).is_negative
    similar = [
        each
        for each in near
        if each not in outdated
        and keys <= (old := gist(memories.worded(each))).keys
        and old.is_negative != is_negative
    ]
    return Learnt(new, same[0] if same else None, outdated, similar)


async def async_unlearn(memories: Memories, memory: Memory) -> list[Memory]:
    """While editing. Returns what there was before, of all that this has changed."""
    before = memories.predecessors(memory)
    await memories.write([*map(revived, before)], [memory])
    return [memory, *before]


async def _near(memories: Memories, new: Memory) -> list[Memory]:
    """Its own member's first."""
    found = await memories.search(memories.worded(new), None, EVERYTHING, _COMPARED)
    found += [each for each in memories.living.values() if each.text == new.text]
    return sorted(dict.fromkeys(found), key=lambda each: each.member_id != new.member_id)


def _is_in_reach(old: Memory, new: Memory, teller: Audience) -> bool:
    """A voice cannot undo what was typed, and a secret must not show by what it removes."""
    if old.member_id is None:
        return not new.typed
    return new.member_id in (None, old.member_id) and (not old.typed or teller.may_see(old))


def _outranks_note(old: Memory, note: Memory) -> bool:
    """A note is written minutes after its conversation, and may have misunderstood it."""
    return old.created_at > note.created_at or (old.asked and not gist(note.text).has("changing"))


def _is_said_again(new: Memory, old: Memory) -> bool:
    """What only a member knew is news to the household, and "I" may be anyone."""
    is_known = old.member_id in (None, new.member_id)
    is_about_them = old.member_id == new.member_id or not gist(new.text).has("self")
    return is_known and is_about_them and is_duplicate(new.text, old.text)
