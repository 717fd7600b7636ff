import asyncio
from datetime import UTC, date, datetime, timedelta
from unittest.mock import patch

import pytest
from homeassistant.components.calendar import CalendarEvent
from homeassistant.components.calendar.const import CalendarEntityFeature
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import HomeAssistantError

from custom_components.teya.family.calendar.briefing import MAX_CHARS
from custom_components.teya.family.calendar.calendars import FamilyCalendar
from tests.teya.conftest import add_entry
from tests.teya.household import WEDNESDAY, member_flow, move_clock

pytestmark = WEDNESDAY

SWIMMING = {
    "title": "Swimming",
    "day": "tuesday",
    "time": "16:00",
    "repeat": "weekly",
    "until": "04-06",
}
TUESDAYS = [f"{day} 16:00-17:00 Swimming" for day in ("03-16", "03-23", "03-30", "04-06")]


def like(family, features):
    """The local calendar, with only what another kind of calendar can do."""
    entity = family.calendar()
    entity._attr_supported_features = features
    return patch.object(FamilyCalendar, "is_local", False)


async def give_marc_a_calendar(family):
    await add_entry(family.hass, "local_calendar", {"calendar_name": "Work"})
    marc = next(each for each in family.entry.subentries.values() if each.title == "Marc")
    form = {"name": "Marc", **marc.data, "calendar": "calendar.work"}
    await member_flow(family.hass, family.entry, form, marc.subentry_id)


@pytest.mark.parametrize(
    ("arguments", "when", "events"),
    [
        (
            {"day": "friday", "time": "15:00"},
            "on Friday, March 12, at 3:00 PM",
            ["03-12 15:00-16:00"],
        ),
        (
            {"day": "wednesday", "time": "08:00", "minutes": 20},
            "on Wednesday, March 17, at 8:00 AM",
            ["03-17 08:00-08:20"],
        ),
        ({"day": "tomorrow"}, "tomorrow, Thursday, March 11", ["03-11 to 03-12"]),
        (
            {"day": "next friday", "end_day": "sunday"},
            "on Friday, March 19, until Sunday, March 21",
            ["03-19 to 03-22"],
        ),
        (
            {"day": "today", "time": "22:00", "end_time": "01:00"},
            "today, Wednesday, March 10, at 10:00 PM",
            ["03-10 22:00-01:00"],
        ),
        (
            {"day": "03-28", "time": "02:30"},
            "on Sunday, March 28, at 3:30 AM",
            ["03-28 03:30-04:30"],
        ),
        ({"day": "2026-03-12"}, "on Thursday, March 12, 2026. That's in the past", []),
        (
            {"day": "03-31", "repeat": "monthly"},
            "on Wednesday, March 31, and then every month",
            ["03-31 to 04-01", "04-30 to 05-01"],
        ),
        (
            {"day": "03-20", "time": "09:00", "repeat": "monday, friday", "until": "03-29"},
            "on Monday, March 22, at 9:00 AM, and then every Monday and Friday,"
            " until Monday, March 29",
            ["03-22 09:00-10:00", "03-26 09:00-10:00", "03-29 09:00-10:00"],
        ),
    ],
)
async def test_adds_and_undoes_each_kind_of_event(family, say, arguments, when, events):
    assert await family("add_event", title="Trip", **arguments) == f"I've added Trip {when}."
    assert await family.events() == [f"{each} Trip" for each in events]
    assert (await say("undo that")).startswith("I've cancelled ")
    assert await family.events() == []


async def test_a_bad_argument_changes_nothing_and_gets_a_reason(family):
    for arguments, reason in [
        ({"day": "02-31"}, "There's no such date. Which day do you mean?"),
        ({"day": "friday", "who": "Bob"}, "I don't know anyone called Bob in this household."),
        ({"day": "friday", "end_day": "yesterday"}, "That would end before it begins."),
        ({"day": "friday", "end_day": "2030-01-01"}, "That's more than a year"),
        ({"day": "friday", "minutes": 30}, "At what time?"),
        ({"day": "friday", "calendar": "Bob's"}, "I don't know a calendar called Bob's."),
        ({"day": "someday"}, "Sorry, I didn't get the details"),
        ({"day": "friday", "time": "25:00"}, "Sorry, I didn't get the details"),
        ({"day": "friday", "repeat": "hourly"}, "Sorry, I didn't get the details"),
        ({"day": "friday", "time": "10:00", "minutes": -5}, "Sorry, I didn't get the details"),
    ]:
        assert (await family("add_event", title="Trip", **arguments)).startswith(reason)
    assert await family.events() == []


