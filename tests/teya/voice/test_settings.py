"""A satellite's settings in Home Assistant, "stop", and wakes that were in doubt."""

import pytest
from homeassistant.exceptions import HomeAssistantError

from custom_components.teya.voice import turn_taking
from custom_components.teya.voice.second_opinion import Verdict, judge_wake
from demo.processes import until
from tests.teya.conftest import items
from tests.teya.voice.conftest import WORDS
from teya_satellite.link.events import Settings
from teya_satellite.reflexes import State

pytestmark = pytest.mark.usefixtures("brisk")

CHANGES = {
    "select.kitchen_wake_word": ("select_option", {"option": "computer"}, "computer"),
    "select.kitchen_wake_word_sensitivity": ("select_option", {"option": "high"}, "high"),
    "number.kitchen_volume": ("set_value", {"value": 40}, "40"),
    "switch.kitchen_mute": ("turn_on", {}, "on"),
}


async def test_settings_reach_the_satellite_and_come_back_from_it(hass, kitchen):
    def states():
        return [hass.states.get(each).state for each in CHANGES]

    await until(lambda: states() == ["hey_teya", "normal", "100", "off"], "the defaults")
    for entity_id, (action, data, _) in CHANGES.items():
        await hass.services.async_call(
            entity_id.split(".")[0], action, {"entity_id": entity_id, **data}, True
        )
    wanted = Settings(["computer"], "high", 40, muted=True)
    await until(lambda: kitchen.switch.settings == wanted, "the satellite")
    await kitchen.stop()
    await until(lambda: states() == ["unavailable"] * 4, "the outage")
    with pytest.raises(HomeAssistantError):
        await kitchen.entry.runtime_data.change(muted=False)
    await kitchen.start()
    await until(lambda: states() == [each[2] for each in CHANGES.values()], "the settings")


async def test_after_stop_the_timer_that_rang_is_gone(hass, kitchen, say):
    await say("set a timer for 1 second", device_id=kitchen.device_id)
    await until(lambda: "ring" in kitchen.own_sounds, "the ring")
    kitchen.reflexes._on_stop()
    timers = hass.data["timer_list"].get_entity("timer_list.kitchen_timers")
    await until(lambda: not timers.timers, "the timer to go")


async def wake_in_doubt(kitchen, mistral, transcript):
    mistral.transcripts.append(transcript)
    kitchen.wake()
    await kitchen.reaches(State.LISTENING)
    kitchen.switch.doubted_sound = WORDS.tobytes()
    await until(lambda: not mistral.transcripts, "the second opinion")


@pytest.mark.parametrize(
    ("heard", "then", "said", "overheard"),
    [
        ("Hey, Taylor.", "Why is the sky blue?", "All right.", [False]),
        ("Okay.", "Why is the sky blue?", "All right.", [True]),
        ("and so the minister went", "To the south of France.", "", []),
        ("and so the minister went", None, "", []),
        ("Hey there.", None, "Yes?", []),
    ],
)
async def test_the_transcript_of_a_doubtful_wake_decides(
    kitchen, mistral, monkeypatch, heard, then, said, overheard
):
    monkeypatch.setattr(turn_taking, "WAIT_FOR_ANSWER_SECONDS", 1)
    await wake_in_doubt(kitchen, mistral, heard)
    if then:
        mistral.transcripts.append(then)
        kitchen.talk()
    await kitchen.reaches(State.IDLE)
    prompts = [each.body["messages"][0]["content"] for each in mistral.requests["chat"]]
    assert (kitchen.said, ["without your wake word" in each for each in prompts]) == (
        said,
        overheard,
    )


async def test_an_everyday_sentence_outweighs_the_transcript(hass, kitchen, mistral):
    await wake_in_doubt(kitchen, mistral, "so we went up north")
    mistral.transcripts.append("Add tea to the list.")
    kitchen.talk()
    await kitchen.reaches(State.IDLE)
    assert await items(hass) == ["tea"]


@pytest.mark.parametrize(
    "heard",
    ["Hey Taya, add", "not now Leo. Hey, Tia!", "ну всё хватит, хей Тея", "so I said hate a ya"],
)
def test_a_misspelt_wake_word_is_still_real(heard):
    assert judge_wake(heard, "hey_teya") is Verdict.REAL
