"""The id and pairing key that make this the same satellite after a restart."""

import fcntl
import json
import os
import uuid
from dataclasses import asdict, dataclass
from pathlib import Path

from .link.pairing import new_key, parse_key
from .state_files import write_json


class StartError(Exception):
    """Something that the person who starts the satellite has to put right."""


@dataclass(frozen=True)
class Credentials:
    id: str
    key: str


def load_or_create(folder: Path) -> tuple[Credentials, bool]:
    """Also returns whether they are new."""
    file = folder / "identity.json"
    if file.exists():
        try:
            saved = json.loads(file.read_bytes())
            return Credentials(str(saved["id"]), parse_key(saved["key"])), False
        except (ValueError, KeyError, TypeError):
            raise StartError(
                f"{file} is damaged. Delete it, and pair this satellite anew"
            ) from None
    credentials = Credentials(uuid.uuid4().hex, new_key())
    write_json(file, asdict(credentials))
    return credentials, True


def claim(folder: Path) -> None:
    """Two satellites with one identity would be one device in Home Assistant."""
    try:
        fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise StartError(
            f"Another satellite is using {folder}. Give each its own --state-dir"
        ) from None
