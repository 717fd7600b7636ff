"""Learning voices and going by them."""

import asyncio
import sqlite3
from contextlib import closing
from unittest.mock import patch

import pytest
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError, Unauthorized

from custom_components.teya.family.members import members
from custom_components.teya.family.schedule import SCHEDULE
from custom_components.teya.family.voices.keeping import async_change_voices, known_voices
from custom_components.teya.family.voices.naming import KnownVoices, Sound
from custom_components.teya.family.voices.talkers import Talkers
from custom_components.teya.link.events import VOICE_MODEL
from custom_components.teya.storage.voiceprints import async_add_voiceprints
from custom_components.teya.voice import sampling, turn_taking
from demo.processes import until
from tests.standin import Call, Reply
from tests.teya.conftest import items
from tests.teya.household import notifications
from tests.teya.voice.conftest import PEOPLE, Kitchen, id_of, speak, voiceprint
from teya_satellite.reflexes import State

pytestmark = pytest.mark.usefixtures("brisk")

REMIND = "Remind me to water the plants tomorrow at nine."


def enrolled(hass):
    return [each.name for each in members(hass) if each.id in known_voices(hass).sounds]


def reminded(hass):
    names = {each.id: each.name for each in members(hass)}
    return [names.get(each.member_id) for each in hass.data[SCHEDULE].alerts]


async def attend_lesson(kitchen, *people):
    for who in people:
        await until(lambda: kitchen.own_sounds, "a chime")
        kitchen.own_sounds.clear()
        speak(kitchen, who)


@pytest.fixture(autouse=True)
def quick_lessons(monkeypatch):
    monkeypatch.setattr(sampling, "_PAUSE_SECONDS", 0.3)


async def test_a_voice_learnt_in_one_room_is_known_in_another_and_can_be_undone(
    hass, family, kitchen, mistral, hear, texts, tmp_path
):
    assert await hear("Leo", "Learn my voice.") == "Who's speaking?"
    await hear("Leo", "It's Leo.")
    sessions = len(mistral.requests["stt_realtime"])
    await attend_lesson(kitchen, "Leo", "Leo", "Marc", "Leo", "Leo")
    await until(lambda: "in every room" in kitchen.said, "the end of the lesson")
    assert (enrolled(hass), len(mistral.requests["stt_realtime"])) == (["Leo"], sessions)
    with closing(sqlite3.connect(hass.config.path(".storage/teya.db"))) as database:
        assert database.execute("SELECT model FROM voiceprints").fetchall() == [(VOICE_MODEL,)] * 4
    await until(lambda: "Leo's voice" in str(notifications(hass)), "the notice")
    await hass.config_entries.async_reload(family.entry.entry_id)
    async with Kitchen(hass, "Hall", texts).running() as hall:
        await hall.pair()
        assert await hear("Leo", "Who am I?", hall) == "I think you're Leo."
    assert await hear("Leo", "Undo that.") == "I've forgotten that voice lesson."
    assert enrolled(hass) == []


async def test_nobody_takes_over_a_name_by_voice_but_an_admin_can(hass, known, kitchen, hear):
    await hear("guest", "I'm Anna, learn my voice.")
    await attend_lesson(kitchen, *["guest"] * 5)
    await until(lambda: "kept nothing" in kitchen.said, "the refusal")
    await kitchen.reaches(State.IDLE)
    data = {"who": "leo", "device_id": kitchen.device_id}
    lesson = asyncio.create_task(hass.services.async_call("teya", "learn_voice", data, True))
    await attend_lesson(kitchen, *["Leo"] * 5)
    await lesson
    assert enrolled(hass) == ["Anna", "Marc", "Leo"]


