"""Fetching a stream ahead of whoever may want it."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing


class Tape[T]:
    """Records a stream as fast as it comes. Each playback starts from its beginning."""

    def __init__(self, source: AsyncGenerator[T]) -> None:
        self.items: list[T] = []
        self.is_complete = False
        self._failure: Exception | None = None
        self._grown = asyncio.Event()
        self._task = asyncio.create_task(self._record(source))
        self.when_over(self._grown.set)

    async def play(self) -> AsyncGenerator[T]:
        """Raises what the stream raised, at the same point."""
        position = 0
        while position < len(self.items) or not self._task.done():
            if position == len(self.items):
                self._grown.clear()
                await self._grown.wait()
            else:
                position += 1
                yield self.items[position - 1]
        if self._failure:
            raise self._failure

    def when_over(self, then: Callable[[], None]) -> None:
        self._task.add_done_callback(lambda _: then())

    def stop(self) -> None:
        self._task.cancel()

    async def _record(self, source: AsyncGenerator[T]) -> None:
        try:
            async with aclosing(source):
                async for item in source:
                    self.items.append(item)
                    self._grown.set()
            self.is_complete = True
        except Exception as error:
            self._failure = error
