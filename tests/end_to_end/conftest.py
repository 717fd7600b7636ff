"""Real Home Assistant and the real satellite, each in its own process."""

import asyncio
import re
from contextlib import asynccontextmanager

import numpy as np
import pytest
from tqdm import tqdm

from demo.home import SATELLITE, Account, open_home
from demo.models import TEYA_VOICE
from demo.processes import free_port, until
from demo.speech import hear, synthesise
from tests.standin import KEY, StandIn

tqdm.monitor_interval = 0  # Its thread would be reported as a leak.

# What any Home Assistant with a custom integration logs here.
_EXPECTED = re.compile("Skipping pip|We found a custom integration|zlib_ng and isal| (DEBUG|INFO) ")
# What a test causes on purpose: a refusal by Mistral, and killing Home Assistant.
_PROVOKED = re.compile("tier_not_allowed|was shutdown cleanly|Ended unfinished session")


def complaints(folder):
    lines = (folder / "home-assistant.log").read_text().splitlines()
    return [line for line in lines if not _EXPECTED.search(line) and not _PROVOKED.search(line)]


@pytest.fixture
async def mistral(socket_enabled):
    """The stand-in, hearing with real Whisper and speaking with real Piper."""
    hear(synthesise("Warming up.", TEYA_VOICE))
    async with StandIn() as server:

        async def transcribe(pcm):
            return await asyncio.to_thread(hear, np.frombuffer(pcm, np.int16))

        async def synthesize(text):
            samples = await asyncio.to_thread(synthesise, text, TEYA_VOICE, 24000)
            return np.pad(samples, (0, 2400)).astype(np.float32) / 32768

        server.transcribe, server.synthesize = transcribe, synthesize
        yield server
        assert server.rejections == []


@asynccontextmanager
async def home_with(mistral, folder, port=None, more_yaml=""):
    account = Account(KEY, mistral.url)
    async with open_home(
        folder, port or free_port(), account, local_speech=False, more_yaml=more_yaml
    ) as home:
        yield home
    assert complaints(folder) == []


@asynccontextmanager
async def stock_satellite(home):
    """Its entry goes first, as the Wyoming integration logs an error if it stops without one."""
    async with home.satellite("--plain-wyoming") as satellite:
        await home.hass.configure("wyoming", {"host": "127.0.0.1", "port": home.ports["satellite"]})
        await until(lambda: "is connected" in satellite.log.read_text(), "the connection")
        await home.hass.becomes(SATELLITE, "idle")
        yield
        [entry] = await home.hass.entries("wyoming")
        await home.hass.http("DELETE", f"/api/config/config_entries/entry/{entry['entry_id']}")


@pytest.fixture
async def home(mistral, tmp_path):
    async with home_with(mistral, tmp_path) as home:
        yield home
