"""Asking the model for JSON, when nobody is waiting for the answer."""

import json
from typing import Any

from homeassistant.helpers.json import json_dumps
from mistralai.client.models import JSONSchema, ResponseFormat, SystemMessage, UserMessage

from .chat import ChatModel, stream_chat
from .client import Client
from .errors import MistralError, Problem

type Json = dict[str, Any]


def record(**properties: Json) -> Json:
    """The schema of an object, as strict mode wants it."""
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


async def ask_for_json(
    client: Client, model: ChatModel, task: str, material: object, schema: Json, max_tokens: int
) -> Json:
    """The caller still has to check what is in it."""
    shape = JSONSchema(name="answer", schema_definition=schema, strict=True)
    parts = stream_chat(
        client,
        model,
        [SystemMessage(content=task), UserMessage(content=json_dumps(material))],
        max_tokens=max_tokens,
        response_format=ResponseFormat(type="json_schema", json_schema=shape),
    )
    text = "".join([part async for part in parts if isinstance(part, str)])
    try:
        answer = json.loads(text)
    except ValueError:
        answer = None
    if not isinstance(answer, dict):
        raise MistralError(Problem.BROKEN, "the answer is no JSON object")
    return answer