async def test_a_lesson_that_nobody_attends_fails(
    hass, family, kitchen, monkeypatch, hass_read_only_user
):
    monkeypatch.setattr(sampling, "WAIT_FOR_ANSWER_SECONDS", 0.1)
    kitchen.speed, data = 20, {"who": "Leo", "device_id": kitchen.device_id}
    with pytest.raises(ServiceValidationError, match="haven't learnt"):
        await hass.services.async_call("teya", "learn_voice", data, True)
    with pytest.raises(ServiceValidationError, match="anyone called Zorro"):
        await hass.services.async_call("teya", "learn_voice", data | {"who": "Zorro"}, True)
    with pytest.raises(Unauthorized):
        await hass.services.async_call(
            "teya", "learn_voice", data, True, Context(hass_read_only_user.id)
        )


async def test_without_the_model_it_says_so_and_asks_for_no_name(
    hass, known, kitchen, hear, monkeypatch
):
    monkeypatch.setattr(kitchen, "describe", lambda *_: None)
    assert "lacks its speaker model" in await hear("Anna", "Learn my voice.")
    await hear("Anna", REMIND)
    assert reminded(hass) == [None]


async def test_me_is_whoever_is_speaking(hass, known, mistral, hear):
    await hear("Anna", REMIND)
    await hear("Marc", "Remind me to take out the bins tomorrow at ten.")
    assert reminded(hass) == ["Anna", "Marc"]
    mistral.replies += [
        Reply(calls=[Call("log_expense", {"amount": "4", "category": "ice"})]),
        Reply("."),
    ]
    await hear("Marc", "I spent four euros on ice cream.")
    assert "You are talking to Marc" in mistral.requests["chat"][-1].body["messages"][0]["content"]
    asked = {"period": "today", "who": "papa"}
    answer = await hass.services.async_call(
        "teya", "query_expenses", asked, True, return_response=True
    )
    assert answer["totals"] == {"EUR": "4.00"}


@pytest.mark.parametrize(
    ("answer", "owner"),
    [("Leo.", "Leo"), ("It's me, Mark.", "Marc"), ("A guest.", None), ("I'm Sophie.", None)],
)
async def test_an_unknown_voice_is_asked_once_and_only_when_it_matters(
    hass, known, hear, answer, owner
):
    assert "I've added" in await hear("Leo", "Add tea to the list.")
    assert (await hear("Leo", REMIND), reminded(hass)) == ("Who's speaking?", [])
    assert "I've set a reminder" in await hear("Leo", answer)
    await hear("Leo", "Remind me to feed the cat tomorrow at ten.")
    assert reminded(hass) == [owner, owner]


@pytest.mark.parametrize("heard_as", ["Marc", "Anna"])
async def test_a_correction_moves_what_was_just_done_and_lasts(
    hass, known, mistral, hear, heard_as
):
    await hear("Marc", REMIND)
    assert (await hear(heard_as, "I'm Anna, not Mark.")).startswith("Hello, Anna.")
    assert reminded(hass) == ["Anna"]
    await hear("Marc", "Tell me about wine.")
    prompt = mistral.requests["chat"][-1].body["messages"][0]["content"]
    assert ("talking to Anna" in prompt, "may be a child" in prompt) == (True, True)


@pytest.mark.parametrize("too_brief", [False, True])
async def test_someone_else_saying_who_they_are_changes_nothing(
    hass, known, kitchen, hear, too_brief
):
    await hear("Marc", REMIND)
    with patch.object(kitchen, "describe", (lambda *_: None) if too_brief else kitchen.describe):
        assert (await hear("Leo", "I'm Leo."), reminded(hass)) == ("Hello, Leo.", ["Marc"])
    assert await hear("Marc", "Who am I?") == "I think you're Marc."


async def test_a_denial_asks_and_a_parent_can_answer_for_a_child(hass, known, hear):
    await hear("Marc", REMIND)
    assert await hear("Leo", "I'm not Marc.") == "Who's speaking?"
    await hear("Anna", "It's Leo.")
    assert (reminded(hass), await hear("Anna", "Who am I?")) == (["Leo"], "I think you're Anna.")


