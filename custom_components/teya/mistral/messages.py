"""Home Assistant's chat log, as a list of messages that Mistral accepts.

The log may hold other agents' tool calls, turns that were cut short, and ids in any format.
Mistral wants each call answered once, no empty assistant message, an assistant message between
a result and the next request, and a request or a result last.
"""

import re
from collections.abc import Container, Iterator, Sequence

from homeassistant.components import conversation
from homeassistant.helpers.json import json_dumps
from mistralai.client.models import (
    AssistantMessage,
    ChatCompletionStreamRequestMessage,
    FunctionCall,
    SystemMessage,
    ToolCall,
    ToolMessage,
    UserMessage,
)

from .chat import MAX_NAME_CHARS

type Message = ChatCompletionStreamRequestMessage

MAX_TURNS = 10
UNHEARD = "confirmation_not_heard"
"""Marks the result of a call that nothing else in the history tells of."""
_NO_REPLY = "(no reply)"
_NOT_IN_A_NAME = re.compile(r"[^A-Za-z0-9_-]")
_CALL_ID = re.compile(r"[A-Za-z0-9]{9}")


def to_messages(
    prompt: str, log: Sequence[conversation.Content], tool_names: Container[str]
) -> list[Message]:
    requests = [index for index, entry in enumerate(log) if entry.role == "user"]
    recent = log[requests[-MAX_TURNS] :] if len(requests) > MAX_TURNS else log

    messages: list[Message] = [SystemMessage(content=prompt)]
    for message in _convert(recent, tool_names):
        last = messages[-1]
        if isinstance(last, AssistantMessage) and isinstance(message, AssistantMessage):
            message.content = f"{last.content} {message.content}".strip()
            messages.pop()
        elif last.role == "tool" and message.role == "user":
            messages.append(AssistantMessage(content=_NO_REPLY))
        messages.append(message)

    if messages[-1].role == "assistant":
        # Teya's own confirmation of a tool call. The tool's result tells the model of it.
        messages.pop()
    return messages


def _convert(log: Sequence[conversation.Content], tool_names: Container[str]) -> Iterator[Message]:
    used_ids: set[str] = set()
    for index, entry in enumerate(log):
        if isinstance(entry, conversation.UserContent):
            yield UserMessage(content=entry.content)
        if not isinstance(entry, conversation.AssistantContent):
            continue
        answers = _results_after(log, index)
        calls: list[ToolCall] = []
        results = []
        for call in entry.tool_calls or []:
            if call.id not in answers:
                continue
            # Other agents' calls would be imitated. A made-up tool stays, with its error.
            result = answers[call.id].result
            if call.tool_name not in tool_names and not (result.error or UNHEARD in result.data):
                continue
            name = _NOT_IN_A_NAME.sub("_", call.tool_name)[:MAX_NAME_CHARS] or "_"
            usable = _CALL_ID.fullmatch(call.id) and call.id not in used_ids
            call_id = call.id if usable else f"call{len(used_ids):05}"
            used_ids.add(call_id)
            function = FunctionCall(name=name, arguments=json_dumps(call.tool_args))
            calls.append(ToolCall(id=call_id, function=function, index=len(calls)))
            results.append(
                ToolMessage(tool_call_id=call_id, name=name, content=json_dumps(result.data))
            )
        text = (entry.content or "").strip()
        if calls:
            yield AssistantMessage(content=text, tool_calls=calls)
            yield from results
        elif text:
            yield AssistantMessage(content=text)


def _results_after(
    log: Sequence[conversation.Content], index: int
) -> dict[str, conversation.ToolResultContent]:
    results = {}
    for entry in log[index + 1 :]:
        if not isinstance(entry, conversation.ToolResultContent):
            break
        results[entry.tool_call_id] = entry
    return results
