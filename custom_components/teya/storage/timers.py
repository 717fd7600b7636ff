"""The timers that have yet to ring."""

import sqlite3
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from homeassistant.components.timer_list import TimerItem, TimerStatus
from homeassistant.core import HomeAssistant

from .database import async_transact

type Row = dict[str, Any]


def as_row(keeper: str, timer: TimerItem) -> Row:
    paused = timer.paused_remaining
    return {
        "id": timer.timer_id,
        "keeper": keeper,
        "label": timer.name,
        "created_at": timer.created_at.isoformat(),
        "first_seconds": timer.created_duration.total_seconds(),
        "longest_seconds": timer.total_duration.total_seconds(),
        "finishes_at": timer.finishes_at.isoformat() if timer.finishes_at else None,
        "paused_seconds": None if paused is None else paused.total_seconds(),
    }


def from_row(row: Row) -> TimerItem:
    finishes_at = row["finishes_at"]
    return TimerItem(
        timer_id=row["id"],
        name=row["label"],
        status=TimerStatus.ACTIVE if finishes_at else TimerStatus.PAUSED,
        created_at=datetime.fromisoformat(row["created_at"]),
        created_duration=timedelta(seconds=row["first_seconds"]),
        total_duration=timedelta(seconds=row["longest_seconds"]),
        finishes_at=datetime.fromisoformat(finishes_at) if finishes_at else None,
        paused_remaining=None if finishes_at else timedelta(seconds=row["paused_seconds"]),
    )


async def async_load_keepers(hass: HomeAssistant) -> list[str]:
    query = "SELECT DISTINCT keeper FROM timers"
    return await async_transact(hass, lambda database: [row[0] for row in database.execute(query)])


async def async_load_timers(hass: HomeAssistant, keeper: str) -> list[TimerItem]:
    def load(database: sqlite3.Connection) -> list[TimerItem]:
        rows = database.execute(
            "SELECT * FROM timers WHERE keeper = ? ORDER BY created_at", [keeper]
        )
        return [from_row(dict(row)) for row in rows]

    return await async_transact(hass, load)


async def async_save_timers(hass: HomeAssistant, keeper: str, timers: Iterable[TimerItem]) -> None:
    """Replace all of one keeper's."""
    rows = [as_row(keeper, timer) for timer in timers if timer.ended_at is None]

    def replace(database: sqlite3.Connection) -> None:
        database.execute("DELETE FROM timers WHERE keeper = ?", [keeper])
        database.executemany(
            """REPLACE INTO timers VALUES (:id, :keeper, :label, :created_at, :first_seconds,
            :longest_seconds, :finishes_at, :paused_seconds)""",
            rows,
        )

    await async_transact(hass, replace)
