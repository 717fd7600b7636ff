"""What makes Mistral refuse a chat request."""

import json
import re
from functools import lru_cache
from itertools import pairwise

from mistral_common.exceptions import InvalidMessageStructureException, MistralCommonException
from mistral_common.protocol.instruct.request import ChatCompletionRequest
from mistral_common.protocol.instruct.validator import ValidationMode, get_validator
from mistral_common.tokens.tokenizers.base import TokenizerVersion
from pydantic import ValidationError

from . import models, refusals, schemas, tokens
from .refusals import Json, RefusalError

_MAX_TOOLS = 128
_MAX_TEMPERATURE = 1.5
_TOKENS_PER_ATTACHMENT = 1000
_CALL_ID = re.compile(r"[A-Za-z0-9]{9}")
_VALIDATOR = get_validator(TokenizerVersion.v15, ValidationMode.serving)
_MESSAGES = {
    "system": "SystemMessage",
    "user": "UserMessage",
    "assistant": "AssistantMessage",
    "tool": "ToolMessage",
}
_CHUNKS = {
    "text": "TextChunk",
    "image_url": "ImageURLChunk",
    "document_url": "DocumentURLChunk",
    "reference": "ReferenceChunk",
    "file": "FileChunk",
    "thinking": "ThinkChunk",
    "input_audio": "AudioChunk",
}


def check(body: Json, cards: list[Json]) -> None:
    _check_shape(body)
    card = models.find(cards, body["model"], "completion_chat")
    if card is None:
        raise refusals.invalid_model(body["model"])
    _check_settings(body, card)
    _check_tools(body)
    _check_history(body["messages"])


def prompt_tokens(body: Json) -> int:
    total = sum(tokens.count(json.dumps(tool)) for tool in body.get("tools") or [])
    for message in body["messages"]:
        total += 3 + sum(tokens.count(json.dumps(call)) for call in message.get("tool_calls") or [])
        for chunk in chunks_of(message):
            if chunk["type"] in ("text", "thinking"):
                total += tokens.count(str(chunk[chunk["type"]]))
            else:
                total += _TOKENS_PER_ATTACHMENT
    return total


def chunks_of(message: Json) -> list[Json]:
    content = message.get("content") or []
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _check_shape(body: Json) -> None:
    """Messages and tools are checked one by one, so that each is checked only once."""
    lists = {key: body[key] for key in ("messages", "tools") if isinstance(body.get(key), list)}
    schemas.check("ChatCompletionRequest", body | {key: [] for key in lists})
    for index, message in enumerate(lists["messages"]):
        where: list[str | int] = ["body", "messages", index]
        schemas.check(_shape_of(message, "role", _MESSAGES, where), message, where)
        # Within a message, the SDK overlooks a chunk's unknown fields.
        for place, chunk in enumerate(chunks_of(message)):
            within = [*where, "content", place]
            schemas.check(_shape_of(chunk, "type", _CHUNKS, within), chunk, within)
    for index, tool in enumerate(lists.get("tools", [])):
        schemas.check("Tool", tool, ["body", "tools", index])
    temperature = body.get("temperature") or 0
    if not 0 <= float(temperature) <= _MAX_TEMPERATURE:
        message = f"Input should be between 0 and {_MAX_TEMPERATURE}"
        raise refusals.unprocessable("value_error", ["body", "temperature"], message, temperature)


def _shape_of(value: object, tag: str, shapes: dict[str, str], where: list[str | int]) -> str:
    if isinstance(value, dict) and str(value.get(tag)) in shapes:
        return shapes[value[tag]]
    message = f"Expected '{tag}' to be one of {list(shapes)}"
    raise refusals.unprocessable("union_tag_invalid", where, message, value)


