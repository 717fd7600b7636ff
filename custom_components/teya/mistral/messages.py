"""Home Assistant's chat log, as a list of messages that Mistral accepts.

The log may hold other agents' tool calls, turns that were cut short, and ids in any format.
Mistral wants each call answered once, no empty assistant message, an assistant message between
a result and the next request, and a request or a result last.
"""

import re
from collections.abc import Container, Iterator, Sequence

from homeassistant.components import conversation
from homeassistant.helpers.json import json_dumps
from mistralai.client import models

type Message = models.ChatCompletionStreamRequestMessage

MAX_TURNS = 10
_NO_REPLY = "(no reply)"
_CALL_ID = re.compile(r"[A-Za-z0-9]{9}")


def to_messages(
    prompt: str, log: Sequence[conversation.Content], tool_names: Container[str]
) -> list[Message]:
    requests = [index for index, entry in enumerate(log) if entry.role == "user"]
    recent = log[requests[-MAX_TURNS] :] if len(requests) > MAX_TURNS else log

    messages: list[Message] = [models.SystemMessage(content=prompt)]
    for message in _convert(recent, tool_names):
        last = messages[-1]
        if isinstance(last, models.AssistantMessage) and isinstance(
            message, models.AssistantMessage
        ):
            message.content = f"{last.content} {message.content}".strip()
            messages.pop()
        elif last.role == "tool" and message.role == "user":
            messages.append(models.AssistantMessage(content=_NO_REPLY))
        messages.append(message)

    if messages[-1].role == "assistant":
        # Teya's own confirmation of a tool call. The tool's result tells the model of it.
        messages.pop()
    return messages


def _convert(log: Sequence[conversation.Content], tool_names: Container[str]) -> Iterator[Message]:
    used_ids: set[str] = set()
    for index, entry in enumerate(log):
        if isinstance(entry, conversation.UserContent):
            yield models.UserMessage(content=entry.content)
        if not isinstance(entry, conversation.AssistantContent):
            continue
        answers = _results_after(log, index)
        calls: list[models.ToolCall] = []
        results = []
        for call in entry.tool_calls or []:
            if call.tool_name not in tool_names or call.id not in answers:
                continue
            usable = _CALL_ID.fullmatch(call.id) and call.id not in used_ids
            call_id = call.id if usable else f"call{len(used_ids):05}"
            used_ids.add(call_id)
            function = models.FunctionCall(
                name=call.tool_name, arguments=json_dumps(call.tool_args)
            )
            calls.append(models.ToolCall(id=call_id, function=function, index=len(calls)))
            results.append(
                models.ToolMessage(
                    tool_call_id=call_id,
                    name=call.tool_name,
                    content=json_dumps(answers[call.id].result.data),
                )
            )
        text = (entry.content or "").strip()
        if calls:
            yield models.AssistantMessage(content=text, tool_calls=calls)
            yield from results
        elif text:
            yield models.AssistantMessage(content=text)


def _results_after(
    log: Sequence[conversation.Content], index: int
) -> dict[str, conversation.ToolResultContent]:
    results = {}
    for entry in log[index + 1 :]:
        if not isinstance(entry, conversation.ToolResultContent):
            break
        results[entry.tool_call_id] = entry
    return results
