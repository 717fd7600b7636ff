"""A conversation in one room, from the wake word until nobody has more to say.

It goes round three states: waiting for words, hearing a request out, and answering it. Words that
come during an answer, or soon after it, begin the next round.
"""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from homeassistant.components.assist_satellite.entity import AssistSatelliteState

from ..family.members import members
from ..language.endings import ending_of
from . import turn_taking as rules
from .assistant import Assistant
from .exchange import Exchange
from .hearing import Hearing
from .proposal import Proposal
from .reading import say
from .second_opinion import Verdict
from .thread import Thread
from .timings import Timings
from .turn import Turn, uninterrupted


class Display(Protocol):
    def show(self, state: AssistSatelliteState) -> None: ...

    def on_timings(self, timings: Timings) -> None: ...


class Conversation:
    def __init__(
        self, turn: Turn, hearing: Hearing, assistant: Assistant, thread: Thread, display: Display
    ) -> None:
        self._turn, self._hearing, self._assistant = turn, hearing, assistant
        self._thread, self._display = thread, display
        self._clock = assistant.hass.loop.time

    def on_wake_elsewhere(self) -> None:
        """If this room heard someone begin just then, it was that wake word."""
        since = self._clock() - self._hearing.last_began_at
        if self._thread.last and since < rules.WAKE_WORD_SECONDS:
            self._hearing.close()

    def wrap_up(self) -> None:
        """Take an answer to a question, and no other follow-up."""
        self._thread.is_wrapping_up = True
        self._hearing.notify()

    async def run(self) -> None:
        thread = self._thread
        try:
            has_words = await self._first_words()
            while has_words and (request := await self._hear_out()):
                has_words = await self._answer(request)
            if self._hearing.transcript.failed and (
                has_words or not thread.last or thread.has_asked
            ):
                await self._say(thread.wording.failures["cannot_transcribe"])
        finally:
            await self._stop_last()

    async def overhear(self) -> str:
        """Return what is said next, which goes to no agent."""
        hearing = self._hearing
        if not await self._first_words():
            return ""
        while not hearing.transcript.failed:
            await hearing.until(lambda: hearing.has_all_words)
            pause = rules.pause_that_ends(ending_of(self._thread.words, self._thread.wording), None)
            if hearing.has_paused(pause):
                break
            await hearing.change()
        return self._thread.words

    async def _first_words(self) -> bool:
        def counts(text: str) -> bool:
            tail = self._thread.may_be_wake_word_tail and rules.is_murmur(
                text, self._thread.wording
            )
            return not (tail or rules.is_noise(text))

        hearing, woken = self._hearing, self._thread.woken
        self._display.show(AssistSatelliteState.LISTENING)
        wait = rules.WAIT_FOR_REQUEST_SECONDS if woken else rules.WAIT_FOR_ANSWER_SECONDS
        if await self._wait_for_words(counts, lambda: hearing.opened_at + wait):
            return True
        if not woken or woken.was_ringing or hearing.transcript.failed or hearing.is_shut:
            return False
        if await self._thread.wake_verdict() is Verdict.FALSE:
            return not hearing.is_quiet
        wording = self._thread.wording
        spoke = not self._thread.may_be_wake_word_tail
        prompt = wording.failures["not_caught"] if spoke else wording.say("listening")
        prompting = asyncio.create_task(self._say(prompt if spoke or wording.translated else ""))
        ends_at = self._clock() + rules.WAIT_FOR_ANSWER_SECONDS
        try:
            return await self._wait_for_words(
                lambda text: counts(text) and not rules.is_echo(text, prompt),
                lambda: ends_at,
            )
        finally:
            if prompting.cancel():
                await self._turn.hush()
            await asyncio.gather(prompting, return_exceptions=True)

    async def _wait_for_words(
        self, counts: Callable[[str], bool], deadline: Callable[[], float | None]
    ) -> bool:
        """Speech that is under way at the deadline is still judged."""
        hearing, thread = self._hearing, self._thread
        while not hearing.transcript.failed:
            if not hearing.is_quiet:
                if counts(said := thread.words):
                    return True
                may_go_on = said and not thread.may_be_wake_word_tail
                if hearing.has_paused(rules.BETWEEN_WORDS_SECONDS if may_go_on else 0):
                    hearing.forget()
            ends_at = deadline()
            if ends_at is None or not hearing.is_quiet:
                await hearing.change()
            elif self._clock() < ends_at:
                await hearing.change(ends_at)
            elif hearing.heard_until < ends_at:
                await hearing.change()
            else:
                break
        return False

    async def _hear_out(self) -> Proposal | None:
        """None if it turns out to be no request."""
        hearing = self._hearing
        proposal: Proposal | None = None
        self._display.show(AssistSatelliteState.LISTENING)
        try:
            while True:
                while not hearing.has_all_words:
                    self._assistant.listen_ahead(self._thread.words, self._thread.wording)
                    await hearing.change()
                if not (said := self._thread.words):
                    return None
                if proposal is None or not self._is_current(proposal, said):
                    if proposal:
                        proposal.close()
                    if not (proposal := await self._thread.propose(said)):
                        return None
                    continue  # Speech may have resumed meanwhile.
                if hearing.has_paused(proposal.pause(hearing.sounded_finished)):
                    if proposal.is_unwanted:
                        return None
                    request, proposal = proposal, None
                    return request
                await hearing.change()
        finally:
            if proposal:
                proposal.close()

    def _is_current(self, proposal: Proposal, said: str) -> bool:
        """On a slow satellite, the last voiceprint comes after the words."""
        then, now = proposal.talker, self._thread.talker
        same_voice = (then.member_id, then.has_voiceprint) == (now.member_id, now.has_voiceprint)
        return proposal.words == said and same_voice and not (self._thread.last and now.is_stranger)

    async def _answer(self, request: Proposal) -> bool:
        """Returns whether words came during the reply, or soon after it."""
        hearing = self._hearing
        self._thread.commit(request)
        hearing.forget()
        last = self._thread.last
        if last and not (request.continues and await uninterrupted(last.take_back())):
            request = replace(request, text=request.words, overheard=True, takes_back=False)
            self._thread.follow_ups_left -= 1
        self._display.show(AssistSatelliteState.PROCESSING)
        exchange = self._thread.last = Exchange(
            self._turn, hearing, self._assistant, request, self._display.show
        )
        has_words = await self._wait_for_words(
            self._is_for_teya, lambda: self._listen_until(exchange)
        )
        if not has_words:
            await exchange.speaking
        await self._stop_last()
        return has_words

    def _listen_until(self, exchange: Exchange) -> float | None:
        if not exchange.speaking.done():
            return None
        over_at = exchange.over_at
        if exchange.was_ignored or not exchange.was_heard or self._hearing.is_shut:
            return over_at
        if not self._thread.takes_follow_up:
            return exchange.ended_at + rules.CONTINUES_WITHIN_SECONDS
        asked = exchange.has_asked
        return over_at + (
            rules.WAIT_FOR_ANSWER_SECONDS if asked else rules.WAIT_FOR_FOLLOW_UP_SECONDS
        )

    def _is_for_teya(self, text: str) -> bool:
        """Of words during a reply or after it."""
        last, wording = self._thread.last, self._thread.wording
        assert last is not None
        if rules.is_noise(text) or rules.is_echo(text, last.talked_over):
            return False
        if self._thread.talker.is_stranger:
            return False
        if last.has_asked:
            return True
        if not rules.is_murmur(text, wording):
            household = members(self._assistant.hass)
            return not rules.is_aside(text, (name for each in household for name in each.names))
        if self._hearing.has_all_words and rules.is_thanks(text, wording):
            self._thread.is_wrapping_up = True  # The reply, and what it confirms, still finish.
        return False

    async def _stop_last(self) -> None:
        if (last := self._thread.last) and not last.is_stopped:
            try:
                await uninterrupted(last.stop())
            finally:
                self._display.on_timings(last.timings)

    async def _say(self, text: str) -> None:
        await self._turn.speak(say(self._thread.voice, text))
