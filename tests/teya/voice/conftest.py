"""The real satellite over real TLS, in this process. Its models are switches."""

import asyncio
from collections import deque
from contextlib import asynccontextmanager
from unittest.mock import patch
from urllib.parse import urlsplit

import numpy as np
import pytest
from homeassistant.helpers import device_registry as dr

from custom_components.teya.family.members import members
from custom_components.teya.family.voices.keeping import async_change_voices
from custom_components.teya.family.voices.naming import SPACE
from custom_components.teya.link.events import VOICE_MODEL, Voiceprint
from custom_components.teya.storage.voiceprints import async_add_voiceprints
from custom_components.teya.voice import turn_taking
from demo.processes import free_port, until
from tests.teya.conftest import add_entry
from tests.teya.test_stt import SPEECH
from tests.wake_switch import WakeSwitch
from teya_satellite.ear import Ear
from teya_satellite.link.events import Identity
from teya_satellite.link.pairing import new_key
from teya_satellite.loudness import Heard
from teya_satellite.mouth import Mouth
from teya_satellite.reflexes import Reflexes, State
from teya_satellite.server import listen

BLOCK = 320
FIRST, STEP = 50, 20
WORDS = np.frombuffer(SPEECH, np.int16)[:9600]


class Kitchen:
    def __init__(self, hass, name="Kitchen", texts=()):
        self.hass = hass
        self.entity_id = f"assist_satellite.{name.lower()}"
        self.key, self.port = new_key(), free_port()
        self.identity = Identity(f"id-{name}", name, "0.1.0", ["hey_teya", "computer"])
        self.mouth = Mouth(16000)
        self.own_sounds = []
        self.reply_samples = 0
        self.switch = WakeSwitch()
        self.voice = None
        """The embedding of whoever is talking."""
        self._speech = deque()
        self.reflexes = Reflexes(self.mouth, self.switch, Ear(self, self), plain=False)
        play = self.mouth.play

        def record(samples, *, from_house=False):
            if from_house:
                self.reply_samples += len(samples)
            else:
                sounds = ("chime", "ring", "no_house", "no_voice")
                self.own_sounds += [name for name in sounds if getattr(self.mouth, name) is samples]
            play(samples, from_house=from_house)

        self.mouth.play = record
        self.speed = 4  # Replies play fast, to keep the tests short.
        self.sounds_finished = 0.9
        self._said = []
        stream = self.mouth.stream

        def read_back(chunk):
            text = texts[np.frombuffer(chunk.audio, np.int16)[0] // STEP - FIRST] if texts else ""
            if self._said[-1:] != [text]:
                self._said.append(text)
            stream(chunk)

        self.mouth.stream = read_back

    @property
    def said(self):
        """All that the house has sent it to say, less the comma after an opening."""
        return " ".join(text.rstrip(",") for text in self._said)

    def judge(self, _speech, report):
        report(self.sounds_finished)

    def describe(self, _speech, report):
        if self.voice is not None:
            report(self.voice.tolist())

    @property
    def form(self):
        return {"host": "127.0.0.1", "port": self.port, "pairing_key": self.key}

    def wake(self):
        self.switch.is_pressed = True

    def talk(self, *pauses, samples=WORDS):
        """One stretch of speech, and one more after each pause."""
        self._speech.extend(samples.reshape(-1, BLOCK))
        for seconds in pauses:
            self._speech.extend(np.zeros((round(seconds * 50), BLOCK), np.int16))
            self.talk()

    async def ask(self, *pauses):
        await until(lambda: self.reflexes._house, "the house")
        self.wake()
        await until(lambda: not self.switch.is_pressed, "the wake word")
        self.talk(*pauses)

    async def reaches(self, state):
        await until(lambda: self.reflexes.state is state, f"the satellite to be {state}", 10)

    async def shows(self, state):
        def reached():
            return self.hass.states.get(self.entity_id).state == state

        await until(reached, f"the entity to be {state}", 10)

    @asynccontextmanager
    async def link_stalled(self):
        held = []
        with patch.object(self.reflexes._house, "send", held.append):
            yield
        for message in held:
            self.reflexes._house.send(message)

    async def _pump(self):
        due = self.hass.loop.time()
        while True:
            # A stall of this process is one of the room too, so no pause is cut short by it.
            due = max(due + BLOCK / 16000, self.hass.loop.time())
            await asyncio.sleep(due - self.hass.loop.time())
            self.mouth.pull(self.speed * BLOCK)
            self.reflexes.on_audio(
                Heard(self._speech.popleft() if self._speech else np.zeros(BLOCK, "i2"))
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

    @property
    def device_id(self):
        return dr.async_entries_for_config_entry(dr.async_get(self.hass), self.entry.entry_id)[0].id

    def move_to(self, area_id):
        dr.async_get(self.hass).async_update_device(self.device_id, area_id=area_id)

    async def rehearsed(self):
        def busy():
            return any(task.get_name() == "Teya phrases" for task in asyncio.all_tasks())

        await until(lambda: not busy(), "the fixed phrases")
        await self.hass.async_block_till_done()

    async def pair(self):
        self.entry = (await add_entry(self.hass, "teya", self.form))["result"]
        await self.shows("idle")
        await self.hass.async_block_till_done()


@pytest.fixture
def texts(mistral):
    """Each text is synthesised as a level of its own, so that a satellite can tell what it says."""
    known = []

    async def synthesize(text):
        known.append(text)
        level = (FIRST + len(known) - 0.5) * STEP / 32767
        return np.full(len(text) * 1440, level, np.float32)

    mistral.synthesize = synthesize
    return known


@pytest.fixture
def brisk(monkeypatch):
    """Conversations close soon after the reply."""
    monkeypatch.setattr(turn_taking, "WAIT_FOR_FOLLOW_UP_SECONDS", 0.1)
    monkeypatch.setattr(turn_taking, "CONTINUES_WITHIN_SECONDS", 0.1)


@pytest.fixture
async def unpaired(hass, teya, texts):
    hass.config.internal_url = "http://127.0.0.1:1"
    async with Kitchen(hass, texts=texts).running() as kitchen:
        yield kitchen


@pytest.fixture
async def kitchen(hass, unpaired, mistral):
    await unpaired.pair()
    await unpaired.rehearsed()
    mistral.requests["tts"].clear()
    return unpaired


def conversation_of(mistral):
    """The texts of the model's last request, after the prompt."""
    return [each["content"] for each in mistral.requests["chat"][-1].body["messages"][1:]]


def spoken(mistral):
    """What was synthesised on demand."""
    return [request.body["input"] for request in mistral.requests["tts"]]


# Each is a direction in the space of voiceprints.
PEOPLE = ("Anna", "Marc", "Leo", "guest", "noise", "other noise")


def voice(**shares):
    place = np.zeros(192)
    for name, share in shares.items():
        place[PEOPLE.index(name.replace("_", " "))] = share
    return SPACE.centre + np.linalg.solve(SPACE.axes.T, place)


def voiceprint(seconds=2.0, model=VOICE_MODEL, **shares):
    return Voiceprint(0, model, voice(**shares).tolist(), seconds)


def id_of(hass, name):
    return next(each.id for each in members(hass) if each.name == name)


@pytest.fixture
async def known(hass, family):
    for name in ("Anna", "Marc"):
        adding = async_add_voiceprints(hass, id_of(hass, name), "", [voiceprint(**{name: 1})])
        await async_change_voices(hass, adding)


def speak(kitchen, who):
    kitchen.voice = voice(**{who: 1})
    kitchen.talk(samples=np.tile(WORDS[3200:], 4))  # With no gap in it.


@pytest.fixture
def hear(kitchen, mistral, monkeypatch):
    """Returns the reply to someone's words, said after the wake word."""
    monkeypatch.setattr(turn_taking, "WAIT_FOR_ANSWER_SECONDS", 0.1)
    kitchen.speed = 20

    async def hear(who, words, room=kitchen):
        room._said.clear()
        mistral.transcripts.append(words)
        room.wake()
        await room.reaches(State.LISTENING)
        room.own_sounds.clear()
        speak(room, who)
        await until(
            lambda: room.reflexes.state is State.IDLE or "five lines" in room.said, "the end"
        )
        return room.said

    return hear
