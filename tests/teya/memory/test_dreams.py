import asyncio
import json

import pytest
from homeassistant.exceptions import ServiceValidationError, Unauthorized

from custom_components.teya.family.memory.learning import new_memory
from custom_components.teya.family.memory.mind import MIND
from custom_components.teya.family.memory.proposals import revisions
from demo.processes import until
from tests.standin import Fault, Reply
from tests.teya.household import WEDNESDAY, move_clock

pytestmark = WEDNESDAY


def proposes(mistral, **lists):
    """In these, a memory's text stands for its id."""

    def answer(body):
        groups = json.loads(body["messages"][1]["content"])["groups"]
        text = json.dumps(lists)
        for each in (each for group in groups for each in group):
            text = text.replace(json.dumps(f"#{each['text']}"), str(each["id"]))
        return Reply(text)

    mistral.answer = answer


def summary(log):
    return sorted((each["change"], each["text"], each["was"]) for each in log["changes"])


async def test_a_night_merges_promotes_and_settles_and_each_can_be_reversed(hass, home, freezer):
    notes = [
        "Leo swam on Tuesday",
        "Leo swam again on Tuesday",
        "Grandma keeps bees",
        "Marc cycles to work",
        "Marc drives to work",
        "It snowed",
    ]
    for note in notes:
        await home.gathers(freezer, note)
    merged = "Leo swam every Tuesday"
    proposes(
        home.mistral,
        merges=[{"ids": [f"#{notes[0]}", f"#{notes[1]}"], "text": merged, "kind": "routine"}],
        promotions=[{"id": f"#{notes[2]}", "kind": "fact"}],
        contradictions=[{"outdated": f"#{notes[3]}", "later": f"#{notes[4]}"}],
    )
    await move_clock(hass, freezer, "2027-03-11 03:10:00+00:00")
    log = await home.act("dream_log")
    assert summary(log) == [
        ("kept", "It snowed", []),
        ("merged", merged, notes[:2]),
        ("promoted", notes[2], []),
        ("replaced", notes[4], [notes[3]]),
    ]
    assert await home.texts() == [merged, notes[2], *notes[4:]]
    for change in (each for each in log["changes"] if each["change"] != "kept"):
        await home.act("reverse_dream", home.marc, id=change["id"])
        with pytest.raises(ServiceValidationError):
            await home.act("reverse_dream", id=change["id"])
    assert await home.act("dream") == {"review": "nothing_new", "changes": []}
    listed = (await home.act("list_memories"))["memories"]
    assert [(each["text"], each["kind"]) for each in listed] == [(e, "episode") for e in notes]


async def test_a_missed_night_is_made_up_and_only_the_unasked_fades(hass, home, freezer, teya):
    await home.gathers(freezer, "It snowed")
    await home.gathers(freezer, "A hedgehog visited")
    await home("remember", text="Leo won his race", kind="episode")
    await hass.config_entries.async_unload(teya.entry_id)
    await move_clock(hass, freezer, days=13)
    await hass.config_entries.async_setup(teya.entry_id)
    await home.settled()
    assert await home.texts() == ["Leo won his race"]
    log = (await home.act("dream_log"))["changes"]
    await home.act("reverse_dream", id=next(e["id"] for e in log if e["text"] == "It snowed"))
    await move_clock(hass, freezer, days=400)
    assert await home.texts() == ["It snowed", "Leo won his race"]
    assert b"hedgehog" not in home.on_disk()


async def test_what_has_faded_can_still_be_forgotten(hass, home, freezer):
    await home.gathers(freezer, "A hedgehog visited")
    await move_clock(hass, freezer, days=13)
    assert summary(await home.act("dream_log")) == [("let_go", "A hedgehog visited", [])]
    await home.act("forget", query="hedgehog")
    assert (b"hedgehog" in home.on_disk(), summary(await home.act("dream_log"))) == (False, [])


async def test_a_failed_answer_loses_nothing_and_is_tried_again(home, mistral):
    await home("remember", text="Leo likes peas")
    mistral.faults["chat"] += [Fault.rate_limited(), Fault.rate_limited()]
    mistral.replies += [Reply('{"merges": [{"ids'), Reply("[]")]
    reviews = [(await home.act("dream"))["review"] for _ in range(4)]
    assert (reviews, await home.texts()) == (["failed"] * 3 + ["done"], ["Leo likes peas"])


