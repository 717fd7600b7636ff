"""A request that has been committed, and its reply, which can be cut off at any point."""

import asyncio
import math
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress
from functools import partial

from homeassistant.components.assist_satellite.entity import AssistSatelliteState
from wyoming.audio import AudioChunk

from ..agent import spoken
from ..agent.history import cut_turn
from .assistant import Assistant
from .hearing import Hearing
from .proposal import Proposal
from .speaking import just
from .thinking import Thinking
from .timings import Timings
from .turn import Turn, drained
from .turn_taking import ECHO_SECONDS, SETTLED_SECONDS

# With Mistral's published delays, an answer that needs a tool and two rounds takes 1.8 s.
_SLOW_SECONDS = 2.0
# Sound that is taken for speech and never ends must not keep the reply from starting.
_HOLD_SECONDS = 5
# From the satellite's last report of its position until it has been hushed.
_PLAYS_ON_SECONDS = 0.1


class Exchange:
    def __init__(
        self,
        turn: Turn,
        hearing: Hearing,
        assistant: Assistant,
        request: Proposal,
        show: Callable[[AssistSatelliteState], None],
    ) -> None:
        self._turn, self._hearing, self._assistant = turn, hearing, assistant
        self._show = show
        self.request = request
        self.ended_at = hearing.quiet_since
        """The end of the request's speech."""
        prefetch = request.outlook.prefetch
        self.timings = Timings(
            self._ms(request.transcribed_at), self._ms(), prefetched=bool(prefetch)
        )
        settled = partial(hearing.quiet_at, self.ended_at + SETTLED_SECONDS)
        self._spoken = spoken.Spoken(
            settled, prefetch, request.talker, request.overheard, request.takes_back
        )
        self.thinking = Thinking(request.reading.voice.wording, self._on_text)
        self.was_heard = False
        """To its end."""
        self._sounding_from = self.over_at = math.inf
        self._asked: bool | None = None
        self._played: float | None = None
        """Seconds of the reply, once it is over."""
        with assistant.log() as log:
            self._start = len(log.content)
        self._pipeline = asyncio.create_task(self._think())
        self.speaking = asyncio.create_task(self._speak())
        self.speaking.add_done_callback(lambda _: hearing.notify())

    @property
    def was_ignored(self) -> bool:
        return self._spoken.ignored

    @property
    def is_stopped(self) -> bool:
        return self._played is not None

    @property
    def invites_more(self) -> bool:
        """Not after "stop". Another agent would answer whatever it overheard, unless it asked."""
        silent = self.thinking.is_over and not self.thinking.text.strip()
        cut_in = self.timings.interrupted
        return not silent and bool(self._assistant.agent or self.thinking.wants_answer or cut_in)

    @property
    def has_asked(self) -> bool:
        """Whether an answer is in order, which it is from the start of the closing question."""
        if self._asked is not None:
            return self._asked
        position = self._spoken_to_at
        return self.thinking.wants_answer and (
            position is None or self.request.reading.has_begun_last_part(position)
        )

    @property
    def has_changed_something(self) -> bool:
        return bool(self._spoken.actions and self._spoken.actions.changes())

    @property
    def can_be_taken_back(self) -> bool:
        actions = self._spoken.actions
        return actions.is_reversible if actions else not self.request.outlook.acts_at_once

    @property
    def talked_over(self) -> str:
        """Those of its words that the speech being heard could be an echo of."""
        reading, position = self.request.reading, self._spoken_to_at
        if position is None:
            return ""
        before = reading.played(max(0, position - ECHO_SECONDS))
        return reading.played(self._position).removeprefix(before)

    async def stop(self) -> None:
        """Leaves a history of only what was played, and of all that ran."""
        self._asked, self._played = self.has_asked, self._position
        self.timings.interrupted = not self.speaking.done()
        late = _PLAYS_ON_SECONDS if self._played else 0
        tasks = [self._pipeline, self.speaking]
        for task in tasks:
            task.cancel()
        if self.timings.interrupted:
            await self._turn.hush()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.request.close()
        if self.was_ignored:
            self._forget()
        elif not (self.was_heard and self.thinking.is_over):
            await self._cut_history(self.request.reading.played(self._played + late))

    async def take_back(self) -> bool:
        """After `stop`, as if it had never been said. Returns whether it could be."""
        actions = self._spoken.actions
        if actions and not await actions.take_back():
            return False
        self._forget()
        return True

    @property
    def _position(self) -> float:
        if self._played is not None:
            return self._played
        return 0 if self.timings.first_sound is None else self._turn.played_seconds

    @property
    def _spoken_to_at(self) -> float | None:
        """Seconds into the reply at which the person began, or else now. None if it was over."""
        if (began_at := self._hearing.began_at) is None:
            return None if self.was_heard else self._position
        if self.was_heard and began_at >= self.over_at:
            return None
        return self._hearing.played_by_then if began_at > self._sounding_from else 0

    async def _think(self) -> None:
        spoken.CURRENT.set(self._spoken)
        request, thinking = self.request, self.thinking
        await thinking.run(self._assistant.run(request.text, request.language, thinking.on_event))

    async def _speak(self) -> None:
        reply = self.request.reading.read(drained(self.thinking.reply))
        async with aclosing(reply):
            first = asyncio.ensure_future(anext(reply, None))
            try:
                if not (await asyncio.wait([first], timeout=_SLOW_SECONDS))[0]:
                    await self._acknowledge()
                self.was_heard = await self._turn.speak(self._from(first, reply))
            finally:
                self.over_at = asyncio.get_running_loop().time()
                first.cancel()
                await asyncio.gather(first, return_exceptions=True)
        self._show(AssistSatelliteState.LISTENING)

    async def _acknowledge(self) -> None:
        voice = self.request.reading.voice
        if self._hearing.is_quiet and (phrase := voice.at_hand(voice.wording.say("one_moment"))):
            self.timings.acknowledged = True
            await self._turn.play(just(phrase))

    async def _from(
        self, first: asyncio.Future[AudioChunk | None], rest: AsyncGenerator[AudioChunk]
    ) -> AsyncGenerator[AudioChunk]:
        if (chunk := await first) is None:
            return
        with suppress(TimeoutError):  # It does not talk over someone who has gone on.
            await asyncio.wait_for(self._hearing.quiet_at(0), _HOLD_SECONDS)
        self._sounding_from = asyncio.get_running_loop().time()
        self.timings.first_sound = self._ms(self._sounding_from)
        yield chunk
        self._show(AssistSatelliteState.RESPONDING)
        async for chunk in rest:
            yield chunk

    async def _cut_history(self, heard: str) -> None:
        if actions := self._spoken.actions:
            await actions.finish()
            if not heard:
                actions.went_unheard()
        with self._assistant.log() as log:
            turn = log.content[self._start :]
            log.content[self._start :] = cut_turn(turn, heard, actions, asked=self.has_asked)

    def _forget(self) -> None:
        with self._assistant.log() as log:
            del log.content[self._start :]

    def _on_text(self) -> None:
        self.timings.first_text = self._ms()

    def _ms(self, moment: float | None = None) -> int:
        return round(((moment or asyncio.get_running_loop().time()) - self.ended_at) * 1000)
