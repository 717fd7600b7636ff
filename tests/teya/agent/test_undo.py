import asyncio
import sqlite3
from contextlib import closing
from datetime import date
from unittest.mock import patch

import pytest
from homeassistant.components.todo import TodoItem, TodoItemStatus
from homeassistant.components.todo.const import DATA_COMPONENT
from homeassistant.exceptions import HomeAssistantError
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.standin import Call, Reply
from tests.teya.conftest import Talk, add_entry, items
from tests.teya.household import WEDNESDAY, move_clock, some_device

ADDED = "I've added milk to the shopping list."
pytestmark = [WEDNESDAY, pytest.mark.usefixtures("family")]

FIVE = ["tea", "jam", "rice", "soap", "eggs"]


def add(*names):
    return "add_to_shopping_list", {"items": [*names]}


def remove(*names):
    return "remove_from_shopping_list", {"items": [*names]}


def shopping(hass, entity_id="todo.shopping_list"):
    return hass.data[DATA_COMPONENT].get_entity(entity_id)


def ledger(tmp_path):
    with closing(sqlite3.connect(tmp_path / ".storage" / "teya.db")) as database:
        database.row_factory = sqlite3.Row
        return [*map(dict, database.execute("SELECT * FROM ledger"))]


async def test_undoes_the_whole_last_turn_and_then_the_one_before(hass, family, say):
    await say("add tea to the list")
    await family.asks(
        add("tea", "jam"),
        ("set_timer", {"seconds": 60}),
        ("add_event", {"title": "Fair", "day": "friday"}),
    )
    await say("what time is it?")
    assert sorted((await say("Undo that.")).removesuffix(".").split(". ")) == [
        "I've cancelled Fair on Friday, March 12",
        "Removed jam from the shopping list",
        "The timer for 1 minute is cancelled",
    ]
    assert (await items(hass), await family.events()) == (["tea"], [])
    assert await say("undo") == "Removed tea from the shopping list."
    assert await say("undo") == "There's nothing to undo."


async def test_undoes_only_this_conversation_and_a_rooms_lasts_half_an_hour(hass, say, freezer):
    kitchen, hall = some_device(hass, "kitchen"), some_device(hass, "hall")
    await say("add tea to the list")
    for item in ("jam", "rice"):
        await Talk(hass)(f"add {item} to the list", device_id=kitchen)
    assert (
        await Talk(hass)("undo")
        == await Talk(hass)("undo", device_id=hall)
        == "There's nothing to undo."
    )
    assert await Talk(hass)("undo", device_id=kitchen) == "Removed rice from the shopping list."
    assert await say("undo") == "Removed tea from the shopping list."
    await move_clock(hass, freezer, minutes=31)
    assert await Talk(hass)("undo", device_id=kitchen) == "There's nothing to undo."


async def test_a_correction_undoes_first_whatever_the_models_order(hass, family):
    await family.asks(add("milk", "jam"))
    await family.asks(add("oat milk", "jam"), ("undo", {}))
    assert await items(hass) == ["oat milk", "jam"]


async def test_says_what_it_cannot_reverse_and_does_not_reach_past_it(hass, family, say):
    hass.states.async_set("light.desk", "off", {"friendly_name": "Desk"})
    async_mock_service(hass, "light", "turn_on")
    cannot = "I can't undo what I did to Desk, so just tell me how you want it."
    await say("add tea to the list")
    await say("turn on the desk")
    await say("what's the date?")
    assert (await say("undo that"), await items(hass)) == (cannot, ["tea"])
    await family.asks(("intent__HassTurnOn", {"name": "Desk"}), add("jam"))
    reply = await say("undo that")
    assert cannot in reply
    assert "Removed jam" in reply


async def test_a_cleared_list_comes_back_whole(hass, say):
    await add_entry(hass, "local_todo", {"todo_list_name": "Chores"})
    chores = shopping(hass, "todo.chores")
    for item in (
        TodoItem(
            "tax", status=TodoItemStatus.NEEDS_ACTION, due=date(2027, 5, 31), description="Form 7"
        ),
        TodoItem("bins", status=TodoItemStatus.COMPLETED),
        TodoItem("tax", status=TodoItemStatus.NEEDS_ACTION),
    ):
        await chores.async_create_todo_item(item)

    def contents():
        return [
            (each.summary, each.status, each.due, each.description) for each in chores.todo_items
        ]

    before = contents()
    await say("clear the chores list")
    assert (await say("undo"), contents()) == ("Put tax and tax back on the Chores list.", before)


