"""One language's phrases, word lists and sentences, from the folders beside this file."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale
from babel.dates import format_skeleton, format_time
from babel.lists import format_list
from babel.numbers import format_currency
from babel.units import format_unit
from home_assistant_intents import get_intents, get_languages
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util import language as language_util
from homeassistant.util.yaml import load_yaml_dict

from .matching import words

_FOLDER = Path(__file__).parent
_UNITS = (("duration-hour", 3600), ("duration-minute", 60), ("duration-second", 1))
_NEAR_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow"}


@dataclass(frozen=True, eq=False)
class Wording:
    language: str
    """As Home Assistant's sentences name it."""
    translated: bool
    """If not, all is English, save for failures, which are Home Assistant's own, and "yes"."""
    locale: Locale
    phrases: dict[str, str]
    corrections: dict[str, str]
    failures: dict[str, str]
    """Fixed, and so safe to keep synthesised on disk."""
    openings: list[str]
    vocabulary: dict[str, list[str]]
    grammar: dict[str, Any]

    def say(self, phrase: str, /, **values: object) -> str:
        speech = self.phrases[phrase].format(**values)
        for pattern, replacement in self.corrections.items():
            speech = re.sub(pattern, replacement, speech)
        return speech

    def all_of(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale=self.locale)

    def one_of(self, items: Iterable[str]) -> str:
        return format_list(list(items), "or", self.locale)

    def some_of(self, items: Sequence[str], limit: int) -> str:
        """The first few, and how many more. "And 1 more" would save no time."""
        if len(items) > limit + 1:
            items = [*items[:limit], self.say("more", count=len(items) - limit)]
        return self.all_of(items)

    def amount(self, count: int, unit: str) -> str:
        return _plain_spaces(format_unit(count, unit, locale=self.locale))

    def duration(self, seconds: int) -> str:
        parts: list[str] = []
        for unit, size in _UNITS:
            count, seconds = divmod(seconds, size)
            if count or (size == 1 and not parts):
                parts.append(self.amount(count, unit))
        return self.all_of(parts)

    def weekday(self, number: int) -> str:
        return str(self.locale.days["format"]["wide"][number])

    def full_date(self, day: date) -> str:
        """With the weekday, which is how a listener notices a wrong date."""
        skeleton = "MMMMd" if day.year == dt_util.now().year else "yMMMMd"
        written = _plain_spaces(format_skeleton(skeleton, day, locale=self.locale))
        return self.say("date", weekday=self.weekday(day.weekday()), date=written)

    def day(self, day: date) -> str:
        near = _NEAR_DAYS.get((day - dt_util.now().date()).days, "on_day")
        return self.say(near, date=self.full_date(day))

    def clock(self, at: time) -> str:
        return _plain_spaces(format_time(at, "short", locale=self.locale))

    def moment(self, at: datetime) -> str:
        local = dt_util.as_local(at)
        return self.say("moment", day=self.day(local.date()), time=self.clock(local.time()))

    def money(self, amount: Decimal, currency: str) -> str:
        whole = amount == amount.to_integral_value()
        written = format_currency(
            int(amount) if whole else amount,
            currency,
            "#,##0",
            self.locale,
            currency_digits=not whole,
            format_type="name",
        )
        return _plain_spaces(written)

    def mentions(self, text: str, kind: str) -> bool:
        """Whether the text holds a word from one of the language's word lists."""
        said = words(text)
        return any(entry.casefold() in said for entry in self.vocabulary[kind])

    def opens_with(self, text: str, kind: str) -> bool:
        said = words(text)
        openings = map(words, self.vocabulary[kind])
        return any(said[: len(opening)] == opening for opening in openings)

    def means(self, text: str, *kinds: str) -> bool:
        """Whether the text is nothing but entries of those word lists, and courtesy."""

        def rest(said: str, lists: Iterable[str]) -> str:
            entries = (" ".join(words(entry)) for kind in lists for entry in self.vocabulary[kind])
            any_entry = "|".join(map(re.escape, sorted(entries, key=len, reverse=True)))
            return re.sub(rf"(?<!\S)(?:{any_entry})(?!\S)", "", said)

        said = " ".join(words(text))
        return rest(said, kinds) != said and not rest(said, [*kinds, "courtesy"]).strip()

    def without(self, text: str, kind: str) -> str:
        """Drop the words of one kind, wherever they stand."""
        return " ".join(word for word in text.split() if not self.mentions(word, kind))

    def without_opening(self, text: str, kind: str) -> str:
        """Drop leading words of one kind, unless nothing else would be left."""
        opening = "|".join(map(re.escape, self.vocabulary[kind]))
        pattern = rf"^(?:\W*(?:{opening})(?:[\s,.!?:]+|(?<=')))+(?=\w)"
        return re.sub(pattern, "", text, flags=re.IGNORECASE)


def _plain_spaces(text: str) -> str:
    return " ".join(text.split())


async def async_get_wording(hass: HomeAssistant, language: str) -> Wording:
    return await hass.async_add_executor_job(load_wording, language, hass.config.country)


@cache
def load_wording(language: str, country: str | None) -> Wording:
    wanted = "en" if language == MATCH_ALL else language
    [known, *_] = language_util.matches(wanted, get_languages(), country) or ["en"]
    base = known.partition("-")[0]
    translated = (_FOLDER / base).is_dir()
    folder = _FOLDER / (base if translated else "en")
    spoken = load_yaml_dict(folder / "phrases.yaml")
    failures, vocabulary = dict(spoken["failures"]), dict(load_yaml_dict(folder / "words.yaml"))
    if not translated:
        errors = (get_intents(known) or {}).get("responses", {}).get("errors", {})
        for name in failures:
            theirs = "no_intent" if name in ("not_caught", "no_key") else "handle_error"
            failures[name] = errors.get(theirs, failures[name]).strip()
        vocabulary["never_last"] = vocabulary["seldom_last"] = []
        vocabulary["agreeing"] += load_yaml_dict(_FOLDER / "yes.yaml").get(base, "").split(", ")
    wording = Wording(
        known,
        translated,
        Locale.parse(folder.name),
        dict(spoken["phrases"]),
        spoken.get("corrections", {}),
        failures,
        spoken["openings"] if translated else [],
        vocabulary,
        load_yaml_dict(folder / "sentences.yaml") if translated else {},
    )
    wording.money(Decimal("1.5"), "EUR")  # Babel reads its data from disk on first use.
    return wording
