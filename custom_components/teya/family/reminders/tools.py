"""Setting, cancelling and reading reminders."""

import probatio
from homeassistant.util import dt as dt_util

from ...language.matching import closest, contains, words
from ...storage.alerts import EVERYONE, Alert
from ..alert_phones import elsewhere_note
from ..alerts import WHEN, add_alert, alerts_of, cancelling, listing, new_alert, timing, when_words
from ..arguments import WHO, day_of, given, optional, short_text
from ..feature import Call, CannotError, Outcome, Plan, Request, Tool, always, ask_which
from ..household import find_members, is_everyone, is_me
from ..quiet_hours import quiet_until
from ..rooms import find_room, room_device
from ..schedule import due

MAX_TEXT_CHARS = 200
_SOON_SECONDS = 3600
_WITHOUT_A_TIME = "09:00"


async def set_reminder(
    request: Request,
    text: str,
    who: str = "me",
    time: str | None = None,
    day: str | None = None,
    in_seconds: int | None = None,
    repeat: str | None = None,
    area: str | None = None,
) -> Outcome:
    call = Call(
        "set_reminder",
        given(
            text=text, who=who, time=time, day=day, in_seconds=in_seconds, repeat=repeat, area=area
        ),
    )
    # Whoever asked is still in the room by then, and need not be asked for a name.
    is_soon = (
        in_seconds and in_seconds <= _SOON_SECONDS and is_me(request, who) and not request.speaker
    )
    if len(people := [] if is_soon else find_members(request, who, call)) > 1:
        raise probatio.Invalid("Make one call for each member, or say everyone")
    member_id = people[0].id if people else EVERYONE if is_everyone(request, who) else None
    if not (time or in_seconds) and (day or repeat) and _is_ahead(request, day):
        time = _WITHOUT_A_TIME
    when = timing(request, day, time, in_seconds, repeat)
    device_id = room_device(request, area, call)
    reminder = new_alert(request, "reminder", text.rstrip(".") or text, when, device_id, member_id)
    note = elsewhere_note(request, reminder)
    if device_id:
        quiet = quiet_until(request.hass, due(reminder))
        note = f"{request.wording.say('in_quiet_hours')} {note}" if quiet else ""
    return await add_alert(request, reminder, note)


def _is_ahead(request: Request, day: str | None) -> bool:
    return day is None or day_of(request, day) != dt_util.now().date()


async def cancel_reminder(
    request: Request, text: str | None = None, all: bool = False, id: str | None = None
) -> Plan:
    wording = request.wording
    reminders, private = await _visible(request)
    if not reminders:
        raise CannotError(private or wording.say("no_reminders"))
    found = [each for each in reminders if id in (None, each.id)]
    sure = True
    if text:
        found = closest(text, found, lambda each: each.text) or [
            each for each in found if contains(text, each.text)
        ]
        if not found:
            found, sure = [each for each in reminders if _shares_a_word(text, each)], False
    if not found:
        raise CannotError(wording.say("no_such_reminder"))
    choices = {
        f"{each.text} {when_words(each, wording)}": Call("cancel_reminder", {}, id=each.id)
        for each in found
    }
    if not sure or (len(choices) > 1 and not all):
        raise ask_which(request, choices)
    return cancelling(request, found if all else found[:1])


def _shares_a_word(text: str, reminder: Alert) -> bool:
    return any(len(word) > 3 and contains(reminder.text, word) for word in words(text))


async def read_reminders(request: Request) -> Outcome:
    reminders, private = await _visible(request)
    outcome = listing(request, reminders, "no_reminders")
    speech = f"{outcome.speech} {private}".strip() if reminders else private or outcome.speech
    return Outcome(speech, outcome.data)


async def _visible(request: Request) -> tuple[list[Alert], str]:
    """With a sentence about the rest. "Wrap Leo's bike", typed on a phone, is not for the room."""
    user, everything = request.user, await alerts_of(request, "reminder", "command")
    sees_all = request.conversation_id is None and (user is None or user.is_admin)
    visible = [
        each
        for each in everything
        if sees_all
        or each.user_id in (None, request.context.user_id)
        or each.kind == "command"
        or each.member_id in {EVERYONE, request.speaker_id if user else None} - {None}
        or find_room(request.hass, each.device_id, each.language)
    ]
    hidden = len(everything) - len(visible)
    return visible, request.wording.say("private_reminders", count=hidden) if hidden else ""


async def briefing(request: Request) -> str:
    return "Reminders: " + (await read_reminders(request)).speech


_TEXT = short_text(MAX_TEXT_CHARS)

TOOLS = (
    Tool(
        set_reminder,
        "Remind someone at a time.",
        probatio.Schema(
            {probatio.Required("text", description="Like: call Grandma"): _TEXT} | WHO | WHEN
        ),
        in_room=True,
        may_run_early=always,
        action="add_reminder",
    ),
    Tool(
        cancel_reminder,
        "Cancel a reminder or a delayed command, or all of them.",
        probatio.Schema({optional("text"): _TEXT, optional("all"): bool}),
        deletes=True,
    ),
    Tool(read_reminders, "Get all reminders.", probatio.Schema({}), writes=False),
)
