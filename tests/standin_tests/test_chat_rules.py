import pytest

from tests.shared_data import needs_data
from tests.standin import schemas

from .wire import ASK, CHAT, TTS_3, USER, tool

SYSTEM = {"role": "system", "content": "Be brief."}
ASSISTANT = {"role": "assistant", "content": "Hi."}
ID, OTHER = "abcDEF123", "xyzXYZ789"
IMAGE = {"type": "image_url", "image_url": "data:image/png;base64,AAAA"}


def calling(*ids, name="set_timer"):
    calls = [{"id": id_, "function": {"name": name, "arguments": "{}"}} for id_ in ids]
    return {"role": "assistant", "content": "", "tool_calls": calls}


def result(call_id):
    return {"role": "tool", "content": "ok", "tool_call_id": call_id}


def history(*messages):
    return {"messages": list(messages)}


def saying(*chunks):
    return history({"role": "user", "content": list(chunks)})


REFUSED = [
    ({"max_completion_tokens": 5}, 422, "extra_forbidden"),
    ({"stream_options": {"include_usage": True}}, 422, "extra_forbidden"),
    (history(USER | {"name": "Ana"}), 422, "extra_forbidden"),
    (history(USER, ASSISTANT | {"reasoning_content": "x"}, USER), 422, "extra_forbidden"),
    (history({"role": "developer", "content": "x"}), 422, "union_tag_invalid"),
    (saying({"type": "input_text", "text": "x"}), 422, "input_text"),
    (saying({"type": "text", "text": "x", "cache_control": {}}), 422, "cache_control"),
    ({"messages": "Hello"}, 422, "messages"),
    ({"tool_choice": None}, 422, "tool_choice"),
    ({"max_tokens": {}}, 422, "max_tokens"),
    ({"temperature": 1.6}, 422, "temperature"),
    ({"tools": [{"type": "web_search"}]}, 422, "tools"),
    ({"tools": [{"type": "function", "function": {"name": "x"}}]}, 422, "parameters"),
    ({"model": "mistral-tiny-latest"}, 400, "1500"),
    ({"model": TTS_3}, 400, "1500"),
    (history(), 400, "at least one message"),
    (history(USER, ASSISTANT | {"content": ""}, USER), 400, "3240"),
    (history(USER, {"role": "assistant", "tool_calls": []}, USER), 400, "3240"),
    (history(USER, ASSISTANT), 400, "Expected last role"),
    (history(USER, ASSISTANT, SYSTEM, USER), 400, "'system' after role 'assistant'"),
    (history(USER, calling(ID), result(ID), SYSTEM, USER), 400, "'system' after role 'tool'"),
    (history(SYSTEM, result(ID)), 400, "'tool' after role 'system'"),
    (history(USER, result(ID)), 400, "'tool' after role 'user'"),
    (history(USER, calling(ID), USER), 400, "Not the same number"),
    (history(USER, calling(ID, OTHER), result(ID)), 400, "Not the same number"),
    (history(USER, calling(ID), result(ID), result(ID)), 400, "Duplicate tool call id"),
    (history(USER, calling(ID), result(OTHER)), 400, "Unexpected tool call id"),
    (history(USER, calling(ID), result(ID), USER), 400, "'user' after role 'tool'"),
    (history(USER, calling("call_0123"), result("call_0123")), 400, "length of 9"),
    (history(USER, calling(ID, name="a.b"), result(ID)), 400, "Function name"),
    ({"tools": [tool("set timer")]}, 400, "Function name"),
    ({"tools": [tool("x" * 65)]}, 400, "Function name"),
    ({"tools": [tool(properties={"a": {"type": "str"}})]}, 400, "Invalid tool schema"),
    ({"tools": [tool(f"t{n}") for n in range(129)]}, 400, "128"),
    ({"tools": [tool(), tool()]}, 400, "unique"),
    ({"tool_choice": "any"}, 400, "at least one tool"),
    ({"tools": [tool()], "tool_choice": {"function": {"name": "x"}}}, 400, "not among"),
    ({"reasoning_effort": "low"}, 400, "reasoning_effort"),
    ({"model": "ministral-8b-latest", "reasoning_effort": "none"}, 400, "reasoning_effort"),
    ({"temperature": 0, "top_p": 0.9}, 400, "3054"),
    ({"temperature": 0, "reasoning_effort": "high"}, 400, "3054"),
    ({"response_format": {"type": "json_schema"}}, 400, "needs a json_schema"),
    (saying(IMAGE) | {"model": "voxtral-small-latest"}, 400, "image_url is not enabled"),
    (saying(*[IMAGE] * 132) | {"model": "ministral-3b-latest"}, 400, "too large"),
]
ACCEPTED = [
    history(SYSTEM, USER, USER),
    history(USER, calling(ID, OTHER), result(OTHER), result(ID), ASSISTANT, USER),
    history(USER, ASSISTANT | {"prefix": True}),
    saying(IMAGE, {"type": "document_url", "document_url": "data:application/pdf;base64,AAAA"}),
    {"tools": [tool(f"t{n}") for n in range(128)]},
    {"temperature": 1.5, "reasoning_effort": "none", "prompt_cache_key": "family"},
    {"tools": None, "max_tokens": None}
    | history(USER, calling(ID) | {"content": None}, result(ID)),
    {"top_k": 5, "service_tier": "priority"},
]


@pytest.fixture(params=["with the OpenAPI document", "without it"])
def either_way(request, monkeypatch):
    if request.param == "without it":
        monkeypatch.setattr(schemas, "load", dict)
    schemas._first_problem.cache_clear()
    yield
    schemas._first_problem.cache_clear()


async def test_each_rule_refuses(mistral, http, either_way, subtests):
    for change, status, clue in REFUSED:
        with subtests.test(clue):
            response = await http.post(CHAT, json=ASK | change)
            assert response.status == status
            assert clue in await response.text()
    assert [rejection.status for rejection in mistral.rejections] == [row[1] for row in REFUSED]
    assert mistral.requests["chat"] == []


async def test_requests_at_the_edge_of_the_rules_pass(mistral, http, either_way):
    for change in ACCEPTED:
        await (await http.post(CHAT, json=ASK | change)).read()
    assert mistral.rejections == []
    assert len(mistral.requests["chat"]) == len(ACCEPTED)


@needs_data
@pytest.mark.parametrize("change", [{"top_p": 0}, {"max_tokens": -1}, {"stream": "true"}])
async def test_the_openapi_document_refuses_what_the_sdk_allows(http, change):
    assert (await http.post(CHAT, json=ASK | change)).status == 422


@pytest.mark.parametrize("body", [b"{", b"[]"])
async def test_a_body_must_be_a_json_object(http, body):
    response = await http.post(CHAT, data=body, headers={"Content-Type": "application/json"})
    assert response.status == 422