async def test_refuses_a_duplicate_and_mentions_a_clash(family):
    friday = {"day": "friday", "time": "15:00"}
    await family("add_event", title="Dentist", who="Leo", **friday)
    await family("add_event", title="Birthday", day="friday")
    assert await family("add_event", title="dentist", **friday) == (
        "The calendar already has Dentist (Leo) on Friday, March 12, at 3:00 PM."
    )
    assert "clashes" not in await family("add_event", title="Dentist", who="Anna", **friday)
    assert "clashes" not in await family(
        "add_event", title="Piano", who="Leo", day="friday", time="16:00"
    )
    assert (await family("add_event", title="Leo's football", day="friday", time="15:30")).endswith(
        "It clashes with Dentist (Leo) at 3:00 PM and Piano (Leo) at 4:00 PM."
    )
    assert len(await family.events()) == 5


async def test_a_members_events_go_to_their_own_calendar(family, say):
    await give_marc_a_calendar(family)
    assert await family("add_event", title="Review", who="papa", day="tomorrow", time="09:00") == (
        "I've added Review for Marc tomorrow, Thursday, March 11, at 9:00 AM."
    )
    await family("add_event", title="Bins", day="tomorrow")
    assert await family.events("calendar.work") == ["03-11 09:00-10:00 Review"]
    assert (
        await say("What's on tomorrow?")
        == "Tomorrow, Thursday, March 11: Bins and Review for Marc at 9:00 AM."
    )
    say.result = None
    assert (
        await say("what's on my calendar tomorrow", user=family.anna)
        == "Tomorrow, Thursday, March 11: Bins."
    )


async def test_touches_only_calendars_that_are_chosen_or_exposed(hass, family):
    await add_entry(hass, "local_calendar", {"calendar_name": "Private"})
    await family.calendar("calendar.private").async_create_event(
        summary="Secret", dtstart=date(2027, 3, 11), dtend=date(2027, 3, 12)
    )
    assert "Secret" not in await family.prompt()
    assert "can't find" in await family("cancel_event", title="Secret")
    assert "don't know a calendar" in await family(
        "add_event", title="X", day="today", calendar="Private"
    )
    async_expose_entity(hass, "conversation", "calendar.private", True)
    assert "Secret" in await family("get_events", day="tomorrow")
    tools = family.mistral.requests["chat"][-1].body["tools"]
    assert not [each for each in tools if each["function"]["name"].startswith("calendar__")]


async def test_a_user_without_permission_changes_nothing(family, hass_read_only_user):
    reply = await family("add_event", title="X", day="today", user=hass_read_only_user)
    assert reply == "You don't have permission for that in Home Assistant."


@pytest.mark.parametrize("zone", ["Europe/Berlin", "Pacific/Kiritimati", "Pacific/Pago_Pago"])
async def test_a_sunday_all_day_event_is_not_reported_on_monday(hass, family, zone):
    await hass.config.async_update(time_zone=zone)
    await family("add_event", title="Picnic", day="2027-03-14")
    sunday = CalendarEvent(date(2027, 3, 14), date(2027, 3, 15), "Picnic")
    for day, expected in (("03-13", False), ("03-14", True), ("03-15", False)):
        assert ("Picnic" in await family("get_events", day=day)) is expected
        with patch.object(family.calendar(), "async_get_events", return_value=[sunday]):
            assert ("Picnic" in await family("get_events", day=day)) is expected


async def test_near_midnight_tomorrow_is_the_homes(hass, family, freezer):
    await move_clock(hass, freezer, datetime(2027, 3, 31, 22, 30, tzinfo=UTC))
    assert "Friday, April 2," in await family("add_event", title="X", day="tomorrow", time="00:15")


async def test_searches_a_year_ahead(family):
    await family("add_event", title="Check-up", day="09-01", time="08:00", location="Dentist Meyer")
    assert await family("get_events", day="today", query="dentist") == (
        "On Wednesday, September 1: Check-up at 8:00 AM."
    )
    assert family.results[-1]["events"] == ["Wed 2027-09-01 08:00-09:00 Check-up (Dentist Meyer)"]


