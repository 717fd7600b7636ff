import time
from datetime import timedelta

import pytest
from homeassistant.components import intent
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import issue_registry as ir

from tests.teya.household import move_clock, notifications, some_device

pytestmark = pytest.mark.usefixtures("freezer", "keyless_teya")


@pytest.mark.parametrize(
    ("sentence", "status"),
    [
        ("set a timer for ten minutes", "The timer for 10 minutes has 10 minutes left."),
        ("Set a 90-second timer.", "The timer for 1 minute and 30 seconds has 1 minute and 30"),
        ("set up a timer for 5 minutes", "The timer for 5 minutes has"),
        ("set another timer for 5 minutes", "The timer for 5 minutes has"),
        ("timer for half an hour", "The timer for 30 minutes has"),
        ("set a timer for 1 hour and 5 minutes", "The timer for 1 hour and 5 minutes has"),
        ("set a pasta timer for 8 minutes", "The pasta timer has 8 minutes left."),
        ("set a timer for 8 minutes for the pasta", "The pasta timer has 8 minutes left."),
    ],
)
async def test_sets_what_people_say(say, sentence, status):
    await say(sentence)
    assert (await say("how long is left?")).startswith(status)


@pytest.mark.parametrize(
    "sentence",
    [
        "what will the weather be in 2 hours",
        "5 minute timer for pizza and add milk to the list",
        "cancel the other timer",
        "don't set a timer for 5 minutes",
    ],
)
async def test_leaves_doubtful_sentences_to_the_model(hass, say, sentence):
    assert "Without a Mistral key" in await say(sentence)
    assert hass.states.get("timer_list.teya_timers").state == "0"


async def test_changes_pauses_and_cancels(hass, say, freezer):
    await say("set a pasta timer for 8 minutes")
    await move_clock(hass, freezer, minutes=3)
    assert await say("add 2 minutes to the timer") == "The pasta timer has 7 minutes left."
    assert await say("pause the pasta timer") == "The pasta timer is paused with 7 minutes left."
    await move_clock(hass, freezer, minutes=2)
    assert await say("resume the timer") == "The pasta timer has 7 minutes left."
    assert await say("take 9 minutes off the timer") == "The pasta timer only has 7 minutes left."
    assert await say("cancel the rice timer") == "I can't find that timer."
    assert await say("cancel the timer") == "The pasta timer is cancelled."
    assert await say("cancel the timer") == "There's no timer running."


@pytest.mark.parametrize(
    ("answer", "cancelled"),
    [("the pasta one", "pasta timer"), ("The 10 minute timer.", "timer for 10 minutes")],
)
async def test_asks_which_timer(say, answer, cancelled):
    await say("set a pasta timer for 10 minutes")
    await say("set a timer for 10 minutes")
    assert await say("cancel the timer") == "Which one: pasta or 10 minutes?"
    assert await say(answer) == f"The {cancelled} is cancelled."


async def test_a_preposition_is_no_label(say):
    await say("Поставь таймер на 2 минуты", "ru")
    assert "7 минут" in await say("добавь 5 минут к таймеру", "ru")


async def test_cancels_all(say):
    await say("set a timer for 5 minutes")
    await say("set a timer for 6 minutes")
    assert await say("cancel all timers") == "All 2 timers are cancelled."


async def test_refuses_more_than_a_day(say):
    assert await say("set a timer for 25 hours") == "A timer can run for 24 hours at most."


async def test_a_typed_timer_ends_in_a_notification(hass, say, freezer):
    assert await say("set a tea timer for 3 minutes") == (
        "I've set the tea timer for 3 minutes. It will show up in the notifications."
    )
    await move_clock(hass, freezer, minutes=3)
    assert notifications(hass) == ["The tea timer is done."]


async def test_timers_outlast_a_restart_and_one_that_fell_due_fires_once(
    hass, keyless_teya, say, freezer, tmp_path
):
    for label, minutes in (("tea", 3), ("rice", 20), ("dough", 9), ("soup", 30)):
        await say(f"set a {label} timer for {minutes} minutes")
    for change in (
        "pause the dough timer",
        "add 5 minutes to the rice timer",
        "cancel the soup timer",
    ):
        await say(change)
    for _ in range(2):
        await hass.config_entries.async_unload(keyless_teya.entry_id)
        await move_clock(hass, freezer, minutes=5)
        await hass.config_entries.async_setup(keyless_teya.entry_id)
        await hass.async_block_till_done()
    assert notifications(hass) == ["Sorry I'm late. The tea timer was done 2 minutes ago."]
    assert sorted((await say("how long is left?")).split(". The ")) == [
        "The rice timer has 15 minutes left",
        "dough timer is paused with 9 minutes left.",
    ]
    file = tmp_path / ".storage" / "teya.db"
    assert file.stat().st_mode & 0o777 == 0o600
    await hass.config_entries.async_remove(keyless_teya.entry_id)
    assert b"rice" not in file.read_bytes()
    assert b"soup" not in file.read_bytes()


