from datetime import date

import pytest
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError

from tests.teya.conftest import items
from tests.teya.household import WEDNESDAY, move_clock

pytestmark = [WEDNESDAY, pytest.mark.usefixtures("family")]


async def act(hass, action, user=None, **data):
    context = Context(user_id=user and user.id)
    return await hass.services.async_call(
        "teya", action, data, blocking=True, context=context, return_response=True
    )


async def test_a_reminder_from_an_action_goes_to_the_callers_phone(hass, family, freezer):
    response = await act(
        hass, "add_reminder", family.anna, text="bins", day=date(2027, 3, 10), time="10:05:00"
    )
    assert response["speech"].endswith("at 10:05 AM. It will go to your phone.")
    await move_clock(hass, freezer, minutes=5)
    assert family.messages("anna") == ["Reminder for Anna: bins."]


async def test_an_automation_is_asked_no_questions(hass):
    for amount in (3.5, "3,50"):
        await act(hass, "log_expense", amount=amount, category="coffee")
    assert (await act(hass, "query_expenses", period="today"))["totals"] == {"EUR": "7.00"}
    await act(hass, "add_to_shopping_list", items=["a", "b", "c", "d", 7])
    await act(hass, "clear_shopping_list")
    assert await items(hass) == []


async def test_undo_reverses_the_last_change_anywhere_or_a_users_own(hass, say):
    user = await hass.auth.async_create_user("Marc", group_ids=["system-users"])
    await act(hass, "log_expense", user, amount=3, category="tea")
    await say("add milk to the list")
    assert (await act(hass, "undo", user))["speech"].startswith("Deleted 3 euros")
    with pytest.raises(ServiceValidationError, match="nothing to undo"):
        await act(hass, "undo", user)
    assert await act(hass, "undo") == {"speech": "Removed milk from the shopping list."}


async def test_bad_data_gets_an_error_that_names_the_cause(hass, family):
    for action, data, cause in [
        ("add_reminder", {"text": "x", "who": "Bob", "in_seconds": 5}, "anyone called Bob"),
        ("add_reminder", {"in_seconds": 5}, "text"),
        ("add_event", {"title": "x", "day": "soon"}, "A day is one of"),
        ("set_timer", {"seconds": -1}, "seconds"),
        ("set_alarm", {"time": "07:00", "device_id": "nope"}, "no device"),
    ]:
        with pytest.raises(ServiceValidationError, match=cause):
            await act(hass, action, **data)
    await hass.config_entries.async_unload(family.entry.entry_id)
    with pytest.raises(ServiceValidationError, match="not running"):
        await act(hass, "undo")