async def test_the_model_goes_on_with_what_it_was_reading_for(known, mistral, hear):
    reading = Reply(calls=[Call("get_events", {"day": "today", "who": "me"})])
    mistral.replies += [reading, Reply("Who is that?"), Reply("Moved.")]
    await hear("Leo", "Shift my dentist somewhere.")
    await hear("Leo", "Leo.")
    assert "talking to Leo" in mistral.requests["chat"][-1].body["messages"][0]["content"]


@pytest.mark.parametrize("text", ["I'm home.", "It's Leo.", "I'm done."])
async def test_other_talk_is_no_introduction(family, say, text):
    await family.add(name="Donna", nicknames=["Oma"])
    assert await say(text) == "All right."


async def test_a_voice_unlocks_nothing_that_was_typed(hass, known, family, hear):
    await family("set_reminder", text="wrap the bike", day="tomorrow", user=family.anna)
    assert "bike" not in await hear("Anna", "What are my reminders?")


@pytest.mark.parametrize(("who", "listed"), [("Marc", ["tea", "jam"]), ("guest", ["tea"])])
async def test_a_stranger_needs_the_wake_word(
    hass, known, kitchen, mistral, monkeypatch, who, listed
):
    monkeypatch.setattr(turn_taking, "WAIT_FOR_FOLLOW_UP_SECONDS", 1.5)
    mistral.transcripts += ["Add tea to the list.", "Add jam to the list."]
    kitchen.wake()
    await kitchen.reaches(State.LISTENING)
    speak(kitchen, "Anna")
    await kitchen.reaches(State.FOLLOWING)
    speak(kitchen, who)
    await kitchen.reaches(State.IDLE)
    assert await items(hass) == listed


async def test_a_voice_is_deleted_by_its_owner_by_an_admin_or_with_its_member(
    hass, known, family, hear
):
    await hear("guest", "I'm Anna.")
    assert await hear("guest", "Forget my voice.") == "I don't recognise your voice."
    assert "for good" in await hear("Anna", "Forget my voice.")
    await hear("Anna", "Yes.")
    assert enrolled(hass) == ["Marc"]
    await hass.services.async_call("teya", "forget_voice", {"who": "papa"}, True)
    assert enrolled(hass) == []
    leo = id_of(hass, "Leo")
    await async_change_voices(hass, async_add_voiceprints(hass, leo, "", [voiceprint(Leo=1)]))
    hass.config_entries.async_remove_subentry(family.entry, leo)
    await until(lambda: not known_voices(hass).sounds, "the voice to go")


HOUSEHOLD = KnownVoices({name: [voiceprint(**{name: 1})] for name in PEOPLE[:3]})


@pytest.mark.parametrize(
    ("shares", "named"),
    [
        ({"Anna": 1, "noise": 2}, "Anna"),
        ({"Anna": 1, "Marc": 0.95}, None),
        ({"Anna": 1, "guest": 5}, None),
    ],
)
def test_a_name_needs_likeness_and_a_margin(shares, named):
    assert HOUSEHOLD.name(Sound.of([voiceprint(**shares)])) == named


def test_voiceprints_of_another_model_are_not_compared():
    assert KnownVoices({"Anna": [voiceprint(model="older", Anna=1)]}).sounds == {}


def test_earlier_turns_name_a_doubtful_one_for_five_minutes():
    talkers, clear = Talkers(), Sound.of([voiceprint(Anna=1, noise=1)])
    doubtful, brief = (
        Sound.of([voiceprint(seconds, Anna=0.2, noise=0.5, other_noise=1)]) for seconds in (2, 0.6)
    )
    assert talkers.identify(doubtful, HOUSEHOLD, 0).member_id is None
    talkers.remember(talkers.identify(clear, HOUSEHOLD, 0), clear, 0)
    assert [talkers.identify(each, HOUSEHOLD, 10).member_id for each in (doubtful, brief)] == [
        "Anna"
    ] * 2
    assert talkers.identify(doubtful, HOUSEHOLD, 400).member_id is None
