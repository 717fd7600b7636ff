"""The settings that Home Assistant changes. They are kept here, so that a mute outlasts both."""

import json
import logging
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace
from pathlib import Path

from .link.events import LOWEST_VOLUME, SENSITIVITIES, Settings
from .state_files import write_json

_LOGGER = logging.getLogger(__name__)


def checked(settings: Settings) -> Settings:
    if settings.sensitivity not in SENSITIVITIES or not LOWEST_VOLUME <= settings.volume <= 100:
        raise ValueError("The sensitivity or the volume is out of range")
    return settings


class SettingsFile:
    def __init__(self, folder: Path, wake_words: list[str]) -> None:
        self._file = folder / "settings.json"
        self._started_with = wake_words
        # A memory card can take a second, which the sound cannot wait for.
        self._writer = ThreadPoolExecutor(1)

    def load(self) -> Settings:
        """A change of --wake-word-name goes before an earlier choice in Home Assistant."""
        try:
            saved = json.loads(self._file.read_bytes())
            settings = checked(Settings(**saved["settings"]))
            if saved["started_with"] == self._started_with:
                return settings
            return replace(settings, wake_words=self._started_with)
        except FileNotFoundError:
            return Settings(self._started_with)
        except (OSError, ValueError, KeyError, TypeError):
            _LOGGER.warning(
                "%s is damaged. Muted, in case it was: unmute it in Home Assistant", self._file
            )
            return Settings(self._started_with, muted=True)

    def save(self, settings: Settings) -> None:
        self._writer.submit(self._write, settings)

    def _write(self, settings: Settings) -> None:
        try:
            write_json(
                self._file, {"settings": asdict(settings), "started_with": self._started_with}
            )
        except OSError as error:
            _LOGGER.warning("The settings will be lost at a restart: %s", error)
