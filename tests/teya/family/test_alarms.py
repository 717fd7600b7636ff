"""With a room that only takes notes. voice/test_alerts.py has the real satellite."""

from datetime import UTC, datetime, timedelta

import pytest
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.teya.household import WEDNESDAY, move_clock

pytestmark = WEDNESDAY


async def test_sets_what_people_say(say, room):
    for sentence, when in {
        "Set an alarm for 7 a.m.": "tomorrow, Thursday, March 11, at 7:00 AM",
        "set an alarm for three": "today, Wednesday, March 10, at 3:00 PM",
        "alarm at quarter to twelve": "today, Wednesday, March 10, at 11:45 AM",
        "set an alarm for 6 today": "today, Wednesday, March 10, at 6:00 PM",
        "wake me at 1": "today, Wednesday, March 10, at 1:00 PM",
        "wake me at 3": "tomorrow, Thursday, March 11, at 3:00 AM",
        "wake me up at quarter to seven on Saturday": "on Saturday, March 13, at 6:45 AM",
        "wake me in 20 minutes": "today, Wednesday, March 10, at 10:20 AM",
        "Wake me at 6.30 on weekdays.": (
            "tomorrow, Thursday, March 11, at 6:30 AM, and then on weekdays"
        ),
        "alarm at 8 every Monday and Friday": (
            "on Friday, March 12, at 8:00 AM, and then every Monday and Friday"
        ),
    }.items():
        assert await say(sentence, device_id=room.id) == f"I've set an alarm {when}."
    assert await say("set an alarm for 7", device_id=room.id) == (
        "There's already an alarm tomorrow, Thursday, March 11, at 7:00 AM."
    )
    assert await say("set an alarm for 8 am today", device_id=room.id) == (
        "That would be today, Wednesday, March 10, at 8:00 AM, which has passed."
    )
    assert await say("set an alarm for Sunday", device_id=room.id) == "At what time?"
    assert (
        await say("Nine.", device_id=room.id)
        == "I've set an alarm on Sunday, March 14, at 9:00 AM."
    )


async def test_in_the_small_hours_tomorrow_gets_a_question(hass, say, room, freezer):
    await move_clock(hass, freezer, datetime(2027, 3, 10, 23, 30, tzinfo=UTC))
    assert await say("wake me tomorrow at 7", device_id=room.id) == (
        "Which one: today, Thursday, March 11 or tomorrow, Friday, March 12?"
    )
    assert "today, Thursday, March 11, at 7:00 AM" in await say("Today.", device_id=room.id)


@pytest.mark.parametrize(
    ("start", "time", "rings"),
    [
        ("2027-03-26", "07:00", ["03-27 06:00", "03-28 05:00", "03-29 05:00"]),
        ("2027-03-26", "02:30", ["03-27 01:30", "03-28 01:30", "03-29 00:30"]),
        ("2027-10-29", "02:30", ["10-30 00:30", "10-31 00:30", "11-01 01:30"]),
    ],
)
async def test_rings_once_a_day_across_a_clock_change(
    hass, family, room, freezer, start, time, rings
):
    await move_clock(hass, freezer, f"{start} 12:00:00+00:00")
    await family("set_alarm", time=time, repeat="daily", device_id=room.id)
    rang = []
    for _ in range(3 * 48):
        before = len(room.rung)
        await move_clock(
            hass, freezer, dt_util.utcnow().replace(second=0) + timedelta(minutes=30, seconds=1)
        )
        rang += [f"{dt_util.utcnow():%m-%d %H:%M}"] * (len(room.rung) - before)
    assert rang == rings


async def test_snoozes_and_stopping_spares_the_repeat(hass, family, say, room, freezer):
    assert await say("snooze", device_id=room.id) == "Nothing has gone off here just now."
    await family("set_alarm", time="10:05", repeat="weekdays", label="School", device_id=room.id)
    await move_clock(hass, freezer, minutes=5)
    assert room.rung == ["It's 10:05 AM. School."]
    await say("snooze", device_id=room.id)
    assert await say("snooze for two minutes", device_id=room.id) == "Okay, again in 2 minutes."
    await move_clock(hass, freezer, minutes=2)
    assert await say("turn off the alarm", device_id=room.id) == (
        "Okay. It next rings tomorrow, Thursday, March 11, at 10:05 AM."
    )
    await move_clock(hass, freezer, minutes=31)
    assert len(room.rung) == 2
    assert (await say("cancel the alarm", device_id=room.id)).startswith(
        "I've cancelled the School alarm"
    )
    assert await say("what alarms are set?", device_id=room.id) == "No alarm is set."


