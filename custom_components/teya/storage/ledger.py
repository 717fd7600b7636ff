"""Each tool call that changed something, and how to reverse it. Never the request's words."""

import json
import sqlite3
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from .database import async_transact

KEPT_FOR = timedelta(days=7)
MAX_ENTRIES = 1000


@dataclass(frozen=True)
class Entry:
    at: datetime
    turn_id: str
    conversation_id: str | None
    device_id: str | None
    user_id: str | None
    member_id: str | None
    tool: str
    outcome: str
    """`done` or `partly done`. The confirmation is not kept, as it echoes the request."""
    inverse: str
    """Empty if there is none."""
    inverse_arguments: dict[str, Any]
    id: int | None = None


async def async_add_entry(hass: HomeAssistant, entry: Entry) -> None:
    def add(database: sqlite3.Connection) -> None:
        encoded = {"at": entry.at.isoformat(), "arguments": json.dumps(entry.inverse_arguments)}
        database.execute(
            """INSERT INTO ledger VALUES (NULL, :at, :turn_id, :conversation_id, :device_id,
            :user_id, :member_id, :tool, :outcome, :inverse, :arguments, 0)""",
            asdict(entry) | encoded,
        )
        _prune(database, KEPT_FOR)

    await async_transact(hass, add)


async def async_prune(hass: HomeAssistant, kept_for: timedelta = KEPT_FOR) -> None:
    await async_transact(hass, lambda database: _prune(database, kept_for))


def _prune(database: sqlite3.Connection, kept_for: timedelta) -> None:
    database.execute(
        "DELETE FROM ledger WHERE at <= ? OR id <= (SELECT max(id) FROM ledger) - ?",
        [(dt_util.utcnow() - kept_for).isoformat(), MAX_ENTRIES],
    )


async def async_last_turn(
    hass: HomeAssistant,
    *,
    conversation_id: str | None,
    device_id: str | None,
    device_since: datetime,
    user_id: str | None,
) -> list[Entry]:
    """What still stands of the newest turn, last entry first. A filter that is None lets all by."""
    query = """
        SELECT * FROM ledger WHERE NOT undone AND turn_id = (
            SELECT turn_id FROM ledger
            WHERE NOT undone AND (:user IS NULL OR user_id = :user) AND (
                :conversation IS NULL OR conversation_id = :conversation
                OR (device_id = :device AND conversation_id IS NOT NULL AND at > :since)
            ) ORDER BY id DESC LIMIT 1
        ) ORDER BY id DESC
    """
    values = {
        "conversation": conversation_id,
        "device": device_id,
        "since": device_since.isoformat(),
        "user": user_id,
    }
    return await async_transact(
        hass, lambda database: [*map(_entry, database.execute(query, values))]
    )


def _entry(row: sqlite3.Row) -> Entry:
    fields = dict(row)
    del fields["undone"]
    fields["at"] = datetime.fromisoformat(fields["at"])
    fields["inverse_arguments"] = json.loads(fields["inverse_arguments"])
    return Entry(**fields)


async def async_mark_undone(hass: HomeAssistant, entry: Entry) -> None:
    statement = "UPDATE ledger SET undone = 1, inverse_arguments = '{}' WHERE id = ?"
    await async_transact(hass, lambda database: database.execute(statement, [entry.id]))
