"""Exporting all of Teya's data as JSON, and importing it here or in another home."""

import json
import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import Any

import probatio
from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_register_admin_service
from homeassistant.util import dt as dt_util

from .const import DOMAIN
from .entity import stable_id
from .family.members import SUBENTRY_TYPE, Member, members
from .family.memory.learning import MAX_CHARS, MAX_MEMORIES
from .family.schedule import still_to_come
from .member_flow import problems
from .storage import timers
from .storage.alerts import Alert
from .storage.transfer import IMPORTED, BadRowError, Row, async_add_missing, async_dump
from .tool_actions import running_entry

FORMAT = 1
_MAX_MEGABYTES = 50
# A name alone keeps it out of `www`, which anyone can read.
_FILE = probatio.Schema(
    {
        probatio.Optional("file", default="teya.json"): probatio.All(
            cv.string,
            str.strip,
            probatio.Match(r"(?i)^\w[\w ().-]*\.json$", msg="expected a name such as teya.json"),
        )
    }
)
_TEXT = probatio.Any(str, None)
_MEMBER: dict[Any, Any] = {
    probatio.Required("id"): str,
    probatio.Required("name"): str,
    "nicknames": [str],
    **dict.fromkeys(("child", "speaks_typed"), bool),
    **dict.fromkeys(("person", "calendar", "notify", "phone", "email", "language"), _TEXT),
}
_EXPORT = probatio.Schema(
    {
        probatio.Required("teya"): FORMAT,
        probatio.Optional("members", default=list): [probatio.Schema(_MEMBER)],
        **{
            probatio.Optional(table, default=list): probatio.All(
                [dict], probatio.Length(max=MAX_MEMORIES * 2 if table == "memories" else None)
            )
            for table in IMPORTED
        },
    },
    extra=probatio.REMOVE_EXTRA,
)


def async_register_transfer_actions(hass: HomeAssistant) -> None:
    for name, action in (("export_data", _export), ("import_data", _import)):
        async_register_admin_service(hass, DOMAIN, name, action, _FILE, SupportsResponse.OPTIONAL)


async def _export(call: ServiceCall) -> ServiceResponse:
    """To a file, as the recorder would keep the data of an action that took it back."""
    hass, file = call.hass, Path(call.hass.config.path(call.data["file"]))
    running_entry(hass)
    data = {"teya": FORMAT, "members": [*map(vars, members(hass))], **await async_dump(hass)}

    def write() -> None:
        text = json.dumps(data, ensure_ascii=False, indent=1)
        with open(file, "x", encoding="utf-8", opener=partial(os.open, mode=0o600)) as opened:
            opened.write(text)

    try:
        await hass.async_add_executor_job(write)
    except OSError as error:
        raise _bad_file(file, str(error.strerror)) from None
    return {"file": str(file)}


async def _import(call: ServiceCall) -> ServiceResponse:
    hass, file = call.hass, Path(call.hass.config.path(call.data["file"]))
    entry = running_entry(hass)
    try:
        data = await hass.async_add_executor_job(_read, file)
        ids, newcomers = _match_members(hass, [Member(**each) for each in data["members"]])
        keepers = {*map(stable_id, hass.config_entries.async_entries(DOMAIN))}
        tables = await hass.async_add_executor_job(
            lambda: {table: [*_adapted(table, data[table], ids, keepers)] for table in IMPORTED}
        )
        added = await async_add_missing(hass, tables)
    except OSError as error:
        raise _bad_file(file, str(error.strerror)) from None
    except BadRowError as error:
        raise _bad_file(file, "row {1} of {0} is not valid".format(*error.args)) from None
    except (ValueError, RecursionError, probatio.Invalid) as error:
        raise _bad_file(file, f"it is not an export of this Teya's ({error})") from None
    for member in newcomers:
        _add_member(hass, entry, member)
    for each in hass.config_entries.async_loaded_entries(DOMAIN):
        if each is entry or added["timers"]:
            await hass.config_entries.async_reload(each.entry_id)
    del added["member_names"]
    return {"members": len(newcomers), **added}


def _read(file: Path) -> dict[str, Any]:
    if file.stat().st_size > _MAX_MEGABYTES * 1e6:
        raise ValueError(f"over {_MAX_MEGABYTES} MB")
    data: dict[str, Any] = _EXPORT(json.loads(file.read_bytes()))
    return data


def _match_members(
    hass: HomeAssistant, exported: list[Member]
) -> tuple[dict[str, str], list[Member]]:
    """The id here of each one, by id or else by name, and those who are not here yet."""
    household, ids, newcomers = members(hass), {}, list[Member]()
    for member in exported:
        same = [each for each in household if each.id == member.id] or [
            each for each in household if each.name.casefold() == member.name.casefold()
        ]
        ids[member.id] = same[0].id if same else member.id
        if not same:
            if wrong := problems(member, [*household, *newcomers]):
                raise ValueError(f"{member.name}'s {', '.join(wrong)} cannot be used here")
            newcomers.append(member)
    return ids, newcomers


def _adapted(table: str, rows: list[Row], ids: dict[str, str], keepers: set[str]) -> Iterator[Row]:
    """With this home's members, and without what would go off late or nowhere."""
    for number, row in enumerate(rows, 1):
        try:
            row |= {key: ids[row[key]] for key in ("member_id", "asker_id") if row.get(key) in ids}
            if table == "alerts":
                yield from (each.as_row() for each in [still_to_come(Alert.from_row(row))] if each)
            elif table == "timers":
                ends = timers.from_row(row).finishes_at
                if row["keeper"] in keepers and (ends is None or ends > dt_util.utcnow()):
                    yield row
            elif table == "memories":
                if len(row["text"]) > MAX_CHARS:
                    raise ValueError
                yield row | {"reviewed": False}  # So that a dream compares it with those here.
            else:
                yield row
        except (ArithmeticError, KeyError, TypeError, ValueError):
            raise BadRowError(table, number) from None


def _add_member(hass: HomeAssistant, entry: ConfigEntry, member: Member) -> None:
    data = {key: value for key, value in vars(member).items() if value}
    subentry = ConfigSubentry(
        subentry_id=data.pop("id"),
        title=data.pop("name"),
        data=MappingProxyType(data),
        subentry_type=SUBENTRY_TYPE,
        unique_id=None,
    )
    hass.config_entries.async_add_subentry(entry, subentry)


def _bad_file(file: Path, reason: str) -> ServiceValidationError:
    return ServiceValidationError(
        translation_domain=DOMAIN,
        translation_key="bad_file",
        translation_placeholders={"file": str(file), "reason": reason},
    )
