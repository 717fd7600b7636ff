"""Making the history of a turn that was cut off true: what ran, and what was heard."""

import asyncio
from dataclasses import replace

from homeassistant.components import conversation
from homeassistant.helpers import llm

from ..family.feature import Call
from ..mistral.messages import UNHEARD
from .actions import Actions
from .done import Done
from .local import COMMAND

_STILL_RUNNING = llm.ToolResult({"result": "Begun, and not finished yet", UNHEARD: True})


def cut_turn(
    turn: list[conversation.Content], heard: str, actions: Actions | None, *, asked: bool
) -> list[conversation.Content]:
    """Home Assistant logs a cancelled turn as an error, whatever it had done or said by then.

    `asked` is whether enough was heard of a closing question for a yes to answer it.
    """
    replies = [each for each in turn if isinstance(each, conversation.AssistantContent)]
    if not replies:
        return turn
    agent_id = replies[0].agent_id
    kept = turn[:1]
    if actions:
        for call, task in actions.begun:
            kept += _exchange(agent_id, call, task, heard)
    else:  # Another agent's, of which only the log knows.
        kept += [
            replace(each, content=None) if isinstance(each, conversation.AssistantContent) else each
            for each in turn[1:]
            if each.role == "tool_result" or getattr(each, "tool_calls", None)
        ]
    if heard:
        question = replies[-1].native if asked else None
        kept.append(conversation.AssistantContent(agent_id, f"{heard}…", native=question))
    return kept


def _exchange(
    agent_id: str, call: Call, task: asyncio.Task[Done], heard: str
) -> list[conversation.Content]:
    if not task.done():
        result = _STILL_RUNNING
    elif task.cancelled() or task.exception():
        return []
    else:
        done = task.result()
        if call.tool == COMMAND and not done.changed:
            return []
        untold = done.changed and not (done.outcome and done.outcome.speech in heard)
        result = replace(done.result, data=done.result.data | ({UNHEARD: True} if untold else {}))
    tool_input = llm.ToolInput(call.tool, call.arguments, external=True)
    return [
        conversation.AssistantContent(agent_id, tool_calls=[tool_input]),
        conversation.ToolResultContent(agent_id, tool_input.id, call.tool, result),
    ]
