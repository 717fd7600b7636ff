"""Request shapes, as stated by the official SDK's models and by Mistral's OpenAPI document."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match
from mistralai.client import models as sdk
from pydantic import BaseModel, ValidationError

from tests.shared_data import DATA

from . import refusals

OPENAPI = DATA / "mistral" / "openapi-subset.json"

# The document predates Voxtral 3, and the SDK has since widened these fields.
_WIDENED = {
    "ChatCompletionRequest": {"service_tier", "reasoning_effort"},
    "AudioTranscriptionRequest": {"context_bias"},
}
_SHAPES = """
    ChatCompletionRequest SystemMessage UserMessage AssistantMessage ToolMessage Tool
    TextChunk ImageURLChunk DocumentURLChunk ReferenceChunk FileChunk ThinkChunk AudioChunk
    EmbeddingRequest AudioV2VoicesListRequest AudioTranscriptionRequest SpeechRequest
    RealtimeTranscriptionSessionUpdateMessage RealtimeTranscriptionInputAudioEnd
    RealtimeTranscriptionInputAudioAppend RealtimeTranscriptionInputAudioFlush
    RealtimeTranscriptionInputAudioFlushNow RealtimeSpeechSessionUpdateMessage
    RealtimeSpeechInputTextAppend RealtimeSpeechInputTextFlush RealtimeSpeechInputTextEnd
"""
_SDK_MODELS: dict[str, type[BaseModel]] = {name: getattr(sdk, name) for name in _SHAPES.split()}

type _Problem = tuple[str, list[str | int], str, Any]


@cache
def load() -> dict[str, Draft202012Validator]:
    """A validator for each shape that the OpenAPI document has; none without the document."""
    if not OPENAPI.exists():
        return {}
    components = json.loads(OPENAPI.read_text())["components"]
    validators = {}
    for name in _SDK_MODELS.keys() & components["schemas"].keys():
        schema = components["schemas"][name]
        newer = _SDK_MODELS[name].model_fields.keys() - schema["properties"].keys()
        properties = schema["properties"] | dict.fromkeys(newer | _WIDENED.get(name, set()), True)
        validators[name] = Draft202012Validator(
            schema | {"properties": properties, "components": components}
        )
    return validators


def check(shape: str, value: object, where: Sequence[str | int] = ("body",)) -> None:
    """Refuse with 422 unless both statements of the shape accept the value."""
    if problem := _first_problem(shape, json.dumps(value)):
        kind, path, message, given = problem
        raise refusals.unprocessable(kind, [*where, *path], message, given)


# A conversation repeats its tools and history in every request, and jsonschema is slow.
@lru_cache(maxsize=2048)
def _first_problem(shape: str, text: str) -> _Problem | None:
    value = json.loads(text)
    try:
        parsed = _SDK_MODELS[shape].model_validate_json(
            text, extra="forbid", by_alias=True, by_name=False
        )
    except ValidationError as error:
        # Every branch of a union complains; the one that got furthest is the one meant.
        worst = max(json.loads(error.json()), key=lambda detail: len(detail["loc"]))
        return worst["type"], worst["loc"], worst["msg"], worst["input"]
    # The SDK reads {}, and null where the API takes none, as "leave this field out".
    if dropped := sorted(value.keys() - parsed.model_dump(by_alias=True).keys()):
        return "value_error", [dropped[0]], "Input has the wrong type", value[dropped[0]]
    validator = load().get(shape)
    if validator and (found := best_match(validator.iter_errors(value))):
        return "value_error", list(found.absolute_path), found.message, found.instance
    return None
