"""Taking the words so far as a request: a new one, the rest of the last one, or none."""

import asyncio
import logging
from dataclasses import replace

from ..agent.spoken import Outlook
from ..family.talker import Talker
from ..family.voices.keeping import known_voices
from ..family.voices.naming import Sound
from ..family.voices.talkers import Talkers
from ..language.endings import Ending, joined, reads_as_rest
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
from .second_opinion import Verdict
from .speaking import Voice

_LOGGER = logging.getLogger(__name__)

_FORESEE_SECONDS = 3


class Thread:
    """What a conversation has come to, which decides what its next words are."""

    def __init__(
        self,
        hearing: Hearing,
        assistant: Assistant,
        voices: dict[str, Voice],
        talkers: Talkers,
        woken: Woken | None,
    ) -> None:
        self._hearing, self._assistant, self._voices = hearing, assistant, voices
        self._talkers = talkers
        self.woken = woken
        """None if the house began, with a question."""
        self.language = next(iter(voices))
        self.last: Exchange | None = None
        self.follow_ups_left = rules.MAX_FOLLOW_UPS
        self.is_wrapping_up = False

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
        welcome = self.follow_ups_left > 0 and (self.has_asked or not self.is_wrapping_up)
        return welcome and bool(self.last and self.last.invites_more)

    @property
    def may_be_wake_word_tail(self) -> bool:
        hearing = self._hearing
        return bool(self.woken) and hearing.quiet_since - hearing.opened_at < rules.TAIL_SECONDS

    @property
    def talker(self) -> Talker:
        hass = self._assistant.hass
        return self._talkers.identify(self._sound, known_voices(hass), hass.loop.time())

    def commit(self, request: Proposal) -> None:
        self.language = request.language
        self._talkers.remember(request.talker, self._sound, self._assistant.hass.loop.time())

    async def wake_verdict(self) -> Verdict:
        if self.woken is None:
            return Verdict.REAL
        return await self._hearing.second_opinion.verdict(self.woken.wake_word)

    async def propose(self, said: str) -> Proposal | None:
        if (last := self.last) is None:
            return await self._first_proposal(said)
        if self.talker.is_stranger:
            return None
        may_continue, may_follow = self._may_continue(last), self._is_follow_up(said)
        if not (may_continue or may_follow):
            return None
        alone = await self._proposal(said, said, overheard=True, prefetch=not may_continue)
        stops_or_answers = alone.outlook.ending is Ending.FINAL and alone.outlook.is_local
        if may_continue and not stops_or_answers:
            text = joined([last.request.text, said], self.wording)
            takes_back = last.has_changed_something
            overheard = last.request.overheard and not takes_back
            # Nothing is prefetched for it, as the history still holds its first half.
            whole = await self._proposal(said, text, overheard=overheard, prefetch=False)
            if self._is_better_whole(last, whole, alone):
                return replace(whole, takes_back=takes_back)
        return alone if may_follow else None

    @property
    def _sound(self) -> Sound | None:
        return Sound.of(self._hearing.voiceprints.values())

    async def _first_proposal(self, said: str) -> Proposal:
        """An everyday sentence is evidence enough that Teya was meant."""
        verdict = await self.wake_verdict()
        is_false = verdict is Verdict.FALSE
        overheard = verdict is Verdict.UNCLEAR
        proposal = await self._proposal(said, said, overheard=overheard, prefetch=not is_false)
        return replace(proposal, is_unwanted=is_false and not proposal.outlook.is_local)

    def _may_continue(self, last: Exchange) -> bool:
        pause = self._hearing.resumed_at - last.ended_at
        unanswered = last.timings.interrupted and last.timings.first_sound is None
        return (
            (pause < rules.CONTINUES_WITHIN_SECONDS or unanswered)
            and len(last.request.text) < rules.MAX_CONTINUED_CHARS
            and last.can_be_taken_back
        )

    def _is_better_whole(self, last: Exchange, whole: Proposal, alone: Proposal) -> bool:
        if not (last.thinking.is_over or last.has_changed_something):
            return True  # Its first half would be lost.
        if alone.outlook.is_local:
            return False
        if whole.outlook.is_local or whole.outlook.ending is Ending.UNFINISHED:
            return True
        # What has been done is not undone for other talk, or for words that nothing understands.
        has_model = bool(self._assistant.agent and self._assistant.agent.client)
        return has_model and (
            not last.has_changed_something or reads_as_rest(alone.text, self.wording)
        )

    def _is_follow_up(self, said: str) -> bool:
        rambles = self._hearing.is_shut or len(words(said)) > rules.MAX_FOLLOW_UP_WORDS
        return self.takes_follow_up and (
            self.has_asked or not (rules.is_thanks(said, self.wording) or rambles)
        )

    async def _proposal(self, said: str, text: str, *, overheard: bool, prefetch: bool) -> Proposal:
        hass, candidates = self._assistant.hass, [self.language, *self._voices]
        transcribed_at, talker = hass.loop.time(), self.talker
        language, outlook = self.language, Outlook(Ending.UNFINISHED, acts_at_once=True)
        try:
            async with asyncio.timeout(_FORESEE_SECONDS):
                language = await async_identify(hass, text, candidates, answering=self.has_asked)
                if not self.may_be_wake_word_tail:
                    wording = self._voices[language].wording
                    outlook = await self._assistant.foresee(
                        text, language, wording, talker, overheard=overheard, prefetch=prefetch
                    )
        except Exception as error:  # The run meets the same fault, and gives a reason.
            _LOGGER.warning("Looking ahead failed with %s", type(error).__name__)
        reading = Reading(self._voices[language])
        if outlook.prefetch and outlook.prefetch.ahead:
            outlook.prefetch.ahead.when_over(self._hearing.notify)
            reading.prepare(outlook.prefetch.prefetched_text())
        return Proposal(said, text, language, outlook, reading, talker, overheard, transcribed_at)
