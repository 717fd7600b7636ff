"""A Teya satellite as the family's features see it: a room that can be spoken to."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from ..language.wording import Wording
from ..link.events import StopRinging, Voiceprint
from .room import Room
from .sampling import sample_voice
from .speaking import Voice
from .turn import Turn

# Long enough for a satellite to be redialled after a restart of either side.
_WAIT_FOR_SATELLITE_SECONDS = 10


class Reach:
    """Outlives any one connection."""

    def __init__(self, voice: Callable[[], Awaitable[Voice]]) -> None:
        self._voice = voice
        self.room: Room | None = None
        self._connected = asyncio.Event()

    def set_room(self, room: Room | None) -> None:
        self.room = room
        if room:
            self._connected.set()
        else:
            self._connected.clear()

    async def wording(self) -> Wording:
        return (await self._voice()).wording

    async def say(self, speech: str) -> bool:
        room = await self._connected_room()
        return room is not None and await room.speak_up(speech)

    async def ask(self, speech: str) -> str | None:
        """The reply is only transcribed, since it may not be meant for Teya at all."""
        room, answer = await self._connected_room(), ""

        async def listen(turn: Turn) -> None:
            nonlocal answer
            assert room is not None
            answer = await room.overhear(turn)

        was_played = room is not None and await room.speak_up(speech, listen)
        return answer if was_played else None

    async def sample_voice(self, speech: str) -> list[Voiceprint] | None:
        heard = None

        async def listen(turn: Turn) -> None:
            nonlocal heard
            heard = await sample_voice(turn)

        if room := await self._connected_room():
            await room.speak_up(speech, listen)
        return heard

    async def ring(self, ring_id: str, speech: str) -> bool:
        with suppress(OSError):
            if room := await self._connected_room():
                await room.ring(ring_id)
                await room.speak_up(speech)
                return True
        return False

    async def silence(self) -> None:
        with suppress(OSError):
            if self.room:
                await self.room.tell(StopRinging())

    async def _connected_room(self) -> Room | None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._connected.wait(), _WAIT_FOR_SATELLITE_SECONDS)
        return self.room