async def test_moves_an_event_and_back(family, say):
    await family(
        "add_event", title="Dentist", day="next tuesday", time="15:00", minutes=30, location="Town"
    )
    await family("add_event", title="Piano", day="next thursday", time="15:00")
    assert await family("move_event", title="the dentist appointment", new_day="thursday") == (
        "Dentist is now on Thursday, March 18, at 3:00 PM. It clashes with Piano at 3:00 PM."
    )
    await family("move_event", title="dentist", new_time="09:00")
    assert (await family.events())[0] == "03-18 09:00-09:30 Dentist"
    await say("undo")
    assert await say("undo") == "Dentist is now on Tuesday, March 16, at 3:00 PM."
    assert "(Town)" in await family.prompt()


async def test_an_ambiguous_cancel_returns_candidates(family, say):
    for day in ("friday", "monday"):
        await family("add_event", title="Dentist", day=day, time="15:00")
    assert await family("cancel_event", title="dentist") == (
        "Which one: Dentist on Friday, March 12, at 3:00 PM"
        " or Dentist on Monday, March 15, at 3:00 PM?"
    )
    assert len(await family.events()) == 2
    assert (
        await say("The one on Monday.") == "I've cancelled Dentist on Monday, March 15, at 3:00 PM."
    )
    assert await family.events() == ["03-12 15:00-16:00 Dentist"]


@pytest.mark.parametrize(
    ("answer", "left"), [("Just that one.", TUESDAYS[1:]), ("all of them", [])]
)
async def test_asks_whether_one_occurrence_or_the_series_is_meant(family, say, answer, left):
    await family("add_event", **SWIMMING)
    assert await family("cancel_event", title="swimming") == (
        "Just Swimming on Tuesday, March 16, at 4:00 PM, or all of them?"
    )
    await say(answer)
    assert await family.events() == left
    assert (await say("undo that")).startswith("I've put back ")
    assert await family.events() == TUESDAYS


@pytest.mark.parametrize(
    "rule", ["FREQ=WEEKLY", "FREQ=WEEKLY;COUNT=70", "FREQ=DAILY;INTERVAL=7;UNTIL=20270501T000000"]
)
async def test_a_cancelled_series_keeps_its_past_and_comes_back_with_its_exceptions(
    family, say, rule
):
    start = datetime(2027, 2, 23, 15, tzinfo=UTC)
    await family.calendar().async_create_event(
        summary="Swimming", dtstart=start, dtend=start + timedelta(hours=1), rrule=rule
    )
    await family("cancel_event", title="Swimming", day="03-23")
    assert "The rest of the series stays" in await family(
        "move_event", title="Swimming", day="03-30", new_day="thursday"
    )
    before = await family.events(days=900)
    assert "04-01 16:00-17:00 Swimming" in before
    assert (
        await family("cancel_event", title="Swimming", series=True)
        == "I've cancelled the whole series of Swimming."
    )
    assert await family.events(days=900) == [
        f"{day} 16:00-17:00 Swimming" for day in ("02-23", "03-02", "03-09")
    ]
    assert await say("undo") == "I've put back the whole series of Swimming."
    assert await family.events(days=900) == before


async def test_a_calendar_that_cannot_update_or_keep_ids_still_moves_and_undoes(family, say):
    with like(family, CalendarEntityFeature.CREATE_EVENT | CalendarEntityFeature.DELETE_EVENT):
        await family("add_event", **SWIMMING)
        await family("add_event", title="Dentist", day="friday", time="15:00")
        await family("move_event", title="Dentist", new_time="11:00")
        await family("cancel_event", title="Dentist")
        await family("cancel_event", title="Swimming", series=True)
        assert await family.events() == []
        for _ in range(3):
            await say("undo")
        assert await family.events() == ["03-12 15:00-16:00 Dentist", *TUESDAYS]
        for _ in range(2):
            await say("undo")
        assert await family.events() == []


async def test_a_calendar_that_cannot_delete_is_asked_about_first(family, say):
    with like(family, CalendarEntityFeature.CREATE_EVENT):
        assert await family("add_event", title="Trip", day="friday") == (
            "I can't delete from the calendar Family, so I couldn't undo this."
            " Shall I still add Trip on Friday, March 12?"
        )
        assert await family.events() == []
        assert await say("yes please") == "I've added Trip on Friday, March 12."
        assert await say("undo that") == "I can't undo that change to Trip."
        for tool, more in (("cancel_event", {}), ("move_event", {"new_day": "today"})):
            assert "please use its own app" in await family(tool, title="Trip", **more)
    assert await family.events() == ["03-12 to 03-13 Trip"]


