"""For any sequence of actions, undoing them all restores what there was."""

import asyncio
import os
from datetime import UTC, date, datetime, timedelta

import pytest
from homeassistant.components.todo import TodoItem, TodoItemStatus
from homeassistant.core import Context
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from custom_components.teya.agent.actions import Actions
from custom_components.teya.family.feature import Call, async_request
from custom_components.teya.family.schedule import SCHEDULE
from custom_components.teya.language.wording import load_wording
from custom_components.teya.storage.expenses import async_load_expenses
from tests.teya.conftest import add_entry
from tests.teya.household import WEDNESDAY

EXAMPLES = int(os.environ.get("TEYA_EXAMPLES", "25"))


def one(*values):
    return st.sampled_from(values)


def calls(tool, required=None, **optional):
    return st.fixed_dictionaries(required or {}, optional=optional).map(
        lambda each: Call(tool, each)
    )


ITEMS = {"items": st.lists(one("tea", "Tea", "jam", "rice", "soap"), min_size=1, max_size=4)}
LIST = one("Chores")
LABEL = one("egg", "rice")
TITLE = {"title": one("Swimming", "Dentist")}
DAY = one("yesterday", "today", "tuesday", "03-23", "03-28", "03-30")
TIME = one("02:30", "16:00", "23:30")
REPEAT = one("weekly", "every 3 days", "monthly")
AMOUNT = one("1,50", "7")
TOOLS = {
    "lists": [
        calls("add_to_shopping_list", ITEMS, list=LIST),
        calls("remove_from_shopping_list", ITEMS, list=LIST, done=st.booleans()),
        calls("clear_shopping_list", list=LIST),
    ],
    "calendar": [
        calls("add_event", TITLE | {"day": DAY}, time=TIME, repeat=REPEAT, until=one("04-20")),
        calls("move_event", TITLE, day=DAY, new_day=DAY, new_time=TIME),
        calls("cancel_event", TITLE, day=DAY, series=st.booleans()),
    ],
    "own": [
        calls("set_timer", {"seconds": one(3000, 6000)}, label=LABEL),
        calls("change_timer", label=LABEL, add_seconds=one(-600, 600), paused=st.booleans()),
        calls("cancel_timer", label=LABEL, all=st.booleans()),
        calls("set_alarm", {"time": TIME}, repeat=REPEAT),
        calls("cancel_alarm", time=TIME, day=DAY, all=st.booleans()),
        calls("set_reminder", {"text": LABEL, "time": TIME}, repeat=REPEAT),
        calls("cancel_reminder", text=LABEL, all=st.booleans()),
        calls("log_expense", {"amount": AMOUNT, "category": LABEL}, day=one("monday")),
        calls("delete_expense", amount=AMOUNT),
    ],
}
TOOLS["all"] = [each for group in TOOLS.values() for each in group]


async def turn(hass, these):
    """Says yes to a question, or picks its last choice."""
    while these:
        request = await async_request(hass, load_wording("en", None), Context(), None, "one")
        actions = Actions(request)
        outcomes = [each.outcome for each in await actions.run(these) if each.outcome]
        actions.answered()
        assert not any(
            "went wrong" in each.speech or "didn't take" in each.speech for each in outcomes
        )
        questions = [each.question for each in outcomes if each.question]
        these = [
            call
            for each in questions[-1:]
            for call in each.on_yes or [*each.choices.values(), *each.by_words.values()][-1:]
        ]
    return " ".join(each.speech for each in outcomes)


async def everything(family):
    hass = family.hass
    return {
        "events": await family.events(days=500),
        "lists": [
            [(each.summary, each.status, each.due) for each in entity.todo_items]
            for entity in hass.data["todo"].entities
        ],
        "timers": {
            each.timer_id: (each.name, each.status, each.finishes_at, each.paused_remaining)
            for entity in hass.data["timer_list"].entities
            for each in entity.timers
            if not each.ended_at
        },
        "alerts": {*hass.data[SCHEDULE].alerts},
        "expenses": await async_load_expenses(hass, date.min, date.max),
    }


async def furnish(family):
    hass = family.hass
    await add_entry(hass, "local_todo", {"todo_list_name": "Chores"})
    for entity in hass.data["todo"].entities:
        for name, status in (
            ("jam", "needs_action"),
            ("tea", "completed"),
            ("rice", "needs_action"),
            ("jam", "needs_action"),
        ):
            await entity.async_create_todo_item(TodoItem(name, status=TodoItemStatus(status)))
    start = datetime(2027, 3, 2, 15, tzinfo=UTC)
    await family.calendar().async_create_event(
        summary="Swimming",
        dtstart=start,
        dtend=start + timedelta(hours=1),
        rrule="FREQ=WEEKLY;COUNT=9",
    )
    await family("set_timer", seconds=5000, label="egg")
    await family("set_alarm", time="16:00", repeat="daily")
    await family("log_expense", amount="7", category="egg")


@WEDNESDAY
@pytest.mark.parametrize("group", TOOLS)
async def test_undoing_every_turn_restores_everything(hass, family, group):
    await furnish(family)
    before = await everything(family)
    changed = []

    async def play(turns):
        for these in turns:
            await turn(hass, these)
        changed.append(await everything(family) != before)
        for _ in range(100):
            if await turn(hass, [Call("undo", {})]) == "There's nothing to undo.":
                break
        assert await everything(family) == before

    @settings(
        max_examples=EXAMPLES,
        deadline=None,
        derandomize=True,
        database=None,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    @given(
        st.lists(st.lists(st.one_of(TOOLS[group]), min_size=1, max_size=3), min_size=2, max_size=6)
    )
    def check(turns):
        asyncio.run_coroutine_threadsafe(play(turns), hass.loop).result()

    await asyncio.to_thread(check)
    assert sum(changed) > len(changed) / 2
