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
from .thread import Thread
from .timings import Timings
from .turn import Turn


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

    @property
    def is_following(self) -> bool:
        """Whether it only waits in case there is more."""
        last = self._thread.last
        return bool(last and last.speaking.done() and last.was_heard and not last.has_asked)

    def wrap_up(self) -> None:
        """Take no follow-up, as something else needs the room."""
        self._thread.follow_ups_left = 0
        self._hearing.notify()

    async def run(self) -> None:
        try:
            has_words = await self._first_words()
            while has_words and (request := await self._hear_out()):
                has_words = await self._answer(request)
            if self._hearing.transcript.failed and (
                not self._thread.last or self._thread.last.has_asked
            ):
                await self._say(self._thread.wording.failures["cannot_transcribe"])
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
            if hearing.overflowed or self._clock() >= hearing.quiet_since + pause:
                break
            await hearing.change(hearing.quiet_since + pause)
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
        if not woken or woken.was_ringing or hearing.transcript.failed or hearing.overflowed:
            return False
        wording = self._thread.wording
        spoke = not self._thread.may_be_wake_word_tail
        prompt = wording.failures["not_caught"] if spoke else wording.say("listening")
        prompting = asyncio.create_task(self._say(prompt if spoke or wording.translated else ""))
        ends_at = self._clock() + rules.WAIT_FOR_ANSWER_SECONDS
        try:
            return await self._wait_for_words(
                lambda text: counts(text) and (prompting.done() or not rules.is_echo(text, prompt)),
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
        hearing = self._hearing
        while not hearing.transcript.failed:
            if not hearing.is_quiet and counts(self._thread.words):
                return True
            if not hearing.is_quiet and hearing.has_all_words:
                hearing.forget()
            ends_at = deadline()
            if hearing.is_quiet and ends_at is not None and self._clock() >= ends_at:
                break
            await hearing.change(ends_at if hearing.is_quiet else None)
        return False

    async def _hear_out(self) -> Proposal | None:
        """None if it turns out to be no request."""
        hearing = self._hearing
        proposal: Proposal | None = None
        self._display.show(AssistSatelliteState.LISTENING)
        try:
            while True:
                await hearing.until(lambda: hearing.has_all_words)
                if not (said := self._thread.words):
                    return None
                if proposal is None or proposal.words != said:
                    if proposal:
                        proposal.close()
                    if not (proposal := await self._thread.propose(said)):
                        return None
                    continue  # Speech may have resumed meanwhile.
                ends_at = hearing.quiet_since + proposal.pause(hearing.sounded_finished)
                if hearing.overflowed or self._clock() >= ends_at:
                    request, proposal = proposal, None
                    return request
                await hearing.change(ends_at)
        finally:
            if proposal:
                proposal.close()

    async def _answer(self, request: Proposal) -> bool:
        """Returns whether words came during the reply, or soon after it."""
        hearing = self._hearing
        hearing.forget()
        if self._thread.last and not (request.continues and await self._thread.last.take_back()):
            request = replace(request, text=request.words, overheard=True)
            self._thread.follow_ups_left -= 1
        self._thread.language = request.language
        self._display.show(AssistSatelliteState.PROCESSING)
        exchange = self._thread.last = Exchange(
            self._turn,
            hearing,
            self._assistant,
            request,
            lambda: self._display.show(AssistSatelliteState.RESPONDING),
        )
        over_at: float | None = None

        def deadline() -> float | None:
            nonlocal over_at
            if not exchange.speaking.done():
                return None
            if over_at is None:
                over_at = self._clock()
                self._display.show(AssistSatelliteState.LISTENING)
            return self._listen_until(exchange, over_at)

        has_words = await self._wait_for_words(self._is_for_teya, deadline)
        if not has_words:
            await exchange.speaking
        await self._stop_last()
        return has_words

    def _listen_until(self, exchange: Exchange, over_at: float) -> float:
        if exchange.was_ignored or not exchange.was_heard or self._hearing.overflowed:
            return over_at
        if not self._thread.takes_follow_up:
            return exchange.ended_at + rules.CONTINUES_WITHIN_SECONDS
        asked = exchange.has_asked
        return over_at + (
            rules.WAIT_FOR_ANSWER_SECONDS if asked else rules.WAIT_FOR_FOLLOW_UP_SECONDS
        )

    def _is_for_teya(self, text: str) -> bool:
        """Of words during a reply or after it."""
        last, wording, hearing = self._thread.last, self._thread.wording, self._hearing
        assert last is not None
        over_reply = (hearing.began_at or 0) < last.sounding_until
        played = (
            last.played_since(hearing.played_by_then - rules.ECHO_SECONDS) if over_reply else ""
        )
        if rules.is_noise(text) or rules.is_echo(text, played):
            return False
        if last.has_asked:
            return True
        names = [name for member in members(self._assistant.hass) for name in member.names]
        return not (rules.is_murmur(text, wording) or rules.is_aside(text, names))

    async def _stop_last(self) -> None:
        if self._thread.last and not self._thread.last.is_stopped:
            stopping = asyncio.create_task(self._thread.last.stop())
            try:
                await asyncio.shield(stopping)
            finally:  # Even if the wake word cancels this, the next request needs a true history.
                await stopping
            self._display.on_timings(self._thread.last.timings)

    async def _say(self, text: str) -> None:
        await self._turn.speak(say(self._thread.voice, text))
