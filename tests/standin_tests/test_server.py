"""Keys, faults, delays and shutdown."""

import asyncio
import subprocess
import sys
import time
from pathlib import Path

import aiohttp
import httpx2
import pytest

from tests.standin import KEY, UNFUNDED_KEY, Delays, Fault, Reply, StandIn
from tests.standin.audio import tone_for

from .wire import ASK, CHAT, REALTIME_3, SAY, STT, STT_3, TTS, append, converse, form, speech

STREAM = ASK | {"stream": True}
WORK = [("POST", CHAT), ("POST", STT), ("POST", TTS)]
WORK += [("GET", f"{STT}/realtime"), ("GET", f"{TTS}/realtime")]
LISTINGS = [("GET", "/v1/models"), ("GET", "/v2/audio/voices")]


async def statuses(http, key, routes):
    headers = {"Authorization": f"Bearer {key}"}
    return {(await http.request(*route, headers=headers)).status for route in routes}


async def seconds_for(work):
    start = time.monotonic()
    await work
    return time.monotonic() - start


async def test_keys(mistral, http):
    assert await statuses(http, "wrong", WORK + LISTINGS) == {401}
    assert await statuses(http, UNFUNDED_KEY, WORK) == {402}
    assert await statuses(http, UNFUNDED_KEY, LISTINGS) == {200}
    assert mistral.rejections == []


async def test_an_unknown_path_counts_as_a_rejection(mistral, http):
    assert (await http.get("/v1/audio/voices")).status == 404
    assert mistral.rejections[0].path == "/v1/audio/voices"


@pytest.mark.parametrize(
    ("fault", "status", "clue"),
    [
        (Fault.unauthorized(), 401, '{"detail": "Invalid API Key"}'),
        (Fault.no_billing(), 402, "billing_no_api_budget_configured"),
        (Fault.moderation(), 403, "guardrail_violation"),
        (Fault.tier_not_allowed(), 403, "tier_not_allowed"),
        (Fault.invalid(), 422, "Hello"),
        (Fault.rate_limited(), 429, "1300"),
        (Fault.server_error(), 502, "<html>"),
    ],
)
async def test_a_fault_spoils_one_request_and_keeps_the_reply(mistral, http, fault, status, clue):
    mistral.faults["chat"].append(fault)
    mistral.replies.append(Reply("Kept."))
    response = await http.post(CHAT, json=ASK)
    assert response.status == status
    assert clue in await response.text()
    assert "Kept." in await (await http.post(CHAT, json=ASK)).text()
    assert (len(mistral.requests["chat"]), mistral.rejections) == (2, [])


async def test_a_lasting_fault_stays(mistral, http):
    mistral.faults["models"].append(Fault.empty_body().lasting())
    assert [await (await http.get("/v1/models")).read() for _ in range(3)] == [b""] * 3


@pytest.mark.parametrize("request_", [ASK, STREAM])
async def test_a_drop_cuts_the_body_short(mistral, http, request_):
    mistral.faults["chat"].append(Fault.drop(after=1))
    with pytest.raises(aiohttp.ClientPayloadError):
        await (await http.post(CHAT, json=request_)).read()


async def test_a_stall_lets_so_many_events_through(mistral, http):
    mistral.faults["chat"].append(Fault.stall(after=2))
    async with http.post(CHAT, json=STREAM) as response:
        await asyncio.sleep(0.05)
        assert response.content.read_nowait().count(b"data: ") == 2
        assert mistral.requests["chat"][0].finished is None
    await asyncio.sleep(0.05)
    assert mistral.requests["chat"][0].finished


async def test_the_deprecation_header_reproduces_the_sdk_s_bug(mistral, sdk):
    mistral.faults["chat"].append(Fault.deprecation_header())
    with pytest.raises(httpx2.ResponseNotRead):
        await sdk.chat.stream_async(**ASK)


async def test_chat_takes_its_first_token_time_and_then_its_rate(mistral, http):
    mistral.delays = Delays(first_token=0.1, tokens_per_second=200)
    mistral.replies.append(Reply("one" + " one" * 39))
    start = time.monotonic()
    response = await http.post(CHAT, json=STREAM)
    first = time.monotonic() - start
    await response.read()
    assert 0.099 < first < 0.299 < time.monotonic() - start


async def test_transcripts_take_their_time(mistral, http):
    mistral.delays = Delays(final_transcript=0.1)
    assert await seconds_for(http.post(STT, data=form([("model", STT_3)]))) > 0.099
    messages = append(speech(0.1)), {"type": "input_audio.end"}
    assert await seconds_for(converse(http, STT, REALTIME_3, *messages)) > 0.099


async def test_a_synthesizer_s_time_counts_towards_the_delay(mistral, http):
    async def slow(text):
        await asyncio.sleep(0.4)
        return await tone_for(text[:1])

    mistral.delays, mistral.synthesize = Delays(first_audio=0.5), slow
    assert 0.499 < await seconds_for(http.post(TTS, json=SAY | {"stream": True})) < 0.89


async def test_shutdown_is_prompt_with_hung_requests(socket_enabled):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bearer {KEY}"}) as http:
        async with StandIn() as mistral:
            mistral.faults["chat"].append(Fault.hang())
            mistral.faults["stt_realtime"].append(Fault.stall())
            hung = asyncio.ensure_future(http.post(mistral.url + CHAT, json=ASK))
            socket = await http.ws_connect(f"{mistral.url}{STT}/realtime?model={REALTIME_3}")
            await asyncio.sleep(0.05)
            assert not hung.done()
            start = time.monotonic()
        assert time.monotonic() - start < 0.5
        with pytest.raises(aiohttp.ClientError):
            await hung
        assert [frame async for frame in socket] == []


async def test_a_broken_script_is_not_mistaken_for_an_outage(socket_enabled):
    async def ask():
        headers = {"Authorization": f"Bearer {KEY}"}
        async with StandIn() as mistral, aiohttp.ClientSession(headers=headers) as http:
            mistral.answer = lambda request: request["no such key"]
            await http.post(mistral.url + CHAT, json=ASK)

    with pytest.raises(KeyError, match="no such key"):
        await ask()


def test_it_imports_without_home_assistant():
    code = "import sys, tests.standin; sys.exit('homeassistant' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)
