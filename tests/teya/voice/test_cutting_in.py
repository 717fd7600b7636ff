"""Speech over a reply and after it, and the history that is left."""

import asyncio
from unittest.mock import patch

import pytest
from homeassistant.components.todo.const import DATA_COMPONENT

from custom_components.teya.voice import turn_taking
from demo.processes import until
from tests.standin import Call, Delays, Fault, Reply
from tests.teya.conftest import items
from tests.teya.voice.conftest import WORDS, Kitchen, conversation_of
from tests.teya.voice.test_conversation import act
from teya_satellite.reflexes import State

STORY = "One two three four five six seven eight nine ten. Red green blue pink grey brown gold."


@pytest.fixture(autouse=True)
def short_windows(monkeypatch):
    monkeypatch.setattr(turn_taking, "CONTINUES_WITHIN_SECONDS", 0.1)
    monkeypatch.setattr(turn_taking, "WAIT_FOR_FOLLOW_UP_SECONDS", 1)


async def cut_in(kitchen, mistral, words, after_seconds=1.0):
    await until(lambda: kitchen.mouth.position > after_seconds, "the reply")
    mistral.transcripts.append(words)
    kitchen.talk()


async def follow_up(kitchen, mistral, words):
    await kitchen.reaches(State.FOLLOWING)
    mistral.transcripts.append(words)
    kitchen.talk()
    await kitchen.reaches(State.LISTENING)


async def begin(kitchen, mistral, *replies, words="Tell me a story.", speed=1):
    kitchen.speed = speed
    mistral.replies += replies
    mistral.transcripts.append(words)
    await kitchen.ask()


@pytest.mark.parametrize("still_writing", [False, True])
async def test_words_stop_a_reply_and_the_history_ends_there(kitchen, mistral, still_writing):
    await begin(
        kitchen, mistral, Reply(STORY, hold=(55, asyncio.Event()) if still_writing else None)
    )
    await cut_in(kitchen, mistral, "Make it a shorter tale.")
    await until(lambda: kitchen.mouth.ducked, "ducking")
    played = 0

    def hushed():
        nonlocal played
        played = max(played, kitchen.mouth.position)
        return kitchen.mouth.position == 0

    await until(hushed, "silence")
    await kitchen.reaches(State.IDLE)
    request, told, next_request = conversation_of(mistral)
    assert (request, next_request) == ("Tell me a story.", "Make it a shorter tale.")
    assert told == STORY[: len(told) - 1] + "…"
    assert abs(len(told.split()) - len(STORY[: int(played / 0.06)].split())) <= 1
    assert kitchen.said.endswith("All right.")


@pytest.mark.parametrize("sound", ["", "Mm-hm.", "Leo, shoes on!", "Three four five."])
async def test_what_is_not_for_teya_lets_it_carry_on(family, kitchen, mistral, sound):
    await begin(kitchen, mistral, Reply(STORY[:49]))
    await cut_in(kitchen, mistral, sound, 0.6)
    await until(lambda: kitchen.mouth.ducked, "ducking")
    await until(lambda: not kitchen.mouth.ducked and kitchen.mouth.position > 2.5, "the rest")
    await kitchen.reaches(State.IDLE)
    assert len(mistral.requests["chat"]) == 1


async def test_stop_ends_the_reply_and_the_conversation(kitchen, mistral):
    await begin(kitchen, mistral, Reply(STORY * 3))
    await cut_in(kitchen, mistral, "Stop.", 0.3)
    await kitchen.reaches(State.IDLE)
    assert (len(mistral.requests["chat"]), kitchen.mouth.quiet) == (1, True)


