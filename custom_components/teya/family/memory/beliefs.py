"""Whether two sentences say the same, or one puts an end to the other. Doubt keeps both."""

import re
from collections.abc import Iterable
from itertools import accumulate

from ...language.gist import Gist, gist, tokens
from ...storage.memories import Memory
from ..members import Member


def worded(memory: Memory, household: Iterable[Member]) -> str:
    """ "I like tea" says whose it is."""
    owner = next((each for each in household if each.id == memory.member_id), None)
    if owner is None or names([owner]) & gist(memory.text).keys:
        return memory.text
    return f"{owner.name}: {memory.text}"


def names(household: Iterable[Member]) -> frozenset[str]:
    return frozenset().union(*(gist(name).keys for each in household for name in each.names))


def is_duplicate(one: str, other: str) -> bool:
    return (tokens(one) or one) == (tokens(other) or other)


def outdates(new_text: str, old_text: str, *, is_one_off: bool) -> bool:
    """A one-off "no swimming on Tuesday" leaves the habit alone."""
    new, old = gist(new_text), gist(old_text)
    if is_one_off and not new.has("changing"):
        return False
    if new.is_negative != old.is_negative:
        # "Leo plays football on Tuesdays" ends with football. "Peas and carrots" only half ends.
        is_list = old.has("joining") or bool(re.search("[,;，、]", old_text))
        is_over = new.is_negative and new.has("changing") and not is_list
        openings = accumulate(old.runs) if is_over and len(new.stems) > 2 else [old.stems]
        return len(new.stems) > 1 and new.stems in openings
    thing, old_thing = new.before("being"), old.before("being")
    if thing is None or old_thing is None or new.is_negative:
        return False
    # "The code is 1234 for the shed" is more than a value.
    values = (Gist(new.pieces[len(thing.pieces) :]), Gist(old.pieces[len(old_thing.pieces) :]))
    are_plain = not any(each.has("small", "joining") for each in values)
    return are_plain and thing.has("one_value") and thing.stems == old_thing.stems


def share_told(text: str, memory: Memory, common: frozenset[str]) -> float:
    """How many of the memory's own words the text has. A member's name is not its own."""
    own = gist(memory.text).keys - common or gist(memory.text).keys
    return len(own & gist(text).keys) / len(own) if own else float(memory.text in text)
