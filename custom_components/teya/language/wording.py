"""One language's phrases, word lists and sentences, from the YAML files beside this one."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale
from babel.lists import format_list
from babel.units import format_unit
from home_assistant_intents import get_intents, get_languages
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.util import language as language_util
from homeassistant.util.yaml import load_yaml_dict

from .matching import words

_FOLDER = Path(__file__).parent
_UNITS = (("duration-hour", 3600), ("duration-minute", 60), ("duration-second", 1))


@dataclass(frozen=True, eq=False)
class Wording:
    language: str
    """As Home Assistant's sentences name it."""
    translated: bool
    """If not, the phrases are English, save for failures, which are Home Assistant's own."""
    locale: Locale
    phrases: dict[str, str]
    failures: dict[str, str]
    """Fixed, and so safe to keep synthesised on disk."""
    vocabulary: dict[str, list[str]]
    sentences: dict[str, Any]

    def say(self, phrase: str, /, **values: object) -> str:
        return self.phrases[phrase].format(**values)

    def all_of(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale=self.locale)

    def one_of(self, items: Iterable[str]) -> str:
        return format_list(list(items), "or", self.locale)

    def duration(self, seconds: int) -> str:
        parts: list[str] = []
        for unit, size in _UNITS:
            count, seconds = divmod(seconds, size)
            if count or (size == 1 and not parts):
                parts.append(" ".join(format_unit(count, unit, locale=self.locale).split()))
        return self.all_of(parts)

    def mentions(self, text: str, kind: str) -> bool:
        """Whether the text holds a word from one of the language's word lists."""
        said = words(text)
        return any(entry.casefold() in said for entry in self.vocabulary[kind])

    def without_opening(self, text: str, kind: str) -> str:
        """Drop leading words of one kind, unless nothing else would be left."""
        opening = "|".join(map(re.escape, self.vocabulary[kind]))
        return re.sub(rf"^(?:\W*(?:{opening})[\s,.!?:]+)+(?=\w)", "", text, flags=re.IGNORECASE)


async def async_get_wording(hass: HomeAssistant, language: str) -> Wording:
    return await hass.async_add_executor_job(_load, language, hass.config.country)


@cache
def _load(language: str, country: str | None) -> Wording:
    wanted = "en" if language == MATCH_ALL else language
    [known, *_] = language_util.matches(wanted, get_languages(), country) or ["en"]
    file = _FOLDER / f"{known.partition('-')[0]}.yaml"
    translated = file.exists()
    content = load_yaml_dict(file if translated else _FOLDER / "en.yaml")
    failures, phrases = dict(content["failures"]), dict(content["phrases"])
    if not translated:
        errors = (get_intents(known) or {}).get("responses", {}).get("errors", {})
        for name in failures:
            theirs = "no_intent" if name in ("not_caught", "no_key") else "handle_error"
            failures[name] = errors.get(theirs, failures[name]).strip()
    wording = Wording(
        known,
        translated,
        Locale.parse(file.stem if translated else "en"),
        phrases,
        failures,
        content["words"],
        content["sentences"],
    )
    wording.duration(3661)  # Babel reads its data from disk on first use.
    return wording
