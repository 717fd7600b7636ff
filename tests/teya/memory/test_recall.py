import asyncio

import numpy as np
import pytest

from custom_components.teya.family.memory.learning import new_memory
from custom_components.teya.family.memory.mind import MIND
from custom_components.teya.family.memory.recall import FOUND_BUDGET, HEADING, VIVID_BUDGET
from tests.standin import Fault
from tests.teya.conftest import set_options
from tests.teya.household import WEDNESDAY, move_clock

pytestmark = WEDNESDAY

WIFI = "The wifi password is tulip"


async def fill(hass, mistral):
    """More than the prompt holds, the oldest of which alone is about the internet."""

    async def embed(texts):
        return np.array([[1, 0] if "wifi" in t or "internet" in t else [0, 1] for t in texts])

    mistral.embed = embed
    memories = hass.data[MIND].memories
    texts = [WIFI, *(f"Box {number} in the attic holds old toys" for number in range(100))]
    async with memories.editing():
        await memories.write([new_memory(e, "fact", None, typed=False, asked=True) for e in texts])
    await hass.async_block_till_done(wait_background_tasks=True)


def block(mistral):
    prompt = mistral.requests["chat"][-1].body["messages"][0]["content"]
    return [line for line in prompt.partition(HEADING)[2].splitlines() if line[:4] == "2027"]


async def test_the_rest_is_found_by_meaning_within_the_budget(hass, home, mistral, teya):
    await fill(hass, mistral)
    assert "tulip" not in await home.asks_afresh()
    assert (
        VIVID_BUDGET - 60 < len("\n".join(block(mistral)).encode()) <= VIVID_BUDGET + FOUND_BUDGET
    )
    await hass.config_entries.async_reload(teya.entry_id)
    await home.settled()
    mistral.requests["embeddings"].clear()
    assert "tulip" in await home.asks_afresh("How do I get on the internet?")
    assert [each.body["input"] for each in mistral.requests["embeddings"]] == [
        ["How do I get on the internet?"]
    ]


async def test_a_command_never_waits_and_a_question_not_for_long(hass, home, mistral):
    await fill(hass, mistral)
    mistral.requests["embeddings"].clear()
    mistral.faults["embeddings"].append(Fault.hang())
    await home.family.say("add milk to the shopping list")
    assert "tulip" in await home.asks_afresh("Put the wifi repair in the calendar somewhere")
    await home.asks_afresh("Write whatever we lack on my list")
    await home.asks_afresh("Give me more light in my office")
    assert mistral.requests["embeddings"] == []
    async with asyncio.timeout(3):  # Half of what Mistral is otherwise given.
        assert "tulip" in await home.asks_afresh("What's the wifi called?")
    assert mistral.requests["embeddings"][0].finished is None


async def test_embedding_that_has_failed_is_made_up_for(hass, home, mistral):
    mistral.faults["embeddings"] += [Fault.rate_limited(), Fault.rate_limited()]
    await fill(hass, mistral)
    await home.asks_afresh("Is anything new?")
    await home.settled()
    assert "tulip" in await home.asks_afresh("How do I get on the internet?")


async def test_one_switch_keeps_embedding_and_dreaming_at_home(hass, home, mistral, teya):
    await set_options(hass, teya, send_memories=False)
    await fill(hass, mistral)
    assert (await home.act("dream"))["review"] == "off"
    assert (mistral.requests["embeddings"], mistral.requests["chat"]) == ([], [])
    assert "tulip" in await home.asks_afresh("What's the wifi called?")
    assert mistral.requests["embeddings"] == []


async def test_yesterday_has_room_beside_many_facts(hass, home, mistral, freezer):
    await home.gathers(freezer, "Leo lost a tooth")
    await move_clock(hass, freezer, days=1)
    await fill(hass, mistral)
    assert "tooth" in await home.asks_afresh()


@pytest.mark.parametrize(
    ("said", "reply", "strength"),
    [
        ("Name a fish", "A cod.", 0.5),
        ("Anna lost a tooth", "Oh dear.", 0.5),
        ("Leo lost his hat", "Oh dear.", 0.5),
        ("What's new?", "Leo has lost a tooth.", 1),
        ("Is the tooth that Leo lost under his pillow?", "I hope so.", 1),
    ],
)
async def test_only_use_strengthens(hass, home, freezer, said, reply, strength):
    await home.gathers(freezer, "Leo lost a tooth")
    await move_clock(hass, freezer, days=3)
    assert "Leo lost a tooth" in await home.asks_afresh(said, reply=reply)
    await home.settled()
    [memory] = (await home.act("list_memories"))["memories"]
    assert memory["strength"] == pytest.approx(strength, abs=0.01)


async def test_typed_talk_follows_its_member_for_ten_idle_hours(hass, home, freezer):
    for number in range(12):
        await home.asks_afresh(f"Name fish {number}", reply=f"Cod {number}.", user=home.anna)
    await move_clock(hass, freezer, hours=9)
    assert "Cod" not in await home.asks_afresh(user=home.marc)
    assert "Cod" not in await home.asks_afresh()
    await home.asks_afresh(user=home.anna)
    messages = [each["content"] for each in home.mistral.requests["chat"][-1].body["messages"][1:]]
    assert (len(messages), messages[0], messages[-2]) == (19, "Name fish 3", "Cod 11.")
    await move_clock(hass, freezer, hours=10, minutes=1)
    assert "Cod" not in await home.asks_afresh(user=home.anna)
