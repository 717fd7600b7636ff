import asyncio
import re
import time

import numpy as np

from demo.home import SATELLITE
from demo.models import FAMILY_VOICES
from demo.processes import free_port
from demo.speech import hear, synthesise, with_wake_word
from tests.end_to_end.conftest import home_with, stock_satellite
from tests.standin import Call, Reply


def asked(mistral):
    messages = mistral.requests["chat"][-1].body["messages"]
    return [each["content"].lower() for each in messages if each["role"] == "user"][-1]


async def test_an_open_question_and_a_tool_call_through_mistral(home, mistral):
    async with home.satellite():
        await home.pair()

        opening, finish = "The capital of France is Paris. ", asyncio.Event()
        mistral.replies.append(
            Reply(opening + "It lies on a river.", hold=(len(opening) + 2, finish))
        )
        said_at = await home.room.say(with_wake_word("What is the capital of France?"))
        await home.room.first_sound(said_at)
        assert mistral.requests["chat"][-1].finished is None  # The model is still writing.
        finish.set()
        await home.hass.becomes(SATELLITE, "idle")
        assert "capital of france" in asked(mistral)
        assert re.search("Paris.*river", hear(home.room.played_since(said_at)))

        mistral.replies += [
            Reply(calls=[Call("add_to_shopping_list", {"items": ["milk"]})]),
            Reply("."),
        ]
        answer = await home.ask(with_wake_word("Somebody drank all the milk again."))
        assert "drank all the milk" in asked(mistral)
        assert await home.items() == ["milk"]
        assert "to the shopping list" in hear(home.room.played_since(answer.said_at)).lower()

        mistral.replies += [Reply("Hello."), Reply(calls=[Call("set_timer", {"seconds": 300})])]
        report = await home.hass.act("teya.self_test", response=True)
        assert report["ok"], report
    for file in (each for each in home.folder.rglob("*") if each.is_file()):
        assert b"drank" not in file.read_bytes(), file


async def test_no_word_spoken_over_the_chime_is_lost(home):
    async with home.satellite():
        await home.pair()
        for voice in FAMILY_VOICES:
            for pause in (0.05, 0.25):
                answer = await home.ask(with_wake_word("Tomorrow is a school day.", voice, pause))
                assert "tomorrow is a school day" in answer.heard.lower(), (voice, pause)


async def test_announcements_and_questions(home):
    async with home.satellite():
        await home.pair()
        started = time.monotonic()
        await home.hass.act(
            "assist_satellite.announce", entity_id=SATELLITE, message="Dinner is ready."
        )
        await home.room.falls_silent()
        assert "dinner is ready" in hear(home.room.played_since(started)).lower()

        question = {
            "question": "Tea or coffee?",
            "answers": [{"id": "coffee", "sentences": ["coffee [please]"]}],
        }
        asking = asyncio.create_task(
            home.hass.act(
                "assist_satellite.ask_question", response=True, entity_id=SATELLITE, **question
            )
        )
        await home.hass.becomes(SATELLITE, "listening")
        await home.room.say(np.pad(synthesise("Coffee, please."), (8000, 0)))
        assert (await asking)["id"] == "coffee"


async def test_both_sides_can_restart(mistral, tmp_path):
    port = free_port()
    async with home_with(mistral, tmp_path, port) as home:
        async with home.satellite() as satellite:
            await home.pair()
            satellite.process.kill()
            await home.hass.becomes(SATELLITE, "unavailable")
        async with home.satellite():
            await home.hass.becomes(SATELLITE, "idle")
    # Home Assistant starts while its satellite is off.
    async with home_with(mistral, tmp_path, port) as home:
        assert await home.hass.state(SATELLITE) == "unavailable"
        async with home.satellite():
            await home.hass.becomes(SATELLITE, "idle")
            await home.ask(with_wake_word("Add milk to the shopping list."))
            assert await home.items() == ["milk"]
        devices = await home.hass.command("config/device_registry/list")
        assert [each["name"] for each in devices if each["model"] == "Satellite"] == ["Kitchen"]


async def test_a_timer_outlasts_a_crash_and_rings_without_home_assistant(mistral, tmp_path):
    port = free_port()
    async with home_with(mistral, tmp_path, port) as home, home.satellite():
        await home.pair()  # A clean stop, so that Home Assistant saves its own settings.
    async with home_with(mistral, tmp_path, port) as home, home.satellite():
        await home.pair()
        await home.type("set a rice timer for 50 minutes")
        await home.ask(with_wake_word("Set a timer for 5 seconds."))
        home.hass.server.process.kill()
        await home.room.first_sound(time.monotonic(), 8)
        await home.room.say(np.pad(synthesise("Hey Teya."), 8000))
        silenced = time.monotonic()
        await asyncio.sleep(4)
        assert home.room.sounds_since(silenced + 0.5) == []
    async with home_with(mistral, tmp_path, port) as home:
        assert "The rice timer has 4" in (await home.type("how long is left?")).reply


async def test_home_assistants_own_wyoming_integration_can_use_it(home):
    async with stock_satellite(home):
        for item in ("milk", "bread"):
            answer = await home.ask(with_wake_word(f"Please put {item} on the shopping list."))
            assert "shopping list" in hear(home.room.played_since(answer.said_at)).lower()
        assert await home.items() == ["milk", "bread"]


async def test_going_on_and_cutting_in_without_the_wake_word(home, mistral):
    async with home.satellite():
        await home.pair()
        await home.room.say(with_wake_word("Set a timer for ten minutes."))
        await home.room.say(np.pad(synthesise("And thirty seconds."), (19200, 0)))
        await home.hass.becomes(SATELLITE, "idle")
        left = (await home.type("how long is left?")).reply
        assert re.fullmatch(r"The timer for 10 minutes and 30 seconds has [^.]* left\.", left)

        story = "Once upon a time there was a small dragon, who was afraid of the dark. " * 4
        mistral.replies += [Reply(story), Reply("They eat worms.")]
        said_at = await home.room.say(with_wake_word("Tell me a story."))
        await home.room.first_sound(said_at)
        await home.room.say(np.pad(synthesise("What do chickens like to eat?"), (16000, 0)))
        await home.hass.becomes(SATELLITE, "idle")
        told = mistral.requests["chat"][-1].body["messages"][-2]["content"]
        assert asked(mistral).startswith("what do chickens")
        assert (told.startswith("Once upon"), len(told) < len(story) / 2) == (True, True)
        assert "worms" in hear(home.room.played_since(said_at)).lower()
