"""What the family has spent. Amounts are decimal text, so nothing is ever rounded."""

import sqlite3
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from typing import Any, Self

from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.signal_type import SignalType

from .database import async_transact

EXPENSES_CHANGED: SignalType[()] = SignalType("teya_expenses_changed")


@dataclass(frozen=True)
class Expense:
    id: str
    logged_at: datetime
    day: date
    amount: Decimal
    currency: str
    category: str
    note: str | None
    member_id: str | None

    def as_row(self) -> dict[str, Any]:
        return {name: None if value is None else str(value) for name, value in vars(self).items()}

    @classmethod
    def from_row(cls, row: dict[str, Any]) -> Self:
        parsed: dict[str, Any] = {
            "logged_at": datetime.fromisoformat(row["logged_at"]),
            "day": date.fromisoformat(row["day"]),
            "amount": Decimal(row["amount"]),
        }
        return cls(**row | parsed)


async def async_load_expenses(hass: HomeAssistant, first: date, last: date) -> list[Expense]:
    """In the order they were logged."""

    def load(database: sqlite3.Connection) -> list[Expense]:
        query = "SELECT * FROM expenses WHERE day BETWEEN ? AND ? ORDER BY logged_at, rowid"
        rows = database.execute(query, [first.isoformat(), last.isoformat()])
        return [Expense.from_row(dict(row)) for row in rows]

    return await async_transact(hass, load)


async def async_load_categories(hass: HomeAssistant) -> list[str]:
    """The most used first."""
    query = "SELECT category FROM expenses GROUP BY category ORDER BY count(*) DESC, category"
    return await async_transact(hass, lambda database: [row[0] for row in database.execute(query)])


async def async_put_expense(hass: HomeAssistant, expense: Expense) -> None:
    statement = """REPLACE INTO expenses VALUES
        (:id, :logged_at, :day, :amount, :currency, :category, :note, :member_id)"""
    await async_transact(hass, lambda database: database.execute(statement, expense.as_row()))
    async_dispatcher_send(hass, EXPENSES_CHANGED)


async def async_delete_expense(hass: HomeAssistant, expense: Expense) -> bool:
    """Returns whether it was there."""
    statement = "DELETE FROM expenses WHERE id = ?"
    count = await async_transact(
        hass, lambda database: database.execute(statement, [expense.id]).rowcount
    )
    async_dispatcher_send(hass, EXPENSES_CHANGED)
    return count > 0
