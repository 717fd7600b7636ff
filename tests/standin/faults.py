"""Ways in which a valid request can still go wrong."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from aiohttp import web

from . import refusals
from .refusals import Json, RefusalError

_GATEWAY_PAGE = "<html><head><title>{0}</title></head><body><h1>{0} Gateway</h1></body></html>"


class Effect(Enum):
    RESPOND = auto()
    HANG = auto()
    STALL = auto()
    DROP = auto()
    ERROR_EVENT = auto()
    MUTE = auto()
    DEPRECATION_HEADER = auto()


@dataclass(frozen=True)
class Fault:
    """Spoils the next valid request to one endpoint; on a websocket, its handshake or session."""

    effect: Effect
    respond: Callable[[Json], web.Response] | None = None
    """Makes the whole response from the request's body."""
    after: int = 0
    """Events that get through first. On a websocket the first is session.created."""
    lasts: bool = False

    def lasting(self) -> Self:
        """The same fault for every request, until it is taken off the list."""
        return replace(self, lasts=True)

    @classmethod
    def unauthorized(cls) -> Self:
        return cls._refusing(lambda _: refusals.unauthorized())

    @classmethod
    def no_billing(cls) -> Self:
        return cls._refusing(lambda _: refusals.no_billing())

    @classmethod
    def moderation(cls) -> Self:
        return cls._refusing(lambda _: refusals.moderation())

    @classmethod
    def tier_not_allowed(cls) -> Self:
        message = "This model is not available in your subscription tier"
        return cls._refusing(lambda _: refusals.refusal(403, "tier_not_allowed", "1910", message))

    @classmethod
    def invalid(cls) -> Self:
        """A 422 that quotes the whole request, which must therefore stay out of logs."""
        return cls._refusing(
            lambda body: refusals.unprocessable("value_error", ["body"], "Value error", body)
        )

    @classmethod
    def rate_limited(cls) -> Self:
        """A 429 without Retry-After."""
        message = "Rate limit exceeded"
        return cls._refusing(lambda _: refusals.refusal(429, "rate_limited", "1300", message))

    @classmethod
    def server_error(cls, status: int = 502) -> Self:
        page = _GATEWAY_PAGE.format(status)
        return cls(
            Effect.RESPOND,
            lambda _: web.Response(status=status, text=page, content_type="text/html"),
        )

    @classmethod
    def empty_body(cls, status: int = 200) -> Self:
        return cls(
            Effect.RESPOND, lambda _: web.Response(status=status, content_type="application/json")
        )

    @classmethod
    def recorded(cls, response: Json) -> Self:
        """An exchange's "response" from the recordings, verbatim."""
        body = response["sse"] if "sse" in response else json.dumps(response["json"])
        # One recording kept no headers, and no stream arrives without its content type.
        headers = {"content-type": "text/event-stream"} | response["headers"]
        return cls(
            Effect.RESPOND,
            lambda _: web.Response(status=response["status"], headers=headers, body=body.encode()),
        )

    @classmethod
    def hang(cls) -> Self:
        """Never send even the headers."""
        return cls(Effect.HANG)

    @classmethod
    def stall(cls, after: int = 0) -> Self:
        """Go quiet and keep the connection open. A plain JSON reply stops halfway."""
        return cls(Effect.STALL, after=after)

    @classmethod
    def drop(cls, after: int = 0) -> Self:
        """Cut the connection in place of the next event. A plain JSON reply stops halfway."""
        return cls(Effect.DROP, after=after)

    @classmethod
    def error_event(cls, after: int = 1) -> Self:
        """Send a websocket error in place of the next event, then close with 1011."""
        return cls(Effect.ERROR_EVENT, after=after)

    @classmethod
    def mute(cls) -> Self:
        """Accept everything and finish normally, with no words heard or no audio made."""
        return cls(Effect.MUTE)

    @classmethod
    def deprecation_header(cls) -> Self:
        """Add x-model-deprecation-timestamp to an otherwise normal response."""
        return cls(Effect.DEPRECATION_HEADER)

    @classmethod
    def _refusing(cls, refuse: Callable[[Json], RefusalError]) -> Self:
        def respond(body: Json) -> web.Response:
            error = refuse(body)
            return web.json_response(error.body, status=error.status)

        return cls(Effect.RESPOND, respond)
