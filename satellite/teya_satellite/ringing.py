"""When to ring. Times are the caller's monotonic seconds."""

from collections import deque
from collections.abc import Mapping

from .link.events import RING_SECONDS

_RING_EVERY_SECONDS = 2.5
# The house knows better whether a timer was cancelled at the last moment, so it goes first.
_WAIT_FOR_HOUSE_SECONDS = 1.0


class Ringing:
    def __init__(self) -> None:
        self._due: dict[str, float] = {}
        self._rung: deque[str] = deque(maxlen=100)
        self._until = self._next_ring_at = 0.0

    def count_down(self, seconds_left: Mapping[str, float], now: float) -> None:
        self._due = {
            key: now + left + _WAIT_FOR_HOUSE_SECONDS for key, left in seconds_left.items()
        }

    def finish(self, timer_id: str, now: float) -> None:
        """A timer rings once, though the house may learn of its end much later."""
        self._due.pop(timer_id, None)
        if timer_id not in self._rung:
            self._rung.append(timer_id)
            self._until = now + RING_SECONDS

    def silence(self, now: float) -> bool:
        """Returns whether it was ringing."""
        was_ringing, self._until = self.is_on(now), 0
        return was_ringing

    def is_on(self, now: float) -> bool:
        return now < self._until

    def take_ring(self, now: float) -> bool:
        """Whether to sound once more now."""
        for timer_id in [key for key, due in self._due.items() if due <= now]:
            self.finish(timer_id, now)
        if not self._next_ring_at <= now < self._until:
            return False
        self._next_ring_at = now + _RING_EVERY_SECONDS
        return True
