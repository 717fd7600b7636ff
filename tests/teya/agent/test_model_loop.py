import asyncio
import json
from unittest.mock import patch

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.todo.const import DATA_COMPONENT
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.intent import IntentResponseType
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.teya.agent.model_loop import MAX_TOOL_ROUNDS
from tests.standin import Call, Fault, Reply
from tests.teya.conftest import items, set_options

pytestmark = pytest.mark.usefixtures("teya")

ADD_MILK = Call("add_to_shopping_list", {"items": ["milk"]})
ADDED = "I've added milk to the shopping list."


def last_request(mistral):
    return mistral.requests["chat"][-1].body


async def test_answers_an_open_question_briefly(say, mistral):
    mistral.replies.append(Reply("Paris, on the Seine."))
    assert await say("What is the capital of France?") == "Paris, on the Seine."
    assert not say.result.continue_conversation
    request = last_request(mistral)
    assert "one or two sentences" in request["messages"][0]["content"]
    assert "misheard" in request["messages"][0]["content"]
    assert request["reasoning_effort"] == "none"


async def test_a_question_keeps_the_conversation_open(say, mistral):
    mistral.replies += [Reply("Did you mean milk?"), Reply("Good.")]
    await say("ad mulk")
    assert say.result.continue_conversation
    await say("yes")
    assert [each["content"] for each in last_request(mistral)["messages"][1:]] == [
        "ad mulk",
        "Did you mean milk?",
        "yes",
    ]


async def test_everyday_sentences_skip_the_model_and_stay_in_its_history(hass, say, mistral):
    assert await async_setup_component(hass, "light", {})
    hass.states.async_set("light.desk", "off", {"friendly_name": "Desk"})
    turned_on = async_mock_service(hass, "light", "turn_on")
    await say("add milk to the list")
    await say("turn on the desk")
    assert (len(turned_on), mistral.requests["chat"]) == (1, [])
    await say("what did I just do?")
    roles = [each["role"] for each in last_request(mistral)["messages"]]
    assert " ".join(roles) == "system user assistant tool assistant user assistant user"


async def test_controls_exposed_devices_only(hass, say, mistral):
    assert await async_setup_component(hass, "light", {})
    hass.states.async_set("light.desk", "off", {"friendly_name": "Desk"})
    hass.states.async_set("light.secret", "off", {"friendly_name": "Secret"})
    async_expose_entity(hass, "conversation", "light.secret", False)
    turned_on = async_mock_service(hass, "light", "turn_on")
    calls = [Call("intent__HassTurnOn", {"name": name}) for name in ("Desk", "Secret")]
    mistral.replies += [Reply(calls=calls), Reply("The desk is lit.")]
    assert await say("it is dark in here") == "The desk is lit."
    assert [call.data["entity_id"] for call in turned_on] == [["light.desk"]]
    request = last_request(mistral)
    assert "Secret" not in request["messages"][0]["content"]
    assert "not able to start timers" not in request["messages"][0]["content"]
    tools = {tool["function"]["name"] for tool in request["tools"]}
    assert {"light__HassLightSet", "set_timer"} <= tools
    assert not [name for name in tools if "Timer" in name or name.startswith("todo__")]


async def test_runs_parallel_calls_and_confirms_each_from_code(hass, say, mistral):
    calls = [ADD_MILK, Call("set_timer", {"seconds": 300, "label": None}), ADD_MILK]
    mistral.replies += [Reply(calls=calls), Reply(".")]
    reply = await say("we need milk, and time my egg")
    assert reply.startswith(f"{ADDED} Timer set for 5 minutes.")
    assert await items(hass) == ["milk"]
    assert hass.states.get("timer_list.teya_timers").state == "1"
    assert json.loads(last_request(mistral)["messages"][3]["content"]) == {"told_user": ADDED}


@pytest.mark.parametrize(
    ("afterwards", "spoken"),
    [
        (".", ""),
        ("I've added milk to your shopping list.", ""),
        ("Milk is on the list now. Cows have four stomachs.", " Cows have four stomachs."),
        ("I can't add eggs to the list.", " I can't add eggs to the list."),
        ("Done! The oven is on.", " The oven is on."),
        ("Milk has 120 mg of calcium.", " Milk has 120 mg of calcium."),
        ("Shall I add eggs to the shopping list?", " Shall I add eggs to the shopping list?"),
    ],
)
async def test_the_model_may_carry_on_but_not_repeat(say, mistral, afterwards, spoken):
    mistral.replies += [Reply(calls=[ADD_MILK]), Reply(afterwards)]
    assert await say("we need milk, and tell me something") == ADDED + spoken


