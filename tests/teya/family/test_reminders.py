"""With a room that only takes notes. voice/test_alerts.py has the real satellite."""

import asyncio

import pytest
from homeassistant.exceptions import HomeAssistantError
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.teya.conftest import Talk, set_options
from tests.teya.household import WEDNESDAY, move_clock, notifications

pytestmark = WEDNESDAY

BINS = "Reminder for Marc: take out the bins."


async def remind_marc(family, room):
    return await family.say("remind papa to take out the bins in 5 minutes", device_id=room.id)


async def test_sets_what_people_say(say, room):
    for sentence, what in {
        "Remind me to call Grandma at 5.": ", call Grandma, today, Wednesday, March 10, at 5:00 PM",
        "Remind Mark at 4 to cook": " for Marc, cook, today, Wednesday, March 10, at 4:00 PM",
        "remind me at 9 to lock up": ", lock up, today, Wednesday, March 10, at 9:00 PM",
        "remind me at 06:00 to run": ", run, tomorrow, Thursday, March 11, at 6:00 AM",
        "In half an hour, remind Leo to practise": (
            " for Leo, practise, today, Wednesday, March 10, at 10:30 AM"
        ),
        "remind us about the bins every Tuesday at 7 pm": (
            ", the bins, on Tuesday, March 16, at 7:00 PM, and then every Tuesday"
        ),
    }.items():
        assert await say(sentence, device_id=room.id) == f"I've set a reminder{what}."
    assert await say("remind me to water the plants", device_id=room.id) == "When?"
    assert await say("Tomorrow.", device_id=room.id) == "At what time?"
    assert "water the plants, tomorrow, Thursday, March 11, at 8:00 AM" in await say(
        "eight", device_id=room.id
    )


async def test_leaves_doubtful_sentences_to_the_model(say, mistral, room):
    doubtful = [
        "remind me to exercise for 10 minutes",
        "remind me to book a table for tomorrow at 7",
        "remind me to call Bob when I get home",
        "remind me at 5 to cook and add rice to the list",
        "remind me on March 3rd to pay",
        "don't remind me to cook at 5",
        "remind me in an hour to walk 20 minutes",
        "remind Bob to cook at 5",
        "remind me at 5 and at 6 to stir",
    ]
    assert {await say(sentence, device_id=room.id) for sentence in doubtful} == {"All right."}


@pytest.mark.parametrize(
    ("answer", "on_phone"),
    [("Okay, thanks.", False), ("", True), ("And now the weather, okay?", True), (None, True)],
)
async def test_goes_to_the_phone_unless_someone_acknowledges_it(
    hass, family, room, freezer, answer, on_phone
):
    await remind_marc(family, room)
    room.answers.append(answer)
    await move_clock(hass, freezer, minutes=5)
    await move_clock(hass, freezer, days=1)
    assert (room.said, family.messages("marc"), family.messages("anna")) == (
        [BINS],
        [BINS] * on_phone,
        [],
    )
    assert family.mistral.requests["chat"] == []


async def test_can_be_put_off(hass, family, room, freezer):
    await remind_marc(family, room)
    room.answers += ["Remind me again in 20 minutes.", "Done."]
    await move_clock(hass, freezer, minutes=5)
    await move_clock(hass, freezer, minutes=20)
    assert (room.said, family.messages("marc")) == ([BINS, "Okay, again in 20 minutes.", BINS], [])


async def test_goes_straight_to_the_phone_of_someone_who_is_away(hass, family, room, freezer):
    await remind_marc(family, room)
    hass.states.async_set("person.marc", "Work")
    await move_clock(hass, freezer, minutes=5)
    assert (room.said, family.messages("marc")) == ([], [BINS])


async def test_a_typed_one_goes_to_the_phone_as_plain_text(hass, family, room, freezer):
    anna = {"user": family.anna, "in_seconds": 60}
    assert (await family("set_reminder", text="{{ 6 * 7 }}", **anna)).endswith(
        "It will go to your phone."
    )
    assert (await family("set_reminder", text="command_dnd", who="papa", **anna)).endswith(
        "Marc's phone."
    )
    await family("set_reminder", text="homework", who="Leo", **anna)
    await move_clock(hass, freezer, minutes=1)
    assert sorted(family.messages("anna")) == [  # Those due together go out side by side.
        "Reminder for Anna: {{ 6 * 7 }}.",
        "Reminder for Leo: homework.",
    ]
    assert (family.messages("marc"), room.said) == (["Reminder for Marc: command_dnd."], [])


