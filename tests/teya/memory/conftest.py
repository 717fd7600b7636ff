import json
from pathlib import Path

import pytest
from homeassistant.core import Context
from pytest_homeassistant_custom_component.common import MockUser

from tests.standin import Reply
from tests.teya.conftest import Talk
from tests.teya.household import move_clock, some_device


class Remembering:
    """The family, with Marc logged in too, as a user who is no admin."""

    def __init__(self, family, marc):
        self.family, self.hass, self.mistral = family, family.hass, family.mistral
        self.anna, self.marc = family.anna, marc
        self.room = some_device(family.hass)
        self.new_conversation()

    def new_conversation(self):
        self.family.say = Talk(self.hass)

    async def __call__(self, tool, /, **arguments):
        """In a conversation of its own."""
        self.new_conversation()
        reply = await self.family(tool, **arguments)
        await self.settled()
        return reply

    async def says(self, text, reply="All right.", **where):
        """Returns all that the model was sent."""
        self.mistral.replies.append(Reply(reply))
        await self.family.say(text, **where)
        return self.sent()

    async def asks_afresh(self, text="Tell me something", **where):
        self.new_conversation()
        return await self.says(text, **where)

    def sent(self):
        return json.dumps(self.mistral.requests["chat"][-1].body["messages"], ensure_ascii=False)

    async def act(self, name, /, user=None, **data):
        responds = self.hass.services.supports_response("teya", name) != "none"
        context = Context(user_id=(user or self.anna).id)
        return await self.hass.services.async_call(
            "teya", name, data, blocking=True, context=context, return_response=responds
        )

    async def texts(self, user=None):
        return [each["text"] for each in (await self.act("list_memories", user))["memories"]]

    async def settled(self):
        await self.hass.async_block_till_done(wait_background_tasks=True)

    async def conversations_end(self, freezer, note=None, kind="episode", for_household=True):
        """Returns what the model was given to write notes from."""
        answer = {"note": note, "kind": kind, "for_household": for_household}
        before, known = self.mistral.answer, len(self.mistral.requests["chat"])
        self.mistral.answer = lambda _: Reply(json.dumps(answer))
        await move_clock(self.hass, freezer, minutes=11)
        self.mistral.answer = before
        return [e.body["messages"][1]["content"] for e in self.mistral.requests["chat"][known:]]

    async def gathers(self, freezer, note, **details):
        """A memory that nobody has asked for."""
        await self.asks_afresh("We had quite some excitement with the neighbours")
        await self.conversations_end(freezer, note, **details)

    def on_disk(self):
        files = (each for each in Path(self.hass.config.config_dir).rglob("*") if each.is_file())
        return b"".join(each.read_bytes() for each in files)


@pytest.fixture
async def home(hass, family):
    marc = MockUser(name="Marc").add_to_hass(hass)
    marc.mock_policy({"entities": True})
    hass.states.async_set("person.marc", "home", {"user_id": marc.id})
    return Remembering(family, marc)
