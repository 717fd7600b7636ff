"""`teya-satellite` as a process, in a simulated room, with the test as the house."""

import asyncio
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import async_read_event, async_write_event
from wyoming.info import Describe
from wyoming.ping import Ping
from wyoming.satellite import RunSatellite
from wyoming.wake import Detect, Detection
from zeroconf.asyncio import AsyncZeroconf

from demo import processes
from demo.home import run_satellite
from demo.processes import free_port, is_taken, until
from demo.room import open_room
from demo.speech import synthesise, with_wake_word
from teya_satellite import advertising
from teya_satellite.identity import load_or_create
from teya_satellite.link.dialling import KeyRefusedError, dial
from teya_satellite.link.events import SERVICE_TYPE, Identity, Listen
from teya_satellite.link.pairing import new_key
from teya_wakeword.detector import BUNDLED_MODELS

pytestmark = pytest.mark.usefixtures("socket_enabled")

SILENT = ["--mic-command", "sleep 60", "--snd-command", "sh -c 'cat >/dev/null'"]
BEEP = [AudioStart(16000, 2, 1), AudioChunk(16000, 2, 1, b"\0\x20\0\xe0" * 4000), AudioStop()]


def command(folder, *arguments):
    start = [sys.executable, "-m", "teya_satellite", "--state-dir", folder / "satellite"]
    address = ["--uri", f"tcp://127.0.0.1:{free_port()}"]
    return subprocess.run(
        [*start, *address, *arguments], capture_output=True, text=True, timeout=60
    )


async def as_house(folder, port):
    connection, _ = await dial("127.0.0.1", port, load_or_create(folder / "satellite")[0].key)
    await connection.send(RunSatellite())
    return connection


async def next_of(connection, kind):
    async for event in connection.events():
        if event.type == kind:
            return event
        if event.type != "pong":
            await connection.send(Ping())
    return None


async def test_the_key_is_printed_once_and_the_identity_lasts(tmp_path):
    port, logs, identities = free_port(), [], []
    for name in ("Kitchen", "Renamed"):
        async with run_satellite(tmp_path, port, *SILENT, "--name", name) as satellite:
            logs.append(satellite.log.read_text())
            key = logs[0].partition("Pairing key: ")[2].split()[0]
            connection, identity = await dial("127.0.0.1", port, key)
            connection.close()
            identities.append((identity.id, identity.name))
            assert "own --state-dir" in command(tmp_path, *SILENT).stderr
        assert satellite.process.returncode == 0
    assert key not in logs[1]
    assert key in command(tmp_path, "--show-key").stdout
    assert identities[1] == (identities[0][0], "Renamed")
    assert (tmp_path / "satellite" / "identity.json").stat().st_mode & 0o777 == 0o600


async def test_a_client_without_the_key_gets_no_audio_and_plays_none(tmp_path):
    port, request = free_port(), with_wake_word("Add milk to the shopping list.")
    with open_room(tmp_path) as room:
        async with run_satellite(tmp_path, port, *room.satellite_arguments):
            started = time.monotonic()
            with pytest.raises(KeyRefusedError):
                await dial("127.0.0.1", port, new_key())
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            with suppress(ConnectionError):
                for message in (Describe(), RunSatellite(), Listen(), *BEEP):
                    await async_write_event(message.event(), writer)
            await asyncio.sleep(1)
            assert room.sounds_since(started) == []

            # The same from the key's holder works, and is still not seen by the other.
            house = await as_house(tmp_path, port)
            for message in BEEP:
                await house.send(message)
            await room.first_sound(started, 3)
            await next_of(house, "played")
            await room.say(request)
            assert (await next_of(house, "audio-chunk")).payload
            house.close()
            received = b""
            with suppress(ConnectionError):
                received = await reader.read()
            assert len(received) < 10  # At most a TLS alert
            writer.close()


async def test_a_wyoming_service_can_be_the_wake_word(tmp_path):
    asked, wake = [], asyncio.Event()

    async def service(reader, writer):
        with suppress(ConnectionError, EOFError):
            while event := await async_read_event(reader):
                if Detect.is_type(event.type):
                    asked.append(event.data["names"])
                    if len(asked) == 1:
                        break  # The satellite has to come back.
                elif wake.is_set() and event.payload:
                    await async_write_event(Detection("ok_nabu").event(), writer)
        writer.close()

    port, socket = free_port(), tmp_path / "wake"
    arguments = ["--wake-uri", f"unix://{socket}", "--wake-word-name", "ok_nabu"]
    with open_room(tmp_path) as room:
        async with (
            await asyncio.start_unix_server(service, socket),
            run_satellite(tmp_path, port, *room.satellite_arguments, *arguments),
        ):
            await until(lambda: len(asked) == 2, "the satellite to reconnect")
            house = await as_house(tmp_path, port)
            await house.send(Ping())
            await next_of(house, "pong")
            wake.set()
            assert (await next_of(house, "teya-woken")).data["wake_word"] == "ok_nabu"
            house.close()
    assert asked[:2] == [["ok_nabu"]] * 2