async def test_a_write_that_the_wake_word_cuts_off_is_in_the_history(hass, kitchen, mistral):
    entity = hass.data[DATA_COMPONENT].get_entity("todo.shopping_list")
    create, begun = entity.async_create_todo_item, asyncio.Event()

    async def slowly(item):
        begun.set()
        await asyncio.sleep(0.5)
        await create(item)

    with patch.object(entity, "async_create_todo_item", slowly):
        await begin(
            kitchen,
            mistral,
            Reply(calls=[Call("add_to_shopping_list", {"items": ["jam"]})]),
            speed=4,
        )
        await begun.wait()
        await begin(kitchen, mistral, words="Did that work?", speed=4)
        await kitchen.reaches(State.IDLE)
    messages = mistral.requests["chat"][-1].body["messages"][1:]
    assert [each["role"] for each in messages] == ["user", "assistant", "tool", "assistant", "user"]
    assert "added jam" in messages[2]["content"]
    assert "confirmation_not_heard" in messages[2]["content"]
    assert "Error" not in str(messages)
    assert (await items(hass), kitchen.said) == (["jam"], "All right.")


async def test_a_timer_that_was_never_confirmed_is_not_doubled(hass, kitchen, mistral):
    mistral.faults["tts"].append(Fault.hang())
    with patch("custom_components.teya.voice.reading.Reading._cut", lambda _, clause: [clause]):
        await begin(kitchen, mistral, words="Set a timer for ten minutes.", speed=4)
        await until(lambda: mistral.requests["tts"], "the confirmation that hangs")
        await begin(kitchen, mistral, words="Set a timer for ten minutes.", speed=4)
        await kitchen.reaches(State.IDLE)
    assert kitchen.said.startswith("I had already done that.")
    assert hass.states.get("timer_list.kitchen_timers").state == "1"


@pytest.mark.parametrize(("after_seconds", "left"), [(1.8, 5), (2.7, 0)])
async def test_a_yes_counts_only_once_the_question_has_begun(
    hass, kitchen, mistral, say, after_seconds, left
):
    await say("add ham, tea, jam, oil and rice to the list")
    mistral.delays = Delays(final_transcript=0.3)
    await begin(kitchen, mistral, words="Clear the shopping list.")
    await cut_in(kitchen, mistral, "Yes.", after_seconds)
    await until(lambda: not mistral.transcripts and not kitchen._speech, "the yes")
    await asyncio.sleep(1.5)
    assert len(await items(hass)) == left


async def test_a_follow_up_needs_no_wake_word_and_thanks_ends_it(hass, kitchen, mistral):
    await begin(kitchen, mistral, words="Add tea to the list.", speed=4)
    await follow_up(kitchen, mistral, "Add jam to the list.")
    await follow_up(kitchen, mistral, "Great, thanks.")
    await kitchen.reaches(State.IDLE)
    assert (await items(hass), mistral.requests["chat"]) == (["tea", "jam"], [])
    assert kitchen.own_sounds == ["chime"]


async def test_talk_that_the_model_ignores_is_met_with_silence_and_forgotten(kitchen, mistral):
    await begin(
        kitchen, mistral, Reply("Worms."), Reply("."), words="What do hedgehogs eat?", speed=4
    )
    await follow_up(kitchen, mistral, "Did you see my keys?")
    await kitchen.reaches(State.IDLE)
    prompts = [each.body["messages"][0]["content"] for each in mistral.requests["chat"]]
    assert ["without your wake word" in each for each in prompts] == [False, True]
    assert kitchen.said == "Worms."
    await begin(kitchen, mistral, words="And owls?", speed=4)
    await kitchen.reaches(State.IDLE)
    assert conversation_of(mistral) == ["What do hedgehogs eat?", "Worms.", "And owls?"]


async def test_a_television_cannot_keep_the_conversation_open(kitchen, mistral, monkeypatch):
    monkeypatch.setattr(turn_taking, "MAX_FOLLOW_UPS", 2)
    mistral.answer = lambda _: Reply("Is that really what happened over there?")
    await begin(kitchen, mistral, speed=2)
    for _ in range(2):
        await follow_up(kitchen, mistral, "More news from abroad.")
    await kitchen.reaches(State.FINISHING)
    await cut_in(kitchen, mistral, "Sport is coming up.", 0)
    await kitchen.reaches(State.IDLE)
    assert len(mistral.requests["chat"]) == 3


