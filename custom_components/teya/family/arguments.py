"""The arguments that several tools take, and what is said when one makes no sense."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, time
from typing import Any

import probatio
from homeassistant.util import dt as dt_util

from .days import DAY_WORDS, NoSuchDayError, coming, parse_time, resolve_day
from .feature import CannotError, Request
from .repeats import REPEAT_WORDS, rule_for


def short_text(limit: int) -> probatio.All[str]:
    return probatio.All(_whole_number_as_text, str, _one_line, probatio.Length(min=1, max=limit))


def _whole_number_as_text(value: Any) -> Any:
    """YAML and models both write a year or a note such as 2027 without quotes."""
    return str(value) if type(value) is int else value


def _one_line(text: str) -> str:
    """Control characters would make a calendar's or a list's file unreadable."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f\ud800-\udfff]", " ", text).split())


def optional(name: str, description: str | None = None) -> probatio.Optional:
    return probatio.Optional(name, description=description)


def whole(least: int, most: int | None = None) -> probatio.All[int]:
    return probatio.All(probatio.Coerce(int), probatio.Range(min=least, max=most))


WORD = short_text(100)
DAY = {probatio.Required("day", description=DAY_WORDS): WORD}
ANY_DAY = {optional("day"): WORD}
TIME = {optional("time", "HH:MM"): WORD}
REPEAT = {optional("repeat", REPEAT_WORDS): WORD}
WHO = {optional("who", "A member's name, or me"): WORD}


def given(**arguments: Any) -> dict[str, Any]:
    return {name: value for name, value in arguments.items() if value is not None}


@contextmanager
def explained(request: Request) -> Iterator[None]:
    """A day that does not exist is the person's to fix, and a wrong format the model's."""
    try:
        yield
    except NoSuchDayError:
        raise CannotError(request.wording.say("no_such_day")) from None
    except ValueError as error:
        raise probatio.Invalid(str(error)) from None


def day_of(request: Request, said: str, *, start: date | None = None, past: bool = False) -> date:
    with explained(request):
        return resolve_day(said, dt_util.now().date(), start=start, past=past)


def time_of(request: Request, said: str) -> time:
    with explained(request):
        return parse_time(said)


def wall_time_of(request: Request, day: str | None, at: str) -> datetime:
    with explained(request):
        return coming(day, parse_time(at), dt_util.now())


def rule_of(request: Request, said: str | None, day: date) -> tuple[str | None, date]:
    with explained(request):
        return rule_for(said, day)
