"""The family's voices, as the numbers that a model made of them. No sound is kept."""

import json
import sqlite3
from collections.abc import Sequence

from homeassistant.core import HomeAssistant

from ..link.events import Voiceprint
from .database import async_transact

_KEPT_A_MEMBER = 30


async def async_load_voiceprints(hass: HomeAssistant) -> dict[str, list[Voiceprint]]:
    """By member."""

    def load(database: sqlite3.Connection) -> dict[str, list[Voiceprint]]:
        found: dict[str, list[Voiceprint]] = {}
        for row in database.execute("SELECT * FROM voiceprints"):
            voiceprint = Voiceprint(0, row["model"], json.loads(row["embedding"]), row["seconds"])
            found.setdefault(row["member_id"], []).append(voiceprint)
        return found

    return await async_transact(hass, load)


async def async_add_voiceprints(
    hass: HomeAssistant, member_id: str, lesson_id: str, voiceprints: Sequence[Voiceprint]
) -> None:
    """The oldest make way, as a child's voice changes."""

    def add(database: sqlite3.Connection) -> None:
        database.executemany(
            "INSERT INTO voiceprints VALUES (?, ?, ?, ?, ?)",
            [
                (member_id, lesson_id, each.model, json.dumps(each.embedding), each.seconds)
                for each in voiceprints
            ],
        )
        database.execute(
            """DELETE FROM voiceprints WHERE rowid IN (SELECT rowid FROM voiceprints
            WHERE member_id = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)""",
            [member_id, _KEPT_A_MEMBER],
        )

    await async_transact(hass, add)


async def async_delete_lesson(hass: HomeAssistant, lesson_id: str) -> bool:
    """Returns whether there was any of it."""
    statement = "DELETE FROM voiceprints WHERE lesson_id = ?"
    return await async_transact(hass, lambda db: db.execute(statement, [lesson_id]).rowcount > 0)


async def async_delete_voice(hass: HomeAssistant, member_id: str | None) -> None:
    """Everyone's, without a member."""
    statement = "DELETE FROM voiceprints WHERE coalesce(member_id = ?, TRUE)"
    await async_transact(hass, lambda database: database.execute(statement, [member_id]))


async def async_move_voice(hass: HomeAssistant, member_id: str, to_id: str) -> None:
    statement = "UPDATE voiceprints SET member_id = ? WHERE member_id = ?"
    await async_transact(hass, lambda database: database.execute(statement, [to_id, member_id]))
