"""The real satellite over real TLS, in this process. Only its wake word is a switch."""

import asyncio
from collections import deque
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import numpy as np
import pytest

from custom_components.teya.language.wording import async_get_wording
from demo.processes import free_port, until
from tests.teya.conftest import add_entry
from tests.teya.test_stt import SPEECH
from teya_satellite.link.events import Identity
from teya_satellite.link.pairing import new_key
from teya_satellite.mouth import Mouth
from teya_satellite.reflexes import Reflexes, State
from teya_satellite.server import listen

BLOCK = 320


class Kitchen:
    def __init__(self, hass, name="Kitchen"):
        self.hass = hass
        self.entity_id = f"assist_satellite.{name.lower()}"
        self.key, self.port = new_key(), free_port()
        self.identity = Identity(f"id-{name}", name, "0.1.0", ["hey_teya"])
        self.mouth = Mouth(16000)
        self.own_sounds = []
        self.reply_samples = 0
        self._wake = None
        self._speech = deque()
        self.reflexes = Reflexes(self.mouth, self._hear_wake_word, plain=False)
        play = self.mouth.play

        def record(samples, *, from_house=False):
            if from_house:
                self.reply_samples += len(samples)
            else:
                sounds = ("chime", "ring", "no_house", "no_voice")
                self.own_sounds += [name for name in sounds if getattr(self.mouth, name) is samples]
            play(samples, from_house=from_house)

        self.mouth.play = record

    @property
    def form(self):
        return {"host": "127.0.0.1", "port": self.port, "pairing_key": self.key}

    def _hear_wake_word(self, _samples):
        heard, self._wake = self._wake, None
        return heard

    def wake(self):
        self._wake = "hey_teya"

    def talk(self):
        samples = np.frombuffer(SPEECH, np.int16)[:14400]
        self._speech.extend(samples.reshape(-1, BLOCK))

    async def ask(self):
        await until(lambda: self.reflexes._house, "the house")
        self.wake()
        await self.reaches(State.LISTENING)
        self.talk()

    async def reaches(self, state):
        await until(lambda: self.reflexes.state is state, f"the satellite to be {state}", 10)

    async def shows(self, state):
        def reached():
            return self.hass.states.get(self.entity_id).state == state

        await until(reached, f"the entity to be {state}", 10)

    async def _pump(self):
        while True:
            await asyncio.sleep(BLOCK / 16000)
            self.mouth.pull(4 * BLOCK)  # Replies play fast, to keep the tests short.
            self.reflexes.on_audio(
                self._speech.popleft() if self._speech else np.zeros(BLOCK, "i2")
            )

    async def start(self):
        uri = urlsplit(f"tcp://127.0.0.1:{self.port}")
        self._server = await listen(uri, self.key, self.identity, self.reflexes)

    async def stop(self):
        self._server.close()
        self._server.abort_clients()
        await self._server.wait_closed()

    @asynccontextmanager
    async def running(self):
        await self.start()
        pump = asyncio.create_task(self._pump())
        try:
            yield self
        finally:
            for entry in self.hass.config_entries.async_entries("teya"):
                if entry.unique_id == self.identity.id:
                    await self.hass.config_entries.async_unload(entry.entry_id)
            pump.cancel()
            await self.stop()

    async def pair(self):
        self.entry = (await add_entry(self.hass, "teya", self.form))["result"]
        await self.shows("idle")
        await self.hass.async_block_till_done()


@pytest.fixture
async def unpaired(hass, teya):
    hass.loop.set_debug(False)  # In debug mode, asyncio treats a refused key as an error.
    hass.config.internal_url = "http://127.0.0.1:1"
    async with Kitchen(hass).running() as kitchen:
        yield kitchen


@pytest.fixture
async def kitchen(hass, unpaired, mistral, tmp_path):
    await unpaired.pair()
    failures = (await async_get_wording(hass, "en")).failures
    await until(lambda: len(list(tmp_path.glob("tts/*"))) == len(failures), "the fixed phrases")
    mistral.requests["tts"].clear()
    return unpaired


def spoken(mistral):
    return [request.body["input"] for request in mistral.requests["tts"]]
