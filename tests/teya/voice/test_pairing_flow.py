from dataclasses import replace
from ipaddress import ip_address

import pytest
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.service_info.zeroconf import ZeroconfServiceInfo

from demo.processes import free_port, until
from tests.teya.conftest import add_entry, reconfigure, submit
from tests.teya.voice.conftest import Kitchen
from teya_satellite.link.pairing import new_key


async def discover(hass, port, satellite_id="id-Kitchen"):
    address = ip_address("127.0.0.1")
    info = ZeroconfServiceInfo(
        ip_address=address,
        ip_addresses=[address],
        port=port,
        hostname="teya.local.",
        type="_teya._tcp.local.",
        name="teya._teya._tcp.local.",
        properties={"id": satellite_id, "name": "Kitchen"},
    )
    return await hass.config_entries.flow.async_init(
        "teya", context={"source": "zeroconf"}, data=info
    )


async def move(kitchen):
    await kitchen.stop()
    await kitchen.shows("unavailable")
    kitchen.port = free_port()
    await kitchen.start()


def satellites(hass):
    devices = dr.async_get(hass).devices
    return [device.name for device in devices if device.model == "Satellite"]


async def test_a_discovered_satellite_needs_only_its_key(hass, unpaired):
    flow = await discover(hass, unpaired.port)
    assert (await submit(hass, flow, {"pairing_key": new_key()}))["errors"] == {
        "base": "key_refused"
    }
    await submit(hass, flow, {"pairing_key": unpaired.key.lower().replace("-", " ")})
    await unpaired.shows("idle")
    assert hass.states.get("select.kitchen_assistant").state == "Teya"
    assert (await discover(hass, unpaired.port))["reason"] == "already_configured"


@pytest.mark.parametrize("host", ["tcp://127.0.0.1:{}", " 127.0.0.1:{} "])
async def test_an_address_may_be_pasted_whole(hass, unpaired, host):
    form = unpaired.form | {"host": host.format(unpaired.port), "port": 10700}
    assert (await add_entry(hass, "teya", form))["data"] == unpaired.form


async def test_each_mistake_has_its_message(hass, unpaired):
    for mistake, errors in [
        ({"pairing_key": "1234"}, {"pairing_key": "malformed_key"}),
        ({"port": free_port()}, {"base": "no_satellite"}),
        ({"host": ""}, {"base": "no_satellite"}),
    ]:
        assert (await add_entry(hass, "teya", unpaired.form | mistake))["errors"] == errors


@pytest.mark.parametrize("how", ["zeroconf", "reconfigure", "added again"])
async def test_a_moved_satellite_keeps_its_device_and_its_timers(hass, kitchen, say, how):
    [device] = dr.async_entries_for_config_entry(dr.async_get(hass), kitchen.entry.entry_id)
    await say("set a timer for 5 minutes", device_id=device.id)
    await move(kitchen)
    if how == "zeroconf":
        await discover(hass, kitchen.port)
    elif how == "reconfigure":
        address = {"host": "127.0.0.1", "port": kitchen.port}
        await submit(hass, await reconfigure(hass, kitchen.entry), address)
    else:
        await add_entry(hass, "teya", kitchen.form)
    await kitchen.shows("idle")
    assert satellites(hass) == ["Kitchen"]
    assert hass.states.get("timer_list.kitchen_timers").state == "1"


async def test_an_advertisement_without_the_key_moves_nothing(hass, kitchen):
    async with Kitchen(hass, "Impostor").running() as impostor:
        await discover(hass, impostor.port)
    assert kitchen.entry.data["port"] == kitchen.port


async def test_an_absent_satellite_does_not_hold_up_loading(hass, kitchen):
    await kitchen.stop()
    assert await hass.config_entries.async_reload(kitchen.entry.entry_id)
    assert hass.states.get(kitchen.entity_id).state == "unavailable"
    await kitchen.start()
    await kitchen.shows("idle")


async def test_pairing_first_leads_on_to_the_mistral_key(hass, socket_enabled):
    async with Kitchen(hass).running() as kitchen:
        paired = await submit(
            hass, await discover(hass, kitchen.port), {"pairing_key": kitchen.key}
        )
        await submit(hass, await submit(hass, {"flow_id": paired["next_flow"][1]}, {}), {})
        assert hass.states.get("conversation.teya")


async def test_a_reinstalled_satellite_is_paired_again_as_the_same_device(hass, kitchen):
    await kitchen.stop()
    kitchen.key, kitchen.identity = new_key(), replace(kitchen.identity, id="reinstalled")
    await kitchen.start()
    [flow] = await until(
        lambda: list(kitchen.entry.async_get_active_flows(hass, {"reauth"})), "the question"
    )
    assert (await submit(hass, flow, {"pairing_key": kitchen.key}))["reason"] == "reauth_successful"
    await kitchen.shows("idle")
    assert satellites(hass) == ["Kitchen"]
    assert (await discover(hass, kitchen.port, "reinstalled"))["reason"] == "already_configured"
