"""Undo: running the inverses that the ledger holds."""

import probatio

from ..family import FEATURES
from ..family.feature import Call, CannotError, Feature, Inverse, Outcome, Request, Tool
from ..storage.ledger import Entry, async_mark_undone
from .ledger import async_last_changes
from .queueing import in_line

DEVICE = "device"
"""The ledger's name for every tool of Home Assistant's own."""

_INVERSES = {step.__name__: (each, step) for each in FEATURES for step in each.inverses}


async def undo(request: Request) -> Outcome:
    """Saying it again goes one more turn back. What failed for now is tried again first."""
    if not (entries := await async_last_changes(request)):
        raise CannotError(request.wording.say("nothing_to_undo"))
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
    (Tool(undo, "Reverse what the last request did.", probatio.Schema({})),),
    sentences={"TeyaUndo": lambda _slots, _wording: Call("undo", {})},
)
