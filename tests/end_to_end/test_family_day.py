import asyncio
import time

import numpy as np

from demo.processes import free_port, until
from demo.speech import hear, synthesise, with_wake_word
from tests.end_to_end.conftest import home_with, stock_satellite
from tests.standin import Call, Reply


async def action(home, name, **data):
    result = await home.hass.command(
        "call_service", domain="teya", service=name, service_data=data, return_response=True
    )
    return result["response"]


async def test_kill_9_right_after_a_confirmation_loses_nothing(mistral, tmp_path):
    port = free_port()
    async with home_with(mistral, tmp_path, port):
        pass  # A clean stop, so that Home Assistant saves its own settings.
    calls = [
        Call("add_event", {"title": "Dentist", "day": "tomorrow", "time": "15:00"}),
        Call("add_to_shopping_list", {"items": ["milk"]}),
        Call("set_timer", {"seconds": 3000}),
        Call("set_alarm", {"time": "07:00", "day": "in 2 days", "repeat": "daily"}),
        Call("set_reminder", {"text": "bins", "who": "papa", "in_seconds": 3}),
        Call("log_expense", {"amount": "12,50", "category": "lunch"}),
    ]
    async with home_with(mistral, tmp_path, port) as home:
        mistral.replies += [Reply(calls=calls), Reply(".")]
        confirmed = (await home.type("all the things I told you")).reply
        home.hass.server.process.kill()
    assert "I've logged 12.50 euros" in confirmed
    phone = tmp_path / "config" / "marc_phone.txt"
    async with home_with(mistral, tmp_path, port) as home:
        await until(lambda: phone.exists() and phone.read_text(), "the reminder")

        async def kept():
            return [
                "Dentist" in (await home.type("what's on my calendar tomorrow?")).reply,
                await home.items() == ["milk"],
                await home.hass.state("timer_list.teya_timers") == "1",
                "every day" in (await home.type("what alarms are set?")).reply,
                "12.50" in (await action(home, "query_expenses", period="this year"))["speech"],
            ]

        assert await kept() == [True] * 5
        await action(home, "undo")
        assert await kept() == [False] * 5
    assert phone.read_text().count("Reminder for Marc: bins.") == 1


async def test_a_reminder_is_spoken_and_an_alarm_rings_while_home_assistant_is_down(
    mistral, tmp_path
):
    async with home_with(mistral, tmp_path) as home, home.satellite():
        await home.pair()
        answer = await home.ask(with_wake_word("Set an alarm for 7 in the morning."))
        assert answer.reply.endswith("at 7:00 AM.")
        await action(
            home, "add_reminder", text="feed the cat", who="papa", in_seconds=1, area="kitchen"
        )
        asked = time.monotonic()
        await home.room.first_sound(asked, 10)
        await home.room.falls_silent()
        await asyncio.sleep(1)
        await home.room.say(np.pad(synthesise("Okay, thanks."), 8000))
        assert "feed the cat" in hear(home.room.played_since(asked)).lower()

        await home.hass.becomes("assist_satellite.kitchen", "idle")
        await action(home, "set_alarm", in_seconds=4, area="kitchen")
        home.hass.server.process.kill()
        await asyncio.sleep(3)
        await home.room.first_sound(time.monotonic(), 6)
        await home.room.say(np.pad(synthesise("Hey Teya."), 8000))
        silenced = time.monotonic()
        await asyncio.sleep(4)
        assert home.room.sounds_since(silenced + 0.5) == []


async def test_a_stock_satellite_speaks_a_reminder_and_rings_an_alarm(home):
    phone = home.folder / "config" / "marc_phone.txt"
    async with stock_satellite(home):
        asked = time.monotonic()
        await action(
            home, "add_reminder", text="feed the cat", who="papa", in_seconds=1, area="kitchen"
        )
        await until(phone.exists, "the phone, as a stock satellite hears no okay", 40)
        assert "feed the cat" in hear(home.room.played_since(asked)).lower()

        asked = time.monotonic()
        await action(home, "set_alarm", in_seconds=1, area="kitchen")
        await until(lambda: home.room.sounds_since(asked + 12), "the ringing to go on", 20)
