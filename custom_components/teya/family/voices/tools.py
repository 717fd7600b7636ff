""" "Learn my voice" and "forget my voice". Only sentences call these."""

from contextlib import suppress

import probatio
from homeassistant.util.ulid import ulid_now

from ...storage.voiceprints import async_delete_lesson
from ..arguments import given
from ..feature import Call, CannotError, Inverse, Meaning, Outcome, Plan, Request, Tool
from ..household import find_member, who_is_speaking
from ..members import members
from ..phones import notify_house
from ..rooms import find_room
from .keeping import async_change_voices, async_forget_voice, known_voices
from .learning import async_give_lesson

_WHO = probatio.Schema({probatio.Optional("who"): str})


async def learn_voice(request: Request, who: str = "me") -> Outcome:
    hass, wording, talker = request.hass, request.wording, request.talker
    room = find_room(hass, request.device_id, wording.language)
    if not (room and talker):
        raise CannotError(wording.say("voice_not_here"))
    if not talker.has_voiceprint:
        raise CannotError(wording.say("voice_no_model"))
    if not members(hass):
        raise CannotError(wording.say("voice_no_members"))
    if (member := find_member(request, who, Call("learn_voice", {}))) is None:
        if talker.introduction.is_made:
            raise CannotError(wording.say("voice_no_members"))
        raise who_is_speaking(request, Call("learn_voice", {}))
    lesson_id = ulid_now()

    async def give() -> None:
        with suppress(CannotError):  # It has said why.
            await async_give_lesson(hass, room, member, lesson_id, trusted=False)
            # Anyone could have claimed a name that had no voice yet.
            notify_house(hass, wording.say("voice_was_learnt", name=member.name), lesson_id)

    hass.async_create_background_task(give(), "Teya voice lesson")
    return Outcome(wording.say("okay"), inverse=Inverse.of(take_back_lesson, lesson_id=lesson_id))


async def take_back_lesson(request: Request, lesson_id: str) -> str:
    deleted = await async_change_voices(request.hass, async_delete_lesson(request.hass, lesson_id))
    return request.wording.say("voice_lesson_undone" if deleted else "already_gone")


async def forget_voice(request: Request) -> Plan:
    """Only for the voice itself, or its owner's login: a name alone is anybody's to say."""
    member, talker, wording = request.speaker, request.talker, request.wording
    is_theirs = member and (talker is None or talker.recognised_id == member.id)
    if not (member and is_theirs and member.id in known_voices(request.hass).sounds):
        raise CannotError(wording.say("voice_unknown"))

    async def forget() -> Outcome:
        await async_forget_voice(request.hass, member.id)
        return Outcome(wording.say("voice_forgotten", name=member.name), inverse=Inverse.none())

    return Plan(forget, question=wording.say("really_forget_voice", name=member.name))


async def briefing(request: Request) -> str:
    is_new = request.talker and request.talker.has_voiceprint and not request.speaker
    return 'A member who wants to be recognised can say "learn my voice".' if is_new else ""


TOOLS = (
    Tool(learn_voice, "", _WHO, offered=False),
    Tool(forget_voice, "", probatio.Schema({}), deletes=True, offered=False),
)

SENTENCES: dict[str, Meaning] = {
    "TeyaLearnVoice": lambda slots, _: Call("learn_voice", given(who=slots.get("person"))),
    "TeyaForgetVoice": lambda _slots, _: Call("forget_voice", {}),
}
