import aiohttp
import pytest
from mistralai.client import Mistral

from tests.standin import KEY, StandIn


@pytest.fixture
async def mistral(socket_enabled):
    async with StandIn() as server:
        yield server


@pytest.fixture
async def sdk(mistral):
    async with Mistral(api_key=KEY, server_url=mistral.url) as client:
        yield client


@pytest.fixture
async def http(mistral):
    """For what the SDK would refuse to send, and for looking at the wire."""
    headers = {"Authorization": f"Bearer {KEY}"}
    async with aiohttp.ClientSession(mistral.url, headers=headers) as session:
        yield session
