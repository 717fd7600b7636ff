"""Setting, cancelling and reading alarms."""

from datetime import time as clock_time
from datetime import timedelta
from itertools import islice

import probatio
from homeassistant.util import dt as dt_util

from ...language.matching import closest
from ...link.events import RING_SECONDS
from ...storage.alerts import Alert
from ..alert_phones import elsewhere_note
from ..alerts import (
    WHEN,
    add_alert,
    alerts_of,
    cancelling,
    describe,
    listing,
    new_alert,
    restore_alerts,
    timing,
    when_words,
)
from ..arguments import ANY_DAY, TIME, day_of, given, optional, short_text, time_of, whole
from ..feature import Call, CannotError, Inverse, Outcome, Plan, Request, Tool, always, ask_which
from ..rooms import room_device
from ..schedule import SCHEDULE, due, each_time
from ..snoozing import snooze
from ..timers.tools import MAX_SECONDS
from .stopping import just_rang, snoozes, stopping

_NIGHT_ENDS = clock_time(4)


async def set_alarm(
    request: Request,
    time: str | None = None,
    day: str | None = None,
    in_seconds: int | None = None,
    repeat: str | None = None,
    area: str | None = None,
    label: str | None = None,
) -> Outcome:
    call = Call(
        "set_alarm",
        given(time=time, day=day, in_seconds=in_seconds, repeat=repeat, area=area, label=label),
    )
    if time and day and day.lower() == "tomorrow":
        _ask_if_still_up(request, time_of(request, time), call)
    when = timing(request, day, time, in_seconds, repeat)
    device_id = room_device(request, area, call)
    alarm = new_alert(request, "alarm", label or "", when, device_id, request.speaker_id)
    return await add_alert(request, alarm, "" if device_id else elsewhere_note(request, alarm))


def _ask_if_still_up(request: Request, at: clock_time, call: Call) -> None:
    """At one in the morning, "tomorrow at seven" is usually in six hours."""
    now, wording = dt_util.now(), request.wording
    if now.time() < min(at, _NIGHT_ENDS) and at.hour < 12:
        days = (now.date(), now.date() + timedelta(1))
        raise ask_which(request, {wording.day(each): call.with_(day=str(each)) for each in days})


async def cancel_alarm(
    request: Request,
    time: str | None = None,
    day: str | None = None,
    label: str | None = None,
    all: bool = False,
    id: str | None = None,
) -> Plan:
    wording, alarms = request.wording, await alerts_of(request, "alarm")
    rang = just_rang(request)
    is_ringing = any(
        dt_util.utcnow() - due(each) < timedelta(seconds=RING_SECONDS) for each in rang
    )
    names_snoozed = time and snoozes(
        [each for each in rang if _shows(each, time_of(request, time), 12)], alarms
    )
    is_vague = not (time or day or label or id) and (is_ringing or not all)
    if (is_vague or (names_snoozed and not day)) and (plan := stopping(request, alarms)):
        return plan
    if not alarms:
        raise CannotError(wording.say("no_alarms"))
    alarms = [each for each in alarms if id in (None, each.id)]
    if time:
        at = time_of(request, time)
        # "The seven o'clock alarm" may be the one at 19:00.
        alarms = [each for each in alarms if _shows(each, at, 24)] or [
            each for each in alarms if at.hour <= 12 and _shows(each, at, 12)
        ]
    if label:
        alarms = closest(label, alarms, lambda each: each.text)
    if day:
        alarms = [each for each in alarms if _on(request, each, day)]
    if not alarms:
        raise CannotError(wording.say("no_such_alarm"))
    if not all:
        alarms = [each for each in alarms if each.device_id == request.device_id] or alarms
        choices = {
            f"{each.text} {when_words(each, wording)}".strip(): Call(
                "cancel_alarm", given(day=day), id=each.id
            )
            for each in alarms
        }
        if len(choices) > 1:
            raise ask_which(request, choices)
        alarms = alarms[:1]
    if day and any(each.rule for each in alarms):
        return _skipping(request, alarms, day)
    return cancelling(request, alarms)


async def read_alarms(request: Request) -> Outcome:
    return listing(request, await alerts_of(request, "alarm"), "no_alarms")


def _skipping(request: Request, alarms: list[Alert], day: str) -> Plan:
    """ "No alarm tomorrow" leaves a repeating one in place for the days after."""
    wording, wanted = request.wording, day_of(request, day)
    if any(dt_util.as_local(due(each)).date() != wanted for each in alarms):
        raise CannotError(wording.say("only_next_skipped"))
    following = [later for each in alarms for later in islice(each_time(each), 1, 2)]

    async def skip() -> Outcome:
        await request.hass.data[SCHEDULE].change(put=following, remove=alarms)
        when = wording.moment(min(map(due, following)))
        speech = wording.say("alarm_skipped", day=wording.day(wanted), when=when)
        inverse = Inverse.of(restore_alerts, alerts=[each.as_row() for each in alarms])
        return Outcome(speech, inverse=inverse)

    return Plan(skip, [describe(request, each) for each in alarms])


def _shows(alarm: Alert, at: clock_time, dial: int) -> bool:
    set_for = dt_util.as_local(alarm.at) if alarm.at.tzinfo else alarm.at
    return (set_for.hour % dial, set_for.minute) == (at.hour % dial, at.minute)


def _on(request: Request, alarm: Alert, day: str) -> bool:
    wanted = day_of(request, day)
    days = (dt_util.as_local(due(each)).date() for each in each_time(alarm))
    return next((each for each in days if each >= wanted), None) == wanted


async def briefing(request: Request) -> str:
    return "Alarms: " + (await read_alarms(request)).speech


_LABEL = {optional("label"): short_text(60)}

TOOLS = (
    Tool(
        set_alarm,
        "Set an alarm clock.",
        probatio.Schema(WHEN | _LABEL),
        in_room=True,
        may_run_early=always,
    ),
    Tool(
        cancel_alarm,
        "Cancel an alarm. With `day`, a repeating one only skips that day.",
        probatio.Schema(TIME | ANY_DAY | _LABEL | {optional("all"): bool}),
        deletes=True,
    ),
    Tool(
        snooze,
        "Snooze the alarm or reminder that has just gone off.",
        probatio.Schema({optional("seconds"): whole(1, MAX_SECONDS)}),
        in_room=True,
    ),
    Tool(read_alarms, "Get all alarms.", probatio.Schema({}), writes=False),
)
