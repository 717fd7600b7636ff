import asyncio
from datetime import timedelta
from unittest.mock import patch

import pytest
from homeassistant.components.assist_pipeline import async_get_pipeline, async_update_pipeline
from homeassistant.components.timer_list import TimerItem, TimerStatus
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import device_registry as dr
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util

from custom_components.teya.storage.timers import async_save_timers
from demo.processes import until
from tests.standin import Call, Fault, Reply
from tests.teya.conftest import items
from tests.teya.voice.conftest import spoken
from teya_satellite.reflexes import State

pytestmark = pytest.mark.usefixtures("brisk")


async def converse(kitchen, mistral, words):
    mistral.transcripts.append(words)
    await kitchen.ask()
    await kitchen.reaches(State.IDLE)
    await kitchen.shows("idle")


async def act(hass, kitchen, action, **data):
    return await hass.services.async_call(
        "assist_satellite",
        action,
        {"entity_id": kitchen.entity_id, "preannounce": False} | data,
        blocking=True,
        return_response=action == "ask_question",
    )


async def test_a_reply_is_spoken_once_and_never_cached(hass, kitchen, mistral, tmp_path):
    cached = set((tmp_path / "tts").iterdir())
    await converse(kitchen, mistral, "Add milk to the shopping list.")
    assert await items(hass) == ["milk"]
    assert kitchen.said == "I've added milk to the shopping list."
    assert spoken(mistral) == ["milk to the shopping list."]  # Its opening was at hand.
    await hass.async_block_till_done()
    assert set((tmp_path / "tts").iterdir()) == cached != set()


async def test_a_confirmation_is_spoken_before_the_model_carries_on(kitchen, mistral):
    carry_on = asyncio.Event()
    mistral.replies += [
        Reply(calls=[Call("add_to_shopping_list", {"items": ["jam"]})]),
        Reply("Cows sleep standing.", hold=(0, carry_on)),
    ]
    mistral.transcripts.append("we need jam and a fact")
    await kitchen.ask()
    await until(lambda: kitchen.reply_samples, "the confirmation")
    carry_on.set()
    await kitchen.reaches(State.IDLE)
    assert kitchen.said == "I've added jam to the shopping list. Cows sleep standing."


async def test_a_question_opens_the_microphone_again(kitchen, mistral):
    mistral.transcripts += ["time the roast", "an hour or so"]
    mistral.replies += [Reply("For how long?"), Reply("All right.")]
    await kitchen.ask()
    await until(lambda: kitchen.reflexes.state is State.FOLLOWING, "the follow-up")
    await asyncio.sleep(0.5)
    kitchen.talk()
    await kitchen.reaches(State.IDLE)
    assert kitchen.said == "For how long? All right."


async def test_the_wake_word_cuts_a_reply_short(hass, kitchen, mistral):
    never = asyncio.Event()
    mistral.replies.append(Reply("Once upon a time. There was", hold=(22, never)))
    mistral.transcripts.append("tell me a story")
    await kitchen.ask()
    await until(lambda: kitchen.reply_samples, "the story")
    await converse(kitchen, mistral, "add tea to the list")
    assert await items(hass) == ["tea"]
    await converse(kitchen, mistral, "and now a joke")
    assert len(mistral.requests["chat"]) == 2


async def test_saying_the_wake_word_twice_loses_nothing(hass, kitchen, mistral):
    kitchen.wake()
    await kitchen.shows("listening")
    await converse(kitchen, mistral, "add tea to the list")
    assert await items(hass) == ["tea"]


async def test_stop_is_met_with_silence(kitchen, mistral):
    await converse(kitchen, mistral, "Stop.")
    assert (mistral.requests["chat"], kitchen.reply_samples) == ([], 0)