async def test_the_model_can_use_every_list_and_timer_tool(hass, say, mistral):
    steps = [
        (
            Call("add_to_shopping_list", {"items": ["tea", "jam"], "list": "groceries"}),
            "added tea and",
        ),
        (Call("remove_from_shopping_list", {"items": "Tea"}), "Removed tea"),
        (Call("clear_shopping_list", {}), "I've cleared"),
        (Call("set_timer", {"seconds": "600", "label": "Rice timer"}), "set the Rice timer"),
        (
            Call("change_timer", {"label": "rice", "add_seconds": -300, "paused": True}),
            "paused with 5",
        ),
        (Call("cancel_timer", {"all": True}), "The Rice timer is cancelled."),
    ]
    for call, confirmation in steps:
        mistral.replies += [Reply(calls=[call]), Reply(".")]
        assert confirmation in await say("do as I said")
    assert "Timers: The Rice timer is paused" in last_request(mistral)["messages"][0]["content"]
    assert (await items(hass), hass.states.get("timer_list.teya_timers").state) == ([], "0")


async def test_a_failure_after_an_action_does_not_invite_doing_it_again(say, mistral):
    def add_then_fail(_request):
        mistral.faults["chat"].append(Fault.rate_limited().lasting())
        return Reply(calls=[ADD_MILK])

    mistral.answer = add_then_fail
    assert await say("we need milk") == (
        f"{ADDED} That much is done, but I couldn't reach Mistral for anything more."
    )


async def test_a_device_action_that_the_model_leaves_unmentioned_is_no_failure(hass, say, mistral):
    hass.states.async_set("light.desk", "off", {"friendly_name": "Desk"})
    async_mock_service(hass, "light", "turn_on")
    mistral.replies += [Reply(calls=[Call("intent__HassTurnOn", {"name": "Desk"})]), Reply(".")]
    assert await say("it is dark") == "Okay."


async def test_the_model_words_a_read(say, mistral):
    await say("add milk to the list")
    mistral.replies += [Reply(calls=[Call("read_shopping_list", {})]), Reply("Yes, it is.")]
    assert await say("did anyone think of milk?") == "Yes, it is."
    assert json.loads(last_request(mistral)["messages"][-1]["content"])["items"] == ["milk"]


@pytest.mark.parametrize(
    "reply",
    [
        Reply(calls=[Call("set_timer", {"seconds": -5})]),
        Reply(calls=[Call("set_timer", {"seconds": "soon"})]),
        Reply(calls=[Call("set_timer", {"seconds": 5, "colour": "red"})]),
        Reply(calls=[Call("set_timer", '{"seconds": 6')], finish_reason="length"),
        Reply(calls=[Call("cancel_timer", "")], finish_reason="length"),
        Reply(calls=[Call("set_timer", "[60]")]),
        Reply(calls=[Call("add_to_shopping_list", {"items": []})]),
        Reply(calls=[Call("add_to_shopping_list", {"items": ["x" * 201]})]),
        Reply(calls=[Call("make_coffee", {})]),
        Reply(calls=[ADD_MILK] * 21),
    ],
)
async def test_a_bad_call_changes_nothing_and_the_model_hears_why(hass, say, mistral, reply):
    mistral.replies += [reply, Reply("For how long?")]
    assert await say("do the thing") == "For how long?"
    assert "error" in json.loads(last_request(mistral)["messages"][-1]["content"])
    assert await items(hass) == []
    assert hass.states.get("timer_list.teya_timers").state == "0"


