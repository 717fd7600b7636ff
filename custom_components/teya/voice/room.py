"""A connected satellite, which is given one thing to do at a time."""

import asyncio
import logging
from collections.abc import AsyncGenerator, AsyncIterable, Awaitable, Callable
from contextlib import suppress
from typing import Protocol

from homeassistant.components.assist_pipeline import PipelineEvent
from homeassistant.core import HomeAssistant
from wyoming.audio import AudioChunk
from wyoming.event import Event
from wyoming.ping import Ping
from wyoming.timer import TimerFinished
from wyoming.wake import Detection

from ..link.connection import PING_SECONDS, Connection, Sendable
from ..link.events import TurnOver
from .exchange import Exchange
from .speaking import Voice
from .turn import NoSoundError, Turn, drained

_LOGGER = logging.getLogger(__name__)

# So that a television cannot keep answering Teya's questions for ever.
_MAX_FOLLOW_UPS = 5


class Host(Protocol):
    """What the room needs of its satellite entity."""

    async def async_run(self, audio: AsyncIterable[bytes], wake_word: str | None) -> None: ...

    async def async_transcribe(self, audio: AsyncIterable[bytes]) -> str: ...

    async def async_voice(self) -> Voice: ...

    def on_wake(self) -> None: ...

    def on_turn_over(self) -> None: ...


class Room:
    """Lives as long as one connection."""

    def __init__(self, hass: HomeAssistant, connection: Connection, host: Host) -> None:
        self._hass = hass
        self._connection = connection
        self._host = host
        self._turn: Turn | None = None
        self._task: asyncio.Task[None] | None = None
        self._conversing: asyncio.Task[None] | None = None
        self._exchange: Exchange | None = None

    async def serve(self) -> None:
        """Raises OSError when the connection ends."""
        pinging = asyncio.create_task(self._ping())
        try:
            async for event in self._connection.events():
                self._on_event(event)
        finally:
            self._connection.close()  # First, so that a turn cut off here is not reported as over.
            tasks = [pinging, *([self._task] if self._task else [])]
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    def on_pipeline_event(self, event: PipelineEvent) -> None:
        if self._exchange:
            self._exchange.on_pipeline_event(event)

    async def announce(
        self,
        chime: AsyncGenerator[AudioChunk] | None,
        message: AsyncGenerator[AudioChunk],
        *,
        then_listen: bool,
    ) -> bool:
        """Returns True when it has been heard, and False if the wake word cut it short.

        Raises NoSoundError, or ConnectionError.
        """
        heard = self._hass.loop.create_future()

        async def work(turn: Turn) -> None:
            try:
                if chime:
                    with suppress(NoSoundError):
                        await turn.play(chime)
                await turn.play(message)
            except NoSoundError as error:
                heard.set_exception(error)
                return
            heard.set_result(None)
            if then_listen:
                self._conversing = asyncio.current_task()
                await asyncio.sleep(0)  # The caller sets the entity idle, which must come first.
                await self._converse(turn, None)

        task = self._begin(work)
        await asyncio.wait([heard, task], return_when=asyncio.FIRST_COMPLETED)
        if heard.done():
            heard.result()
        elif self._task is task:  # Nothing took its place, so the satellite went away.
            raise ConnectionResetError
        return heard.done()

    async def let_conversation_end(self) -> None:
        while self._task and self._task is self._conversing and not self._task.done():
            await asyncio.wait([self._task])

    async def tell(self, message: Sendable) -> None:
        """Send an event that belongs to no turn."""
        await self._connection.send(message)

    async def ring(self, ring_id: str) -> None:
        """The satellite begins once it is idle."""
        await self.tell(TimerFinished(ring_id))

    async def speak_up(self, speech: str, *, then_listen: bool) -> str | None:
        """Speak unasked, once any conversation has ended. None if it was not played.

        What is said in reply is only transcribed, since it may not be meant for Teya at all.
        """
        while self._task and not self._task.done():
            await asyncio.wait([self._task])
        answer: str | None = None

        async def work(turn: Turn) -> None:
            nonlocal answer
            with suppress(NoSoundError):
                try:
                    await turn.play((await self._host.async_voice()).say(speech))
                except asyncio.CancelledError:
                    answer = ""  # By the wake word, which may bring an "okay".
                    raise
                answer = ""
                if then_listen:
                    answer = await self._overhear(turn)

        await asyncio.wait([self._begin(work)])
        return answer

    async def _overhear(self, turn: Turn) -> str:
        audio: asyncio.Queue[bytes] = asyncio.Queue()
        await turn.open_microphone()
        if not await turn.listen(audio, after_wake_word=False):
            return ""
        audio.shutdown()
        return await self._host.async_transcribe(drained(audio))

    async def _ping(self) -> None:
        with suppress(OSError):  # The reader meets the same failure.
            while True:
                await asyncio.sleep(PING_SECONDS)
                await self._connection.send(Ping())

    def _on_event(self, event: Event) -> None:
        if Detection.is_type(event.type):
            phrase = str(Detection.from_event(event).name).replace("_", " ")
            self._host.on_wake()
            self._conversing = self._begin(
                lambda turn: self._converse(turn, phrase), after_wake_word=True
            )
        elif self._turn and event.data.get("turn") == self._turn.number:
            self._turn.receive(event)

    def _begin(
        self, work: Callable[[Turn], Awaitable[None]], *, after_wake_word: bool = False
    ) -> asyncio.Task[None]:
        """Start a turn in place of the one in progress."""
        connection, previous = self._connection, self._task
        number = connection.turn if after_wake_word else connection.begin_turn(by_person=False)
        turn = self._turn = Turn(connection, number)
        if previous:
            previous.cancel()

        async def run() -> None:
            try:
                if previous:
                    await asyncio.wait([previous])
                await work(turn)
            except OSError:
                _LOGGER.debug("The satellite went away during a turn")
            finally:
                if self._turn is turn:
                    self._host.on_turn_over()
                    with suppress(OSError):
                        await turn.send(TurnOver())

        self._task = self._hass.async_create_background_task(run(), "Teya turn", eager_start=False)
        return self._task

    async def _converse(self, turn: Turn, wake_word: str | None) -> None:
        for _ in range(1 + _MAX_FOLLOW_UPS):
            exchange = self._exchange = Exchange(self._hass, turn, await self._host.async_voice())
            if wake_word is None:
                await turn.open_microphone()
            if not await exchange.run(self._host.async_run, wake_word):
                return
            wake_word = None
