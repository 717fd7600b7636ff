"""Undo: running the inverses that the ledger holds."""

from datetime import datetime

import probatio
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
from lru import LRU

from ..family import FEATURES
from ..family.feature import Call, CannotError, Feature, Inverse, Outcome, Request, Tool
from ..storage.database import StorageError
from ..storage.ledger import Entry, async_mark_undone
from .done import Done
from .ledger import async_last_changes
from .queueing import in_line

DEVICE = "device"
"""The ledger's name for every tool of Home Assistant's own."""

_IN_VAIN = HassKey["LRU[str | None, datetime]"]("teya_turns_in_vain")
_CONVERSATIONS_KEPT = 100
_INVERSES = {step.__name__: (each, step) for each in FEATURES for step in each.inverses}


async def undo(request: Request) -> Outcome:
    """Saying it again goes one more turn back. What failed for now is tried again first."""
    in_vain = _turns_in_vain(request).pop(_place(request), None)
    if not (entries := await async_last_changes(request)):
        raise CannotError(request.wording.say("nothing_to_undo"))
    if in_vain and in_vain > entries[0].at:
        raise CannotError(request.wording.say("changed_nothing"))
    sentences, reversed_any, failed = [], False, False
    for entry in entries:
        try:
            sentences.append(await _reverse(request, entry))
        except CannotError as error:
            sentences.append(error.outcome.speech)
            failed = True
        else:
            await async_mark_undone(request.hass, entry)
            reversed_any |= entry.inverse in _INVERSES
    speech = " ".join(dict.fromkeys(sentences))
    if not reversed_any:
        return Outcome(speech, failed=True)
    return Outcome(speech, failed=failed, inverse=Inverse.none())


async def async_take_back(request: Request, changes: list[Done]) -> bool:
    """This very turn's changes. Returns whether none of them is left."""
    try:
        last = await async_last_changes(request) if changes else []
        entries = [entry for entry in last if entry.turn_id == request.turn_id]
        if len(entries) != len(changes):
            return False
        for entry in entries:
            await _reverse(request, entry)
            await async_mark_undone(request.hass, entry)
    except (CannotError, StorageError):
        return False
    return True


def note_turn(request: Request, *, in_vain: bool) -> None:
    """After "the list already has eggs", "undo that" must not take back something older."""
    turns = _turns_in_vain(request)
    turns.pop(_place(request), None)
    if in_vain:
        turns[_place(request)] = dt_util.utcnow()


def _turns_in_vain(request: Request) -> LRU[str | None, datetime]:
    return request.hass.data.setdefault(_IN_VAIN, LRU(_CONVERSATIONS_KEPT))


def _place(request: Request) -> str | None:
    return request.conversation_id and (request.device_id or request.conversation_id)


async def _reverse(request: Request, entry: Entry) -> str:
    wording = request.wording
    if entry.inverse in _INVERSES:
        feature, step = _INVERSES[entry.inverse]
        async with in_line(request, feature):
            return await step(request, **entry.inverse_arguments)
    if not (name := entry.inverse_arguments.get("name")):
        return wording.say("cannot_undo")
    return wording.say(
        "cannot_undo_device" if entry.tool == DEVICE else "cannot_undo_this", names=name
    )


FEATURE = Feature(
    "undoing",
    (
        Tool(
            undo,
            "Reverse what the last request did. Once for each request.",
            probatio.Schema({}),
            twins_count=True,
        ),
    ),
    sentences={"TeyaUndo": lambda _slots, _wording: Call("undo", {})},
)
