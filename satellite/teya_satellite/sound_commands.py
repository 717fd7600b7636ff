"""Microphone and loudspeaker as two programs, such as arecord and aplay."""

import asyncio
import fcntl
import sys
import termios
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from .echo import EchoRemover
from .loudness import Heard
from .mouth import Mouth

_BLOCK_SECONDS = 0.02
# arecord delivers 125 ms at a time. A microphone later than this must not hold up the reply.
_LATE_SECONDS = 0.3
_MAX_BACKLOG_SECONDS = 0.25


@dataclass(frozen=True)
class Command:
    arguments: list[str]
    rate: int
    channels: int


async def from_commands(mouth: Mouth, mic: Command, snd: Command) -> AsyncGenerator[Heard]:
    """Yield what the microphone hears, less the echo. Raises OSError when a program ends.

    The microphone is the clock: for each block it delivers, as much is played, silence included.
    That keeps the echo's delay constant, which the canceller needs.
    """
    echo = EchoRemover(mic.rate, snd.rate)
    block = int(mic.rate * _BLOCK_SECONDS)
    heard_count = played_count = 0
    async with (
        _running(mic, stdin=asyncio.subprocess.DEVNULL, stdout=asyncio.subprocess.PIPE) as recorder,
        _running(snd, stdin=asyncio.subprocess.PIPE) as player,
    ):
        assert recorder.stdout is not None
        assert player.stdin is not None
        while player.returncode is None:
            try:
                async with asyncio.timeout(_LATE_SECONDS):
                    raw = await recorder.stdout.readexactly(block * 2 * mic.channels)
                heard = np.frombuffer(raw, np.int16)[:: mic.channels]
            except TimeoutError:
                heard = np.zeros(int(mic.rate * _LATE_SECONDS), np.int16)
            except asyncio.IncompleteReadError:
                raise OSError(f"{mic.arguments[0]} stopped recording") from None
            heard_count += len(heard)
            played, to_cancel = mouth.pull(heard_count * snd.rate // mic.rate - played_count)
            played_count += len(played)
            # A loudspeaker with a slower clock catches up during silence.
            backlog = _unread_bytes(player.stdin) / (2 * snd.channels * snd.rate)
            if backlog < _MAX_BACKLOG_SECONDS or (backlog < 5 and played.any()):
                player.stdin.write(played.repeat(snd.channels).tobytes())
            yield echo.process(heard, played, to_cancel)
    raise OSError(f"{snd.arguments[0]} stopped playing")


def _unread_bytes(pipe: asyncio.StreamWriter) -> int:
    if pipe.is_closing():
        raise BrokenPipeError("The --snd-command stopped playing")
    count = fcntl.ioctl(pipe.get_extra_info("pipe"), termios.FIONREAD, bytes(4))
    return int.from_bytes(count, sys.byteorder) + pipe.transport.get_write_buffer_size()


@asynccontextmanager
async def _running(command: Command, **pipes: Any) -> AsyncIterator[asyncio.subprocess.Process]:
    process = await asyncio.create_subprocess_exec(*command.arguments, **pipes)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        # Its pipes too, which ends the children of a command such as `sh -c 'a | b'`.
        process._transport.close()  # type: ignore[attr-defined]
        await process.wait()
