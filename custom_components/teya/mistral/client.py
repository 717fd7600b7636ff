"""The SDK on Home Assistant's HTTP clients, with deadlines and one retry."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import suppress
from types import CodeType
from typing import Any, Self

import aiohttp
import httpx2
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.httpx_client import get_async_client
from mistralai.client import Mistral, errors, models, utils
from mistralai.client.utils.eventstreaming import EventStreamAsync

from .errors import MistralError, Problem, translated

DEFAULT_SERVER_URL = "https://api.mistral.ai"

# Someone is standing there: past this, a reason is worth more than an answer.
PATIENCE_SECONDS = 6.0
_RETRY_AFTER_SECONDS = 0.4
# Home Assistant keeps an idle connection for 15 s, and a request takes a few to say.
_STILL_WARM_SECONDS = 5


class Client:
    def __init__(
        self,
        hass: HomeAssistant,
        sdk: Mistral,
        key: str,
        server_url: str,
        report: Callable[[Problem | None], None],
    ) -> None:
        self.hass = hass
        self.sdk = sdk
        self._headers = {"Authorization": f"Bearer {key}"}
        self._server_url = server_url
        self._report = report
        self._warmed_at: float = -_STILL_WARM_SECONDS

    @classmethod
    async def create(
        cls,
        hass: HomeAssistant,
        key: str,
        server_url: str,
        report: Callable[[Problem | None], None] = lambda _: None,
    ) -> Self:
        """`report` hears how each paid request ended, with None for success."""
        http = _SharedHttp(get_async_client(hass))
        sdk = await hass.async_add_import_executor_job(_load_sdk, key, server_url, http)
        return cls(hass, sdk, key, server_url, report)

    async def call[T](self, request: Callable[[], Awaitable[T]], *, paid: bool = True) -> T:
        """Mistral sends no Retry-After, so a passing failure gets one quick second try."""
        try:
            with translated():
                async with asyncio.timeout(PATIENCE_SECONDS):
                    result = await _twice(request)
        except MistralError as error:
            self._report(error.problem)
            raise
        if paid:  # Listings succeed without billing, so they prove nothing about it.
            self._report(None)
        return result

    async def warm_up(self) -> None:
        """Open a connection for the model and one for its voice, with a listing, which is free."""
        if (now := self.hass.loop.time()) < self._warmed_at + _STILL_WARM_SECONDS:
            return
        self._warmed_at = now

        async def connect() -> None:
            with suppress(httpx2.HTTPError):
                await get_async_client(self.hass).get(
                    f"{self._server_url}/v1/models", headers=self._headers
                )

        await asyncio.gather(connect(), connect())

    async def websocket(self, path: str, model: str) -> aiohttp.ClientWebSocketResponse:
        """The SDK's own websockets load certificates in the loop and swallow cancellation."""
        return await async_get_clientsession(self.hass).ws_connect(
            self._server_url + path,
            params={"model": model},
            headers=self._headers,
            timeout=aiohttp.ClientWSTimeout(ws_close=0.1),
        )


async def read_stream[T](events: EventStreamAsync[T]) -> AsyncGenerator[T]:
    async with events:
        while True:
            with translated():
                async with asyncio.timeout(PATIENCE_SECONDS):
                    event = await anext(events, None)
            if event is None:
                return
            yield event


async def _twice[T](request: Callable[[], Awaitable[T]]) -> T:
    try:
        with translated():
            return await request()
    except MistralError as error:
        if not error.passing:
            raise
    await asyncio.sleep(_RETRY_AFTER_SECONDS)
    return await request()


class _SharedHttp:
    """Home Assistant's client, minus the header that crashes the SDK on a stream."""

    def __init__(self, client: httpx2.AsyncClient) -> None:
        self._client = client

    def build_request(self, *args: Any, **kwargs: Any) -> httpx2.Request:
        return self._client.build_request(*args, **kwargs)

    async def send(self, request: httpx2.Request, **kwargs: Any) -> httpx2.Response:
        response = await self._client.send(request, **kwargs)
        response.headers.pop("x-model-deprecation-timestamp", None)
        return response

    async def aclose(self) -> None:
        """The client is not ours to close."""


def _load_sdk(key: str, server_url: str, http: _SharedHttp) -> Mistral:
    """Import, outside the event loop, all that the SDK would import inside it.

    Its packages resolve a name with `import_module` on every access, so each name is pinned once.
    Pinning every model costs 3 s and 90 MB, hence only those that our endpoints refer to.
    """
    sdk = Mistral(api_key=key, server_url=server_url, async_client=http)
    endpoints = (
        sdk.chat.stream_async,
        sdk.embeddings.create_async,
        sdk.models.list_async,
        sdk.audio.speech.complete_async,
        sdk.audio.transcriptions.complete_async,
        sdk.audio.voices.search_async,
    )
    used = {name for endpoint in endpoints for name in _names_in(endpoint.__code__)}
    for package in (utils, errors, models):
        for name in package._dynamic_imports:
            if package is not models or name in used:
                setattr(package, name, getattr(package, name))
    return sdk


def _names_in(code: CodeType) -> set[str]:
    nested = (_names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*nested)
