"""A connected satellite, which is given one thing to do at a time."""

import asyncio
import contextvars
import logging
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress
from typing import Protocol

from homeassistant.core import HomeAssistant
from wyoming.audio import AudioChunk
from wyoming.event import Event
from wyoming.ping import Ping
from wyoming.timer import TimerFinished

from ..family.voices.talkers import Talkers
from ..link.connection import PING_SECONDS, Connection, Sendable
from ..link.events import Dismissed, Listen, Settings, TurnOver, Woken
from .assistant import Assistant
from .conversation import Conversation, Display
from .hearing import Hearing
from .reading import say
from .speaking import Voice
from .thread import Thread
from .transcript import Transcriber
from .turn import NoSoundError, Turn, uninterrupted
from .wakes import WAKES, Wakes

_LOGGER = logging.getLogger(__name__)


class Host(Display, Protocol):
    """What the room needs of its satellite entity."""

    def assistant(self) -> Assistant: ...

    def drop_question(self) -> None: ...

    def transcriber(self, assistant: Assistant, languages: int) -> Transcriber: ...

    async def async_voice(self) -> Voice: ...

    def on_wake(self, wake_word: str) -> bool:
        """Returns whether a conversation should follow."""

    def on_dismissed(self) -> None: ...

    def on_settings(self, settings: Settings) -> None: ...

    def on_turn_over(self) -> None: ...


