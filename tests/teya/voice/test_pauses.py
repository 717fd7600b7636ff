"""When a request is over, and what is done before it surely is."""

import asyncio
from unittest.mock import patch

import pytest
from homeassistant.components import stt
from homeassistant.components.assist_pipeline import async_get_pipeline, async_update_pipeline
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.timer_list import TimerStatus, async_get_timer_list_entity
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_capture_events, async_mock_service

from custom_components.teya.diagnostics import async_get_config_entry_diagnostics
from custom_components.teya.voice import exchange, turn_taking
from demo.processes import until
from tests.standin import Call, Delays, Fault, Reply
from tests.teya.conftest import items
from tests.teya.voice.conftest import conversation_of, spoken
from teya_satellite.reflexes import State


@pytest.fixture(autouse=True)
def no_follow_up(monkeypatch):
    monkeypatch.setattr(turn_taking, "WAIT_FOR_FOLLOW_UP_SECONDS", 1.2)


async def say_with_pause(kitchen, mistral, before, seconds, after):
    mistral.transcripts += [before, after]
    await kitchen.ask(seconds)
    await kitchen.reaches(State.IDLE)


def timers(hass):
    kept = async_get_timer_list_entity(hass, "timer_list.kitchen_timers").timers
    return [each.created_duration.seconds for each in kept if each.status is TimerStatus.ACTIVE]


@pytest.mark.parametrize("pause", [0.25, 1.4])
async def test_a_timer_that_goes_on_is_one_timer(hass, kitchen, mistral, say, pause):
    mistral.delays = Delays(final_transcript=0.3)
    await say_with_pause(
        kitchen, mistral, "Set a timer for ten minutes.", pause, "And thirty seconds."
    )
    assert timers(hass) == [630]
    assert kitchen.said.endswith("10 minutes and 30 seconds.")
    assert "undo" not in kitchen.said.lower()
    await say("undo that", device_id=kitchen.device_id)
    assert await say("undo that", device_id=kitchen.device_id) == "There's nothing to undo."


async def test_a_lone_word_that_means_nothing_yet_is_kept(kitchen, mistral):
    mistral.transcripts += ["What do hedgehogs eat?", "And.", "Owls?"]
    await kitchen.ask(1, 0.25)
    await kitchen.reaches(State.IDLE)
    assert conversation_of(mistral)[-1].lower().endswith("and owls?")


async def test_two_whole_requests_in_a_row_are_both_kept(hass, kitchen, mistral):
    await say_with_pause(
        kitchen, mistral, "Set a timer for ten minutes.", 1, "Add tea to the list."
    )
    assert (timers(hass), await items(hass)) == ([600], ["tea"])


async def test_a_request_that_the_model_has_not_answered_yet_is_not_lost(kitchen, mistral):
    mistral.delays = Delays(first_token=1.5)
    await say_with_pause(kitchen, mistral, "We're out of jam.", 1, "Add tea to the list.")
    assert conversation_of(mistral) == ["We're out of jam add tea to the list."]


async def test_unfinished_words_are_waited_for_in_silence(hass, kitchen, mistral):
    await say_with_pause(kitchen, mistral, "Add milk and.", 1.5, "Eggs to the list.")
    assert [each.lower() for each in await items(hass)] == ["milk", "eggs"]
    assert (mistral.requests["chat"], len(spoken(mistral))) == ([], 1)


async def test_a_prefetch_has_no_effect_and_is_not_asked_for_twice(hass, kitchen, mistral):
    kitchen.sounds_finished = 0.1
    mistral.replies += [
        Reply(calls=[Call("clear_shopping_list", {})]),
        Reply("Hedgehogs eat worms."),
    ]
    await hass.services.async_call(
        "todo", "add_item", {"entity_id": "todo.shopping_list", "item": "tea"}, True
    )
    mistral.transcripts += ["Get rid of that nonsense.", "No, what do hedgehogs eat?"]
    await kitchen.ask(1.2)
    await until(lambda: spoken(mistral), "the first clause")
    assert kitchen.said == ""
    await kitchen.reaches(State.IDLE)
    assert (kitchen.said, spoken(mistral)) == ("Hedgehogs eat worms.", ["Hedgehogs eat worms."])
    assert (len(mistral.requests["chat"]), await items(hass)) == (2, ["tea"])


@pytest.mark.parametrize("stall_seconds", [0, 1.2])
async def test_the_wrong_room_stays_lit(hass, kitchen, mistral, stall_seconds):
    assert await async_setup_component(hass, "light", {})
    registry = er.async_get(hass)
    for room in ("Kitchen", "Hall"):
        area = ar.async_get(hass).async_get_or_create(room)
        light = registry.async_get_or_create("light", "test", room, suggested_object_id=room)
        registry.async_update_entity(light.entity_id, area_id=area.id)
        hass.states.async_set(light.entity_id, "on")
        async_expose_entity(hass, "conversation", light.entity_id, True)
    kitchen.move_to("kitchen")
    calls = async_mock_service(hass, "light", "turn_off")
    mistral.transcripts += ["Turn off the lights.", "In the hall."]
    await kitchen.ask(0.5)
    await until(lambda: len(mistral.transcripts) == 1, "the pause")
    async with kitchen.link_stalled():
        await asyncio.sleep(stall_seconds)
    await kitchen.reaches(State.IDLE)
    assert [call.data["entity_id"] for call in calls] == [["light.hall"]]


