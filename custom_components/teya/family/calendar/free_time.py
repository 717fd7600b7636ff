"""When everyone who is needed has time."""

from collections.abc import Iterable, Iterator
from datetime import datetime, time, timedelta

import probatio
from homeassistant.util import dt as dt_util

from ..arguments import DAY, WORD, given, optional, time_of, whole
from ..feature import Call, Outcome, Request, Tool
from ..household import find_members
from .agenda import END_DAY, day_range
from .calendars import some_calendars
from .events import for_model, on_the_clock, read_agenda

_DAYTIME = time(8), time(20)
_STEP = timedelta(minutes=15)
_READ_ALOUD = 3
_FOR_MODEL = 20

type Span = tuple[datetime, datetime]


async def find_free_time(
    request: Request,
    minutes: int,
    day: str,
    end_day: str | None = None,
    who: list[str] | None = None,
    after: str | None = None,
    before: str | None = None,
) -> Outcome:
    wording = request.wording
    call = Call(
        "find_free_time",
        given(minutes=minutes, day=day, end_day=end_day, after=after, before=before),
    )
    people = find_members(request, who, call)
    first, last = day_range(request, day, end_day)
    opens = time_of(request, after) if after else _DAYTIME[0]
    closes = time_of(request, before) if before else time(23, 59) if after else _DAYTIME[1]
    agenda = await read_agenda(some_calendars(request), first, last)
    entries = [each for each in agenda.entries if each.concerns(people)]
    timed = [each.event for each in entries if not each.event.all_day]
    busy = [(each.start_datetime_local, each.end_datetime_local) for each in timed]

    now = dt_util.now()
    soonest = now + (dt_util.start_of_local_day() - now) % _STEP
    free: list[Span] = []
    for offset in range((last - first).days + 1):
        date = first + timedelta(offset)
        if len(free) < _FOR_MODEL and opens < closes:
            start, end = on_the_clock(datetime.combine(date, opens), datetime.combine(date, closes))
            free += gaps((max(start, soonest), end), busy, timedelta(minutes=minutes))
    spans = [
        wording.say("free_span", when=wording.moment(start), end=wording.clock(end.time()))
        for start, end in free[:_FOR_MODEL]
    ]
    if spans:
        speech = wording.say("free", spans=wording.one_of(spans[:_READ_ALOUD]))
    else:
        speech = wording.say("not_free", duration=wording.duration(minutes * 60))
    all_day = [for_model(each) for each in entries if each.event.all_day][:_FOR_MODEL]
    data = {"free": spans, "all_day_events_not_counted": all_day}
    return Outcome(f"{speech} {agenda.gaps}".strip(), data)


def gaps(window: Span, busy: Iterable[Span], length: timedelta) -> Iterator[Span]:
    free_from, closes = window
    for start, end in [*sorted(busy), (closes, closes)]:
        if min(start, closes) - free_from >= length:
            yield free_from, min(start, closes)
        if start >= closes:
            return
        free_from = max(free_from, end)


TOOL = Tool(
    find_free_time,
    "Find when people have nothing on. Between 08:00 and 20:00 unless told otherwise.",
    probatio.Schema(
        {probatio.Required("minutes"): whole(1, 1440)}
        | DAY
        | END_DAY
        | {
            optional("who", "Omit for everyone"): probatio.All(probatio.EnsureList(), [WORD]),
            optional("after", "HH:MM"): WORD,
            optional("before"): WORD,
        }
    ),
    writes=False,
)