class Room:
    """Lives as long as one connection."""

    def __init__(self, hass: HomeAssistant, connection: Connection, host: Host) -> None:
        self._hass = hass
        self._connection = connection
        self._host = host
        self._wakes = hass.data.setdefault(WAKES, Wakes())
        self._talkers = Talkers()
        self._turn: Turn | None = None
        self._task: asyncio.Task[None] | None = None
        self._conversing: asyncio.Task[None] | None = None
        self._conversation: Conversation | None = None

    async def serve(self) -> None:
        """Raises OSError when the connection ends."""
        pinging = asyncio.create_task(self._ping())
        self._wakes.rooms.add(self)
        try:
            async for event in self._connection.events():
                self._on_event(event)
        finally:
            self._wakes.rooms.discard(self)
            self._connection.close()  # First, so that a turn cut off here is not reported as over.
            tasks = [pinging, *([self._task] if self._task else [])]
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    def give_way(self) -> None:
        """With a turn of nothing, as one that has not started yet could not say that it is over."""
        self._begin(lambda _: asyncio.sleep(0))

    def drop_request(self) -> None:
        """Half of one must not be carried out."""
        if self._conversation:
            self.give_way()

    def on_wake_elsewhere(self) -> None:
        if self._conversation:
            self._conversation.on_wake_elsewhere()

    async def announce(
        self,
        chime: AsyncGenerator[AudioChunk] | None,
        message: AsyncGenerator[AudioChunk],
        then: Callable[[Turn], Awaitable[None]] | None = None,
    ) -> bool:
        """Returns True when it has been heard, and False if the wake word cut it short.

        Raises NoSoundError, or ConnectionError.
        """
        heard = self._hass.loop.create_future()

        async def work(turn: Turn) -> None:
            self._host.drop_question()
            try:
                if chime:
                    with suppress(NoSoundError):
                        await turn.play(chime)
                await turn.play(message)
            except NoSoundError as error:
                heard.set_exception(error)
                return
            heard.set_result(None)
            if then:
                self._conversing = asyncio.current_task()
                await asyncio.sleep(0)  # The caller sets the entity idle, which must come first.
                await then(turn)

        task = self._begin(work)
        await asyncio.wait([heard, task], return_when=asyncio.FIRST_COMPLETED)
        if heard.done():
            heard.result()
        elif self._task is task:  # Nothing took its place, so the satellite went away.
            raise ConnectionResetError
        return heard.done()

    async def converse(self, turn: Turn, woken: Woken | None = None) -> None:
        async with self._open(turn, woken) as conversation:
            await conversation.run()

    async def overhear(self, turn: Turn) -> str:
        async with self._open(turn, None) as conversation:
            return await conversation.overhear()

    async def let_conversation_end(self) -> None:
        while self._task is self._conversing and await self._let_turn_end():
            pass

    async def tell(self, message: Sendable) -> None:
        """Send an event that belongs to no turn."""
        await self._connection.send(message)

    async def ring(self, ring_id: str) -> None:
        """The satellite begins once it is idle."""
        await self.tell(TimerFinished(ring_id))

    async def speak_up(
        self, speech: str, then: Callable[[Turn], Awaitable[None]] | None = None
    ) -> bool:
        """Speak unasked, once any conversation has ended. Returns whether it was played."""
        while await self._let_turn_end():
            pass
        was_played = False

        async def work(turn: Turn) -> None:
            nonlocal was_played
            self._host.drop_question()
            with suppress(NoSoundError):
                try:
                    await turn.play(say(await self._host.async_voice(), speech))
                except asyncio.CancelledError:
                    was_played = True  # Until the wake word, which may bring an "okay".
                    raise
                was_played = True
                if then:
                    await then(turn)

        await asyncio.wait([self._begin(work)])
        return was_played

    async def _let_turn_end(self) -> bool:
        """Returns whether there was one."""
        if not self._task or self._task.done():
            return False
        if self._conversation:
            self._conversation.wrap_up()
        await asyncio.wait([self._task])
        return True

    @asynccontextmanager
    async def _open(self, turn: Turn, woken: Woken | None) -> AsyncIterator[Conversation]:
        assistant = self._host.assistant()
        voices = await assistant.voices()
        with closing(Hearing(turn, self._host.transcriber(assistant, len(voices)))) as hearing:
            if not woken:
                await turn.send(Listen())
            thread = Thread(hearing, assistant, voices, self._talkers, woken)
            self._conversation = Conversation(turn, hearing, assistant, thread, self._host)
            try:
                yield self._conversation
            finally:
                self._conversation = None

    async def _ping(self) -> None:
        with suppress(OSError):  # The reader meets the same failure.
            while True:
                await asyncio.sleep(PING_SECONDS)
                await self._connection.send(Ping())

    def _on_event(self, event: Event) -> None:
        if Woken.is_type(event.type):
            woken = Woken.from_event(event)
            wanted = self._host.on_wake(woken.wake_word)
            is_best = wanted and self._wakes.claim(self, woken.clarity, self._hass.loop.time())
            self._conversing = self._begin(
                lambda turn: self.converse(turn, woken) if is_best else asyncio.sleep(0),
                by_satellite=True,
            )
        elif Dismissed.is_type(event.type):
            self._host.on_dismissed()
            self._begin(lambda _: asyncio.sleep(0), by_satellite=True)
        elif Settings.is_type(event.type):
            self._host.on_settings(Settings.from_event(event))
        elif self._turn and event.data.get("turn") == self._turn.number:
            self._turn.receive(event)

    def _begin(
        self, work: Callable[[Turn], Awaitable[None]], *, by_satellite: bool = False
    ) -> asyncio.Task[None]:
        """Start a turn in place of the one in progress."""
        connection, previous = self._connection, self._task
        number = connection.turn if by_satellite else connection.begin_turn(by_person=False)
        turn = self._turn = Turn(connection, number)
        if previous and not previous.cancelling():
            previous.cancel()

        async def run() -> None:
            try:
                if previous:
                    await uninterrupted(asyncio.wait([previous]))
                await work(turn)
            except OSError:
                _LOGGER.debug("The satellite went away during a turn")
            finally:
                if self._turn is turn:
                    self._host.on_turn_over()
                    with suppress(OSError):
                        await turn.send(TurnOver())

        # Not in the caller's context, which may be inside the chat log of the turn before.
        self._task = contextvars.Context().run(
            self._hass.async_create_background_task, run(), "Teya turn", eager_start=False
        )
        return self._task
