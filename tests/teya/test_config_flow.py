"""The assistant's entry. voice/test_pairing_flow.py has the satellites'."""

import pytest
from homeassistant.components.assist_pipeline import async_get_pipeline
from homeassistant.config_entries import ConfigEntryState

from custom_components.teya.diagnostics import async_get_config_entry_diagnostics
from demo.processes import free_port
from tests.standin import KEY, UNFUNDED_KEY, Fault
from tests.teya.conftest import add_entry, reconfigure, set_options, set_up_teya, submit


def form(key, url):
    return {"api_key": key, "advanced": {"server_url": url}}


@pytest.mark.parametrize(
    ("key", "suffix"),
    [(KEY, ""), (f" {KEY}\n", "/"), (f'"{KEY}"', "/v1"), (f"Bearer {KEY}\u200b", "/v1/ ")],
)
async def test_a_pasted_key_is_checked_with_a_completion(hass, mistral, key, suffix):
    entry = (await set_up_teya(hass, form(key, mistral.url + suffix)))["result"]
    assert (entry.data["api_key"], entry.data["server_url"]) == (KEY, mistral.url)
    assert entry.state is ConfigEntryState.LOADED
    assert len(mistral.requests["chat"]) == 1


@pytest.mark.parametrize(
    ("key", "url", "fault", "error"),
    [
        ("wrong", None, None, "invalid_auth"),
        ("ключ", None, None, "invalid_auth"),
        (UNFUNDED_KEY, None, None, "no_billing"),
        (KEY, None, Fault.rate_limited(), "busy"),
        (KEY, None, Fault.tier_not_allowed(), "rejected"),
        (KEY, None, Fault.server_error(), "cannot_connect"),
        (KEY, "closed", None, "cannot_connect"),
        (KEY, "localhost", None, "invalid_url"),
    ],
)
async def test_each_problem_has_its_message_and_the_flow_recovers(
    hass, mistral, key, url, fault, error
):
    url = f"http://127.0.0.1:{free_port()}" if url == "closed" else url or mistral.url
    mistral.faults["chat"] += [fault.lasting()] if fault else []
    result = await add_entry(hass, "teya", form(key, url))
    assert result["errors"] == {"base": error}
    mistral.faults["chat"].clear()
    assert (await submit(hass, result, form(KEY, mistral.url)))["step_id"] == "furnish"


async def test_it_offers_to_create_a_calendar_and_a_list(hass, say):
    offer = await add_entry(hass, "teya", {})
    entry = (await submit(hass, offer, {}))["result"]
    assert entry.options == {"calendar": "calendar.family", "shopping_list": "todo.shopping_list"}
    assert await say("add milk to the list") == "I've added milk to the shopping list."
    assert "nothing in the calendar" in await say("what's on today?")


async def test_the_offer_can_be_declined(hass, say):
    offer = await add_entry(hass, "teya", {})
    await submit(hass, offer, {"create_calendar": False, "create_shopping_list": False})
    assert hass.states.async_entity_ids(["calendar", "todo"]) == []
    assert "I have no calendar" in await say("what's on today?")


async def test_a_calendar_that_exists_is_offered_instead_of_a_new_one(hass, shopping_list):
    await add_entry(hass, "local_calendar", {"calendar_name": "Ours"})
    offer = await add_entry(hass, "teya", {})
    assert offer["data_schema"]({}) == {"create_calendar": False}
    entry = (await submit(hass, offer, {"calendar": "calendar.ours"}))["result"]
    assert entry.options == {"calendar": "calendar.ours"}
    assert hass.states.async_entity_ids("calendar") == ["calendar.ours"]


async def test_quiet_hours_need_both_ends_and_can_be_emptied(hass, keyless_teya):
    result = await set_options(hass, keyless_teya, quiet_from="22:00:00")
    assert result["errors"] == {"base": "half_quiet"}
    await set_options(hass, keyless_teya, quiet_from="22:00:00", quiet_until="07:00:00")
    await set_options(hass, keyless_teya)
    assert "quiet_from" not in keyless_teya.options


async def test_without_a_key_it_says_what_it_cannot_do(hass, keyless_teya, say):
    assert await say("why is the sky blue?") == (
        "Without a Mistral key I only know everyday things, like lists, timers and lights."
    )
    assert hass.states.async_entity_ids(["stt", "tts"]) == []


async def test_reconfigure_adds_and_removes_the_key(hass, mistral, keyless_teya):
    await submit(hass, await reconfigure(hass, keyless_teya), form(KEY, mistral.url))
    assert async_get_pipeline(hass).stt_engine == "stt.teya_transcription"
    await submit(hass, await reconfigure(hass, keyless_teya), {})
    assert keyless_teya.data["api_key"] == ""
    assert async_get_pipeline(hass).stt_engine is None


async def test_reauth_takes_a_new_key_for_the_same_server(hass, mistral, teya, say):
    hass.config_entries.async_update_entry(teya, data={**teya.data, "api_key": "revoked"})
    await hass.config_entries.async_reload(teya.entry_id)
    await hass.async_block_till_done(wait_background_tasks=True)
    assert await say("add milk to the list") == "I've added milk to the shopping list."
    [flow] = teya.async_get_active_flows(hass, {"reauth"})
    assert (await submit(hass, flow, {"api_key": "wrong"}))["errors"] == {"base": "invalid_auth"}
    assert (await submit(hass, flow, {"api_key": KEY}))["reason"] == "reauth_successful"
    assert (teya.data["api_key"], teya.data["server_url"]) == (KEY, mistral.url)


async def test_starts_with_its_last_catalogue_while_mistral_is_down(hass, mistral, teya):
    mistral.faults["models"].append(Fault.hang().lasting())
    assert await hass.config_entries.async_reload(teya.entry_id)
    assert teya.runtime_data.data.speech_model == "voxtral-mini-tts-3-0"


async def test_a_retired_model_gives_way_to_the_default(hass, mistral, teya, say):
    await set_options(hass, teya, model="ministral-3b-2512")
    mistral.models[:] = [card for card in mistral.models if "ministral" not in card["id"]]
    await teya.runtime_data.async_refresh()
    await say("hello there")
    assert mistral.requests["chat"][-1].body["model"] == "mistral-small-latest"


async def test_options_take_one_voice_for_each_language(hass, teya):
    french = [f"fr:{v.id}" for v in teya.runtime_data.data.voices if "fr" in v.languages]
    assert (await set_options(hass, teya, voices=french[:2]))["errors"] == {"voices": "two_voices"}


async def test_diagnostics_hold_no_secret(hass, teya):
    await set_options(hass, teya, persona="Leo is afraid of the dark")
    report = str(await async_get_config_entry_diagnostics(hass, teya))
    assert "voxtral-mini-tts-3-0" in report
    assert KEY not in report
    assert "Leo" not in report
