"""Taking the words so far as a request: a new one, the rest of the last one, or none."""

from ..agent.spoken import Outlook
from ..language.endings import Ending, joined
from ..language.identifying import async_identify
from ..language.matching import words
from ..language.wording import Wording
from ..link.events import Woken
from . import turn_taking as rules
from .assistant import Assistant
from .exchange import Exchange
from .hearing import Hearing
from .proposal import Proposal
from .reading import Reading
from .speaking import Voice


class Thread:
    """What a conversation has come to, which decides what its next words are."""

    def __init__(
        self, hearing: Hearing, assistant: Assistant, voices: dict[str, Voice], woken: Woken | None
    ) -> None:
        self._hearing, self._assistant, self._voices = hearing, assistant, voices
        self.woken = woken
        """None if the house began, with a question."""
        self.language = next(iter(voices))
        self.last: Exchange | None = None
        self.follow_ups_left = rules.MAX_FOLLOW_UPS

    @property
    def voice(self) -> Voice:
        return self._voices[self.language]

    @property
    def wording(self) -> Wording:
        return self.voice.wording

    @property
    def words(self) -> str:
        return joined(self._hearing.transcript.pieces, self.wording)

    @property
    def has_asked(self) -> bool:
        return self.last.has_asked if self.last else not self.woken

    @property
    def takes_follow_up(self) -> bool:
        return self.follow_ups_left > 0 and bool(self.last and self.last.invites_more)

    @property
    def may_be_wake_word_tail(self) -> bool:
        hearing = self._hearing
        return bool(self.woken) and hearing.quiet_since - hearing.opened_at < rules.TAIL_SECONDS

    async def propose(self, said: str) -> Proposal | None:
        if (last := self.last) is None:
            return await self._proposal(said, said, overheard=False, prefetch=True)
        may_continue, may_follow = self._may_continue(last), self._is_follow_up(said)
        if not (may_continue or may_follow):
            return None
        alone = await self._proposal(said, said, overheard=True, prefetch=not may_continue)
        stops_or_answers = alone.outlook.ending is Ending.FINAL and alone.outlook.is_local
        if may_continue and not stops_or_answers:
            text = joined([last.request.text, said], self.wording)
            # Nothing is prefetched for it, as the history still holds its first half.
            whole = await self._proposal(
                said, text, overheard=last.request.overheard, prefetch=False
            )
            if not last.thinking.is_over or self._is_better_whole(whole.outlook, alone.outlook):
                return whole
        return alone if may_follow else None

    def _may_continue(self, last: Exchange) -> bool:
        pause = (self._hearing.began_at or 0) - last.ended_at
        unanswered = last.timings.interrupted and last.timings.first_sound is None
        return (
            (pause < rules.CONTINUES_WITHIN_SECONDS or unanswered)
            and len(last.request.text) < rules.MAX_CONTINUED_CHARS
            and last.can_be_taken_back
        )

    def _is_better_whole(self, whole: Outlook, alone: Outlook) -> bool:
        """What has been done is not undone for a sentence that nothing could understand."""
        has_model = bool(self._assistant.agent and self._assistant.agent.client)
        return not alone.is_local and (
            has_model or whole.is_local or whole.ending is Ending.UNFINISHED
        )

    def _is_follow_up(self, said: str) -> bool:
        wording = self.wording
        is_thanks = wording.means(said, "acknowledging") and not wording.means(said, "declining")
        rambles = self._hearing.overflowed or len(words(said)) > rules.MAX_FOLLOW_UP_WORDS
        return self.takes_follow_up and (self.has_asked or not (is_thanks or rambles))

    async def _proposal(self, said: str, text: str, *, overheard: bool, prefetch: bool) -> Proposal:
        hass, candidates = self._assistant.hass, [self.language, *self._voices]
        transcribed_at = hass.loop.time()
        language = await async_identify(hass, text, candidates, answering=self.has_asked)
        reading = Reading(self._voices[language])
        outlook = Outlook(Ending.UNFINISHED, acts_at_once=True)
        if not self.may_be_wake_word_tail:
            outlook = await self._assistant.foresee(
                text, language, reading.voice.wording, overheard=overheard, prefetch=prefetch
            )
        if outlook.prefetch and outlook.prefetch.ahead:
            outlook.prefetch.ahead.when_over(self._hearing.notify)
            reading.prepare(outlook.prefetch.prefetched_text())
        return Proposal(said, text, language, outlook, reading, overheard, transcribed_at)
