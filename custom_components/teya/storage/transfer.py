"""All of the database as plain rows, and adding such rows to it."""

import json
import sqlite3
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

from homeassistant.core import HomeAssistant

from . import timers
from .alerts import Alert
from .database import async_transact
from .dream_log import LogEntry
from .expenses import Expense
from .memories import Memory

type Row = dict[str, Any]
type Tables = Mapping[str, list[Row]]


class BadRowError(Exception):
    """Its arguments are the table's name and the row's number."""


def _has_zone(*times: datetime | None) -> bool:
    return all(each.tzinfo for each in times if each)


def _is_memory(row: Row) -> bool:
    memory = Memory.from_row(row)
    return bool(memory.text.strip() and memory.created_at and memory.used_at) and _has_zone(
        memory.created_at, memory.used_at, memory.retired_at
    )


def _is_expense(row: Row) -> bool:
    expense = Expense.from_row(row)
    return expense.amount.is_finite() and _has_zone(expense.logged_at)


def _is_timer(row: Row) -> bool:
    timer = timers.from_row(row)
    return _has_zone(timer.created_at, timer.finishes_at)


def _is_voiceprint(row: Row) -> bool:
    numbers = json.loads(row["embedding"])
    return bool(numbers) and all(abs(each) <= 1 for each in numbers) and row["seconds"] > 0


# A row that could not be read back would keep its whole table from loading.
_CHECKS: dict[str, Callable[[Row], object]] = {
    "memories": _is_memory,
    "dream_log": lambda row: _has_zone(LogEntry.from_row(row).at),
    "expenses": _is_expense,
    "alerts": Alert.from_row,
    "timers": _is_timer,
    "voiceprints": _is_voiceprint,
    "member_names": bool,
}
IMPORTED = tuple(_CHECKS)
# Meanings are left out, as they are made again. Undoing belongs to the home where it was done.
_EXPORTED = (*IMPORTED, "ledger")


async def async_dump(hass: HomeAssistant) -> Tables:
    return await async_transact(
        hass,
        lambda database: {
            table: [*map(dict, database.execute(f"SELECT * FROM {table}"))] for table in _EXPORTED
        },
    )


async def async_add_missing(hass: HomeAssistant, tables: Tables) -> dict[str, int]:
    """All or nothing, and nothing is overwritten. Returns how many rows each table gained."""

    def add(database: sqlite3.Connection) -> dict[str, int]:
        return {table: _add(database, table, tables.get(table, [])) for table in IMPORTED}

    return await async_transact(hass, add)


def _add(database: sqlite3.Connection, table: str, rows: list[Row]) -> int:
    columns = [each["name"] for each in database.execute(f"PRAGMA table_info({table})")]
    key = "id" if "id" in columns else "embedding"
    present = {row[0] for row in database.execute(f"SELECT {key} FROM {table}")}
    statement = f"INSERT INTO {table} VALUES ({', '.join(f':{name}' for name in columns)})"
    before = len(present)
    for number, row in enumerate(rows, 1):
        try:
            if row.keys() != {*columns} or not isinstance(row[key], str) or not _CHECKS[table](row):
                raise ValueError
            if row[key] not in present:
                database.execute(statement, row)
                present.add(row[key])
        except (
            ArithmeticError,
            TypeError,
            ValueError,
            sqlite3.IntegrityError,
            sqlite3.ProgrammingError,
        ):
            raise BadRowError(table, number) from None
    return len(present) - before