async def test_leaves_alone_what_someone_has_changed_since(hass, say):
    await say("add tea to the list")
    [tea] = shopping(hass).todo_items
    await shopping(hass).async_update_todo_item(TodoItem("green tea", tea.uid, tea.status))
    assert await say("undo") == "That has changed since, so there was nothing to undo."
    await say("take green tea off the list")
    await shopping(hass).async_create_todo_item(TodoItem("green tea"))
    await say("undo")
    assert await items(hass) == ["green tea"]


async def test_an_undo_that_fails_halfway_can_be_tried_again(hass, family, say):
    await family.asks(add(*FIVE))
    await family.asks(remove("tea", "rice"))
    create = shopping(hass).async_create_todo_item

    async def only_tea(item):
        if item.summary != "tea":
            raise HomeAssistantError
        await create(item)

    with patch.object(shopping(hass), "async_create_todo_item", only_tea):
        assert await say("undo") == "I couldn't change the shopping list."
    await say("undo")
    assert await items(hass) == FIVE


async def test_a_cancelled_timer_comes_back_as_if_it_had_run_on(hass, say, freezer):
    await say("set a tea timer for 3 minutes")
    await say("set a rice timer for 20 minutes")
    await say("cancel all timers")
    await move_clock(hass, freezer, minutes=4)
    assert (await say("undo")).startswith(
        "The tea timer would be over by now. The rice timer has 1"
    )


@pytest.mark.parametrize(
    "calls",
    [[("clear_shopping_list", {})], [remove(*FIVE)], [remove(each) for each in FIVE]],
)
async def test_more_than_three_deletions_need_a_yes(hass, family, say, calls):
    await family.asks(add(*FIVE))
    assert await family.asks(*calls) == "That deletes tea, jam, rice, soap, and eggs. Are you sure?"
    assert say.result.continue_conversation
    assert await items(hass) == FIVE
    asked = len(family.mistral.requests["chat"])
    await say("Yes, go ahead.")
    assert (await items(hass), len(family.mistral.requests["chat"])) == ([], asked)
    await say("undo")
    assert await items(hass) == FIVE


async def test_deletions_add_up_across_tools_and_rounds(hass, family, say, mistral):
    await family.asks(add(*FIVE), ("set_timer", {"seconds": 60}))
    assert (await family.asks(remove("tea", "jam", "rice"), ("cancel_timer", {}))).endswith(
        "Are you sure?"
    )
    rounds = [[Call(*remove("tea", "jam", "rice"))], [Call(*remove("soap"))]]
    mistral.replies += [Reply(calls=each) for each in rounds]
    assert (await say("tidy up")).endswith(
        "from the shopping list. That deletes soap. Are you sure?"
    )
    assert await items(hass) == ["soap", "eggs"]


async def test_only_a_yes_in_the_very_next_turn_counts(hass, family, say, mistral):
    await family.asks(add(*FIVE))
    for answers in (
        ["no"],
        ["yes, but keep the tea"],
        ["okay?"],
        ["no, yes"],
        ["what time is it", "yes"],
    ):
        await say("clear the shopping list")
        for answer in answers:
            await say(answer)
    await say("clear the shopping list")
    assert await Talk(hass)("yes") == "All right."
    assert (await family("clear_shopping_list")).endswith("Are you sure?")
    await family("clear_shopping_list", agreed=True)
    assert await items(hass) == FIVE


async def test_a_yes_does_not_cover_what_was_added_since_the_question(hass, family, say):
    await family.asks(add(*FIVE))
    await say("clear the shopping list")
    await shopping(hass).async_create_todo_item(TodoItem("cake"))
    assert (await say("yes")).endswith("and 2 more. Are you sure?")


async def test_a_yes_is_checked_in_code_in_other_languages_too(hass, family, say, mistral):
    await family.asks(add(*FIVE))
    mistral.replies += [
        Reply(calls=[Call("clear_shopping_list", {})]),
        Reply("Weet je het zeker?"),
        Reply("Klaar."),
    ]
    assert await say("gooi alles maar weg", "nl") == "Weet je het zeker?"
    assert await items(hass) == FIVE
    assert (await say("Ja, graag.", "nl"), await items(hass)) == ("Klaar.", [])


async def test_the_model_trying_again_doubles_nothing(hass, say, mistral):
    timer = Call("set_timer", {"seconds": 60})
    mistral.replies += [
        Reply(calls=[timer, timer]),
        Reply(calls=[Call("set_timer", {"seconds": "60"})]),
        Reply("."),
    ]
    assert (await say("time my egg")).count("Timer set") == 1
    assert hass.states.get("timer_list.teya_timers").state == "1"
    await say("set a timer for 1 minute")
    assert hass.states.get("timer_list.teya_timers").state == "2"


