"""What is on."""

from datetime import date
from itertools import groupby

import probatio
from homeassistant.util import dt as dt_util

from ...language.matching import contains
from ..arguments import DAY, WHO, WORD, day_of, given, optional
from ..feature import Call, Outcome, Request, Tool
from ..household import find_members
from .calendars import some_calendars
from .events import A_YEAR, Entry, at_time, first_day, for_model, last_of_range, read_agenda, titled

_READ_ALOUD = 8
_FOR_MODEL = 60


async def get_events(
    request: Request,
    day: str,
    end_day: str | None = None,
    who: str | None = None,
    query: str | None = None,
) -> Outcome:
    wording = request.wording
    call = Call("get_events", given(day=day, end_day=end_day, who=who, query=query))
    people = find_members(request, who, call)
    first, last = day_range(request, day, end_day)
    if query and not end_day:  # "When is the dentist?"
        last = first + A_YEAR
    agenda = await read_agenda(some_calendars(request), first, last)
    entries = [each for each in agenda.entries if each.concerns(people)]
    if query:
        entries = [each for each in entries if _is_about(each, query)] or titled(
            request, query, entries
        )[0]

    if entries:
        speech = _spoken(request, entries, first)
    elif query:
        speech = wording.say("no_such_event", title=query)
    elif first == last:
        speech = wording.say("nothing_on", day=wording.day(first))
    else:
        span = wording.say("until", when=wording.day(first), date=wording.full_date(last))
        speech = wording.say("nothing_on", day=span)
    data = {"count": len(entries), "events": [*map(for_model, entries[:_FOR_MODEL])]}
    return Outcome(f"{speech} {agenda.gaps}".strip(), data)


def day_range(request: Request, day: str, end_day: str | None) -> tuple[date, date]:
    first = day_of(request, day)
    return first, last_of_range(request, first, end_day)


def _is_about(entry: Entry, query: str) -> bool:
    event = entry.event
    return contains(f"{event.summary} {event.location or ''} {event.description or ''}", query)


def _spoken(request: Request, entries: list[Entry], first: date) -> str:
    wording = request.wording
    # On a full day, what is over matters least.
    coming = [each for each in entries if each.event.end_datetime_local > dt_util.now()]
    told = entries if len(entries) <= _READ_ALOUD + 1 else (coming or entries)[:_READ_ALOUD]
    sentences = []
    for day, group in groupby(told, lambda each: max(first, first_day(each.event))):
        names = [
            each.name
            if each.event.all_day or first_day(each.event) < day
            else at_time(each, wording)
            for each in group
        ]
        sentence = wording.say("agenda", day=wording.day(day), events=wording.all_of(names))
        sentences.append(sentence[0].upper() + sentence[1:])
    if rest := len(entries) - len(told):
        sentences.append(wording.say("and_more", count=rest))
    return " ".join(sentences)


END_DAY = {optional("end_day"): WORD}

TOOL = Tool(
    get_events,
    "Get calendar events.",
    probatio.Schema(
        DAY | END_DAY | WHO | {optional("query", "Without `end_day`, searches a year ahead"): WORD}
    ),
    writes=False,
)