@pytest.mark.skipif(sys.platform != "linux", reason="its TensorFlow Lite is only built for Linux")
async def test_the_bundled_model_wakes_it_through_wyoming_openwakeword(tmp_path):
    port, service_port = free_port(), free_port()
    uri = f"tcp://127.0.0.1:{service_port}"
    service = await asyncio.create_subprocess_exec(
        *(
            Path(__file__).parents[2] / ".tools/openwakeword/bin/python",
            "-m",
            "wyoming_openwakeword",
        ),
        *("--uri", uri, "--custom-model-dir", BUNDLED_MODELS),
    )
    arguments = ["--wake-uri", uri, "--wake-word-name", "hey_teya"]
    try:
        await until(lambda: is_taken(service_port), "the service")
        with open_room(tmp_path) as room:
            async with run_satellite(tmp_path, port, *room.satellite_arguments, *arguments):
                started = time.monotonic()
                await room.say(np.pad(synthesise("Is the post here yet?"), 24000))
                assert room.sounds_since(started) == []
                house = await as_house(tmp_path, port)
                await room.say(synthesise("Hey Teya."))
                assert (await next_of(house, "teya-woken")).data["wake_word"] == "hey_teya"
                house.close()
    finally:
        service.kill()
        await service.wait()


async def test_missing_models_are_each_named_once_and_it_works(tmp_path, monkeypatch):
    monkeypatch.setattr(processes, "FOLDER", tmp_path)
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
    port = free_port()
    with open_room(tmp_path) as room:
        async with run_satellite(tmp_path, port, *room.satellite_arguments) as satellite:
            house = await as_house(tmp_path, port)
            await room.say(with_wake_word("Add milk."))
            assert await next_of(house, "voice-stopped")
            house.close()
    log = satellite.log.read_text()
    assert (log.count("turn model is missing"), log.count("speaker model is missing")) == (1, 1)


async def test_a_microphone_that_stops_is_started_again(tmp_path):
    starts = tmp_path / "starts"
    recorder = f"sh -c 'echo >> {starts}; head -c 6400 /dev/zero'"
    async with run_satellite(
        tmp_path, free_port(), *SILENT, "--mic-command", recorder
    ) as satellite:
        await until(lambda: starts.exists() and len(starts.read_text()) > 1, "a second start")
        assert satellite.process.returncode is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--uri", "10700"], "tcp://HOST:PORT"),
        (["--mic-command", "arecord"], "go together"),
        (["--mic-command", "no-such-program", "--snd-command", "cat"], "no-such-program"),
        (["--mic-command", "false", "--snd-command", "cat"], "false stopped recording"),
        ([*SILENT, "--wake-word-name", "ok_nabu"], "--wake-uri"),
        (["--input-device", "no such card"], "no such card"),
    ],
)
def test_a_mistake_is_named(tmp_path, arguments, message):
    result = command(tmp_path, *arguments)
    assert result.returncode != 0
    assert message in result.stderr
    assert "Traceback" not in result.stderr


def test_a_damaged_identity_is_left_alone(tmp_path):
    file = tmp_path / "satellite" / "identity.json"
    file.parent.mkdir()
    file.write_text('{"id": "abc", "ke')
    assert "damaged" in command(tmp_path, "--show-key").stderr
    assert file.read_text() == '{"id": "abc", "ke'


def test_on_loopback_there_is_nothing_to_advertise():
    assert advertising.reachable_addresses("127.0.0.1") == []


@pytest.mark.skipif("TEYA_OFFLINE" not in os.environ, reason="multicast needs scripts/offline")
async def test_it_advertises_its_id_and_not_its_key(monkeypatch):
    monkeypatch.setattr(advertising, "reachable_addresses", lambda _: ["127.0.0.1"])
    identity = Identity("0123456789abcdef", "Küche", "1", [])
    task = asyncio.create_task(advertising.advertise(identity, "0.0.0.0", 10700, plain=False))
    async with AsyncZeroconf(interfaces=["127.0.0.1"]) as zeroconf:
        name = f"teya-0123456789ab.{SERVICE_TYPE}"
        found = await zeroconf.async_get_service_info(SERVICE_TYPE, name, timeout=5000)
    await asyncio.sleep(1)  # Its announcements are repeated in tasks of their own.
    task.cancel()
    await asyncio.wait([task])
    assert (found.port, found.parsed_addresses()) == (10700, ["127.0.0.1"])
    assert found.decoded_properties == {"id": "0123456789abcdef", "name": "Küche"}
