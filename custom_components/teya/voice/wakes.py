"""Which room answers, when several hear the same wake word."""

from dataclasses import dataclass, field
from typing import Protocol

from homeassistant.util.hass_dict import HassKey

# Satellites report one phrase within 0.3 s of each other, and no request is over as soon as this.
_SAME_PHRASE_SECONDS = 0.8


class Rival(Protocol):
    def give_way(self) -> None:
        """End the conversation that has just begun."""

    def on_wake_elsewhere(self) -> None:
        """Within earshot, what is said next is for the room that was woken."""


@dataclass
class Wakes:
    """Each room listens at once, and the one that heard worse stops when the other reports."""

    rooms: set[Rival] = field(default_factory=set)
    _best: tuple[Rival, float, float] | None = None

    def claim(self, room: Rival, clarity: float, now: float) -> bool:
        if self._best:
            holder, held, since = self._best
            if holder is not room and holder in self.rooms and now - since < _SAME_PHRASE_SECONDS:
                if clarity <= held:
                    return False
                holder.give_way()
                now = since
        self._best = room, clarity, now
        for other in self.rooms - {room}:
            other.on_wake_elsewhere()
        return True


WAKES = HassKey[Wakes]("teya_wakes")
