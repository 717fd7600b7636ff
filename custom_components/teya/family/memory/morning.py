"""The morning's log of what a dream did, and reversing any one change."""

from dataclasses import replace
from typing import Any, cast

from homeassistant.util import dt as dt_util

from ...storage.dream_log import LogEntry, async_load_log
from ...storage.memories import Kind, Memory
from .audience import Audience
from .keeping import Memories
from .learning import revived
from .mind import Mind


class NotInLogError(Exception):
    """Or not for this audience to know of."""


class ChangedSinceError(Exception):
    """Reversing it now would bring back something outdated, or it has been reversed."""


def describe(memories: Memories, log: list[LogEntry], audience: Audience) -> list[dict[str, Any]]:
    return [
        {
            "id": entry.id,
            "at": dt_util.as_local(entry.at).isoformat(timespec="seconds"),
            "change": entry.change,
            "text": memories.worded(memory),
            "kind": memory.kind,
            "was": [
                memories.worded(each) for each in _others(memories, entry) if audience.may_see(each)
            ],
            "reversed": entry.reversed,
        }
        for entry in log
        if (memory := _subject(memories, entry, audience))
    ]


async def async_reverse(mind: Mind, entry_id: str, audience: Audience) -> None:
    memories = mind.memories
    async with memories.editing():
        entry = next((e for e in await async_load_log(mind.hass) if e.id == entry_id), None)
        if not (entry and (memory := _subject(memories, entry, audience))):
            raise NotInLogError
        is_as_left = (memory.retired_at is not None) == (entry.change == "let_go")
        if entry.reversed or entry.change == "kept" or not is_as_left:
            raise ChangedSinceError
        put = [revived(each) for each in _others(memories, entry) if each.successor_id == memory.id]
        if entry.change == "let_go":  # Someone wants it kept, so it does not fade again.
            put = [replace(revived(memory), asked=True, used_at=dt_util.utcnow())]
        elif entry.change == "promoted":
            put = [replace(memory, kind=cast(Kind, entry.old_kind))]
        delete = [memory] if entry.change == "merged" else []
        await memories.write(put, delete, [replace(entry, reversed=True)])


def _subject(memories: Memories, entry: LogEntry, audience: Audience) -> Memory | None:
    memory = memories.get(entry.memory_id)
    return memory if memory and audience.may_see(memory) else None


def _others(memories: Memories, entry: LogEntry) -> list[Memory]:
    return [each for each in map(memories.get, entry.other_ids) if each]
