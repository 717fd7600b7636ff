"""The stand-in against traffic that the real API served."""

import json
import re

import pytest

from tests.shared_data import DATA, needs_data
from tests.standin import Call, Reply

from .wire import ASK, CHAT, events, form

pytestmark = needs_data


def exchanges(name):
    text = (DATA / "mistral" / f"{name}.json").read_text()
    # The recorder replaced the real nine-character call ids with longer placeholders.
    return json.loads(re.sub(r"call_REDACTED_(\d)", r"REDACTED\1", text))["exchanges"]


def send(http, request):
    if "form" in request:
        fields = [tuple(field) for field in request["form"] if field[0] != "file"]
        return http.post(request["path"], data=form(fields))
    return http.request(request["method"], request["path"], json=request.get("json"))


def outline(value):
    """Keys and types, without the values."""
    if isinstance(value, dict):
        return {key: outline(item) for key, item in value.items()}
    return [outline(item) for item in value] if isinstance(value, list) else type(value)


async def test_every_request_that_mistral_accepted_is_accepted_but_one(mistral, http):
    sent, refused = 0, {}
    for path in sorted((DATA / "mistral").glob("*.json")):
        # Embeddings and OCR are not served.
        if not path.name.startswith(("chat", "stt", "tts", "models")):
            continue
        for exchange in exchanges(path.stem):
            if exchange["request"]:
                sent += 1
                async with send(http, exchange["request"]) as response:
                    if response.status != 200:
                        refused[path.stem] = (await response.json())["message"]
    assert sent >= 28
    # Deliberate: Mistral used to refuse this, and other models still may.
    assert refused == {"chat_user_after_tool_accepted": "Unexpected role 'user' after role 'tool'"}


@pytest.mark.parametrize("name", ["error_400_model_on_stream", "error_400_unsupported_arg"])
async def test_refusals_are_word_for_word(http, name):
    (exchange,) = exchanges(name)
    response = await send(http, exchange["request"])
    assert (response.status, await response.json()) == (400, exchange["response"]["json"])


@pytest.mark.parametrize(
    ("name", "reply"),
    [
        ("chat_stream_text", Reply("1, 2, 3")),
        ("chat_stream_parallel_tools", Reply(calls=[Call("a", {}), Call("b", {})])),
        ("chat_stream_tool_truncated", Reply(calls=[Call("a", {"summary": "word " * 30})])),
    ],
)
async def test_streams_have_the_recorded_shape(mistral, http, name, reply):
    exchange = exchanges(name)[0]
    mistral.replies.append(reply)
    stream = await (await send(http, exchange["request"])).text()
    ours, theirs = events(stream), events(exchange["response"]["sse"])
    # Only the later recordings have this field.
    theirs[-1]["usage"].setdefault("service_tier", "standard")
    assert outline(ours) == outline(theirs)
    assert ours[-1]["choices"][0]["finish_reason"] == theirs[-1]["choices"][0]["finish_reason"]
    assert stream.endswith("\n\ndata: [DONE]\n\n")


@pytest.mark.parametrize(
    ("name", "reply"),
    [
        ("chat_parallel_tools", Reply(calls=[Call("a", {}), Call("b", {})])),
        ("chat_thinking_replay", Reply("144", thinking="Easy.")),
        ("stt_batch", None),
        ("stt_batch_diarize", None),
        ("tts_mp3", None),
    ],
)
async def test_plain_replies_have_the_recorded_shape(mistral, http, name, reply):
    exchange = exchanges(name)[0]
    mistral.answer = lambda _: reply
    mistral.transcripts.append("Ruby is a language.")
    response = await send(http, exchange["request"])
    assert outline(await response.json()) == outline(exchange["response"]["json"])


async def test_cards_agree_with_the_recorded_ones(mistral):
    recorded = {
        card["id"]: card for card in exchanges("models_list")[0]["response"]["json"]["data"]
    }
    older = [card for card in mistral.models if card["id"] in recorded]
    assert len(older) > 20
    for card in older:
        real = recorded[card["id"]]
        assert real.keys() <= card.keys()
        assert real["capabilities"].items() <= card["capabilities"].items(), card["id"]
        assert real["max_context_length"] == card["max_context_length"], card["id"]


@pytest.mark.parametrize("name", ["chat_stream_text", "chat_stream_tool_fragmented", "error_401"])
async def test_a_replay_is_verbatim_and_happens_once(mistral, http, name):
    recorded = exchanges(name)[0]["response"]
    mistral.replay("chat", recorded)
    response = await http.post(CHAT, json=ASK)
    assert response.status == recorded["status"]
    assert await response.text() == recorded.get("sse", '{"detail": "Invalid API Key"}')
    assert all(response.headers[key] == value for key, value in recorded["headers"].items())
    assert "All right." in await (await http.post(CHAT, json=ASK)).text()
