"""The duplex sound stream, on a PulseAudio null sink whose monitor is the microphone."""

import asyncio
import subprocess
from contextlib import contextmanager

import numpy as np
import pytest

from demo.home import SATELLITE, run_satellite
from demo.processes import until
from demo.speech import hear, with_wake_word
from tests.standin import Reply

RAW = ["--raw", "--format=s16le", "--rate=16000", "--channels=1"]


@contextmanager
def running(*command, **pipes):
    with subprocess.Popen(command, **pipes) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
async def pulse(tmp_path, monkeypatch):
    socket = tmp_path / "pulse"
    (tmp_path / ".asoundrc").write_text(
        "pcm.!default { type pulse }\nctl.!default { type pulse }\n"
    )
    for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{socket}.socket")
    with running(
        *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
        "--load=module-null-sink sink_name=room rate=48000 channels=1 norewinds=1",
        f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}.socket",
    ):
        await until(socket.with_suffix(".socket").exists, "PulseAudio")
        yield


async def say(samples):
    player = await asyncio.create_subprocess_exec("pacat", *RAW, stdin=subprocess.PIPE)
    await player.communicate(np.pad(samples, 8000).tobytes())


@pytest.mark.usefixtures("pulse")
async def test_a_turn_with_its_own_voice_in_its_ears(home, mistral, tmp_path):
    # Without echo cancellation, the reply would wake the satellite and cut itself off.
    mistral.replies.append(
        Reply("You can get my attention from anywhere in the room. Hey Teya. That is all it takes.")
    )
    async with run_satellite(home.folder, home.ports["satellite"]) as satellite:
        await home.pair()
        with (
            (tmp_path / "sink.raw").open("wb") as file,
            running("parec", *RAW, "--latency-msec=50", "--device=room.monitor", stdout=file),
        ):
            await say(with_wake_word("How do I talk to you?"))
            await home.hass.becomes(SATELLITE, "responding")
            await home.hass.becomes(SATELLITE, "idle")
            await asyncio.sleep(0.5)
        recording = (tmp_path / "sink.raw").read_bytes()
        heard = hear(np.frombuffer(recording, np.int16, len(recording) // 2)).lower()
        assert "my attention" in heard
        assert "all it takes" in heard
        assert len(mistral.requests["stt_realtime"]) == 1
        assert "WARNING" not in satellite.log.read_text()
