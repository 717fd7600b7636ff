"""How a tool call ended, for the model and for the person."""

import logging
import traceback
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass

import probatio
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.helpers import llm

from ..family.feature import CannotError, Outcome, Request
from ..storage.database import StorageError

_LOGGER = logging.getLogger(__name__)


@dataclass(frozen=True)
class Terms:
    """What a yes would agree to."""

    deletes: Sequence[str] = ()
    question: str = ""


@dataclass(frozen=True)
class Done:
    result: llm.ToolResult
    outcome: Outcome | None = None
    """What Teya can say about it without the model."""
    settled: bool = False
    """Whether that is said whatever the model thinks: a write, a refusal or a question."""
    changed: bool = False
    held: Terms | None = None


def rejected(reason: str) -> Done:
    return Done(llm.ToolResult({"error": reason}, error=True))


def ended(outcome: Outcome, *, settled: bool = True) -> Done:
    result = llm.ToolResult({"result": outcome.speech} | outcome.data, error=outcome.failed)
    return Done(result, outcome, settled, changed=outcome.inverse is not None)


def refused(speech: str) -> Done:
    return ended(Outcome(speech, failed=True))


async def never_raising(request: Request, name: str, work: Awaitable[Done]) -> Done:
    try:
        return await work
    except CannotError as error:
        return ended(error.outcome)
    except StorageError:
        return refused(request.wording.say("not_saved"))
    except Unauthorized:
        return refused(request.wording.say("not_allowed"))
    except (probatio.Invalid, HomeAssistantError) as error:
        return rejected(str(error) or type(error).__name__)
    except TimeoutError:
        return refused(request.wording.failures["too_slow"])
    except Exception as error:
        # Where it failed, but not its message, which may quote the request.
        where = "".join(traceback.format_tb(error.__traceback__))
        _LOGGER.error("%s failed with %s\n%s", name, type(error).__name__, where)
        return refused(request.wording.failures["failed"])
