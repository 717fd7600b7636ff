import asyncio
import json
import subprocess
from pathlib import Path

import aiohttp
import psutil
import pytest

from demo.processes import free_port, until
from tests.end_to_end.conftest import complaints

DEMO = Path(__file__).parents[2] / "scripts" / "demo"


@pytest.fixture(autouse=True)
def no_key(monkeypatch, socket_enabled):
    monkeypatch.delenv("MISTRAL_API_KEY", raising=False)


async def test_without_a_key_milk_gets_on_the_list_and_stays(tmp_path):
    requests = ["--say", "add milk to the shopping list", "--say", "what is on the shopping list"]
    output = subprocess.check_output([DEMO, "--dir", tmp_path, *requests], text=True)  # noqa: ASYNC221
    assert [line for line in output.splitlines() if line.startswith("Teya: ")] == [
        "Teya: I've added milk to the shopping list.",
        "Teya: The shopping list has milk.",
    ]
    assert complaints(tmp_path) == []
    for file in (each for each in tmp_path.rglob("*") if each.is_file()):
        assert b"to the shopping list" not in file.read_bytes(), file

    ready = tmp_path / "demo.json"
    ready.unlink()
    arguments = ["--dir", tmp_path, "--port", str(free_port()), "--quiet", "--no-satellite"]
    demo = await asyncio.create_subprocess_exec(DEMO, *arguments)
    try:
        await until(ready.exists, "demo.json", 120)
        home = json.loads(ready.read_text())
        headers = {"Authorization": f"Bearer {home['token']}"}
        async with aiohttp.ClientSession(home["url"], headers=headers) as http:
            states = {
                each["entity_id"]: each["state"]
                for each in await (await http.get("/api/states")).json()
            }
            components = (await (await http.get("/api/config")).json())["components"]
        assert states["todo.shopping_list"] == "1"
        assert {
            "conversation.teya",
            "calendar.family",
            "person.anna",
            "person.leo",
        } <= states.keys()
        assert not {"zeroconf", "ssdp", "dhcp", "cloud", "met"} & set(components)
        servers = psutil.Process(demo.pid).children(recursive=True)
        listening = {
            connection.laddr.ip
            for server in servers
            for connection in server.net_connections()
            if connection.status == "LISTEN"
        }
        assert listening == {"127.0.0.1"}
    finally:
        demo.terminate()
        await demo.wait()
    assert not [server for server in servers if server.is_running()]
