"""A lesson: someone says a few lines after Teya, and their voiceprints are kept."""

from typing import cast

from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ...link.events import Voiceprint
from ...storage.database import StorageError
from ...storage.voiceprints import async_add_voiceprints
from ..feature import CannotError
from ..members import Member, member_by_id
from ..rooms import Room
from .keeping import async_change_voices, known_voices
from .naming import Sound

_LINES = ("voice_line_1", "voice_line_2", "voice_line_3", "voice_line_4", "voice_line_5")
_ENOUGH_LINES, _ENOUGH_SECONDS = 4, 1.25
_MISSES_ALLOWED = 2
# A line that is less like the others was somebody else's.
_LIKE_THE_REST = 0.2

_IN_A_LESSON = HassKey[set[Room]]("teya_rooms_in_a_lesson")


async def async_give_lesson(
    hass: HomeAssistant, room: Room, member: Member, lesson_id: str, *, trusted: bool
) -> None:
    """Says how it went. Raises CannotError with those words if it failed.

    Anyone can ask for one by voice, so unless it is `trusted` it cannot take over another's name.
    """
    wording, busy = await room.wording(), hass.data.setdefault(_IN_A_LESSON, set())
    if room in busy:
        raise CannotError(wording.say("voice_busy"))
    busy.add(room)
    try:
        voiceprints = _of_one_voice(await _listen(room, member))
        if len(voiceprints) < _ENOUGH_LINES or not member_by_id(hass, member.id):
            raise CannotError(wording.say("voice_not_learnt"))
        known, sound = known_voices(hass), cast(Sound, Sound.of(voiceprints))
        expected = member.id if member.id in known.sounds else None
        if not trusted and known.name(sound) != expected:
            raise CannotError(wording.say("voice_doubted", name=member.name))
        try:
            adding = async_add_voiceprints(hass, member.id, lesson_id, voiceprints)
            await async_change_voices(hass, adding)
        except StorageError:
            raise CannotError(wording.say("not_saved")) from None
    except CannotError as error:
        await room.say(error.outcome.speech)
        raise
    finally:
        busy.discard(room)
    await room.say(wording.say("voice_learnt", name=member.name))


async def _listen(room: Room, member: Member) -> list[Voiceprint]:
    wording, voiceprints, misses = await room.wording(), list[Voiceprint](), 0
    lead = wording.say("voice_lesson", name=member.name)
    while len(voiceprints) < len(_LINES) and misses < _MISSES_ALLOWED:
        heard = await room.sample_voice(f"{lead} {wording.say(_LINES[len(voiceprints)])}".strip())
        if heard is None:
            return []
        usable = [each for each in heard if each.seconds >= _ENOUGH_SECONDS and Sound.of([each])]
        voiceprints += usable[-1:]
        misses, lead = (0, "") if usable else (misses + 1, wording.say("voice_again"))
    return voiceprints


def _of_one_voice(voiceprints: list[Voiceprint]) -> list[Voiceprint]:
    def fits(one: Voiceprint) -> bool:
        sound, rest = Sound.of([one]), Sound.of(each for each in voiceprints if each is not one)
        return bool(sound and rest and sound.likeness(rest) >= _LIKE_THE_REST)

    return [*filter(fits, voiceprints)]
