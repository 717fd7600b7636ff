"""Memories and recent talk, by voice."""

import json

import numpy as np
import pytest

from custom_components.teya.family.memory.learning import new_memory
from custom_components.teya.family.memory.mind import MIND
from demo.processes import until
from tests.standin import Call, Delays, Reply
from tests.teya.conftest import Talk
from tests.teya.voice.conftest import Kitchen, id_of

pytestmark = pytest.mark.usefixtures("brisk", "known")


def sent(mistral):
    return json.dumps(mistral.requests["chat"][-1].body["messages"])


async def keep(hass, *texts, who=None):
    memories, owner = hass.data[MIND].memories, who and id_of(hass, who)
    async with memories.editing():
        await memories.write([new_memory(e, "fact", owner, typed=False, asked=True) for e in texts])


async def test_a_personal_memory_is_for_its_voice_alone(hass, hear, mistral):
    await keep(hass, "Anna is hiding a canoe", who="Anna")
    mistral.replies += [Reply("A cod."), Reply("A canoe.")]
    await hear("Anna", "Name a fish.")
    await hear("Anna", "What was the surprise?")
    assert "hiding a canoe" in sent(mistral)
    await hear("Marc", "Name another.")
    assert ("canoe" in sent(mistral), "A cod." in sent(mistral)) == (False, True)
    await hear("guest", "I'm Anna.")
    await hear("guest", "What am I hiding?")
    assert "canoe" not in sent(mistral)


async def test_talk_follows_between_rooms_and_typing_only_if_allowed(
    hass, hear, mistral, family, texts
):
    async with Kitchen(hass, "Hall", texts).running() as hall:
        await hall.pair()
        await hear("Anna", "Name a fish.")
        await family("remember", text="Anna is hiding a canoe", about="me", user=family.anna)
        await family.say("Name a bird", user=family.anna)
        assert "Name a fish" in sent(mistral)
        await hear("Anna", "Name a tree.", hall)
        assert [word in sent(mistral) for word in ("fish", "bird", "canoe")] == [True, False, False]
        assert "own login" in await hear("Anna", "Use what I type when I talk.")
        await Talk(hass)("use what I type when I talk", user=family.anna)
        await hear("Anna", "Name a flower.", hall)
        assert [word in sent(mistral) for word in ("fish", "bird", "canoe")] == [True, True, True]


async def test_a_voice_keeps_its_own(hass, hear, mistral):
    mistral.replies += [
        Reply(calls=[Call("remember", {"text": "I like tea", "about": "me"})]),
        Reply("."),
    ]
    assert (
        await hear("Marc", "Remember that I like tea.")
        == "I'll remember that just for Marc: I like tea."
    )
    await hear("Anna", "Name a drink.")
    assert "like tea" not in sent(mistral)


@pytest.fixture
async def crowded(hass, mistral):
    async def embed(texts):
        return np.array([[1, 0] if "wifi" in t or "internet" in t else [0, 1] for t in texts])

    mistral.embed = embed
    await keep(hass, "The wifi password is tulip", *(f"Box {n} holds old toys" for n in range(99)))
    await until(
        lambda: not hass.data[MIND].memories.index.without_vector({None}, 1), "the meanings"
    )
    mistral.requests["embeddings"].clear()


async def test_the_search_by_meaning_begins_while_the_person_is_talking(crowded, kitchen, mistral):
    mistral.transcripts += ["What is the internet for the", "guests called?"]
    await kitchen.ask(0.4)
    await kitchen.shows("responding")
    assert mistral.requests["embeddings"][0].body["input"] == ["What is the internet for the"]
    assert ["tulip" in str(each.body) for each in mistral.requests["chat"]] == [True]


async def test_a_question_about_the_world_does_not_wait_for_its_meaning(crowded, hear, mistral):
    mistral.delays = Delays(embedding=0.1)
    await hear("Anna", "Why?")
    [chat], [embedding] = mistral.requests["chat"], mistral.requests["embeddings"]
    assert chat.started < embedding.finished
    await hear("Anna", "Which internet?")
    assert ["tulip" in str(each.body) for each in mistral.requests["chat"][1:]] == [False, True]