async def test_a_deletion_and_a_sentence_trigger_wait_for_their_pause(hass, kitchen, mistral, say):
    automation = {
        "triggers": {"trigger": "conversation", "command": "party time"},
        "actions": {"event": "party"},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    parties = async_capture_events(hass, "party")
    await say("add tea to the list")
    changes = async_capture_events(hass, "shopping_list_updated")
    await say_with_pause(kitchen, mistral, "Party time.", 0.5, "Is over.")
    await say_with_pause(kitchen, mistral, "Clear the shopping list.", 0.5, "Next week.")
    assert (parties, changes) == ([], [])
    assert conversation_of(mistral)[-1] == "Clear the shopping list next week."


async def test_yes_ends_at_once_however_it_sounds(hass, kitchen, mistral):
    kitchen.sounds_finished = 0.0
    mistral.transcripts.append("Yes.")
    await kitchen.ask()
    await kitchen.reaches(State.IDLE)
    [turn] = (await async_get_config_entry_diagnostics(hass, kitchen.entry))["turns"]
    assert turn["committed"] < 1650  # Which a doubtful end would wait for.


async def test_silence_after_the_wake_word_gets_one_yes(kitchen, mistral, monkeypatch):
    monkeypatch.setattr(turn_taking, "WAIT_FOR_REQUEST_SECONDS", 0.5)
    monkeypatch.setattr(turn_taking, "WAIT_FOR_ANSWER_SECONDS", 1.5)
    kitchen.wake()
    await kitchen.reaches(State.LISTENING)
    await kitchen.reaches(State.IDLE)
    assert (kitchen.said, spoken(mistral)) == ("Yes?", [])
    assert [session.audio for session in mistral.requests["stt_realtime"]] == [b""]

    mistral.transcripts.append("What time is it?")
    kitchen.wake()
    await kitchen.reaches(State.FOLLOWING)
    kitchen.talk()
    await until(lambda: "It's" in kitchen.said, "the time")


@pytest.mark.parametrize("slow", [False, True])
async def test_only_a_slow_answer_is_acknowledged(hass, kitchen, mistral, monkeypatch, slow):
    monkeypatch.setattr(exchange, "_SLOW_SECONDS", 1)
    ready = asyncio.Event()
    mistral.replies.append(Reply("Worms.", hold=(0, ready)))
    mistral.transcripts.append("What do hedgehogs eat?")
    await kitchen.ask()
    if slow:
        await until(lambda: kitchen.said, "the acknowledgement")
    ready.set()
    await kitchen.reaches(State.IDLE)
    assert kitchen.said == "One moment. " * slow + "Worms."
    state = hass.states.get("sensor.kitchen_response_time")
    stages = [state.attributes[name] for name in ("transcribed", "committed", "first_text")]
    assert [*stages, int(state.state)] == sorted([*stages, int(state.state)])
    assert (state.attributes["acknowledged"], "hedgehog" in str(state)) == (slow, False)


async def test_a_quick_thanks_cancels_nothing(hass, kitchen, mistral):
    mistral.delays = Delays(first_token=1.5)
    mistral.replies += [Reply(calls=[Call("add_to_shopping_list", {"items": ["jam"]})]), Reply(".")]
    await say_with_pause(kitchen, mistral, "We're out of jam.", 0.5, "Thank you.")
    assert (await items(hass), kitchen.said) == (["jam"], "I've added jam to the shopping list.")


@pytest.mark.parametrize(
    ("after", "left"), [("Where are my shoes?", [600]), ("For the thing, you know.", [])]
)
async def test_what_was_confirmed_is_never_undone_unannounced(hass, kitchen, mistral, after, left):
    mistral.faults["chat"].append(Fault.rate_limited().lasting())
    await say_with_pause(kitchen, mistral, "Set a timer for ten minutes.", 1, after)
    assert (timers(hass), "taken back" in kitchen.said) == (left, not left)


async def test_a_microphone_that_stalls_ends_the_request(hass, kitchen, mistral):
    mistral.transcripts.append("Add tea to the list.")
    await kitchen.ask()
    await until(lambda: kitchen.reflexes._gate.speaking, "speech")
    await asyncio.sleep(0.2)
    kitchen.reflexes._gate.close()
    await kitchen.reaches(State.IDLE)
    assert await items(hass) == ["tea"]


async def test_a_fault_in_looking_ahead_only_costs_time(hass, kitchen, mistral):
    mistral.transcripts.append("Add tea to the list.")
    with patch("custom_components.teya.voice.assistant.async_foresee", side_effect=KeyError):
        await kitchen.ask()
        await kitchen.reaches(State.IDLE)
    assert await items(hass) == ["tea"]


async def test_another_engine_hears_the_whole_request_and_may_fail_on_a_cough(hass, kitchen):
    lengths, answers = [], [None, "Add milk and", "Add milk and eggs to the list"]

    class Engine(stt.SpeechToTextEntity):
        entity_id = "stt.other"
        supported_languages = ("en",)
        supported_formats, supported_codecs = [*stt.AudioFormats], [*stt.AudioCodecs]
        supported_bit_rates, supported_channels = [*stt.AudioBitRates], [*stt.AudioChannels]
        supported_sample_rates = (16000,)

        async def async_process_audio_stream(self, metadata, stream):
            lengths.append(sum([len(chunk) async for chunk in stream]))
            text = answers.pop(0)
            return stt.SpeechResult(text, stt.SpeechResultState("success" if text else "error"))

    await hass.data[stt.DATA_COMPONENT].async_add_entities([Engine()])
    await async_update_pipeline(hass, async_get_pipeline(hass), stt_engine="stt.other")
    await kitchen.ask(0.8, 0.8)
    await kitchen.reaches(State.IDLE)
    assert (await items(hass), lengths[2] > 1.5 * lengths[1]) == (["milk", "eggs"], True)
