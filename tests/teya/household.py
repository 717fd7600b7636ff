"""Anna, Marc and Leo in Berlin, and a model that calls whichever tools a test tells it to."""

import json
from datetime import timedelta

import pytest
from homeassistant.components import persistent_notification
from homeassistant.components.calendar.const import DATA_COMPONENT
from homeassistant.helpers import device_registry as dr
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_fire_time_changed,
    async_mock_service,
)

from tests.standin import Call, Reply

# A Wednesday, at ten in the morning in Berlin.
WEDNESDAY = pytest.mark.freeze_time("2027-03-10 09:00:00+00:00", tick=True)


async def member_flow(hass, entry, form, subentry_id=None):
    context = (
        {"source": "reconfigure", "subentry_id": subentry_id} if subentry_id else {"source": "user"}
    )
    flows = hass.config_entries.subentries
    flow = await flows.async_init((entry.entry_id, "member"), context=context)
    return await flows.async_configure(flow["flow_id"], form)


class Family:
    def __init__(self, hass, entry, mistral, say, anna):
        self.hass, self.entry, self.mistral, self.say, self.anna = hass, entry, mistral, say, anna
        self.phones = {
            name: async_mock_service(hass, "notify", f"{name}_phone") for name in ("anna", "marc")
        }
        self.results = []

    async def move_in(self):
        hass = self.hass
        await hass.config.async_update(time_zone="Europe/Berlin", currency="EUR")
        hass.states.async_set("person.anna", "home", {"user_id": self.anna.id})
        hass.states.async_set("person.marc", "home")
        for form in (
            {
                "name": "Anna",
                "nicknames": ["mama"],
                "person": "person.anna",
                "notify": "notify.anna_phone",
            },
            {
                "name": "Marc",
                "nicknames": ["papa"],
                "person": "person.marc",
                "notify": "notify.marc_phone",
            },
            {"name": "Leo", "child": True},
        ):
            await self.add(**form)
        await hass.async_block_till_done()  # The sensor reads the database for the new currency.

    async def add(self, **form):
        assert (await member_flow(self.hass, self.entry, form))["type"] == "create_entry"

    async def asks(self, *calls, **where):
        """One turn in which the model makes those calls, and reads out what it was not told."""

        def answer(request):
            last = request["messages"][-1]
            if last["role"] == "user":
                return Reply(calls=[Call(name, arguments) for name, arguments in calls])
            self.results.append(json.loads(last["content"]))
            return Reply(self.results[-1].get("result", "."))

        before, self.mistral.answer = self.mistral.answer, answer
        try:
            return await self.say("something only the model understands", **where)
        finally:
            self.mistral.answer = before

    async def __call__(self, tool, /, user=None, device_id=None, **arguments):
        return await self.asks((tool, arguments), user=user, device_id=device_id)

    async def prompt(self, **where):
        await self.say("tell me something", **where)
        return self.mistral.requests["chat"][-1].body["messages"][0]["content"]

    def messages(self, name):
        return [call.data["message"] for call in self.phones[name]]

    def calendar(self, entity_id="calendar.family"):
        return self.hass.data[DATA_COMPONENT].get_entity(entity_id)

    async def events(self, entity_id="calendar.family", days=60):
        start = dt_util.start_of_local_day() - timedelta(60)
        found = await self.calendar(entity_id).async_get_events(
            self.hass, start, start + timedelta(60 + days)
        )
        return sorted(
            f"{each.start:%m-%d} to {each.end:%m-%d} {each.summary}"
            if each.all_day
            else f"{each.start:%m-%d %H:%M}-{each.end:%H:%M} {each.summary}"
            for each in found
        )


def notifications(hass):
    return [each["message"] for each in hass.data.get(persistent_notification.DOMAIN, {}).values()]


async def move_clock(hass, freezer, to=None, *, settle=True, **duration):
    freezer.move_to(to or dt_util.utcnow() + timedelta(**duration))
    async_fire_time_changed(hass)
    await hass.async_block_till_done(wait_background_tasks=settle)


def some_device(hass, name="1"):
    entry = MockConfigEntry(domain="wyoming")
    entry.add_to_hass(hass)
    devices = dr.async_get(hass)
    return devices.async_get_or_create(config_entry_id=entry.entry_id, identifiers={("w", name)}).id
