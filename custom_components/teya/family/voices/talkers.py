"""The voices lately heard in one room, so that each turn is judged with those before it."""

import math
from dataclasses import dataclass

from ..talker import Introduction, Talker
from .naming import KnownVoices, Sound

# Between two noisy utterances of 2 s, 1% of different people's are more alike than the first.
# Of one person's, 5% are less alike than the second, and 2% than the third.
_SURELY_SAME, _LIKELY_SAME, _SURELY_DIFFERENT = 0.23, 0.12, 0.04
# "Yes" is too little to tell by, and is taken for whoever spoke last.
_BRIEF_SECONDS, _TELLING_SECONDS = 1.1, 1.6
_JUST_BEFORE_SECONDS = 45
# As long as Home Assistant keeps a conversation.
_REMEMBERED_SECONDS = 300


@dataclass(frozen=True)
class _Voice:
    introduction: Introduction
    recognised_id: str | None
    sound: Sound
    """Of all its turns."""
    heard_at: float

    def may_be(self, member_id: str | None) -> bool:
        taken_for = self.recognised_id
        return not (member_id and taken_for) or member_id in (
            taken_for,
            self.introduction.member_id,
        )


class Talkers:
    def __init__(self) -> None:
        self._voices: dict[Introduction, _Voice] = {}
        self._last: Talker | None = None
        self._last_at = -math.inf

    def remember(self, talker: Talker, sound: Sound | None, now: float) -> None:
        if self._last:
            self._last.before = None
        self._last, self._last_at = talker, now
        self._voices = {each.introduction: each for each in self._recent(now)}
        if sound and not talker.is_assumed:
            earlier = self._voices.get(key := talker.introduction)
            recognised_id = talker.recognised_id or (earlier.recognised_id if earlier else None)
            self._voices[key] = _Voice(
                key, recognised_id, earlier.sound + sound if earlier else sound, now
            )

    def identify(self, sound: Sound | None, known: KnownVoices, now: float) -> Talker:
        """Has no effect, so it can be asked at any pause."""
        alone = known.name(sound) if sound else None
        talker = Talker(alone, has_voiceprint=bool(sound), knows_voices=bool(known.sounds))
        last = talker.before = self._last if now - self._last_at < _JUST_BEFORE_SECONDS else None
        if last and not alone and (sound is None or sound.seconds < _BRIEF_SECONDS):
            talker.recognised_id, talker.introduction = last.recognised_id, last.introduction
            talker.is_assumed = True
            return talker
        possible = [each for each in self._recent(now) if each.may_be(alone)]
        if not (sound and possible):
            return talker
        likeness = {each.introduction: sound.likeness(each.sound) for each in possible}
        talker.sounds_as_before = bool(last and likeness.get(last.introduction, 0) >= _LIKELY_SAME)
        nearest = max(likeness, key=likeness.__getitem__)
        if likeness[nearest] >= _SURELY_SAME:
            talker.introduction, together = nearest, known.name(self._voices[nearest].sound + sound)
            talker.recognised_id = alone or (together if together == known.nearest(sound) else None)
        is_different = likeness[nearest] < _SURELY_DIFFERENT and sound.seconds >= _TELLING_SECONDS
        talker.is_stranger = talker.knows_voices and not alone and is_different
        return talker

    def _recent(self, now: float) -> list[_Voice]:
        return [each for each in self._voices.values() if now - each.heard_at < _REMEMBERED_SECONDS]
