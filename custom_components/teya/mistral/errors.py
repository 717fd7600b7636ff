"""What went wrong, in terms that a household can act on."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

import aiohttp
import httpx2
from mistralai.client import errors as sdk_errors


class Problem(StrEnum):
    WRONG_KEY = "wrong_key"
    NO_BILLING = "no_billing"
    BUSY = "busy"
    MODERATED = "moderated"
    REJECTED = "rejected"
    BROKEN = "broken"
    UNREACHABLE = "unreachable"
    TOO_SLOW = "too_slow"


class MistralError(Exception):
    """Safe to log: error bodies echo the request, and aiohttp's errors hold the key."""

    def __init__(self, problem: Problem, detail: str) -> None:
        super().__init__(f"{problem} ({detail})")
        self.problem = problem

    @property
    def passing(self) -> bool:
        return self.problem in (Problem.BUSY, Problem.BROKEN, Problem.UNREACHABLE)


def _from_response(status: int, body: str, requests_allowed: str | None = None) -> MistralError:
    try:
        fields = json.loads(body)
        kind, code = str(fields["type"]), str(fields["code"])
    except (ValueError, KeyError, TypeError):
        kind = code = ""
    if status == 402 or kind.startswith("billing_") or (status, requests_allowed) == (429, "0"):
        problem = Problem.NO_BILLING
    elif status == 401:
        problem = Problem.WRONG_KEY
    elif status == 429:
        problem = Problem.BUSY
    elif kind == "guardrail_violation":
        problem = Problem.MODERATED
    elif 400 <= status < 500:
        problem = Problem.REJECTED
    else:
        problem = Problem.BROKEN
    return MistralError(problem, f"HTTP {status} {kind:.40} {code:.8}".strip())


@contextmanager
def translated() -> Iterator[None]:
    """Turn whatever the SDK or a socket raises into a MistralError with no cause attached."""
    try:
        yield
    except sdk_errors.MistralError as error:
        allowed = error.headers.get("x-ratelimit-limit-req-minute")
        raise _from_response(error.status_code, error.body, allowed) from None
    except aiohttp.WSServerHandshakeError as error:
        raise _from_response(error.status, "") from None
    except (TimeoutError, httpx2.TimeoutException):
        raise MistralError(Problem.TOO_SLOW, "timed out") from None
    except (OSError, httpx2.HTTPError, aiohttp.ClientError, sdk_errors.NoResponseError) as error:
        raise MistralError(Problem.UNREACHABLE, type(error).__name__) from None
    except (ValueError, httpx2.StreamError) as error:  # A reply that cannot be parsed
        raise MistralError(Problem.BROKEN, type(error).__name__) from None