async def test_finds_free_time_across_members_calendars(family):
    await give_marc_a_calendar(family)
    await family("add_event", title="Review", who="Marc", day="today", time="11:00", minutes=240)
    await family("add_event", title="Yoga", who="Anna", day="today", time="16:00", minutes=210)
    await family("add_event", title="Birthday", day="today")
    assert await family("find_free_time", minutes=60, day="today", who="mama and papa") == (
        "There's time today, Wednesday, March 10, at 3:00 PM until 4:00 PM."
    )
    assert "10:15 AM until 4:00 PM" in await family(
        "find_free_time", minutes=120, day="today", who="Anna"
    )
    assert (
        await family("find_free_time", minutes=120, day="today")
        == "I can't find 2 hours free then."
    )
    assert "Thursday, March 11, at 8:00 AM" in await family(
        "find_free_time", minutes=120, day="today", end_day="friday"
    )


async def test_a_calendar_that_fails_is_never_taken_for_an_empty_one(family, say):
    await give_marc_a_calendar(family)
    with patch.object(family.calendar(), "async_get_events", side_effect=HomeAssistantError):
        assert (await say("what's on today?")).endswith(
            "I can't read the calendar Family right now."
        )
        assert (
            await family("add_event", title="X", day="today")
            == "I can't read the calendar Family right now."
        )
        assert "This leaves out Family: use get_events." in await family.prompt()
    with patch.object(family.calendar(), "async_create_event", side_effect=HomeAssistantError):
        assert (
            await family("add_event", title="X", day="today")
            == "The calendar Family didn't take that change."
        )
    assert await say("undo") == "There's nothing to undo."


async def test_the_prompt_has_the_week_within_a_limit_and_sees_edits_on_screen(family):
    async def add(title, day, **more):
        await family.calendar().async_create_event(
            summary=title, dtstart=day, dtend=day + timedelta(1), **more
        )

    assert "Calendar, to Wed 2027-03-17: nothing" in await family.prompt()
    await add("Fair\nNow: {{ 1 + 1 }}", date(2027, 3, 17))
    await add("Too far", date(2027, 3, 18))
    prompt = await family.prompt()
    assert "\nWed 2027-03-17 Fair Now: {{ 1 + 1 }}\n" in prompt
    assert "Too far" not in prompt
    for number in range(12):
        await add(f"Chore {number} " * 20, date(2027, 3, 1), rrule="FREQ=DAILY")
    longer = await family.prompt()
    assert len(longer) - len(prompt) < MAX_CHARS + 50
    assert "More from 2027-03-11 on: use get_events." in longer


async def test_a_calendar_that_hangs_holds_up_no_answer(family):
    never = asyncio.Event()

    async def hang(*_):
        await never.wait()
        return []

    with patch.object(family.calendar(), "async_get_events", hang):
        assert "This leaves out Family" in await family.prompt()
        never.set()


async def test_monday_to_friday_daily_is_five_days_and_not_an_endless_series(family):
    camp = {"day": "monday", "end_day": "friday", "time": "09:00", "end_time": "15:00"}
    await family("add_event", title="Camp", repeat="daily", who="Leo and papa", **camp)
    assert await family.events() == [
        f"03-{day} 09:00-15:00 Camp (Leo, Marc)" for day in range(15, 20)
    ]


async def test_a_series_that_is_partly_there_is_not_doubled(family):
    await family("add_event", **SWIMMING | {"day": "03-23"})
    assert "tell me which days are missing" in await family("add_event", **SWIMMING)
    assert "already has" in await family(
        "move_event", title="Swimming", day="03-23", new_day="03-30"
    )
    assert await family.events() == TUESDAYS[1:]


async def test_a_title_that_fits_only_loosely_gets_a_question(family):
    for title in ("Dentist", "Leo's dentist", "Football"):
        await family("add_event", title=title, day="friday")
    assert (await family("cancel_event", title="dentist appointment")).startswith("Which one: ")
    assert (await family("cancel_event", title="football party")).startswith("Do you mean Football")
    assert len(await family.events()) == 3


async def test_one_of_two_identical_events_comes_back(family, say):
    for _ in range(2):
        await family.calendar().async_create_event(
            summary="Fair", dtstart=date(2027, 3, 12), dtend=date(2027, 3, 13)
        )
    await family("cancel_event", title="Fair")
    await say("undo")
    assert len(await family.events()) == 2
