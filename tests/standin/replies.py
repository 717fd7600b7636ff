"""What the chat model says."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from .refusals import Json


@dataclass(frozen=True)
class Call:
    name: str
    arguments: Json | str
    """A string is sent as it is, even if it is not JSON."""

    @property
    def argument_text(self) -> str:
        if isinstance(self.arguments, str):
            return self.arguments
        return json.dumps(self.arguments, ensure_ascii=False)


@dataclass(frozen=True)
class Reply:
    text: str = ""
    calls: Sequence[Call] = ()
    finish_reason: str | None = None
    """By default "tool_calls" or "stop". Running into max_tokens always gives "length"."""
    thinking: str = ""
    fragmented: bool = False
    """Spread each call over several chunks, as Mistral-hosted GLM does."""
    hold: tuple[int, asyncio.Event] | None = None
    """Pause after this many characters of text until the event is set."""


def default_reply(request: Json) -> Reply:
    match request.get("response_format"):
        case {"type": "json_schema", "json_schema": {"schema": schema}}:
            return obeying(request, Reply(json.dumps(_example(schema, schema))))
        case {"type": "json_object"}:
            return obeying(request, Reply("{}"))
    return obeying(request, Reply("All right."))


def obeying(request: Json, reply: Reply) -> Reply:
    """Hold a reply to tool_choice and parallel_tool_calls, as the real decoder would."""
    choice = request.get("tool_choice", "auto")
    if choice == "none":
        return replace(reply, calls=())
    if choice != "auto" and not reply.calls:
        functions = {tool["function"]["name"]: tool["function"] for tool in request["tools"]}
        name = choice["function"]["name"] if isinstance(choice, dict) else next(iter(functions))
        schema = functions[name]["parameters"]
        return replace(reply, text="", calls=[Call(name, _example(schema, schema))])
    if request.get("parallel_tool_calls") is False:
        return replace(reply, calls=reply.calls[:1])
    return reply


def _example(schema: Any, root: Json) -> Any:
    """A small value that fits a JSON Schema. Patterns and formats are not followed."""
    match schema:
        case {"$ref": str(pointer)}:
            target: Any = root
            for step in pointer.split("/")[1:]:
                target = target[step]
            return _example(target, root)
        case {"const": value} | {"enum": [value, *_]}:
            return value
        case {"type": [kind, *_]}:
            return _example(schema | {"type": kind}, root)
        case {"anyOf": [first, *_]} | {"oneOf": [first, *_]}:
            rest = {key: value for key, value in schema.items() if key not in ("anyOf", "oneOf")}
            return _example(rest | first, root)
        case {"type": "string"}:
            return "example".ljust(schema.get("minLength", 0), "e")[: schema.get("maxLength")]
        case {"type": "integer" | "number"}:
            lowest = schema.get("minimum", schema.get("exclusiveMinimum", 0) + 1)
            return min(lowest, schema.get("maximum", lowest))
        case {"type": "boolean"}:
            return True
        case {"type": "null"}:
            return None
        case {"type": "array"}:
            return [_example(schema.get("items", {}), root)] * schema.get("minItems", 0)
        case {"required": names}:
            return {name: _example(schema.get("properties", {}).get(name), root) for name in names}
    return {}
