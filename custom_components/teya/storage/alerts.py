"""The alarms, reminders and delayed commands that have yet to go off."""

import sqlite3
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, Literal, Self

from homeassistant.core import HomeAssistant

from .database import async_transact

type Kind = Literal["alarm", "reminder", "command"]

# In place of a member's id.
EVERYONE = "everyone"


@dataclass(frozen=True)
class Alert:
    id: str
    kind: Kind
    text: str
    """What to remind of or to do, or an alarm's label."""
    at: datetime
    """The next time. Without a zone it is on the home's wall clock, through any clock change."""
    rule: str | None
    """How it repeats, as in RFC 5545."""
    device_id: str | None
    """The satellite where it goes off."""
    member_id: str | None
    asker_id: str | None
    user_id: str | None
    """Whose permissions a command runs with."""
    language: str

    def as_row(self) -> dict[str, Any]:
        return asdict(self) | {"at": self.at.isoformat()}

    @classmethod
    def from_row(cls, row: dict[str, Any]) -> Self:
        parsed: dict[str, Any] = {"at": datetime.fromisoformat(row["at"])}
        return cls(**row | parsed)


async def async_load_alerts(hass: HomeAssistant) -> list[Alert]:
    def load(database: sqlite3.Connection) -> list[Alert]:
        return [Alert.from_row(dict(row)) for row in database.execute("SELECT * FROM alerts")]

    return await async_transact(hass, load)


async def async_change_alerts(
    hass: HomeAssistant, put: Iterable[Alert], remove: Iterable[Alert]
) -> None:
    def change(database: sqlite3.Connection) -> None:
        database.executemany("DELETE FROM alerts WHERE id = ?", [[each.id] for each in remove])
        database.executemany(
            """REPLACE INTO alerts VALUES (:id, :kind, :text, :at, :rule, :device_id,
            :member_id, :asker_id, :user_id, :language)""",
            [each.as_row() for each in put],
        )

    await async_transact(hass, change)
