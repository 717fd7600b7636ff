"""Every byte that Home Assistant and the satellite have written, with the recorder on."""

import asyncio

from demo.processes import until
from demo.speech import with_wake_word
from tests.end_to_end.conftest import home_with
from tests.standin import Call, Reply

DEBUG = "logger:\n  logs:\n    custom_components.teya: debug\n"


def written(folder):
    return {file: file.read_bytes().lower() for file in folder.rglob("*") if file.is_file()}


async def test_no_word_and_no_sound_is_left_on_disk(mistral, tmp_path):
    speech_cache = tmp_path / "config" / "tts"
    async with home_with(mistral, tmp_path, more_yaml=DEBUG) as home, home.satellite("--debug"):
        await home.pair()

        async def rehearsed():
            count = len(mistral.requests["tts"])
            await asyncio.sleep(1)
            return (
                count
                and count == len(mistral.requests["tts"])
                and mistral.requests["tts"][-1].finished
            )

        await until(rehearsed, "the fixed phrases", 90)
        fixed_phrases = {*speech_cache.iterdir()}
        mistral.replies += [
            Reply(calls=[Call("remember", {"text": "The spare key is in the zeppelin"})]),
            Reply("."),
            Reply("An armadillo."),
        ]
        await home.type("Please keep in mind, you quokka, where the spare key is")
        await home.type("What does a xylophone remind you of?")
        await home.hass.act("teya.dream")
        assert any(b"zeppelin" in content for content in written(tmp_path).values())

        mistral.answer = lambda body: (
            Reply(calls=[Call("forget", {"query": "zeppelin"})])
            if body["messages"][-1]["role"] == "user"
            else Reply("Goodbye, walrus.")
        )
        answer = await home.ask(with_wake_word("My elephant says to forget the spare key."))
        assert ("elephant" in answer.heard, answer.reply) == (
            True,
            "I've forgotten that. Goodbye, walrus.",
        )
        await until((tmp_path / "config" / "marc_phone.txt").exists, "the adults to be told")

    files = written(tmp_path)
    assert {"home-assistant_v2.db", "home-assistant.log", "satellite.log", "teya.db"} <= {
        file.name for file in files
    }
    assert b" debug " in files[tmp_path / "home-assistant.log"]
    markers = (b"zeppelin", b"quokka", b"xylophone", b"armadillo", b"elephant", b"walrus")
    assert [(file, each) for file, data in files.items() for each in markers if each in data] == []
    sounds = {file for file, data in files.items() if data.startswith((b"riff", b"id3", b"flac"))}
    assert sounds == {*speech_cache.iterdir()} == fixed_phrases
