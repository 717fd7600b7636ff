import pytest

from custom_components.teya.agent.claims import ClaimCheck
from custom_components.teya.language.wording import load_wording
from tests.standin import Call, Reply
from tests.teya.conftest import items

ADD_MILK = Reply(calls=[Call("add_to_shopping_list", {"items": ["milk"]})])
ADDED = "I've added milk to the shopping list."
NOT_DONE = "Sorry, I haven't changed anything just now, so please ask me again."

CLAIMS = [
    "I've added milk to your shopping list.",
    "Sure! I’ve put it on the list.",
    "Okay, **I have set** a timer for ten minutes",
    "Done!",
    "All set. Anything else?",
    "Added milk to the shopping list.",
    "Milk is now on your shopping list.",
    "Milk has been added.",
    "Milk added to your list.",
    "Timer set for 5 minutes.",
    "Your alarm is set for 7 AM.",
    "No problem, I'll remind you at five.",
    "Got it, I logged 12 euros for lunch.",
    "I've cancelled the dentist, anything else?",
    "I turned off the lights.",
    "The kitchen lights are off.",
]
HARMLESS = [
    "Paris, on the Seine.",
    "Sure!",
    "I haven't added anything.",
    "Milk is not on the list.",
    "Shall I add milk to the list?",
    "I can set a timer if you like.",
    "I'll add it once you tell me which list.",
    "Added sugar is bad for teeth.",
    "Set the oven to 200 degrees.",
    'The bear said, "I turned on the light." Then he slept.',
    "Once I was a fox. It was dark in my den. I turned on the light.",
    "Hamlet is set in Denmark.",
]


async def passed(text, size):
    async def chunks():
        for start in range(0, len(text), size):
            yield text[start : start + size]

    check = ClaimCheck(load_wording("en", None))
    return "".join([each async for each in check.passed(chunks())])


@pytest.mark.parametrize("size", [1, 7, 1000])
async def test_a_claim_is_held_back_however_it_is_cut_and_all_else_passes(size):
    assert {text: await passed(text, size) for text in CLAIMS} == dict.fromkeys(CLAIMS, "")
    assert [await passed(text, size) for text in HARMLESS] == HARMLESS


async def test_a_false_claim_is_not_spoken_and_the_tool_is_forced(hass, teya, say, mistral):
    mistral.replies += [Reply("Sure! I've added milk to the list."), ADD_MILK, Reply(".")]
    assert (await say("we need milk"), await items(hass)) == (ADDED, ["milk"])
    assert [each.body["tool_choice"] for each in mistral.requests["chat"]] == [
        "auto",
        "any",
        "auto",
    ]


async def test_a_second_false_claim_is_admitted(teya, say, mistral):
    claim = Reply("I've added milk to the list.")
    mistral.replies += [claim, Reply(calls=[Call("read_shopping_list", {})]), claim]
    assert await say("we need milk") == NOT_DONE


async def test_a_claim_after_a_call_that_was_rejected_is_caught(teya, say, mistral):
    bad, claim = Reply(calls=[Call("set_timer", {"seconds": -5})]), Reply("Timer set.")
    mistral.replies += [bad, claim, bad, claim]
    assert await say("time my egg") == NOT_DONE


async def test_one_action_does_not_back_a_claim_of_another(teya, say, mistral):
    timer = Reply(calls=[Call("set_timer", {"seconds": 60})])
    mistral.replies += [ADD_MILK, Reply("I've also set a timer."), timer, Reply(".")]
    assert (await say("we need milk, and time my egg")).startswith(
        f"{ADDED} Timer set for 1 minute."
    )


async def test_a_claim_that_contradicts_the_confirmation_is_dropped(teya, say, mistral):
    remove = Reply(calls=[Call("remove_from_shopping_list", {"items": ["soap"]})])
    mistral.replies += [remove, Reply("I've removed the soap for you.")]
    assert await say("we have soap now") == "I can't find soap on the shopping list."


async def test_a_question_forces_no_tool_and_may_recall_what_is_known(teya, say, mistral):
    mistral.replies += [Reply("Yes, I added milk.")] * 2
    assert await say("did you add milk?") == NOT_DONE
    for sentence in (
        "add milk to the list",
        "set a timer for 10 minutes",
        "remind me at 5 pm to run",
    ):
        await say(sentence)
    for question, answer in {
        "did you add milk?": "Yes, I added milk.",
        "is there milk?": "Milk is on the list.",
        "Great, thanks a lot.": "Your timer is running.",
        "When will you remind me to run?": "I'll remind you at 5 PM.",
        "What does ich habe die Tür geschlossen mean?": "I closed the door.",
    }.items():
        mistral.replies.append(Reply(answer))
        assert await say(question) == answer
    assert {each.body["tool_choice"] for each in mistral.requests["chat"]} == {"auto"}


async def test_a_request_that_looks_like_a_question_backs_no_new_claim(hass, teya, say, mistral):
    await say("add milk to the list")
    eggs = Reply(calls=[Call("add_to_shopping_list", {"items": ["eggs"]})])
    mistral.replies += [Reply("I've added eggs to the shopping list."), eggs, Reply(".")]
    assert await say("And eggs?") == "I've added eggs to the shopping list."
    read, claim = Reply(calls=[Call("read_shopping_list", {})]), Reply("Jam is now on your list.")
    mistral.replies += [read, claim, read, claim]
    assert await say("we need jam") == NOT_DONE
