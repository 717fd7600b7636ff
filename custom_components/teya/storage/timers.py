"""The timers that have yet to ring."""

import sqlite3
from collections.abc import Iterable
from datetime import datetime, timedelta

from homeassistant.components.timer_list import TimerItem, TimerStatus
from homeassistant.core import HomeAssistant

from .database import async_transact


async def async_load_timers(hass: HomeAssistant, keeper: str) -> list[TimerItem]:
    query = """
        SELECT id, label, created_at, first_seconds, longest_seconds, finishes_at, paused_seconds
        FROM timers WHERE keeper = ? ORDER BY created_at
    """
    rows = await async_transact(hass, lambda database: database.execute(query, [keeper]).fetchall())
    return [
        TimerItem(
            timer_id=timer_id,
            name=label,
            status=TimerStatus.ACTIVE if finishes_at else TimerStatus.PAUSED,
            created_at=datetime.fromisoformat(created_at),
            created_duration=timedelta(seconds=first),
            total_duration=timedelta(seconds=longest),
            finishes_at=datetime.fromisoformat(finishes_at) if finishes_at else None,
            paused_remaining=None if finishes_at else timedelta(seconds=paused),
        )
        for timer_id, label, created_at, first, longest, finishes_at, paused in rows
    ]


async def async_save_timers(hass: HomeAssistant, keeper: str, timers: Iterable[TimerItem]) -> None:
    """Replace all of one keeper's."""
    rows = [
        (
            timer.timer_id,
            keeper,
            timer.name,
            timer.created_at.isoformat(),
            timer.created_duration.total_seconds(),
            timer.total_duration.total_seconds(),
            timer.finishes_at.isoformat() if timer.finishes_at else None,
            None if timer.paused_remaining is None else timer.paused_remaining.total_seconds(),
        )
        for timer in timers
        if timer.ended_at is None
    ]

    def replace(database: sqlite3.Connection) -> None:
        database.execute("DELETE FROM timers WHERE keeper = ?", [keeper])
        database.executemany("INSERT INTO timers VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)

    await async_transact(hass, replace)