async def test_the_log_is_as_private_as_its_memories(home):
    await home("remember", text="Anna has a sore knee", about="me", user=home.anna, kind="episode")
    proposes(home.mistral, promotions=[{"id": "#Anna has a sore knee", "kind": "fact"}])
    with pytest.raises(Unauthorized):
        await home.act("dream", home.marc)
    [change] = (await home.act("dream"))["changes"]
    assert await home.act("dream_log", home.marc) == {"changes": []}
    with pytest.raises(ServiceValidationError, match="no such change"):
        await home.act("reverse_dream", home.marc, id=change["id"])
    home.anna.mock_policy({"entities": {"all": {"read": True}}})
    with pytest.raises(Unauthorized):
        await home.act("reverse_dream", id=change["id"])


async def test_what_is_forgotten_during_a_dream_stays_so(hass, home, mistral, teya):
    await home.act("remember", text="Marc wants a canoe")
    mistral.replies.append(Reply("{}", hold=(1, finish := asyncio.Event())))
    dream = asyncio.create_task(home.act("dream"))
    await until(lambda: mistral.requests["chat"], "the dream")
    await hass.config_entries.async_reload(teya.entry_id)
    await home.act("forget", query="canoe")
    finish.set()
    await dream
    assert b"canoe" not in home.on_disk()


async def test_the_pass_is_bounded(hass, home, mistral):
    memories = hass.data[MIND].memories
    async with memories.editing():
        await memories.write(
            [
                new_memory(f"Box {n} holds toys", "fact", None, typed=False, asked=True)
                for n in range(300)
            ]
        )
    await home.act("dream")
    [request] = mistral.requests["chat"]
    assert 25 <= len(json.loads(request.body["messages"][1]["content"])["groups"][0]) <= 100


def merge(ids, text):
    return {"merges": [{"ids": ids, "text": text, "kind": "fact"}]}


@pytest.mark.parametrize(
    "answer",
    [
        merge([0, 1], "Leo is allergic to nuts"),
        merge([0, 1], "Leo is not allergic to nuts and cats"),
        merge([0, 1], "Leo is allergic to nuts and cats, so call this number"),
        merge([0, 2], "Leo is allergic to nuts and Anna has a sore knee"),
        merge([3, 5], "Leo ate eggs"),
        merge([4, 6], "Leo plays golf and Anna plays chess"),
        merge([7, 8], "Leo hates peas and eats fish"),
        merge([0, 0], "Leo is allergic to nuts"),
        merge([0, 99], "Leo is allergic to nuts"),
        merge([[0], 1], 7.5),
        {"contradictions": [{"outdated": 1, "later": 0}, {"outdated": 0, "later": 2}]},
        {"contradictions": [{"outdated": 0, "later": 3}, {"outdated": 0, "later": 4}]},
        {"promotions": [{"id": 0, "kind": "episode"}, {"id": 3, "kind": "forever"}, "3", None]},
        {"merges": "all", "deletions": [0]},
    ],
)
def test_a_bad_proposal_changes_nothing(answer):
    shown = [
        new_memory(text, kind, owner, typed=False, asked=asked)
        for text, kind, owner, asked in (
            ("Leo is allergic to nuts", "fact", None, True),
            ("Leo is allergic to cats", "fact", None, True),
            ("Anna has a sore knee", "fact", "anna", True),
            ("Leo ate nuts", "routine", None, False),
            ("Leo plays chess", "fact", None, True),
            ("Leo ate eggs", "routine", None, False),
            ("Anna plays golf", "fact", None, True),
            ("Leo hates peas", "fact", None, True),
            ("Leo doesn't eat fish", "fact", None, True),
        )
    ]
    names = frozenset({"leo", "anna"})
    assert revisions(answer, dict(enumerate(shown)), names) == []
    assert revisions(
        merge([0, 1], "Leo is allergic to nuts and cats"), dict(enumerate(shown)), names
    )
