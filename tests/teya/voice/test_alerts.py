"""Alarms and reminders on the real satellite."""

import asyncio
from datetime import timedelta
from unittest.mock import patch

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.util import dt as dt_util

from demo.processes import until
from tests.teya.household import notifications
from tests.teya.voice.conftest import spoken
from tests.teya.voice.test_conversation import act, converse
from teya_satellite.reflexes import State

pytestmark = pytest.mark.usefixtures("brisk")

BINS = "Reminder for Marc: bins."
PATIENCE = "custom_components.teya.family.reminders.delivering.ANSWER_SECONDS"


@pytest.fixture
def device(hass, kitchen):
    [device] = dr.async_entries_for_config_entry(dr.async_get(hass), kitchen.entry.entry_id)
    return device.id


async def delivered(hass):
    def busy():
        return any(task.get_name() == "Teya alert" for task in asyncio.all_tasks())

    await until(lambda: not busy(), "the delivery to end", 20)


@pytest.mark.parametrize(("answer", "on_phone"), [("Okay.", []), ("Add beer to the list.", [BINS])])
async def test_a_reminder_listens_for_an_okay_and_for_nothing_else(
    hass, family, kitchen, device, mistral, tmp_path, answer, on_phone
):
    cached = set((tmp_path / "tts").iterdir())
    with patch(PATIENCE, 0.1):
        await family("set_reminder", text="bins", who="Marc", in_seconds=1, device_id=device)
        mistral.transcripts.append(answer)
        await kitchen.reaches(State.LISTENING)
        kitchen.talk()
        await delivered(hass)
    assert (spoken(mistral), family.messages("marc")) == ([BINS], on_phone)
    assert hass.states.get("todo.shopping_list").state == "0"
    assert set((tmp_path / "tts").iterdir()) == cached
    await kitchen.shows("idle")


async def test_the_wake_word_and_thanks_acknowledge_a_reminder(
    hass, family, kitchen, device, mistral
):
    await family("set_reminder", text="bins", who="Marc", in_seconds=1, device_id=device)
    await kitchen.reaches(State.LISTENING)
    await converse(kitchen, mistral, "Thanks.")
    await delivered(hass)
    assert (spoken(mistral), family.messages("marc")) == ([BINS], [])


async def test_an_alarm_set_for_a_room_rings_there_and_snoozes(
    hass, family, kitchen, device, mistral
):
    dr.async_get(hass).async_update_device(
        device, area_id=ar.async_get(hass).async_create("Leo's room").id
    )
    assert "no speaker in a room called attic" in await family(
        "set_alarm", in_seconds=1, area="attic"
    )
    await family("set_alarm", in_seconds=1, area="Leos room", label="School")
    await until(lambda: "ring" in kitchen.own_sounds and "School." in spoken(mistral), "the alarm")
    await converse(kitchen, mistral, "Snooze.")
    assert "again in 9 minutes" in " ".join(spoken(mistral))


async def test_the_satellite_knows_a_weeks_alarms_and_rings_by_itself(
    hass, family, kitchen, device
):
    due = kitchen.reflexes._ringing
    await family("set_alarm", time="07:00", repeat="daily", device_id=device)
    await until(lambda: len(due._due) == 8, "the countdowns")
    await family("cancel_alarm", device_id=device)
    await until(lambda: not due._due, "no countdowns")
    await family("set_alarm", in_seconds=1, device_id=device)
    await until(lambda: due._due, "the countdown")
    await hass.config_entries.async_unload(family.entry.entry_id)
    await until(lambda: "ring" in kitchen.own_sounds, "the alarm")


@pytest.mark.parametrize("held", [True, False])
async def test_quiet_hours_hold_back_an_announcement(hass, family, kitchen, held):
    start, end = (f"{dt_util.now() + timedelta(hours=each):%H:%M:%S}" for each in (-1, 1))
    options = {"quiet_from": start, "quiet_until": end, "quiet_announcements": held}
    hass.config_entries.async_update_entry(family.entry, options=options)
    await act(hass, kitchen, "announce", message="The washing is done.")
    assert (kitchen.reply_samples == 0, notifications(hass)) == (
        held,
        ["The washing is done."] * held,
    )


async def test_an_alarm_can_be_stopped_from_another_room(family, kitchen, device, say):
    await family("set_alarm", in_seconds=1, device_id=device)
    await until(lambda: "ring" in kitchen.own_sounds, "the alarm")
    assert await say("stop the alarm") == "Okay."
    await until(lambda: kitchen.reflexes._ringing._until == 0, "silence")
