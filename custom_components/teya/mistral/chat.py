"""Streamed chat completions."""

import json
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any, Self

import probatio
from homeassistant.helpers import llm
from mistralai.client.models import (
    ChatCompletionStreamRequestMessage,
    DeltaMessage,
    Function,
    ResponseFormat,
    TextChunk,
    Tool,
    ToolChoiceEnum,
    UserMessage,
)
from mistralai.client.models import ToolCall as SdkToolCall
from mistralai.client.types import UNSET

from .client import Client, read_stream
from .errors import MistralError, Problem

# About a minute and a half of speech: room for a story, and an end to a model that rambles.
MAX_TOKENS = 400
MAX_TOOLS = 128
MAX_NAME_CHARS = 64
_TEMPERATURE = 0.3
_LIMITS = {"minLength", "maxLength", "minItems", "maxItems", "additionalProperties"}


@dataclass(frozen=True)
class ChatModel:
    id: str
    can_reason: bool
    """Reasoning is too slow for speech, but only models that have it accept the off switch."""


@dataclass(frozen=True)
class ToolSpec:
    name: str
    description: str
    parameters: dict[str, Any]

    @classmethod
    def from_schema(cls, name: str, description: str, schema: probatio.Schema) -> Self:
        parameters = probatio.to_openapi(
            schema, custom_serializer=llm.selector_serializer, openapi_version="3.1.0"
        )
        return cls(name, description, _without_limits(parameters))


def _without_limits(schema: Any) -> Any:
    """They are a quarter of the tokens, and code checks them anyway."""
    if isinstance(schema, list):
        return [*map(_without_limits, schema)]
    if not isinstance(schema, dict):
        return schema
    return {
        key: _without_limits(value)
        for key, value in schema.items()
        if key not in _LIMITS or isinstance(value, dict)
    }


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: dict[str, Any] | None
    """None when they were cut off or are no JSON object. Such a call must never run."""


async def stream_chat(
    client: Client,
    model: ChatModel,
    messages: list[ChatCompletionStreamRequestMessage],
    tools: Sequence[ToolSpec] = (),
    *,
    tool_choice: ToolChoiceEnum = "auto",
    max_tokens: int = MAX_TOKENS,
    response_format: ResponseFormat | None = None,
) -> AsyncGenerator[str | list[ToolCall]]:
    """Yield text as it is written and, once the stream has ended properly, any tool calls."""
    offered = [Tool(function=Function(**vars(tool)), type="function") for tool in tools[:MAX_TOOLS]]
    response = await client.call(
        lambda: client.sdk.chat.stream_async(
            model=model.id,
            messages=messages,
            tools=offered or UNSET,
            tool_choice=tool_choice if offered else None,
            max_tokens=max_tokens,
            response_format=response_format,
            temperature=_TEMPERATURE,
            reasoning_effort="none" if model.can_reason else UNSET,
        )
    )
    fragments: list[SdkToolCall] = []
    finish_reason = None
    async with aclosing(read_stream(response)) as events:
        async for event in events:
            for choice in event.data.choices:
                finish_reason = choice.finish_reason or finish_reason
                fragments += choice.delta.tool_calls or []
                if text := _text(choice.delta):
                    yield text
    if finish_reason in (None, "error"):
        raise MistralError(Problem.BROKEN, "the reply broke off")
    if fragments:
        yield _join(fragments, cut_off=finish_reason in ("length", "model_length"))


def _text(delta: DeltaMessage) -> str:
    if isinstance(delta.content, str):
        return delta.content
    return "".join(part.text for part in delta.content or [] if isinstance(part, TextChunk))


def _join(fragments: list[SdkToolCall], *, cut_off: bool) -> list[ToolCall]:
    """Mistral's own models send each call whole; others that it hosts send pieces by index."""
    calls: list[list[SdkToolCall]] = []
    by_index: dict[int | None, list[SdkToolCall]] = {}
    for fragment in fragments:
        pieces = by_index.get(fragment.index)
        # The SDK reads a missing index as 0 and a missing id as "null".
        if pieces is None or (fragment.function.name and fragment.id not in (pieces[0].id, "null")):
            pieces = by_index[fragment.index] = []
            calls.append(pieces)
        pieces.append(fragment)
    return [_whole(pieces, cut_off=cut_off and pieces is calls[-1]) for pieces in calls]


def _whole(pieces: list[SdkToolCall], *, cut_off: bool) -> ToolCall:
    parts = (piece.function.arguments for piece in pieces)
    text = "".join(part if isinstance(part, str) else json.dumps(part) for part in parts)
    try:
        # No text means no arguments, unless the reply ran out of tokens before them.
        arguments = json.loads(text if text or cut_off else "{}")
    except ValueError:
        arguments = None
    return ToolCall(
        pieces[0].id or "",
        pieces[0].function.name,
        arguments if isinstance(arguments, dict) else None,
    )


async def check_key(client: Client, model: ChatModel) -> None:
    """A real completion, because listing models succeeds for a key without billing."""
    async for _ in stream_chat(client, model, [UserMessage(content="Hi")], max_tokens=1):
        pass
