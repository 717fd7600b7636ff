"""What each dream did. An entry only points at memories, so it is as private as they are."""

import json
import sqlite3
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from homeassistant.core import HomeAssistant

from .database import async_transact
from .ledger import KEPT_FOR

type Change = Literal["dreamt", "kept", "promoted", "merged", "replaced", "let_go"]


@dataclass(frozen=True)
class LogEntry:
    id: str
    at: datetime
    change: Change
    """Each dream has one `dreamt`, with no memory."""
    memory_id: str | None = None
    other_ids: tuple[str, ...] = ()
    """Those that it was merged from, or the one that it replaced."""
    old_kind: str | None = None
    reversed: bool = False

    def as_row(self) -> dict[str, Any]:
        return vars(self) | {"at": self.at.isoformat(), "other_ids": json.dumps(self.other_ids)}

    @classmethod
    def from_row(cls, row: dict[str, Any]) -> "LogEntry":
        parsed: dict[str, Any] = {
            "at": datetime.fromisoformat(row["at"]),
            "other_ids": tuple(map(str, json.loads(row["other_ids"]))),
            "reversed": bool(row["reversed"]),
        }
        return cls(**row | parsed)


def put_entries(database: sqlite3.Connection, entries: Collection[LogEntry]) -> None:
    database.executemany(
        """REPLACE INTO dream_log
        VALUES (:id, :at, :change, :memory_id, :other_ids, :old_kind, :reversed)""",
        [each.as_row() for each in entries],
    )
    for each in entries:
        if each.change == "dreamt":
            too_old = (each.at - KEPT_FOR).isoformat()
            database.execute("DELETE FROM dream_log WHERE at < ?", [too_old])


async def async_load_log(hass: HomeAssistant) -> list[LogEntry]:
    """The newest dream first."""
    query = "SELECT * FROM dream_log ORDER BY at DESC, rowid"
    return await async_transact(
        hass, lambda database: [LogEntry.from_row(dict(row)) for row in database.execute(query)]
    )
