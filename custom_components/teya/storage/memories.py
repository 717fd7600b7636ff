"""What Teya remembers. No other table holds a memory's words, so deleting its row deletes them."""

import sqlite3
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, Self

import numpy as np
from homeassistant.core import HomeAssistant
from numpy.typing import NDArray

from .database import async_transact
from .dream_log import LogEntry, put_entries

type Kind = Literal["episode", "preference", "routine", "fact"]
type Vector = NDArray[np.float32]

_TIMES = ("created_at", "used_at", "retired_at")
_FLAGS = ("typed", "asked", "reviewed")
_ON_DISK = "<f2"  # Mistral's numbers have no more precision than this.


@dataclass(frozen=True)
class Memory:
    """Its text never changes. New words are a new memory, which retires it."""

    id: str
    text: str
    kind: Kind
    member_id: str | None
    """None for the household's."""
    typed: bool
    """By its member, and never said aloud."""
    asked: bool
    """Someone asked for it to be remembered."""
    created_at: datetime
    used_at: datetime
    uses: int = 0
    reviewed: bool = False
    """By the model, in a dream."""
    retired_at: datetime | None = None
    """From then it is only kept so that the change can be reversed."""
    successor_id: str | None = None

    def as_row(self) -> dict[str, Any]:
        row = vars(self)
        return row | {name: row[name].isoformat() for name in _TIMES if row[name]}

    @classmethod
    def from_row(cls, row: dict[str, Any]) -> Self:
        times = {name: datetime.fromisoformat(row[name]) for name in _TIMES if row[name]}
        parsed: dict[str, Any] = times | {name: bool(row[name]) for name in _FLAGS}
        return cls(**row | parsed)


async def async_load_memories(
    hass: HomeAssistant, model: str
) -> tuple[list[Memory], dict[str, Vector]]:
    """With the meanings that this model has given them."""

    def load(database: sqlite3.Connection) -> tuple[list[Memory], dict[str, Vector]]:
        rows = database.execute("SELECT * FROM memories ORDER BY created_at")
        meanings = database.execute(
            "SELECT memory_id, vector FROM meanings WHERE model = ?", [model]
        )
        return [Memory.from_row(dict(row)) for row in rows], {
            memory_id: np.frombuffer(vector, _ON_DISK).astype(np.float32)
            for memory_id, vector in meanings
        }

    return await async_transact(hass, load)


async def async_change_memories(
    hass: HomeAssistant,
    put: Collection[Memory],
    delete: Collection[Memory],
    log: Collection[LogEntry],
) -> None:
    def change(database: sqlite3.Connection) -> None:
        database.executemany("DELETE FROM memories WHERE id = ?", [[each.id] for each in delete])
        database.executemany(
            "DELETE FROM meanings WHERE memory_id = ?",
            [[each.id] for each in (*delete, *(each for each in put if each.retired_at))],
        )
        database.executemany(
            """REPLACE INTO memories VALUES (:id, :text, :kind, :member_id, :typed, :asked,
            :created_at, :used_at, :uses, :reviewed, :retired_at, :successor_id)""",
            [each.as_row() for each in put],
        )
        put_entries(database, log)

    await async_transact(hass, change, scrub=bool(delete))


async def async_put_meanings(
    hass: HomeAssistant, model: str, vectors: Mapping[str, Vector]
) -> None:
    rows = [(key, model, vector.astype(_ON_DISK).tobytes()) for key, vector in vectors.items()]
    statement = "REPLACE INTO meanings VALUES (?, ?, ?)"
    await async_transact(hass, lambda database: database.executemany(statement, rows))
