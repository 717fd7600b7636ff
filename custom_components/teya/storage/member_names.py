"""Members' names, which Home Assistant forgets as soon as one is removed."""

import json
import sqlite3
from collections.abc import Mapping

from homeassistant.core import HomeAssistant

from .database import async_transact


async def async_note_members(hass: HomeAssistant, names: Mapping[str, str]) -> dict[str, str]:
    """Returns the names, by id, of any others who still have memories or a voice."""
    others = """
        WITH owners AS (SELECT member_id FROM memories UNION SELECT member_id FROM voiceprints)
        SELECT member_id, coalesce(name, '?') FROM owners LEFT JOIN member_names ON id = member_id
        WHERE member_id NOT NULL AND member_id NOT IN (SELECT value FROM json_each(?))
    """

    def note(database: sqlite3.Connection) -> dict[str, str]:
        former = dict(database.execute(others, [json.dumps([*names])]))
        if dict(database.execute("SELECT id, name FROM member_names")) != {**former, **names}:
            database.execute("DELETE FROM member_names")
            rows = [*former.items(), *names.items()]
            database.executemany("INSERT INTO member_names VALUES (?, ?)", rows)
        return former

    return await async_transact(hass, note)