@pytest.mark.parametrize(("again", "reply", "left"), [
    ("add milk to the list", "I had already done that. " + ADDED, ["milk"]),
    ("undo that", "Removed milk from the shopping list.", []),
])  # fmt: skip
async def test_a_write_whose_turn_was_cut_is_done_once_and_can_be_undone(
    hass, say, again, reply, left
):
    await say("hello")
    create, begun, carry_on = (
        shopping(hass).async_create_todo_item,
        asyncio.Event(),
        asyncio.Event(),
    )

    async def slow(item):
        begun.set()
        await carry_on.wait()
        await create(item)

    with patch.object(shopping(hass), "async_create_todo_item", slow):
        turn = asyncio.create_task(say("add milk to the list"))
        await begun.wait()
        turn.cancel()
        await asyncio.wait([turn])
        hass.loop.call_later(0.3, carry_on.set)
        assert (await say(again), await items(hass)) == (reply, left)


async def test_a_write_that_outlasts_the_wait_is_not_doubled_by_asking_again(hass, family):
    entity = hass.data["timer_list"].get_entity("timer_list.teya_timers")
    create, carry_on = entity.async_create_timer, asyncio.Event()

    async def slow(**arguments):
        await carry_on.wait()
        return await create(**arguments)

    with (
        patch.object(entity, "async_create_timer", slow),
        patch("custom_components.teya.agent.actions._WAIT_SECONDS", 0.1),
    ):
        assert "taking a while" in await family("set_timer", seconds=60)
    carry_on.set()
    await hass.async_block_till_done()
    assert (await family("set_timer", seconds=60)).startswith("I had already done that.")
    assert entity.state == 1


async def test_the_ledger_has_who_where_and_what_but_no_words_and_is_pruned(
    hass, family, say, freezer, tmp_path
):
    kitchen = some_device(hass)
    await say(
        "could you stick tea on the list because we're out", user=family.anna, device_id=kitchen
    )
    await say("add tea to the list", user=family.anna)
    await say("what's on the list?", user=family.anna)
    [entry] = ledger(tmp_path)
    assert (entry["user_id"], entry["device_id"], entry["tool"]) == (
        family.anna.id,
        kitchen,
        "add_to_shopping_list",
    )
    assert family.entry.subentries[entry["member_id"]].title == "Anna"
    assert (entry["outcome"], entry["inverse"]) == (
        "done",
        "take_back_items",
    )
    file = tmp_path / ".storage" / "teya.db"
    assert b"stick" not in file.read_bytes()
    assert b"Added" not in file.read_bytes()
    with patch("custom_components.teya.storage.ledger.MAX_ENTRIES", 2):
        for item in FIVE:
            await say(f"add {item} to the list", user=family.anna)
    assert len(ledger(tmp_path)) == 2
    await move_clock(hass, freezer, days=7, hours=1)
    assert (ledger(tmp_path), b"eggs" in file.read_bytes()) == ([], False)


async def test_without_its_database_it_still_adds_and_says_that_it_cannot_undo(say, tmp_path):
    (tmp_path / ".storage" / "teya.db").write_bytes(b"not a database" * 99)
    assert (
        await say("add tea to the list")
        == "I've added tea to the shopping list. I won't be able to undo that."
    )
    assert await say("set an alarm for 7") == "I couldn't save that, so nothing has changed."
    assert await say("tell me a joke") == "All right."


async def test_undo_after_a_request_that_changed_nothing_spares_what_came_before(hass, family, say):
    await say("add eggs to the list")
    await say("add eggs to the list")
    assert await say("undo that") == "That changed nothing. Say undo again to go further back."
    await say("take silk off the list")
    await family.asks(("undo", {}), add("milk"))
    assert await items(hass) == ["eggs", "milk"]
    await family.asks(("undo", {}), ("undo", {}))
    assert await items(hass) == []


async def test_the_model_can_take_back_what_it_did_in_the_same_turn(hass, say, mistral):
    await say("add tea to the list")
    mistral.replies += [
        Reply(calls=[Call(*add("eggs"))]),
        Reply(calls=[Call("undo", {})]),
        Reply("."),
    ]
    await say("we need eggs, oh no, we have some")
    assert await items(hass) == ["tea"]


async def test_what_follows_a_held_deletion_waits_for_the_same_yes(hass, family, say):
    await family.asks(add(*FIVE))
    assert (await family.asks(("clear_shopping_list", {}), add("tea", "milk"))).startswith(
        "That deletes"
    )
    await say("yes")
    assert await items(hass) == ["tea", "milk"]


async def test_undoing_a_long_pause_resumes_the_timer(hass, say, freezer):
    await say("set a timer for 2 minutes")
    await say("pause the timer")
    await move_clock(hass, freezer, minutes=3)
    assert (await say("undo")).startswith("The timer for 2 minutes has ")