def _check_settings(body: Json, card: Json) -> None:
    effort, accepted = body.get("reasoning_effort"), card["reasoning_efforts"]
    if effort is not None and not accepted:
        raise refusals.invalid_args("reasoning_effort is not enabled for this model")
    if effort is not None and effort not in accepted:
        raise refusals.invalid_args(f"reasoning_effort '{effort}' is not one of {accepted}")
    sent = {chunk["type"] for message in body["messages"] for chunk in chunks_of(message)}
    for kind, capability in (("image_url", "vision"), ("input_audio", "audio")):
        if kind in sent and not card["capabilities"][capability]:
            raise refusals.invalid_args(f"{kind} is not enabled for this model")
    if body.get("logprobs"):
        raise refusals.invalid_args("Logprobs are not enabled for this model")
    # Reported on Medium: with reasoning, even the default top_p is refused.
    top_p = body.get("top_p") or (None if effort == "high" else 1)
    if body.get("temperature") == 0 and top_p != 1:
        message = "top_p must be 1 when using greedy sampling."
        raise refusals.refusal(400, "invalid_request_greedy_sampling", "3054", message)
    match body.get("response_format"):
        case {"type": "json_schema", **rest} if not rest.get("json_schema"):
            raise refusals.invalid_args("response_format of type json_schema needs a json_schema")
    if (size := prompt_tokens(body)) > card["max_context_length"]:
        raise refusals.invalid_args(
            f"Prompt contains {size} tokens, too large for model with "
            f"{card['max_context_length']} maximum context length"
        )


def _check_tools(body: Json) -> None:
    tools = body.get("tools") or []
    if len(tools) > _MAX_TOOLS:
        raise refusals.invalid_args(f"At most {_MAX_TOOLS} tools are allowed")
    for tool in tools:
        _check_tool(json.dumps(tool))
    names = [tool["function"]["name"] for tool in tools]
    if len(set(names)) < len(names):
        raise refusals.invalid_args("Function names must be unique")
    match body.get("tool_choice"):
        case {"function": {"name": name}} if name not in names:
            raise refusals.invalid_args(f"tool_choice names {name}, which is not among the tools")
        case "any" | "required" if not names:
            raise refusals.invalid_args("tool_choice needs at least one tool")


@lru_cache(maxsize=1024)
def _check_tool(text: str) -> None:
    _run_validator([{"role": "user", "content": "."}], [json.loads(text)])


def _check_history(messages: list[Json]) -> None:
    for message in messages:
        calls = message.get("tool_calls") or []
        said = any(chunk.get("text") != "" for chunk in chunks_of(message))
        if message["role"] == "assistant" and not said and not calls:
            text = "Assistant message must have either content or tool_calls, but not none."
            raise refusals.refusal(400, "invalid_request_assistant_message", "3240", text)
        for call in calls:
            # Newer models take other ids, but whether the live API does is unknown.
            if not _CALL_ID.fullmatch(call.get("id") or ""):
                text = f"Tool call id was {call.get('id')} but must be a-z, A-Z, 0-9, "
                raise refusals.refusal(
                    400, "invalid_function_call", "3280", f"{text}with a length of 9."
                )
    _run_validator([_for_validator(message) for message in messages], [])
    # Small accepts this now; it did not before, and other models may not.
    if ("tool", "user") in pairwise(message["role"] for message in messages):
        raise _out_of_order("Unexpected role 'user' after role 'tool'")


def _for_validator(message: Json) -> Json:
    """Leave out what the API resolves before its validator sees a message."""
    plain = dict(message)
    if message.get("tool_calls"):
        plain["tool_calls"] = [
            {key: value for key, value in call.items() if key != "index"}
            for call in message["tool_calls"]
        ]
    if isinstance(message.get("content"), list):
        plain["content"] = [_resolved(chunk) for chunk in message["content"]]
    return plain


def _resolved(chunk: Json) -> Json:
    if chunk["type"] == "thinking":
        return {"type": "thinking", "thinking": "."}
    if chunk["type"] in ("document_url", "file", "reference"):
        return {"type": "text", "text": "."}
    return chunk


def _run_validator(messages: list[Json], tools: list[Json]) -> None:
    try:
        request = {"model": "any", "messages": messages, "tools": tools}
        _VALIDATOR.validate_request(ChatCompletionRequest.model_validate(request))
    except InvalidMessageStructureException as error:
        raise _out_of_order(str(error)) from None
    except MistralCommonException as error:
        raise refusals.invalid_args(str(error)) from None
    except ValidationError as error:
        detail = error.errors()[0]
        where = ["body", *detail["loc"]]
        raise refusals.unprocessable(detail["type"], where, detail["msg"], messages) from None


def _out_of_order(message: str) -> RefusalError:
    return refusals.refusal(400, "invalid_request_message_order", "3230", message)
