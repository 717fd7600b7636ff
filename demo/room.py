"""A simulated room in real time: a microphone with noise and echo, and a loudspeaker."""

import asyncio
import fcntl
import os
import shlex
import sys
import termios
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from itertools import islice, takewhile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .processes import until

type Samples = NDArray[np.int16]

RATE = 16000
_FRAME = RATE // 100
NOISE_FLOOR = 33  # -60 dBFS
_ECHO_GAIN = 0.5
_AUDIBLE = 200  # -44 dBFS
_MAX_SILENT_BACKLOG = 8 * _FRAME
_REMEMBERED_FRAMES = 60_000


class Room:
    """The satellite's --mic-command and --snd-command reach it through two named pipes."""

    def __init__(self, microphone: Path, speaker: Path) -> None:
        self.satellite_arguments = [
            *("--mic-command", shlex.join(["cat", str(microphone)])),
            *("--snd-command", shlex.join(["sh", "-c", 'exec cat > "$0"', str(speaker)])),
            *("--snd-command-rate", str(RATE)),
        ]
        self.surroundings: Callable[[Samples], NDArray[np.floating]] = lambda out: _ECHO_GAIN * out
        """What else the microphone hears, given each 10 ms that the loudspeaker plays."""
        self._speech: deque[tuple[Samples, Future[float] | None]] = deque()
        self._played: deque[tuple[float, Samples]] = deque(maxlen=_REMEMBERED_FRAMES)

    async def say(self, speech: Samples) -> float:
        """Returns when its last sample has reached the microphone, with that monotonic time."""
        frames = np.pad(speech, (-len(speech) % _FRAME, 0)).reshape(-1, _FRAME)
        said: Future[float] = Future()
        said.set_running_or_notify_cancel()
        self._speech.extend([*((frame, None) for frame in frames[:-1]), (frames[-1], said)])
        return await asyncio.wrap_future(said)

    def played_since(self, moment: float) -> Samples:
        frames = [frame for at, frame in self._played.copy() if at >= moment]
        return np.concatenate([np.zeros(0, np.int16), *frames])

    def sounds_since(self, moment: float) -> list[float]:
        """The time of each 10 ms in which the loudspeaker was audible."""
        return [at for at, _ in self.audible_since(moment)]

    def audible_since(self, moment: float) -> list[tuple[float, Samples]]:
        recent = takewhile(lambda each: each[0] >= moment, reversed(self._played.copy()))
        return [(at, frame) for at, frame in recent if np.abs(frame).max() > _AUDIBLE][::-1]

    async def first_sound(self, since: float, seconds: float = 30) -> float:
        return float((await until(lambda: self.sounds_since(since), "a sound", seconds))[0])

    async def falls_silent(self, for_seconds: float = 0.6) -> None:
        """By the room's own frames, as a busy machine can hold it up for longer than that."""

        def is_silent() -> bool:
            last = islice(reversed(self._played.copy()), round(for_seconds * RATE / _FRAME))
            return all(np.abs(frame).max() <= _AUDIBLE for _, frame in last)

        await until(is_silent, "silence", 120)

    def _run(self, microphone: int, speaker: int, stop: threading.Event) -> None:
        noise = np.random.default_rng(0)
        buffered = b""
        due = time.monotonic()
        while not stop.wait(max(0, due - time.monotonic())):
            with suppress(BlockingIOError):
                buffered += os.read(speaker, 1 << 16)
            if len(buffered) > 2 * _MAX_SILENT_BACKLOG and not any(buffered):
                buffered = buffered[len(buffered) // 4 * 2 :]  # Catch up after a hiccup.
            played = np.zeros(_FRAME, np.int16)
            if len(buffered) >= 2 * _FRAME:
                played, buffered = np.frombuffer(buffered, np.int16, _FRAME), buffered[2 * _FRAME :]
            now = time.monotonic()
            self._played.append((now, played.copy()))

            speech, said = self._speech.popleft() if self._speech else (None, None)
            heard = noise.normal(0, NOISE_FLOOR, _FRAME) + self.surroundings(played)
            unread = int.from_bytes(
                fcntl.ioctl(microphone, termios.FIONREAD, bytes(4)), sys.byteorder
            )
            if speech is not None or unread < RATE // 2:  # Else no satellite is reading.
                heard += 0 if speech is None else speech
                with suppress(BlockingIOError):
                    os.write(microphone, heard.clip(-32768, 32767).astype(np.int16).tobytes())
            if said:
                said.set_result(now)
            due += _FRAME / RATE


@contextmanager
def open_room(folder: Path) -> Iterator[Room]:
    pipes = folder / "microphone", folder / "speaker"
    for pipe in pipes:
        pipe.unlink(missing_ok=True)
        os.mkfifo(pipe, 0o600)
    # Opened for both directions, so that a satellite can come and go.
    ends = [os.open(pipe, os.O_RDWR | os.O_NONBLOCK) for pipe in pipes]
    room, stop = Room(*pipes), threading.Event()
    thread = threading.Thread(target=room._run, args=(*ends, stop), daemon=True)
    thread.start()
    try:
        yield room
    finally:
        stop.set()
        thread.join()
        for end, pipe in zip(ends, pipes, strict=True):
            os.close(end)
            pipe.unlink()
