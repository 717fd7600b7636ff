"""The HTTP server: routes, keys, start and stop."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any, Self

from aiohttp import web

from . import (
    chat,
    embeddings,
    listings,
    refusals,
    schemas,
    speech,
    speech_realtime,
    tokens,
    transcription,
    transcription_realtime,
)
from .delays import Delays
from .exchange import Exchange, FaultResponseError
from .refusals import RefusalError
from .script import Script

KEY = "standInKeyWithBilling00000000000"
UNFUNDED_KEY = "standInKeyWithoutBilling00000000"

type Handler = Callable[[Exchange], Awaitable[web.StreamResponse]]

_FREE: dict[tuple[str, str], Handler] = {
    ("GET", "/v1/models"): listings.list_models,
    ("GET", "/v2/audio/voices"): listings.list_voices,
}
_BILLED: dict[tuple[str, str], Handler] = {
    ("POST", "/v1/chat/completions"): chat.complete,
    ("POST", "/v1/embeddings"): embeddings.create,
    ("POST", "/v1/audio/transcriptions"): transcription.transcribe,
    ("GET", "/v1/audio/transcriptions/realtime"): transcription_realtime.serve,
    ("POST", "/v1/audio/speech"): speech.speak,
    ("GET", "/v1/audio/speech/realtime"): speech_realtime.serve,
}
_MAX_BODY_BYTES = 64 * 2**20


class StandIn(Script):
    """Serves on 127.0.0.1 inside `async with`.

    An exception from a test's own `answer`, `transcribe` or `synthesize` is raised on leaving,
    because the client under test would take it for an outage and carry on.
    """

    url: str

    def __init__(self, delays: Delays | None = None, port: int = 0) -> None:
        super().__init__(delays or Delays())
        self._port = port
        self._handlers: set[asyncio.Task[Any]] = set()
        self._crashes: list[Exception] = []

    async def __aenter__(self) -> Self:
        # Once per process, and never within a timed request.
        tokens.load()
        schemas.load()
        app = web.Application(client_max_size=_MAX_BODY_BYTES)
        app.router.add_route("*", "/{path:.*}", self._serve)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self._port).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        for handler in self._handlers:
            handler.cancel()
        await asyncio.gather(*self._handlers, return_exceptions=True)
        await self._runner.cleanup()
        if self._crashes:
            raise self._crashes[0]

    async def _serve(self, request: web.Request) -> web.StreamResponse:
        task = asyncio.current_task()
        assert task
        self._handlers.add(task)
        exchange = Exchange(self, request)
        try:
            return await _route(exchange)
        except FaultResponseError as fault:
            return fault.response
        except RefusalError as error:
            exchange.reject(error)
            return web.json_response(error.body, status=error.status)
        except ConnectionError:
            # The client left in the middle of a write.
            return web.Response()
        except Exception as crash:
            self._crashes.append(crash)
            raise
        finally:
            exchange.received.finished = time.monotonic()
            self._handlers.discard(task)


async def _route(exchange: Exchange) -> web.StreamResponse:
    request = exchange.request
    route = request.method, request.path
    authorization = request.headers.get("Authorization")
    if route not in _FREE and route not in _BILLED:
        raise RefusalError(404, {"message": "no Route matched with those values"})
    if authorization not in (f"Bearer {KEY}", f"Bearer {UNFUNDED_KEY}"):
        error = refusals.unauthorized()
    elif route in _BILLED and authorization != f"Bearer {KEY}":
        error = refusals.no_billing()
    else:
        return await (_FREE | _BILLED)[route](exchange)
    return web.json_response(error.body, status=error.status)
