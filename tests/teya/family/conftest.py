from unittest.mock import patch

import pytest

from custom_components.teya.family.rooms import register_room
from custom_components.teya.language.wording import load_wording
from tests.teya.household import some_device


class NotedRoom:
    def __init__(self, device_id):
        self.id = device_id
        self.said, self.rung = [], []
        self.answers = []
        self.silenced = 0

    async def wording(self):
        return load_wording("en", None)

    async def say(self, speech):
        self.said.append(speech)
        return True

    async def ask(self, speech):
        self.said.append(speech)
        return self.answers.pop(0) if self.answers else ""

    async def ring(self, _ring_id, speech):
        self.rung.append(speech)
        return True

    async def silence(self):
        self.silenced += 1


@pytest.fixture
async def room(hass, family):
    room = NotedRoom(some_device(hass))
    register_room(hass, room.id, room)
    with patch("custom_components.teya.family.reminders.delivering.ANSWER_SECONDS", 0.01):
        yield room
