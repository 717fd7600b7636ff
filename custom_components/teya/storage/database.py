"""Transactions on Teya's SQLite file, off the event loop, and the file's migrations."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN

_LOGGER = logging.getLogger(__name__)

_LOCK = HassKey[asyncio.Lock]("teya_database_lock")
_FAILED = "storage_failed"

# The file's `user_version` is how many of these it has had. Append; never edit one.
_MIGRATIONS = (
    """
    CREATE TABLE timers (
        id TEXT PRIMARY KEY,
        keeper TEXT NOT NULL,
        label TEXT,
        created_at TEXT NOT NULL,
        first_seconds REAL NOT NULL,
        longest_seconds REAL NOT NULL,
        finishes_at TEXT,
        paused_seconds REAL,
        CHECK ((finishes_at IS NULL) != (paused_seconds IS NULL))
    ) STRICT
    """,
    """
    CREATE TABLE alerts (
        id TEXT PRIMARY KEY,
        kind TEXT NOT NULL CHECK (kind IN ('alarm', 'reminder', 'command')),
        text TEXT NOT NULL,
        at TEXT NOT NULL,
        rule TEXT,
        device_id TEXT,
        member_id TEXT,
        asker_id TEXT,
        user_id TEXT,
        language TEXT NOT NULL
    ) STRICT
    """,
    """
    CREATE TABLE expenses (
        id TEXT PRIMARY KEY,
        logged_at TEXT NOT NULL,
        day TEXT NOT NULL,
        amount TEXT NOT NULL,
        currency TEXT NOT NULL,
        category TEXT NOT NULL,
        note TEXT,
        member_id TEXT
    ) STRICT
    """,
    "CREATE INDEX expenses_by_day ON expenses (day)",
    """
    CREATE TABLE ledger (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        at TEXT NOT NULL,
        turn_id TEXT NOT NULL,
        conversation_id TEXT,
        device_id TEXT,
        user_id TEXT,
        member_id TEXT,
        tool TEXT NOT NULL,
        outcome TEXT NOT NULL,
        inverse TEXT NOT NULL,
        inverse_arguments TEXT NOT NULL,
        undone INTEGER NOT NULL DEFAULT 0
    ) STRICT
    """,
    """
    CREATE TABLE voiceprints (
        member_id TEXT NOT NULL,
        lesson_id TEXT NOT NULL,
        model TEXT NOT NULL,
        embedding TEXT NOT NULL,
        seconds REAL NOT NULL
    ) STRICT
    """,
)


class StorageError(HomeAssistantError):
    """Nothing was changed, and the owner has been told."""


async def async_transact[T](hass: HomeAssistant, work: Callable[[sqlite3.Connection], T]) -> T:
    """Transactions run in the order they were asked for, and are on disk when this returns."""
    file = Path(hass.config.path(STORAGE_DIR, "teya.db"))
    try:
        async with hass.data.setdefault(_LOCK, asyncio.Lock()):
            result = await hass.async_add_executor_job(_transact, file, work)
    except (sqlite3.Error, OSError) as error:
        _LOGGER.error("Cannot use %s: %s", file, error)
        ir.async_create_issue(
            hass,
            DOMAIN,
            _FAILED,
            is_fixable=False,
            severity=ir.IssueSeverity.ERROR,
            translation_key=_FAILED,
            translation_placeholders={"file": str(file), "reason": str(error)},
        )
        raise StorageError(translation_domain=DOMAIN, translation_key="not_saved") from error
    ir.async_delete_issue(hass, DOMAIN, _FAILED)
    return result


def _transact[T](file: Path, work: Callable[[sqlite3.Connection], T]) -> T:
    if not file.exists():
        file.touch(mode=0o600)
    with closing(sqlite3.connect(file, autocommit=True)) as database:
        database.execute("PRAGMA secure_delete = ON")
        database.execute("PRAGMA synchronous = EXTRA")  # Also syncs the folder, for a power cut.
        database.autocommit = False
        database.row_factory = sqlite3.Row
        with database:
            [version] = database.execute("PRAGMA user_version").fetchone()
            if version > len(_MIGRATIONS):
                raise sqlite3.NotSupportedError("it was written by a newer version of Teya")
            for number, migration in enumerate(_MIGRATIONS[version:], version + 1):
                database.execute(migration)
                database.execute(f"PRAGMA user_version = {number}")
            return work(database)
