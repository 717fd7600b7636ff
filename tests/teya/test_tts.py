import asyncio

import numpy as np
import pytest
from homeassistant.components import tts
from homeassistant.exceptions import HomeAssistantError

from tests.standin import Fault
from tests.teya.conftest import set_options

pytestmark = pytest.mark.usefixtures("teya")

HEADER_BYTES = 44


def open_stream(hass, chunks, language="en", **options):
    async def text():
        for chunk in chunks:
            if isinstance(chunk, asyncio.Event):
                await chunk.wait()
            else:
                yield chunk

    options = {"preferred_format": "wav"} | options
    stream = tts.async_create_stream(hass, "tts.teya_voice", language, options)
    stream.async_set_message_stream(text())
    return stream.async_stream_result()


async def speak(hass, *chunks, **settings):
    return b"".join([chunk async for chunk in open_stream(hass, chunks, **settings)])


def voice_of(mistral):
    used = mistral.requests["tts"][-1].body["voice_id"]
    return next(voice for voice in mistral.voices if voice["id"] == used)


async def test_samples_arrive_intact_and_in_order(hass, mistral):
    tones = {"One.": np.linspace(-1, 1, 9001), "Two.": np.linspace(0.5, 0, 7003)}

    async def synthesize(text):
        await asyncio.sleep(0.1 if text == "One." else 0)
        return tones[text].astype(np.float32)

    mistral.synthesize = synthesize
    samples = np.frombuffer((await speak(hass, "One. Two."))[HEADER_BYTES:], np.int16)
    np.testing.assert_allclose(samples / 32767, np.concatenate([*tones.values()]), atol=1e-4)


async def test_speaks_before_the_text_is_complete(hass, mistral):
    rest = asyncio.Event()
    stream = open_stream(hass, ["First part. ", rest, "Second part."])
    heard = b""
    while len(heard) <= HEADER_BYTES:
        heard += await anext(stream)
    rest.set()
    assert [chunk async for chunk in stream]
    assert len(mistral.requests["tts"]) == 2


async def test_fetches_the_next_clauses_meanwhile_but_not_all(hass, mistral):
    tone, release, started = mistral.synthesize, asyncio.Event(), []

    async def held(text):
        started.append(text)
        await release.wait()
        return await tone(text)

    mistral.synthesize = held
    speaking = asyncio.create_task(speak(hass, "One. Two. Three. Four. Five."))
    while len(started) < 3:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    await asyncio.sleep(0.2)
    assert sorted(started) == ["One.", "Three.", "Two."]
    release.set()
    await speaking
    assert len(started) == 5


async def test_never_speaks_markdown_or_emoji(hass, mistral):
    await speak(
        hass, "*", "*Hi*", "* [the", "re](http://a.", "b). \U0001f44d", "\U0001f3fd\n- ", "x"
    )
    assert sorted(each.body["input"] for each in mistral.requests["tts"]) == ["Hi there.", "x"]


async def test_converts_to_mp3_for_the_dashboard(hass):
    assert (await speak(hass, "Hello.", preferred_format="mp3"))[:3] == b"ID3"


async def test_offers_every_page_of_voices_and_each_fits_the_model(hass, mistral):
    entity = tts.get_engine_instance(hass, "tts.teya_voice")
    offered = {
        voice.voice_id: language
        for language in entity.supported_languages
        for voice in entity.async_get_supported_voices(language)
    }
    assert offered.keys() == {voice["id"] for voice in mistral.voices}
    for voice_id, language in offered.items():
        await speak(hass, "A", language=language, voice=voice_id)
        assert voice_of(mistral)["id"] == voice_id


async def test_each_language_has_its_chosen_voice(hass, teya, mistral):
    await speak(hass, "Hallo.", language="de")
    assert voice_of(mistral)["languages"][0].startswith("de")
    marie = next(voice for voice in mistral.voices if voice["slug"].startswith("fr_marie"))
    await set_options(hass, teya, voices=[f"fr:{marie['id']}"])
    await speak(hass, "Salut.", language="fr", voice="one-that-is-gone")
    assert voice_of(mistral) == marie


@pytest.mark.parametrize("fault", [Fault.moderation(), Fault.drop(after=1)])
async def test_a_failure_is_an_error_and_not_a_bad_key(hass, teya, mistral, fault):
    mistral.faults["tts"].append(fault)
    with pytest.raises(HomeAssistantError):
        await speak(hass, "Hello.")
    await hass.async_block_till_done()
    assert not list(teya.async_get_active_flows(hass, {"reauth"}))
