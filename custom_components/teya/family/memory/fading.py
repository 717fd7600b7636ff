"""How vivid a memory is. Nothing here knows the time."""

from dataclasses import replace
from datetime import datetime, timedelta

from ...storage.memories import Kind, Memory

# From the most fleeting to the most lasting.
HALF_LIVES: dict[Kind, timedelta] = {
    "episode": timedelta(days=3),
    "preference": timedelta(days=45),
    "routine": timedelta(days=120),
    "fact": timedelta(days=3650),
}
FADED_BELOW = 1 / 16
_LONGER_EACH_USE, _USES_THAT_COUNT = 0.5, 14
# Asking about it three times over breakfast is one use.
_SAME_USE = timedelta(hours=12)


def vividness(memory: Memory, now: datetime) -> float:
    """From 1, when it was last used, towards 0."""
    lengthened = 1 + _LONGER_EACH_USE * min(memory.uses, _USES_THAT_COUNT)
    return float(0.5 ** max(0, (now - memory.used_at) / HALF_LIVES[memory.kind] / lengthened))


def has_faded(memory: Memory, now: datetime) -> bool:
    return not memory.asked and vividness(memory, now) < FADED_BELOW


def strengthened(memory: Memory, now: datetime) -> Memory:
    """An episode that comes up again may be more than that, so the next dream looks at it anew."""
    if now - memory.used_at < _SAME_USE:
        return memory
    reviewed = memory.reviewed and memory.kind != "episode"
    return replace(memory, used_at=now, uses=memory.uses + 1, reviewed=reviewed)


def most_lasting(*kinds: Kind) -> Kind:
    return max(kinds, key=HALF_LIVES.__getitem__)
