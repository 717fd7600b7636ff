"""Running a tool call, the same way whether a sentence or the model chose it."""

import asyncio
import logging
import traceback
from collections.abc import Coroutine
from dataclasses import dataclass, replace
from typing import Any

import probatio
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.helpers import llm

from ..family import FEATURES
from ..family.feature import CannotError, Outcome, Request
from ..mistral.chat import ToolSpec
from ..storage.database import StorageError
from .devices import DeviceTools

_LOGGER = logging.getLogger(__name__)

_TOOL_SECONDS = 7
_TOOLS = {tool.name: (index, tool) for index, each in enumerate(FEATURES) for tool in each.tools}

FAMILY_SPECS = [
    ToolSpec.from_schema(tool.name, tool.description, tool.schema) for _, tool in _TOOLS.values()
]


@dataclass(frozen=True)
class Done:
    result: llm.ToolResult
    outcome: Outcome | None = None
    """What Teya can say about it without the model."""
    settled: bool = False
    """Whether that is said whatever the model thinks: a write, a refusal or a question."""
    changed: bool = False


def rejected(reason: str) -> Done:
    return Done(llm.ToolResult({"error": reason}, error=True))


class Actions:
    def __init__(self) -> None:
        # Parallel calls to one feature run in order, so that each sees what the last one did.
        self._locks = [asyncio.Lock() for _ in FEATURES]

    async def run(self, request: Request, call: llm.ToolInput, devices: DeviceTools | None) -> Done:
        """A call that has begun finishes, even if the turn is cut off or stops waiting."""
        work = _never_raising(request, call.tool_name, self._run(request, call, devices))
        task = request.hass.async_create_task(work, "Teya tool call")
        await asyncio.wait([task], timeout=_TOOL_SECONDS)
        if task.done():
            return task.result()
        return _settled(Outcome(request.wording.failures["too_slow"], failed=True))

    async def _run(
        self, request: Request, call: llm.ToolInput, devices: DeviceTools | None
    ) -> Done:
        if call.tool_name not in _TOOLS:
            assert devices is not None
            result = await devices.call(call)
            return Done(result, changed=not (result.error or devices.only_reads(call.tool_name)))
        feature, tool = _TOOLS[call.tool_name]
        # Models fill in optional arguments with null or "".
        given = {key: value for key, value in call.tool_args.items() if value not in (None, "")}
        arguments = tool.schema(given)
        async with self._locks[feature]:
            outcome = await tool.run(request, **arguments)
        return replace(
            _settled(outcome), settled=tool.writes, changed=tool.writes and not outcome.failed
        )


def _settled(outcome: Outcome) -> Done:
    result = llm.ToolResult({"result": outcome.speech} | outcome.data, error=outcome.failed)
    return Done(result, outcome, settled=True)


async def _never_raising(request: Request, name: str, work: Coroutine[Any, Any, Done]) -> Done:
    try:
        return await work
    except CannotError as error:
        return _settled(error.outcome)
    except StorageError:
        return _settled(Outcome(request.wording.say("not_saved"), failed=True))
    except Unauthorized:
        return _settled(Outcome(request.wording.say("not_allowed"), failed=True))
    except (probatio.Invalid, HomeAssistantError) as error:
        return rejected(str(error) or type(error).__name__)
    except Exception as error:
        # Where it failed, but not its message, which may quote the request.
        where = "".join(traceback.format_tb(error.__traceback__))
        _LOGGER.error("%s failed with %s\n%s", name, type(error).__name__, where)
        return _settled(Outcome(request.wording.failures["failed"], failed=True))
