import pytest

from tests.standin import Fault
from tests.teya.household import WEDNESDAY

pytestmark = WEDNESDAY

NEWS = "Leo lost his first tooth at school"


async def test_a_conversation_leaves_one_note(home, freezer):
    await home.says(NEWS, "How exciting.")
    await home.says("We are all so proud of him")
    assert await home.texts() == []
    [given] = await home.conversations_end(freezer, "Leo lost a tooth on 10 March")
    assert (NEWS in given, "so proud" in given) == (True, True)
    [memory] = (await home.act("list_memories"))["memories"]
    assert (memory["text"], memory["kind"], memory["about"], memory["asked"]) == (
        "Leo lost a tooth on 10 March",
        "episode",
        None,
        False,
    )
    assert b"first tooth" not in home.on_disk()


async def test_commands_and_small_talk_cost_no_call(home, freezer):
    await home.family.say("add milk to the shopping list")
    await home.family("set_timer", seconds=3000)
    for text in (
        "Hello, how are you?",
        "Good morning Teya",
        "I'm fine, thanks",
        "I love you",
        "Tell me a story about a dragon",
        "What's the capital of France?",
        "how far away is the moon",
        "Guten Morgen, wie geht es dir?",
        "谢谢，晚安",
    ):
        await home.says(text)
    assert await home.conversations_end(freezer, "Something") == []


@pytest.mark.parametrize("note", [None, "", "x" * 201, ["a list"], "..."])
async def test_nothing_or_nonsense_leaves_no_note(home, freezer, note):
    await home.says(NEWS)
    assert len(await home.conversations_end(freezer, note)) == 1
    assert await home.texts() == []


async def test_a_failure_leaves_no_word_in_the_log(home, freezer, mistral, caplog):
    await home.says(NEWS)
    mistral.faults["chat"] += [Fault.rate_limited(), Fault.rate_limited()]
    await home.conversations_end(freezer, "Leo lost a tooth")
    own = [each.getMessage() for each in caplog.records if each.name.startswith("custom_comp")]
    assert (await home.texts(), "tooth" in str(own)) == ([], False)


async def test_a_note_of_what_was_typed_is_personal_whatever_the_model_says(home, freezer):
    await home.says("I have booked a surprise weekend in Rome", user=home.marc)
    await home.conversations_end(freezer, "Marc has booked Rome", for_household=True)
    assert "Rome" not in await home.asks_afresh(user=home.anna)
    assert "Marc has booked Rome" in await home.asks_afresh(user=home.marc)


async def test_dont_remember_this_keeps_nothing(home, freezer):
    anna = {"user": home.anna}
    await home("remember", text="Leo likes peas", **anna)
    await home.asks_afresh(NEWS, **anna)
    await home.family("remember", text="Leo hates peas", **anna)
    reply = await home.family.say("Please don't remember this.", **anna)
    assert reply == "I'll keep nothing from this conversation."
    await home.says("Grandma is in hospital with her hip", **anna)
    assert await home.conversations_end(freezer, "Leo lost a tooth") == []
    assert await home.texts() == ["Leo likes peas"]
    sent = await home.asks_afresh(**anna)
    assert [word for word in ("tooth", "hates", "hospital") if word in sent] == []


async def test_dont_remember_this_can_be_undone(home, freezer):
    await home.says(NEWS)
    await home.family("remember", text="Leo hates peas")
    await home.family.say("forget this conversation")
    await home.family.say("undo that")
    await home.conversations_end(freezer, "Leo lost a tooth")
    assert await home.texts() == ["Leo lost a tooth", "Leo hates peas"]


async def test_what_was_forgotten_stays_out_of_the_note(home, freezer):
    await home("remember", text="Marc is getting a canoe")
    await home.says("We hid the canoe in the garage")
    await home.says(NEWS)
    await home.family("forget", query="canoe")
    await home.says("I should never have bought that canoe for him")
    [given] = await home.conversations_end(freezer, "There is a canoe")
    assert (NEWS in given, "canoe" in given, await home.texts()) == (True, False, [])


async def test_what_was_only_just_said_can_be_forgotten(home, freezer):
    await home.says("I have been offered a job at Siemens", user=home.anna)
    assert (
        await home.family("forget", query="Siemens job", user=home.anna) == "I've forgotten that."
    )
    assert await home.conversations_end(freezer, "Anna may join Siemens") == []
    assert "Siemens" not in await home.asks_afresh(user=home.anna)


async def test_an_unknown_voices_private_matter_is_not_noted(home, freezer):
    await home.says("I have been offered a job at Siemens")
    await home.conversations_end(freezer, "Someone may join Siemens", for_household=False)
    assert await home.texts() == []


async def test_a_late_note_does_not_overrule_what_was_said_since(home, freezer):
    await home.says("Leo loves peas, he ate them all")
    await home("remember", text="Leo doesn't like peas any more")
    await home.conversations_end(freezer, "Leo loves peas now", kind="preference")
    assert await home.texts() == ["Leo doesn't like peas any more"]
    await home.gathers(freezer, "Leo likes peas", kind="preference")
    assert await home.texts() == ["Leo doesn't like peas any more"]
    await home.gathers(freezer, "Leo likes peas now", kind="preference")
    assert await home.texts() == ["Leo likes peas now"]