async def test_the_loop_is_bounded(say, mistral):
    mistral.answer = lambda _: Reply(calls=[Call("read_shopping_list", {})])
    assert await say("go round in circles") == "Sorry, something went wrong on my side."
    assert len(mistral.requests["chat"]) == MAX_TOOL_ROUNDS + 1
    assert last_request(mistral)["tool_choice"] == "none"


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        (Fault.unauthorized(), "doesn't accept my key"),
        (Fault.no_billing(), "needs billing"),
        (Fault.rate_limited(), "Mistral is busy"),
        (Fault.tier_not_allowed(), "went wrong"),
        (Fault.invalid(), "went wrong"),
        (Fault.server_error(), "went wrong"),
        (Fault.empty_body(), "went wrong"),
        (Fault.drop(after=2), "can't reach Mistral"),
        (Fault.hang(), "taking too long"),
        (Fault.stall(after=2), "taking too long"),
    ],
)
async def test_each_failure_gets_a_reason_and_no_leak(say, mistral, caplog, fault, reason):
    mistral.faults["chat"].append(fault.lasting())
    with patch("custom_components.teya.mistral.client.PATIENCE_SECONDS", 1):
        assert reason in await say("marker-word question")
    assert say.result.response.response_type is IntentResponseType.ERROR
    assert await say("add milk to the list") == ADDED
    mistral.faults["chat"].clear()
    mistral.replies[:] = [Reply("Back again.")]
    assert await say("are you back?") == "Back again."
    ours = [each for each in caplog.records if each.name.startswith("custom_components")]
    assert "marker-word" not in "".join(each.getMessage() for each in ours)


async def test_a_reply_that_breaks_off_keeps_its_whole_sentences(say, mistral):
    mistral.replies.append(Reply("Paris. It lies on the Seine, in the north of the country."))
    mistral.faults["chat"].append(Fault.drop(after=7))
    assert await say("tell me of France") == "Paris. Sorry, I can't reach Mistral right now."


@pytest.mark.parametrize("fault", [Fault.rate_limited(), Fault.deprecation_header()])
async def test_a_passing_hiccup_goes_unnoticed(say, mistral, fault):
    mistral.faults["chat"].append(fault)
    mistral.replies.append(Reply("Fine."))
    assert await say("how are you?") == "Fine."


async def test_the_owner_hears_of_a_bad_key_and_of_billing(hass, teya, say, mistral):
    mistral.faults["chat"] += [Fault.no_billing(), Fault.unauthorized()]
    await say("one")
    assert ir.async_get(hass).async_get_issue("teya", "no_billing")
    assert not list(teya.async_get_active_flows(hass, {"reauth"}))
    await say("two")
    await hass.async_block_till_done()
    assert list(teya.async_get_active_flows(hass, {"reauth"}))
    await say("three")
    assert not ir.async_get(hass).async_get_issue("teya", "no_billing")


async def test_a_write_that_began_finishes_when_the_turn_is_cut(hass, say, mistral):
    await say("hello")
    entity = hass.data[DATA_COMPONENT].get_entity("todo.shopping_list")
    create, begun, carry_on = entity.async_create_todo_item, asyncio.Event(), asyncio.Event()

    async def slow(item):
        begun.set()
        await carry_on.wait()
        await create(item)

    mistral.replies.append(Reply(calls=[ADD_MILK]))
    with patch.object(entity, "async_create_todo_item", slow):
        turn = asyncio.create_task(say("we need milk"))
        await begun.wait()
        turn.cancel()
        await asyncio.wait([turn])
        carry_on.set()
        await hass.async_block_till_done()
    assert await items(hass) == ["milk"]
    mistral.replies.append(Reply("Still here."))
    assert await say("are you there?") == "Still here."


async def test_a_long_conversation_stays_valid_and_bounded(say, mistral):
    for number in range(15):
        await say(f"add thing{number} to the list")
    await say("so what now?")
    messages = last_request(mistral)["messages"]
    assert sum(each["role"] == "user" for each in messages) == 10


async def test_the_persona_and_list_names_are_never_a_template(hass, teya, say, mistral):
    await set_options(hass, teya, persona="You are {{ 6 * 7 }}.", model="ministral-8b-latest")
    await say("who are you?")
    request = last_request(mistral)
    assert request["messages"][0]["content"].startswith("You are {{ 6 * 7 }}.")
    assert request["model"] == "ministral-8b-latest"
    assert "reasoning_effort" not in request


async def test_refuses_an_overlong_request_at_once_and_for_good(say, mistral):
    assert "too much for me" in await say("word " * 2000)
    assert await say("   ") == "Sorry, I didn't catch that."
    assert mistral.requests["chat"] == []
    await say("hello again")
    assert "word word" not in json.dumps(last_request(mistral))
