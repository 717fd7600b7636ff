"""What both realtime endpoints share: the handshake, timed messages and error events."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from typing import NoReturn

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from . import refusals, schemas
from .exchange import Exchange, parse_object
from .faults import Effect
from .refusals import Json, RefusalError


class CloseError(Exception):
    """Ends a session with a close frame."""

    def __init__(self, code: WSCloseCode = WSCloseCode.OK, reason: str = "") -> None:
        self.code = code
        self.reason = reason


def wrong_model() -> RefusalError:
    return RefusalError(403, {"detail": "Forbidden"})


class Socket:
    def __init__(self, exchange: Exchange, message_schemas: Mapping[str, str]) -> None:
        self._exchange = exchange
        self._message_schemas = message_schemas
        self._socket = web.WebSocketResponse(compress=False)
        self._inbox: asyncio.Queue[tuple[WSMessage, float]] = asyncio.Queue()

    async def serve(
        self, session: Json, handle: Callable[[Json, float], Awaitable[None]]
    ) -> web.StreamResponse:
        """Pass each valid message and its arrival time to `handle`, until either side closes."""
        await self._socket.prepare(self._exchange.request)
        # Reading goes on while a message is handled, to time arrivals and notice a hang-up.
        tasks = [
            asyncio.create_task(self._read()),
            asyncio.create_task(self._converse(session, handle)),
        ]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        try:
            for task in done:
                task.result()
        except CloseError as close:
            await self._socket.close(code=close.code, message=close.reason.encode()[:123])
        return self._socket

    async def send(self, event: Json) -> None:
        if self._exchange.is_due(Effect.ERROR_EVENT):
            error = refusals.refusal(500, "internal_error", "3000", "Internal server error")
            await self._socket.send_json(error.as_event())
            raise CloseError(WSCloseCode.INTERNAL_ERROR)
        await self._exchange.before_event()
        await self._socket.send_json(event)

    async def _read(self) -> None:
        async for message in self._socket:
            self._inbox.put_nowait((message, time.monotonic()))
            # Lets a message be judged even if a hang-up is already buffered behind it.
            await asyncio.sleep(0)

    async def _converse(
        self, session: Json, handle: Callable[[Json, float], Awaitable[None]]
    ) -> NoReturn:
        await self.send({"type": "session.created", "session": session})
        while True:
            frame, arrived = await self._inbox.get()
            try:
                await handle(self._parse(frame), arrived)
            except RefusalError as error:
                self._exchange.reject(error)
                await self.send(error.as_event())

    def _parse(self, frame: WSMessage) -> Json:
        if frame.type is not WSMsgType.TEXT:
            raise refusals.invalid_args("Messages must be JSON text frames")
        message = parse_object(frame.data)
        kind = str(message.get("type"))
        if kind not in self._message_schemas:
            raise refusals.invalid_args(f"Unknown message type: {kind}")
        schemas.check(self._message_schemas[kind], message)
        self._exchange.received.messages.append(kind)
        return message
