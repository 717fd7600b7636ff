"""Real people's voices through the real satellite. Their words are scripted."""

import asyncio

import numpy as np

from benchmarks.acoustics import at_level, pcm
from benchmarks.recordings import read, spoken_part
from demo.home import SATELLITE
from demo.processes import until
from demo.speech import synthesise
from tests.shared_data import DATA, needs_data


def sentences(reader):
    files = sorted((DATA / "audio/librispeech-speakers" / reader).iterdir())
    return (pcm(at_level(spoken_part(read(each)[:56000]))) for each in files)


@needs_data
async def test_a_voice_is_learnt_and_then_named_and_a_guest_is_not(home, mistral):
    anna, guest = sentences("3080"), sentences("367")
    async with home.satellite("--debug") as satellite:
        await home.pair()
        entity = await home.hass.command("config/entity_registry/get", entity_id=SATELLITE)
        lesson = asyncio.create_task(
            home.hass.act("teya.learn_voice", who="mama", device_id=entity["device_id"])
        )
        for line in range(5):
            await until(
                lambda line=line: satellite.log.read_text().count("Listening\n") > line, "a chime"
            )
            await home.room.say(next(anna))
        await lesson
        assert mistral.requests["stt_realtime"] == []

        async def reply_to(voice):
            words = ["Who am I?"]

            async def transcribe(audio):
                return words.pop() if words and len(audio) > 32000 else ""

            mistral.transcribe = transcribe
            mistral.requests["tts"].clear()
            await home.room.say(
                np.concatenate([synthesise("Hey Teya."), np.zeros(12000, "i2"), voice])
            )
            # It may answer at a gap in the sentence, so this does not wait for a sound after it.
            [reply, *_] = await until(lambda: mistral.requests["tts"], "the reply")
            await home.hass.becomes(SATELLITE, "idle")
            return reply.body["input"]

        assert await reply_to(next(anna)) == "I think you're Anna."
        assert await reply_to(next(guest)) == "I don't recognise your voice."
