"""Transactions on Teya's SQLite file, off the event loop."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from .migrations import MIGRATIONS

_LOGGER = logging.getLogger(__name__)

_DATABASE = HassKey["_Database"]("teya_database")
_FAILED = "storage_failed"


class StorageError(HomeAssistantError):
    """Nothing was changed, and the owner has been told."""


async def async_transact[T](
    hass: HomeAssistant, work: Callable[[sqlite3.Connection], T], *, scrub: bool = False
) -> T:
    """Transactions run in the order they were asked for, and are on disk when this returns."""
    file = Path(hass.config.path(STORAGE_DIR, "teya.db"))
    database = hass.data.setdefault(_DATABASE, _Database())
    try:
        async with database.lock:
            database.is_to_be_scrubbed |= scrub
            result = await hass.async_add_executor_job(database.transact, file, work)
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


async def async_hold_still(hass: HomeAssistant, *, still: bool) -> None:
    """For a backup, which copies the file at its own pace. Teya goes on writing meanwhile."""
    hass.data.setdefault(_DATABASE, _Database()).is_held_still = still
    with suppress(StorageError):  # A file that Teya cannot use is not being changed.
        await async_transact(hass, lambda _: None)


@dataclass
class _Database:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    is_held_still: bool = False
    is_to_be_scrubbed: bool = False
    """Even `secure_delete` misses the copy that a row leaves behind when it changes pages."""
    is_sound: bool = False
    """Whether all of it has been checked since the start, or since the last failure."""

    def transact[T](self, file: Path, work: Callable[[sqlite3.Connection], T]) -> T:
        if not file.exists():
            file.touch(mode=0o600)
        was_sound, self.is_sound = self.is_sound, False
        with closing(sqlite3.connect(file, autocommit=True)) as database:
            # While it is held still, writes only lengthen the log, any part of which is valid.
            database.setconfig(sqlite3.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE)
            database.execute("PRAGMA wal_autocheckpoint = 0")
            [version] = database.execute("PRAGMA user_version").fetchone()
            if version > len(MIGRATIONS):
                raise sqlite3.NotSupportedError("it was written by a newer version of Teya")
            if not was_sound and database.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                raise sqlite3.DatabaseError("it is damaged")
            database.execute(f"PRAGMA journal_mode = {'WAL' if self.is_held_still else 'DELETE'}")
            database.execute("PRAGMA secure_delete = ON")
            database.execute("PRAGMA synchronous = EXTRA")  # Also the folder, for a power cut.
            database.autocommit = False
            database.row_factory = sqlite3.Row
            with database:
                for number, migration in enumerate(MIGRATIONS[version:], version + 1):
                    database.execute(migration)
                    database.execute(f"PRAGMA user_version = {number}")
                result = work(database)
            if self.is_to_be_scrubbed and not self.is_held_still:
                database.autocommit = True
                with suppress(sqlite3.OperationalError):  # The work is done. This is tried again.
                    database.execute("VACUUM")
                    self.is_to_be_scrubbed = False
        self.is_sound = True
        return result
