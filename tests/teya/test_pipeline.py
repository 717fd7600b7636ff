from homeassistant.components import assist_pipeline
from homeassistant.components.assist_pipeline import async_get_pipeline, async_get_pipelines
from homeassistant.setup import async_setup_component

from tests.standin import KEY, Fault
from tests.teya.conftest import set_up_teya


def teyas(hass):
    return [each for each in async_get_pipelines(hass) if each.name == "Teya"]


async def test_set_up_makes_a_ready_and_preferred_pipeline(hass, teya):
    pipeline = async_get_pipeline(hass)
    assert (pipeline.conversation_engine, pipeline.stt_engine, pipeline.tts_engine) == (
        "conversation.teya",
        "stt.teya_transcription",
        "tts.teya_voice",
    )


async def test_it_speaks_the_homes_language(hass, mistral):
    hass.config.language = "de"
    await set_up_teya(hass, {"api_key": KEY, "advanced": {"server_url": mistral.url}})
    pipeline = async_get_pipeline(hass)
    assert (pipeline.language, pipeline.stt_language, pipeline.tts_language[:2]) == ("de",) * 3


async def test_an_assistant_that_someone_set_up_stays_preferred(hass):
    assert await async_setup_component(hass, "assist_pipeline", {})
    theirs = async_get_pipeline(hass)
    await assist_pipeline.async_update_pipeline(hass, theirs, stt_engine="stt.x", stt_language="en")
    await set_up_teya(hass, {})
    assert async_get_pipeline(hass).id == theirs.id
    assert len(teyas(hass)) == 1


async def test_edits_survive_a_reload(hass, teya):
    [pipeline] = teyas(hass)
    await assist_pipeline.async_update_pipeline(hass, pipeline, stt_engine="stt.local")
    await hass.config_entries.async_reload(teya.entry_id)
    assert [each.stt_engine for each in teyas(hass)] == ["stt.local"]


async def test_the_voice_is_added_once_mistral_lists_it(hass, mistral):
    mistral.faults["voices"].append(Fault.server_error().lasting())
    form = {"api_key": KEY, "advanced": {"server_url": mistral.url}}
    entry = (await set_up_teya(hass, form))["result"]
    assert async_get_pipeline(hass).tts_engine is None
    mistral.faults["voices"].clear()
    await entry.runtime_data.async_refresh()
    await hass.async_block_till_done()
    assert async_get_pipeline(hass).tts_engine == "tts.teya_voice"


async def test_removing_teya_removes_its_pipeline(hass, teya):
    await hass.config_entries.async_remove(teya.entry_id)
    assert teyas(hass) == []
    assert async_get_pipeline(hass).name == "Home Assistant"
