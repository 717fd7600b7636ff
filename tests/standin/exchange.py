"""One request's way through the log, the faults and out to the client."""

import asyncio
import json
import time
from collections.abc import AsyncIterator

from aiohttp import web

from . import refusals
from .faults import Effect, Fault
from .refusals import Json, RefusalError
from .script import Endpoint, Received, Rejection, Script


class FaultResponseError(Exception):
    """A fault's response replaces the endpoint's own."""

    def __init__(self, response: web.Response) -> None:
        self.response = response


class Exchange:
    def __init__(self, script: Script, request: web.Request) -> None:
        self.script = script
        self.request = request
        self.received = Received({}, started=time.monotonic())
        self._events_sent = 0

    @property
    def effect(self) -> Effect | None:
        return self.received.fault.effect if self.received.fault else None

    async def read_json(self) -> Json:
        text = (await self.request.read()).decode(errors="replace")
        if self.request.content_type != "application/json":
            raise refusals.unprocessable("model_attributes_type", ["body"], "Expected JSON", text)
        return parse_object(text)

    async def accept(self, endpoint: Endpoint, body: Json) -> None:
        """Log a valid request and let the next fault act on it."""
        self.received.body = body
        self.script.requests[endpoint].append(self.received)
        if not (faults := self.script.faults[endpoint]):
            return
        fault: Fault = faults[0] if faults[0].lasts else faults.pop(0)
        self.received.fault = fault
        if fault.respond:
            raise FaultResponseError(fault.respond(body))
        if fault.effect is Effect.HANG:
            await asyncio.Future()

    def reject(self, error: RefusalError) -> None:
        self.script.rejections.append(Rejection(self.request.path, error.status, error.body))

    async def send_json(self, body: Json) -> web.StreamResponse:
        payload = json.dumps(body, ensure_ascii=False).encode()
        response = self._response("application/json")
        response.content_length = len(payload)
        await response.prepare(self.request)
        if self.effect in (Effect.STALL, Effect.DROP):
            await response.write(payload[: len(payload) // 2])
            await self._break_off()
        await response.write(payload)
        return response

    async def send_events(self, events: AsyncIterator[Json | str]) -> web.StreamResponse:
        """Stream server-sent events, named after their "type" where they have one."""
        response = self._response("text/event-stream; charset=utf-8")
        async for event in events:
            # The real headers come with the first event, not before it.
            await response.prepare(self.request)
            await self.before_event()
            await response.write(_frame(event).encode())
        return response

    async def before_event(self) -> None:
        """Count an event, or never return if a fault breaks the stream here."""
        if self.is_due(Effect.STALL) or self.is_due(Effect.DROP):
            await self._break_off()
        self._events_sent += 1

    def is_due(self, effect: Effect) -> bool:
        fault = self.received.fault
        return fault is not None and fault.effect is effect and fault.after == self._events_sent

    async def _break_off(self) -> None:
        if self.effect is Effect.DROP and self.request.transport:
            self.request.transport.close()
        # Losing the connection, from either end, cancels the handler.
        await asyncio.Future()

    def _response(self, content_type: str) -> web.StreamResponse:
        headers = {"content-type": content_type}
        if self.effect is Effect.DEPRECATION_HEADER:
            headers["x-model-deprecation-timestamp"] = "2027-04-30T12:00:00Z"
        return web.StreamResponse(headers=headers)


def parse_object(text: str) -> Json:
    try:
        parsed = json.loads(text)
    except ValueError:
        raise refusals.unprocessable("json_invalid", ["body"], "JSON decode error", text) from None
    if not isinstance(parsed, dict):
        raise refusals.unprocessable("dict_type", ["body"], "Input should be an object", parsed)
    return parsed


def _frame(event: Json | str) -> str:
    if isinstance(event, str):
        return f"data: {event}\n\n"
    name = f"event: {event['type']}\n" if "type" in event else ""
    return f"{name}data: {json.dumps(event, ensure_ascii=False, separators=(',', ':'))}\n\n"
