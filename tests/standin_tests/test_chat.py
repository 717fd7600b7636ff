import asyncio
import json
import re

import jsonschema
import pytest

from tests.standin import Call, Reply

from .wire import ASK, CHAT, USER, events, tool

TIMER = tool(
    properties={
        "seconds": {"type": "integer", "minimum": 5},
        "room": {"$ref": "#/$defs/room"},
        "labels": {"type": "array", "minItems": 1, "items": {"type": ["string", "null"]}},
    },
    required=["seconds", "room", "labels"],
    **{"$defs": {"room": {"enum": ["hall", "kitchen"]}}},
)
CALLS = [Call("set_timer", {"seconds": 60, "name": "tea for two"}), Call("stop", {})]


async def choices(sdk, **request):
    return [event.data.choices[0] async for event in await sdk.chat.stream_async(**ASK | request)]


async def test_the_sdk_streams_text_in_any_script(mistral, sdk):
    mistral.replies.append(Reply("Готово 🍵, 好的."))
    streamed = await choices(sdk)
    assert "".join(choice.delta.content for choice in streamed) == "Готово 🍵, 好的."
    assert len(streamed) > 2


async def test_queued_replies_come_before_the_answer_function(mistral, sdk):
    mistral.replies.append(Reply("Queued."))
    mistral.answer = lambda request: Reply(request["messages"][0]["content"].upper())
    said = [(await sdk.chat.complete_async(**ASK)).choices[0].message.content for _ in range(2)]
    assert said == ["Queued.", "HELLO"]


async def test_the_sdk_can_send_a_tool_round_back(mistral, sdk):
    mistral.replies.append(Reply("On it.", CALLS, thinking="Two things to do."))
    message = (await sdk.chat.complete_async(**ASK, tools=[TIMER])).choices[0].message
    assert all(re.fullmatch("[A-Za-z0-9]{9}", call.id) for call in message.tool_calls)
    results = [{"role": "tool", "content": "ok", "tool_call_id": c.id} for c in message.tool_calls]
    await sdk.chat.complete_async(**ASK | {"messages": [USER, message, *results]})
    assert len(mistral.requests["chat"][1].body["messages"]) == 4


async def test_fragments_add_up_by_index(mistral, sdk):
    mistral.replies.append(Reply(calls=CALLS, fragmented=True))
    parts = [call for choice in await choices(sdk) for call in choice.delta.tool_calls or []]
    first = [part.function for part in parts if part.index == 0]
    assert [function.name for function in first[:3]] == ["set_timer", "", ""]
    assert json.loads("".join(function.arguments for function in first)) == CALLS[0].arguments


async def test_one_list_holds_the_last_thought_and_the_first_text(mistral, http):
    mistral.replies.append(Reply("144 it is", thinking="Twelve times twelve."))
    stream = await (await http.post(CHAT, json=ASK | {"stream": True})).text()
    contents = [event["choices"][0]["delta"]["content"] for event in events(stream)]
    lists = [[chunk["type"] for chunk in c] for c in contents if isinstance(c, list)]
    assert (lists[0], lists[-1]) == (["thinking"], ["thinking", "text"])
    assert isinstance(contents[-1], str)


async def test_max_tokens_cuts_a_call_off(mistral, sdk):
    mistral.replies.append(Reply(calls=CALLS))
    last = (await choices(sdk, max_tokens=8))[-1]
    (call,) = last.delta.tool_calls
    assert last.finish_reason == "length"
    assert call.function.arguments.startswith('{"seconds"')
    assert not call.function.arguments.endswith("}")


@pytest.mark.parametrize(
    ("tools", "choice"),
    [
        ([TIMER], "any"),
        ([TIMER], "required"),
        ([tool("other"), TIMER], {"type": "function", "function": {"name": "set_timer"}}),
    ],
)
async def test_a_forced_call_fits_its_schema(sdk, tools, choice):
    (call,) = (await choices(sdk, tools=tools, tool_choice=choice))[-1].delta.tool_calls
    assert call.function.name == "set_timer"
    jsonschema.validate(json.loads(call.function.arguments), TIMER["function"]["parameters"])


@pytest.mark.parametrize(
    ("setting", "count"),
    [({}, 2), ({"parallel_tool_calls": False}, 1), ({"tool_choice": "none"}, 0)],
)
async def test_the_request_limits_a_reply_s_calls(mistral, sdk, setting, count):
    mistral.replies.append(Reply("Fine.", CALLS))
    assert len((await choices(sdk, **setting))[-1].delta.tool_calls or []) == count


async def test_structured_output_fits_its_schema(sdk):
    schema = TIMER["function"]["parameters"]
    wanted = {"type": "json_schema", "json_schema": {"name": "timer", "schema_definition": schema}}
    response = await sdk.chat.complete_async(**ASK, response_format=wanted)
    jsonschema.validate(json.loads(response.choices[0].message.content), schema)


@pytest.mark.parametrize("held_at", [6, 13])
async def test_a_held_reply_waits_for_its_event(mistral, sdk, held_at):
    release = asyncio.Event()
    mistral.replies.append(Reply("First. Other.", hold=(held_at, release)))
    stream = await sdk.chat.stream_async(**ASK)
    text = ""
    while len(text) < held_at:
        text += (await anext(stream)).data.choices[0].delta.content
    await asyncio.sleep(0.02)
    assert (len(text), mistral.requests["chat"][0].finished) == (held_at, None)
    release.set()
    rest = [event.data.choices[0].delta.content async for event in stream]
    assert text + "".join(rest) == "First. Other."
    assert mistral.requests["chat"][0].finished