async def test_a_sentence_trigger_answers(hass, kitchen, mistral):
    automation = {
        "triggers": {"trigger": "conversation", "command": "party time"},
        "actions": {"set_conversation_response": "Let's dance."},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    await converse(kitchen, mistral, "party time")
    assert spoken(mistral) == ["Let's dance."]


async def test_another_agent_can_be_used(hass, kitchen, mistral):
    pipeline = async_get_pipeline(hass)
    await async_update_pipeline(hass, pipeline, conversation_engine="conversation.home_assistant")
    await converse(kitchen, mistral, "set a timer for 5 minutes")
    assert "Timer set for 5 minutes" in kitchen.said
    assert hass.states.get("timer_list.kitchen_timers").state == "1"


@pytest.mark.parametrize("down", [("chat", "tts"), ("chat", "tts", "stt", "stt_realtime")])
async def test_the_reason_is_spoken_with_the_cloud_down(kitchen, mistral, down):
    for endpoint in down:
        mistral.faults[endpoint].append(Fault.rate_limited().lasting())
    await converse(kitchen, mistral, "why is the sky blue")
    assert kitchen.reply_samples > 0
    assert (spoken(mistral), kitchen.own_sounds) == ([], ["chime"])


async def test_the_satellite_apologises_itself_when_speech_fails(hass, kitchen, mistral):
    mistral.faults["tts"].append(Fault.moderation())
    await converse(kitchen, mistral, "add milk to the list")
    assert kitchen.own_sounds == ["chime", "no_voice"]
    await converse(kitchen, mistral, "what is on the list")
    assert kitchen.said.endswith("The shopping list has milk.")


async def test_a_hung_agent_ends_in_a_reason(hass, kitchen, mistral):
    mistral.faults["chat"].append(Fault.hang())
    with patch("custom_components.teya.voice.thinking._QUIET_PIPELINE_SECONDS", 0.5):
        await converse(kitchen, mistral, "why is the sky blue")
    assert kitchen.reply_samples > 0


async def test_the_satellite_says_so_when_the_house_goes_away(hass, kitchen, mistral):
    mistral.faults["chat"].append(Fault.hang())
    mistral.transcripts.append("why is the sky blue")
    await kitchen.ask()
    await kitchen.shows("processing")
    await hass.config_entries.async_reload(kitchen.entry.entry_id)
    await until(lambda: kitchen.own_sounds == ["chime", "no_house"], "the apology")
    await kitchen.shows("idle")
    await converse(kitchen, mistral, "add milk to the list")
    assert await items(hass) == ["milk"]


async def test_a_timer_rings_by_name_and_stopping_it_spares_the_others(hass, kitchen, mistral, say):
    [device] = dr.async_entries_for_config_entry(dr.async_get(hass), kitchen.entry.entry_id)
    await say("set a roast timer for 50 minutes", device_id=device.id)
    await say("set an egg timer for 1 second", device_id=device.id)
    await until(lambda: kitchen.own_sounds.count("ring") == 2, "it to keep ringing")
    assert spoken(mistral) == ["The egg timer is done."]
    await converse(kitchen, mistral, "stop the timer")
    assert hass.states.get("timer_list.kitchen_timers").state == "1"
    assert kitchen.own_sounds[-1] == "chime"
    await converse(kitchen, mistral, "stop the timer")
    assert spoken(mistral)[-1] == "The roast timer is cancelled."


async def test_a_timer_whose_satellite_is_gone_becomes_a_notification(hass, kitchen, say):
    [device] = dr.async_entries_for_config_entry(dr.async_get(hass), kitchen.entry.entry_id)
    await kitchen.stop()
    with patch("custom_components.teya.voice.reach._WAIT_FOR_SATELLITE_SECONDS", 0.1):
        await say("set an egg timer for 1 second", device_id=device.id)
        [note] = (await until(lambda: hass.data.get("persistent_notification"), "it")).values()
    assert note["message"] == "The egg timer is done."


@pytest.mark.parametrize(("minutes_down", "rings"), [(8, True), (300, False)])
async def test_a_timer_that_fell_due_meanwhile_says_it_is_late(
    hass, kitchen, mistral, minutes_down, rings
):
    earlier = dt_util.utcnow() - timedelta(minutes=minutes_down)
    timer = TimerItem("id", "egg", TimerStatus.ACTIVE, timedelta(minutes=5), earlier)
    timer.finishes_at = earlier + timer.created_duration
    await hass.config_entries.async_unload(kitchen.entry.entry_id)
    await async_save_timers(hass, kitchen.entry.entry_id, [timer])
    await hass.config_entries.async_setup(kitchen.entry.entry_id)
    if rings:
        await until(lambda: len(spoken(mistral)) == 2 and "ring" in kitchen.own_sounds, "it")
        assert "The egg timer was done 3 minutes ago." in spoken(mistral)
    else:
        [note] = (await until(lambda: hass.data.get("persistent_notification"), "it")).values()
        assert "4 hours and 55 minutes ago" in note["message"]
        assert kitchen.own_sounds == []


async def test_announce_returns_when_it_has_been_heard(hass, kitchen, mistral):
    await act(hass, kitchen, "announce", message="Dinner is ready.")
    assert spoken(mistral) == ["Dinner is ready."]
    assert kitchen.reply_samples > 0
    assert kitchen.mouth.quiet


async def test_an_announcement_waits_for_a_request_in_progress(hass, kitchen, mistral):
    mistral.transcripts.append("add tea to the list")
    await kitchen.ask()
    await kitchen.shows("listening")
    await act(hass, kitchen, "announce", message="Washing done.")
    assert kitchen.said == "I've added tea to the shopping list. Washing done."


async def test_a_sentence_trigger_can_announce_without_waiting_for_itself(hass, kitchen, mistral):
    ask = {"action": "assist_satellite.announce", "target": {"entity_id": kitchen.entity_id}}
    automation = {
        "triggers": {"trigger": "conversation", "command": "party time"},
        "actions": ask | {"data": {"message": "Music on.", "preannounce": False}},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    mistral.transcripts.append("party time")
    await kitchen.ask()
    await until(lambda: kitchen.reply_samples, "the announcement", 8)
    assert spoken(mistral) == ["Music on."]
    await kitchen.reaches(State.IDLE)


async def test_the_wake_word_ends_a_question_and_begins_a_request(hass, kitchen, mistral):
    question = "What would everybody like to have for dinner this evening?"
    asking = asyncio.create_task(act(hass, kitchen, "ask_question", question=question))
    await until(lambda: kitchen.reply_samples, "the question")
    await converse(kitchen, mistral, "add tea to the list")
    with pytest.raises(HomeAssistantError, match="wake word"):
        await asking
    assert await items(hass) == ["tea"]


async def test_announce_reports_audio_that_cannot_be_had(hass, kitchen, mistral):
    with pytest.raises(HomeAssistantError, match="could not be fetched"):
        await act(hass, kitchen, "announce", media_id=f"{mistral.url}/missing.mp3")
    mistral.rejections.clear()
    await act(hass, kitchen, "announce", message="Still here.", preannounce=True)
    assert kitchen.reply_samples > 0


async def test_start_conversation_gives_the_model_its_opening(hass, kitchen, mistral):
    mistral.transcripts.append("yes please")
    await act(
        hass,
        kitchen,
        "start_conversation",
        start_message="Lights off?",
        extra_system_prompt="It is late.",
    )
    await kitchen.reaches(State.LISTENING)
    await kitchen.shows("listening")
    kitchen.talk()
    await kitchen.reaches(State.IDLE)
    system, *rest = [each["content"] for each in mistral.requests["chat"][0].body["messages"]]
    assert system.endswith("It is late.")
    assert rest == ["Lights off?", "yes please"]


async def test_ask_question_returns_the_answer(hass, kitchen, mistral):
    mistral.transcripts.append("Pizza!")
    answers = [{"id": "food", "sentences": ["pizza"]}]
    asking = asyncio.create_task(
        act(hass, kitchen, "ask_question", question="Dinner?", answers=answers)
    )
    await kitchen.reaches(State.LISTENING)
    kitchen.talk()
    assert (await asking)["id"] == "food"
    await kitchen.reaches(State.IDLE)
    assert mistral.requests["chat"] == []


async def test_ask_question_ends_when_the_satellite_does(hass, kitchen):
    asking = asyncio.create_task(act(hass, kitchen, "ask_question", question="Dinner?"))
    await kitchen.reaches(State.LISTENING)
    await kitchen.stop()
    with pytest.raises(HomeAssistantError):
        await asking
