"""The night's tidying: code lets memories fade, and checks what one pass of the model proposes."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Literal

from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_change
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.ulid import ulid_now

from ...mistral.client import Client
from ...mistral.errors import MistralError
from ...mistral.structured import Json, ask_for_json
from ...storage.database import StorageError
from ...storage.dream_log import LogEntry, async_load_log
from ...storage.ledger import KEPT_FOR
from ...storage.memories import Memory
from ..days import instant
from .audience import Audience
from .fading import has_faded
from .learning import retired
from .mind import MIND, Mind
from .proposals import SHAPE, Revision, revisions

_LOGGER = logging.getLogger(__name__)

type Review = Literal["done", "nothing_new", "off", "failed"]

_DREAMING = HassKey[asyncio.Lock]("teya_dreaming")
_TASK = (Path(__file__).parent / "dream.txt").read_text("utf-8").strip()
# After the hours in which clocks change.
_NIGHTLY = time(4, 10)
_NEW_SHOWN, _NEIGHBOURS_SHOWN = 25, 3
_MAX_TOKENS, _MAX_SECONDS = 1500, 60
_MAX_LOGGED_AS_KEPT = 50


def keep_dreaming(mind: Mind) -> None:
    """Every hour it looks whether a night has passed without a dream, as after a power cut."""

    async def dream_if_due() -> None:
        with suppress(StorageError):
            await mind.memories.load()
            has_any = mind.memories.living or mind.memories.retired
            if has_any and await _last_dream(mind) < _last_night():
                await async_dream(mind)

    @callback
    def look(_: object) -> None:
        mind.history.prune()
        mind.in_background(dream_if_due())

    hass, entry = mind.hass, mind.entry
    entry.async_on_unload(async_at_started(hass, look))
    entry.async_on_unload(async_track_time_change(hass, look, minute=_NIGHTLY.minute, second=0))


async def async_dream(mind: Mind) -> tuple[Review, list[LogEntry]]:
    """Nothing is locked while the model thinks, so what has changed meanwhile is left alone."""
    memories = mind.memories
    async with mind.hass.data.setdefault(_DREAMING, asyncio.Lock()):
        await memories.load()
        since, shown = await _last_dream(mind), await _to_review(mind)
        review: Review = "nothing_new" if mind.confided_to else "off"
        answer: Json = {}
        if shown and mind.confided_to:
            try:
                answer, review = await _ask(mind, mind.confided_to, shown), "done"
            except (MistralError, TimeoutError) as error:
                _LOGGER.warning("Memories were not reviewed tonight: %s", type(error).__name__)
                review = "failed"
        if mind.hass.data.get(MIND) is not mind:  # Reloaded meanwhile, so its copy is stale.
            return "failed", []
        async with memories.editing():
            current = {
                number: memories.living[each.id]
                for number, each in enumerate(shown if review == "done" else [])
                if each.id in memories.living
            }
            changes = revisions(answer, current, mind.names)
            log = await _apply(mind, changes, [*current.values()], since)
    for change in changes:
        for old in change.others if change.change == "replaced" else ():
            mind.history.erase(old, mind.names, None)
    return review, log


async def _apply(
    mind: Mind, changes: list[Revision], reviewed: list[Memory], since: datetime
) -> list[LogEntry]:
    memories, now = mind.memories, dt_util.utcnow()
    touched = {each.id for change in changes for each in (change.memory, *change.others)}
    rest = [each for each in memories.living.values() if each.id not in touched]
    faded = [Revision("let_go", retired(each, None)) for each in rest if has_faded(each, now)]
    new = [each for each in rest if each.created_at > since and not has_faded(each, now)]
    put = {each.id: replace(each, reviewed=True) for each in reviewed}
    for change in (*changes, *faded):
        put |= {each.id: replace(each, reviewed=True) for each in (change.memory, *change.others)}
    kept = [Revision("kept", each) for each in new[-_MAX_LOGGED_AS_KEPT:]]
    log = [LogEntry(ulid_now(), now, "dreamt")] + [
        LogEntry(
            ulid_now(),
            now,
            each.change,
            each.memory.id,
            tuple(other.id for other in each.others),
            each.old_kind,
        )
        for each in (*kept, *changes, *faded)
    ]
    past_undoing = [
        each for each in memories.retired.values() if now - (each.retired_at or now) > KEPT_FOR
    ]
    await memories.write(put.values(), past_undoing, log)
    return log


async def _to_review(mind: Mind) -> list[Memory]:
    """The newest that the model has not seen, and for each the nearest of the same owner."""
    memories, now = mind.memories, dt_util.utcnow()
    unseen = [
        each for each in memories.living.values() if not (each.reviewed or has_faded(each, now))
    ]
    owners = memories.owners
    unseen = [each for each in unseen if each.member_id in owners]
    shown: list[Memory] = []
    for memory in sorted(unseen, key=lambda each: each.used_at)[-_NEW_SHOWN:]:
        vector = await mind.hass.async_add_executor_job(memories.index.vector_of, memory.id)
        owner = Audience(memory.member_id, with_typed=True)
        near = await memories.search(memory.text, vector, owner, 5 * _NEIGHBOURS_SHOWN)
        others = [each for each in near if each.member_id == memory.member_id and each != memory]
        shown += [memory, *others[:_NEIGHBOURS_SHOWN]]
    return [*{each.id: each for each in shown if each.id in memories.living}.values()]


async def _ask(mind: Mind, client: Client, shown: Sequence[Memory]) -> Json:
    groups: dict[str | None, list[Json]] = {}
    for number, memory in enumerate(shown):
        groups.setdefault(memory.member_id, []).append(
            {
                "id": number,
                "text": memory.text,
                "kind": memory.kind,
                "learnt": f"{dt_util.as_local(memory.created_at):%a %F %H:%M}",
                "used": memory.uses,
            }
        )
    material = {"today": f"{dt_util.now():%a %F}", "groups": [*groups.values()]}
    async with asyncio.timeout(_MAX_SECONDS):
        return await ask_for_json(client, mind.model(), _TASK, material, SHAPE, _MAX_TOKENS)


async def _last_dream(mind: Mind) -> datetime:
    """Before the first one, just before the first memory."""
    if log := await async_load_log(mind.hass):
        return log[0].at
    times = (each.created_at for each in mind.memories.living.values())
    return min(times, default=_last_night()) - timedelta(microseconds=1)


def _last_night() -> datetime:
    now = dt_util.now()
    day = now.date() - timedelta(days=now.time() < _NIGHTLY)
    return instant(datetime.combine(day, _NIGHTLY), dt_util.get_default_time_zone())