@pytest.mark.parametrize("damage", ["corrupt", "newer"])
async def test_an_unusable_database_is_left_alone_and_nothing_is_confirmed(
    hass, keyless_teya, say, tmp_path, damage
):
    await say("set a rice timer for 20 minutes")
    file = tmp_path / ".storage" / "teya.db"
    good = file.read_bytes()
    # The user version is the four bytes from offset 60.
    bad = b"not a database" * 99 if damage == "corrupt" else good[:63] + b"\x63" + good[64:]
    file.write_bytes(bad)
    for change in ("set a timer for 5 minutes", "pause the timer", "cancel the timer"):
        assert await say(change) == "I couldn't save that, so nothing has changed."
    assert await say("how long is left?") == "The rice timer has 20 minutes left."
    assert await hass.config_entries.async_reload(keyless_teya.entry_id)
    await hass.async_block_till_done()
    assert file.read_bytes() == bad
    assert ir.async_get(hass).async_get_issue("teya", "storage_failed")

    file.write_bytes(good)
    await say("set a tea timer for 3 minutes")
    assert hass.states.get("timer_list.teya_timers").state == "2"
    assert not ir.async_get(hass).async_get_issue("teya", "storage_failed")


async def test_a_stock_satellite_keeps_its_own_timer(hass, say):
    device = some_device(hass)
    dr.async_get(hass).async_update_device(
        device, area_id=ar.async_get(hass).async_create("Hall").id
    )
    events = []
    intent.async_register_timer_handler(
        hass, device, lambda kind, timer: events.append((kind, timer.start_minutes))
    )
    assert await say("set a timer for 5 minutes", device_id=device) == "Timer set for 5 minutes."
    await say("set a timer for 9 minutes")
    assert await say("cancel the hall timer") == "The timer for 5 minutes is cancelled."
    assert events == [("started", 5), ("cancelled", 5)]


async def test_a_stock_satellites_timers_outlast_a_restart(hass, keyless_teya, say, freezer):
    device, events = some_device(hass), []
    intent.async_register_timer_handler(hass, device, lambda kind, timer: events.append(kind))
    for label, minutes in (("tea", 3), ("rice", 20), ("soup", 30)):
        await say(f"set a {label} timer for {minutes} minutes", device_id=device)
    manager = hass.data[TIMER_DATA]
    await manager.async_cancel_timer([*manager.timers][-1])  # Not through Teya
    await move_clock(hass, freezer, seconds=3, settle=False)
    assert await hass.config_entries.async_reload(keyless_teya.entry_id)
    await hass.async_block_till_done()
    assert len(manager.timers) == 2

    await hass.config_entries.async_unload(keyless_teya.entry_id)
    for timer_id in [*manager.timers]:
        await manager.async_cancel_timer(timer_id)
    del hass.data["teya_restored_timers"]
    freezer.tick(timedelta(minutes=5, seconds=-3))
    events.clear()
    await hass.config_entries.async_setup(keyless_teya.entry_id)
    while events.count("started") < 2:
        await hass.async_add_executor_job(time.sleep, 0.01)
    await move_clock(hass, freezer, seconds=1, settle=False)
    assert events.count("finished") == 1
    assert await say("how long is left?") == "The rice timer has 14 minutes and 59 seconds left."


async def test_asks_for_a_missing_length(say):
    assert await say("Can you set a timer?") == "For how long?"
    assert (await say("Ten minutes, please.")).startswith("Timer set for 10 minutes.")
    assert await say("start a timer") == "For how long?"
    assert await say("add milk to the list") == "I've added milk to the shopping list."


@pytest.mark.parametrize(
    ("language", "sentence", "reply"),
    [
        ("de", "Stelle einen Timer auf 5 Minuten", "Timer gestellt: 5 Minuten."),
        ("fr", "Mets un minuteur de 5 minutes", "Minuteur réglé sur 5 minutes."),
        ("es", "Pon un temporizador de 5 minutos", "Temporizador de 5 minutos en marcha."),
        ("ru", "Поставь таймер на 2 минуты", "Таймер запущен: 2 минуты."),
    ],
)
async def test_speaks_the_language_of_the_request(say, language, sentence, reply):
    assert (await say(sentence, language)).startswith(reply)


async def test_the_second_one_is_not_the_one_with_seconds(say):
    await say("set a timer for 30 seconds")
    await say("set a timer for 5 minutes")
    await say("cancel the timer")
    assert await say("the second one") == "The timer for 5 minutes is cancelled."