async def test_an_announcement_does_not_wait_for_a_follow_up(hass, kitchen, mistral, monkeypatch):
    monkeypatch.setattr(turn_taking, "WAIT_FOR_FOLLOW_UP_SECONDS", 600)
    await begin(kitchen, mistral, speed=4)
    await kitchen.reaches(State.FOLLOWING)
    await asyncio.wait_for(act(hass, kitchen, "announce", message="Washing done."), 10)
    assert kitchen.said == "All right. Washing done."


@pytest.mark.parametrize("best", ["kitchen", "hall"])
async def test_the_room_that_heard_best_answers(hass, kitchen, mistral, texts, best):
    async with Kitchen(hass, "Hall", texts).running() as hall:
        await hall.pair()
        rooms = {"kitchen": kitchen, "hall": hall}
        for name, room in rooms.items():
            room.talk(samples=WORDS // (1 if name == best else 4))
        await until(lambda: not hall._speech, "the wake word")
        mistral.transcripts.append("Set a timer for 5 minutes.")
        for room in rooms.values():
            await room.ask()
        await until(lambda: rooms[best].said, "the answer")
        for room in rooms.values():
            await room.reaches(State.IDLE)
        for name, room in rooms.items():
            timers = hass.states.get(f"timer_list.{name}_timers").state
            assert (timers, bool(room.said)) == (("1", True) if name == best else ("0", False))


async def test_it_answers_in_the_language_spoken_with_that_voice(hass, family, kitchen, mistral):
    await family.add(name="Oma", language="de")
    await begin(kitchen, mistral, words="Stelle einen Timer für fünf Minuten.", speed=4)
    await follow_up(kitchen, mistral, "Add tea to the shopping list.")
    await kitchen.reaches(State.IDLE)
    assert kitchen.said == "Timer gestellt: 5 Minuten. I've added tea to the shopping list."
    languages = {voice["id"]: voice["languages"][0][:2] for voice in mistral.voices}
    voices = {
        each.body["input"]: languages[each.body["voice_id"]] for each in mistral.requests["tts"]
    }
    assert (voices["Timer gestellt: 5 Minuten."], voices["tea to the shopping list."]) == (
        "de",
        "en",
    )
    assert "language" not in mistral.requests["stt_realtime"][0].body


async def test_batch_takes_over_when_the_realtime_session_breaks(hass, kitchen, mistral):
    mistral.faults["stt_realtime"].append(Fault.rate_limited().lasting())
    await begin(kitchen, mistral, words="Add tea to the list.", speed=4)
    await follow_up(kitchen, mistral, "Add jam to the list.")
    await kitchen.reaches(State.IDLE)
    assert await items(hass) == ["tea", "jam"]


async def test_an_okay_to_an_announcement_deletes_nothing(hass, kitchen, mistral, say, monkeypatch):
    monkeypatch.setattr(turn_taking, "WAIT_FOR_ANSWER_SECONDS", 0.3)
    await say("add ham, tea, jam, oil and rice to the list")
    await begin(kitchen, mistral, words="Clear the shopping list.", speed=4)
    await until(lambda: kitchen.said, "the question")
    await act(hass, kitchen, "announce", message="Washing done.")
    await begin(kitchen, mistral, words="Okay.", speed=4)
    await kitchen.reaches(State.IDLE)
    assert len(await items(hass)) == 5


async def test_a_room_in_mid_reply_leaves_a_request_to_the_room_that_woke(
    hass, kitchen, mistral, texts
):
    async with Kitchen(hass, "Hall", texts).running() as hall:
        await hall.pair()
        await begin(kitchen, mistral, Reply(STORY), speed=2)
        await cut_in(kitchen, mistral, "Hey Teya.", 0.2)
        await until(lambda: not mistral.transcripts, "the wake word")
        mistral.transcripts += ["Set a timer for 5 minutes."] * 2
        await hall.ask()
        kitchen.talk()
        for room in (hall, kitchen):
            await room.reaches(State.IDLE)
        timers = [
            hass.states.get(f"timer_list.{name}_timers").state for name in ("kitchen", "hall")
        ]
        assert timers == ["0", "1"]
