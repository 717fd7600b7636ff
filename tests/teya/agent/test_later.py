import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.teya.household import WEDNESDAY, move_clock

pytestmark = WEDNESDAY

SET = "a command, turn off the desk, today, Wednesday, March 10, at 10:05 AM."


@pytest.fixture
def turned_off(hass, family):
    hass.states.async_set("light.desk", "on", {"friendly_name": "Desk"})
    return async_mock_service(hass, "light", "turn_off")


async def test_a_command_waits_and_outlasts_a_restart(hass, family, say, freezer, turned_off):
    assert await say("turn off the desk in 5 minutes", user=family.anna) == f"I've set {SET}"
    await hass.config_entries.async_reload(family.entry.entry_id)
    await move_clock(hass, freezer, minutes=4)
    assert turned_off == []
    await move_clock(hass, freezer, minutes=1)
    assert [call.context.user_id for call in turned_off] == [family.anna.id]
    assert (family.mistral.requests["chat"], family.messages("anna")) == ([], [])


async def test_it_can_be_taken_back(hass, say, freezer, turned_off):
    await say("turn off the desk in 5 minutes")
    assert await say("undo that") == f"I've cancelled {SET}"
    await move_clock(hass, freezer, minutes=5)
    assert turned_off == []


async def test_one_that_is_long_overdue_is_reported_instead(hass, family, say, freezer, turned_off):
    await say("turn off the desk in 5 minutes")
    await move_clock(hass, freezer, hours=3)
    assert turned_off == []
    assert family.messages("anna") == [
        "I didn't carry this out today, Wednesday, March 10, at 10:05 AM: turn off the desk."
    ]


async def test_a_door_is_refused_at_once_and_anything_unknown_goes_to_the_model(hass, family, say):
    hass.states.async_set("cover.gate", "closed", {"friendly_name": "Gate", "device_class": "gate"})
    assert (await say("open the gate in 5 minutes")).startswith("I won't open")
    assert await say("stop worrying in 5 minutes") == "All right."
    assert "didn't get the details" in await family(
        "run_later", command="what time is it", in_seconds=5
    )
    assert await family("read_reminders") == "No reminder is set."
