"""What setting, listing and cancelling alarms and reminders have in common."""

from datetime import datetime, timedelta
from typing import Any

import probatio
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..language.matching import same
from ..language.wording import Wording
from ..storage.alerts import Alert, Kind
from .arguments import ANY_DAY, REPEAT, TIME, WORD, optional, rule_of, wall_time_of, whole
from .feature import CannotError, Inverse, Outcome, Plan, Request
from .members import member_by_id
from .repeats import repeat_words
from .schedule import SCHEDULE, due, still_to_come

MAX_ALERTS = 200
MAX_AHEAD_SECONDS = 366 * 24 * 3600
# "In ten minutes", said again because the answer was not heard.
_SAME_TIME = timedelta(seconds=45)
_READ_ALOUD = 5

ONCE = TIME | ANY_DAY | {optional("in_seconds", "Instead of a time"): whole(1, MAX_AHEAD_SECONDS)}
WHEN = ONCE | REPEAT | {optional("area", "Only for another room"): WORD}


def timing(
    request: Request, day: str | None, time: str | None, in_seconds: int | None, repeat: str | None
) -> tuple[datetime, str | None]:
    """The first time, and the rule."""
    if in_seconds and time:
        raise probatio.Invalid("Give `time` or `in_seconds`, not both")
    if in_seconds:
        exact = dt_util.utcnow() + timedelta(seconds=in_seconds)
        wall = dt_util.as_local(exact).replace(tzinfo=None, microsecond=0)
        if day and wall_time_of(request, day, "23:59").date() != wall.date():
            raise probatio.Invalid("With `day`, give `time`")
    elif time:
        exact, wall = None, wall_time_of(request, day, time)
    else:
        raise CannotError(request.wording.say("what_time"))
    rule, first_day = rule_of(request, repeat, wall.date())
    return (exact if exact and not rule else datetime.combine(first_day, wall.time())), rule


def new_alert(
    request: Request,
    kind: Kind,
    text: str,
    when: tuple[datetime, str | None],
    device_id: str | None,
    member_id: str | None,
) -> Alert:
    asker_id = request.speaker_id
    user_id, language = request.context.user_id, request.wording.language
    alert = Alert(ulid_now(), kind, text, *when, device_id, member_id, asker_id, user_id, language)
    if not (coming := still_to_come(alert)):
        raise CannotError(
            request.wording.say("has_passed", when=request.wording.moment(due(alert)))
        )
    return coming


async def alerts_of(request: Request, *kinds: Kind) -> list[Alert]:
    return [each for each in await request.hass.data[SCHEDULE].current() if each.kind in kinds]


async def add_alert(request: Request, alert: Alert, note: str = "") -> Outcome:
    wording, others = request.wording, await alerts_of(request, alert.kind)
    for other in others:
        if (
            abs(due(other) - due(alert)) < _SAME_TIME
            and (other.rule, other.device_id) == (alert.rule, alert.device_id)
            and other.member_id == alert.member_id
            and same(other.text, alert.text)
        ):
            return Outcome(wording.say("already_set", what=describe(request, other)))
    if len(others) >= MAX_ALERTS:
        raise CannotError(wording.say("too_many_alerts", count=MAX_ALERTS))
    await request.hass.data[SCHEDULE].change(put=[alert])
    speech = f"{wording.say('alert_set', what=describe(request, alert))} {note}".strip()
    return Outcome(speech, inverse=Inverse.of(take_back_alert, alert_id=alert.id))


def cancelling(request: Request, alerts: list[Alert]) -> Plan:
    names = [describe(request, alert) for alert in alerts]

    async def cancel() -> Outcome:
        await request.hass.data[SCHEDULE].change(remove=alerts)
        inverse = Inverse.of(restore_alerts, alerts=[alert.as_row() for alert in alerts])
        what = request.wording.some_of(names, _READ_ALOUD)
        return Outcome(request.wording.say("alert_cancelled", what=what), inverse=inverse)

    return Plan(cancel, names)


def listing(request: Request, alerts: list[Alert], none: str) -> Outcome:
    wording, names = request.wording, [describe(request, alert) for alert in alerts]
    if not names:
        return Outcome(wording.say(none))
    return Outcome(wording.say("alerts", what=wording.some_of(names, _READ_ALOUD)), {"all": names})


async def take_back_alert(request: Request, alert_id: str) -> str:
    schedule = request.hass.data[SCHEDULE]
    if not (found := [each for each in await schedule.current() if each.id == alert_id]):
        return request.wording.say("already_gone")
    return (await cancelling(request, found).carry_out()).speech


async def restore_alerts(request: Request, alerts: list[dict[str, Any]]) -> str:
    wording = request.wording
    before = [*map(Alert.from_row, alerts)]
    coming = [*filter(None, map(still_to_come, before))]
    await request.hass.data[SCHEDULE].change(put=coming)
    names = wording.some_of([describe(request, each) for each in coming], _READ_ALOUD)
    passed = [wording.moment(due(each)) for each in before if not still_to_come(each)]
    sentences = [wording.say("alert_set", what=names)] if coming else []
    return " ".join([*sentences, *(wording.say("has_passed", when=when) for when in passed)])


def when_words(alert: Alert, wording: Wording) -> str:
    moment = wording.moment(due(alert))
    if alert.rule is None:
        return moment
    return wording.say("repeating", when=moment, repeat=repeat_words(alert.rule, wording))


def describe(request: Request, alert: Alert) -> str:
    wording, member = request.wording, member_by_id(request.hass, alert.member_id)
    when = when_words(alert, wording)
    if alert.kind == "alarm":
        return wording.say("named_alarm" if alert.text else "alarm", label=alert.text, when=when)
    if alert.kind == "reminder" and member and member != request.speaker:
        return wording.say("reminder_for", name=member.name, text=alert.text, when=when)
    return wording.say(
        "command" if alert.kind == "command" else "reminder", text=alert.text, when=when
    )