async def test_cancels_by_time_skips_a_day_and_asks_which(family, say, room):
    here = {"device_id": room.id}
    for sentence in ("wake me at 6 every day", "set an alarm for 7 pm", "set an alarm for 8 am"):
        await say(sentence, **here)
    assert await say("cancel the 9 o'clock alarm", **here) == "I can't find that alarm."
    assert (await say("cancel the 7 o'clock alarm", **here)).endswith("at 7:00 PM.")
    assert (await say("cancel the alarm", **here)).startswith("Which one: tomorrow")
    assert (await say("the one at 8", **here)).endswith("at 8:00 AM.")
    assert await say("cancel tomorrow's alarm", **here) == (
        "No alarm tomorrow, Thursday, March 11. It next rings on Friday, March 12, at 6:00 AM."
    )
    assert "tomorrow, Thursday, March 11, at 6:00 AM, and then every day" in await say(
        "undo", **here
    )


async def test_one_that_fell_due_meanwhile_rings_once_and_says_it_is_late(
    hass, family, room, freezer
):
    await family("set_alarm", time="10:05", device_id=room.id)
    await family("set_alarm", time="06:00", repeat="daily", device_id=room.id)
    for away in ({"minutes": 15}, {"minutes": 1}, {"days": 3}, {"minutes": 1}):
        await hass.config_entries.async_unload(family.entry.entry_id)
        await move_clock(hass, freezer, **away)
        await hass.config_entries.async_setup(family.entry.entry_id)
        await move_clock(hass, freezer, seconds=1)
    assert room.rung == ["Sorry I'm late. The alarm was today, Wednesday, March 10, at 10:05 AM."]
    # Hours late, ringing would help nobody.
    assert family.messages("anna") == [
        "Sorry I'm late. The alarm was today, Saturday, March 13, at 6:00 AM."
    ]
    assert "Sunday, March 14, at 6:00 AM, and then every day" in await family("read_alarms")


async def test_a_typed_alarm_goes_to_the_phone(hass, family, say, freezer):
    assert (await say("set an alarm for 11 am", user=family.anna)).endswith(
        "It will go to your phone."
    )
    await move_clock(hass, freezer, hours=1)
    assert family.messages("anna") == ["It's 11:00 AM."]


async def test_an_alarm_follows_the_homes_time_zone(hass, family, room, freezer):
    await family("set_alarm", time="12:00", device_id=room.id)
    await hass.config.async_update(time_zone="Europe/London")
    await move_clock(hass, freezer, hours=2)
    assert room.rung == []
    await move_clock(hass, freezer, hours=1)
    assert room.rung == ["It's 12:00 PM."]


async def test_without_an_alarm_clock_the_alarm_may_be_a_device(hass, family, say):
    hass.states.async_set("switch.alarm", "on", {"friendly_name": "Alarm"})
    turned_off = async_mock_service(hass, "switch", "turn_off")
    await say("turn off the alarm")
    assert len(turned_off) == 1


async def test_no_way_of_stopping_it_cancels_the_repeat(hass, family, say, room, freezer):
    here = {"device_id": room.id}
    await family("set_alarm", time="10:05", repeat="weekdays", **here)
    await move_clock(hass, freezer, minutes=5)
    for sentence, where in (
        ("stop the alarm", {}),
        ("turn off the alarm", here),
        ("stop all alarms", here),
    ):
        assert (await say(sentence, **where)).startswith("Okay. It next rings tomorrow")
    assert room.silenced == 3
    await say("snooze", **here)
    assert (await say("cancel the 10:05 alarm", **here)).endswith("at 10:14 AM.")
    assert (await say("cancel the 10:05 alarm", **here)).endswith("and then on weekdays.")