async def test_with_no_phone_that_works_it_is_a_notification(hass, family, freezer):
    for phone in ("anna_phone", "marc_phone"):
        async_mock_service(hass, "notify", phone, raise_exception=HomeAssistantError())
    await family("set_reminder", text="![x](http://127.0.0.1/x) <b>", in_seconds=60)
    await family("set_reminder", text="bins", who="Marc", in_seconds=60)
    await move_clock(hass, freezer, minutes=1)
    assert sorted(notifications(hass)) == [
        "Reminder for Marc: bins.",
        r"Reminder: !\[x\](http://127.0.0.1/x) &lt;b>.",
    ]


async def test_quiet_hours_hold_back_reminders_and_not_alarms(hass, family, room, freezer):
    await set_options(hass, family.entry, quiet_from="21:00:00", quiet_until="11:00:00")
    note = "That's in the quiet hours. It will go to Marc's phone."
    assert (await remind_marc(family, room)).endswith(note)
    await family("set_alarm", in_seconds=300, device_id=room.id)
    await move_clock(hass, freezer, minutes=5)
    assert (room.said, family.messages("marc"), len(room.rung)) == ([], [BINS], 1)

    hass.services.async_remove("notify", "marc_phone")
    await remind_marc(family, room)
    await move_clock(hass, freezer, minutes=5)
    assert (room.said, notifications(hass)) == ([], [BINS])
    assert "at 11:00 AM" in await family("read_reminders")
    await move_clock(hass, freezer, minutes=50)
    assert room.said == ["Reminder for Marc: take out the bins (10:10 AM)."]


async def test_an_unknown_voices_and_everyones_reach_both_parents(hass, family, say, room, freezer):
    await say("remind me in 5 minutes to pick up Leo", device_id=room.id)
    say.result = None
    reply = await family(
        "set_reminder", text="dinner", who="everyone", time="10:10", in_seconds=0, user=family.anna
    )
    assert reply.endswith("It will go to the phones of Anna and Marc.")
    for _ in range(2):
        await move_clock(hass, freezer, minutes=5)
    assert (
        family.messages("anna")
        == family.messages("marc")
        == ["Reminder: pick up Leo.", "Reminder: dinner."]
    )


async def test_a_typed_one_is_not_told_to_the_room(hass, family, room):
    assert "bike" in await Talk(hass)("remind me at 5 pm to wrap Leo's bike", user=family.anna)
    private = "Private ones, which only their owners can see: 1."
    assert await family.say("what reminders do I have", device_id=room.id) == private
    assert await family("cancel_reminder", all=True, device_id=room.id) == private
    assert "bike" not in await family.prompt(device_id=room.id)
    assert "bike" in await Talk(hass)("what are my reminders?", user=family.anna)


async def test_an_early_riser_gets_the_early_reading(hass, say, room, freezer):
    await move_clock(hass, freezer, "2027-03-11 05:10:00+00:00")
    assert "at 6:45 AM" in await say("remind me at 6:45 to pack lunch", device_id=room.id)


async def test_a_restart_while_it_is_being_spoken_loses_nothing(hass, family, room, freezer):
    speaking = asyncio.Event()

    async def cut_off(_speech):
        del room.ask
        speaking.set()
        await asyncio.Event().wait()

    await remind_marc(family, room)
    room.ask = cut_off
    await move_clock(hass, freezer, minutes=5, settle=False)
    await speaking.wait()
    for _ in range(2):
        await hass.config_entries.async_reload(family.entry.entry_id)
        await move_clock(hass, freezer, seconds=1)
    assert family.messages("marc") == [BINS]


async def test_cancels_by_its_words_and_asks_when_unsure(family, say):
    for text in ("call Grandma", "call the plumber", "water the plants"):
        await family("set_reminder", text=text, day="friday")
    assert (await family("cancel_reminder", text="call")).startswith(
        "Which one: call Grandma on Friday, March 12, at 9:00 AM"
    )
    assert (await say("the plumber")).startswith("I've cancelled a reminder, call the plumber")
    assert (await family("cancel_reminder", text="phone grandma")).startswith(
        "Do you mean call Grandma"
    )
    assert await family("cancel_reminder", text="feed the cat") == "I can't find that reminder."
    assert "water the plants" in await family("cancel_reminder", text="plants")
    assert (
        await say("what are my reminders?")
        == "There's a reminder, call Grandma, on Friday, March 12, at 9:00 AM."
    )


async def test_one_whose_delivery_crashes_is_still_shown(hass, family, room, freezer):
    await remind_marc(family, room)
    room.ask = None
    await move_clock(hass, freezer, minutes=5)
    assert notifications(hass) == ["10:05 take out the bins"]


async def test_removing_teya_forgets_them_and_keeps_expenses(hass, family, room, tmp_path):
    await remind_marc(family, room)
    await family("log_expense", amount="3", category="lunch")
    await hass.config_entries.async_remove(family.entry.entry_id)
    kept = (tmp_path / ".storage" / "teya.db").read_bytes()
    assert (b"bins" in kept, b"lunch" in kept) == (False, True)
