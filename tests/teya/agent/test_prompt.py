import asyncio

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.teya.agent.claims import ClaimCheck
from custom_components.teya.language.wording import async_get_wording
from tests.standin import Call, Reply


@pytest.fixture(autouse=True)
async def kettle(hass, family):
    hass.states.async_set("switch.kettle", "off", {"friendly_name": "Leo's kettle"})
    async_expose_entity(hass, "conversation", "switch.kettle", True)


def knows_the_home(request):
    names = [tool["function"]["name"] for tool in request.body["tools"]]
    assert ("intent__HassTurnOn" in names) == ("kettle" in request.body["messages"][0]["content"])
    return "intent__HassTurnOn" in names


@pytest.mark.parametrize(
    ("requests", "expected"),
    [
        (["Why does Leo like dragons?"], [False]),
        (["It is rather dark in here."], [True]),
        (
            ["Is the kettle still going?", "Are you sure?", "Why is grass green?"],
            [True, True, False],
        ),
    ],
)
async def test_the_home_joins_the_prompt_only_when_it_may_matter(say, mistral, requests, expected):
    for text in requests:
        await say(text)
    assert [*map(knows_the_home, mistral.requests["chat"])] == expected


async def test_the_model_can_ask_for_the_home(hass, say, mistral):
    calls = async_mock_service(hass, "switch", "turn_on")
    mistral.replies += [
        Reply(calls=[Call("get_home_tools", {})]),
        Reply(calls=[Call("intent__HassTurnOn", {"name": "Leo's kettle"})]),
        Reply("It is on."),
    ]
    assert await say("I fancy a cup of tea") == "It is on."
    assert [*map(knows_the_home, mistral.requests["chat"])] == [False, True, True]
    assert len(calls) == 1


async def test_a_typed_request_is_answered_in_its_language(family, say):
    await family.add(name="Oma", language="de")
    assert await say("Stelle einen Timer") == "Für wie lange?"
    assert (await say("5 Minuten")).startswith("Timer gestellt: 5 Minuten.")
    assert (await say("Add Müsli to the list")).startswith("I've added Müsli")


async def test_a_chinese_reply_is_passed_on_before_its_end(hass):
    async def text():
        yield "你好。今天"
        await asyncio.Event().wait()

    passed = ClaimCheck(await async_get_wording(hass, "zh-CN")).passed(text())
    assert await asyncio.wait_for(anext(passed), 5) == "你好。"
