"""Microphone and loudspeaker as one duplex stream, which keeps them on one clock."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from typing import Any

from .echo import EchoRemover
from .identity import StartError
from .loudness import Heard
from .mouth import Mouth, Samples

_BLOCK_SECONDS = 0.02
_LATENCY_SECONDS = 0.06
_DEAD_SECONDS = 3
_BACKLOG_BLOCKS = 250


async def from_sound_card(
    mouth: Mouth, input_device: int | str | None, output_device: int | str | None
) -> AsyncGenerator[Heard]:
    """Yield what the microphone hears, less the echo. Raises OSError when the device fails."""
    try:
        import sounddevice  # Loads PortAudio, which --mic-command does not need.
    except OSError:
        raise StartError("PortAudio is missing. On Debian: apt install libportaudio2") from None

    loop = asyncio.get_running_loop()
    blocks: asyncio.Queue[tuple[Samples, ...]] = asyncio.Queue(_BACKLOG_BLOCKS)

    def deliver(*block: Samples) -> None:
        with suppress(asyncio.QueueFull):
            blocks.put_nowait(block)

    def on_block(heard: Samples, to_play: Samples, count: int, *_: Any) -> None:
        played, to_cancel = mouth.pull(count)
        to_play[:, 0] = played
        loop.call_soon_threadsafe(deliver, heard[:, 0].copy(), played, to_cancel)

    echo = EchoRemover(mouth.rate, mouth.rate)
    try:
        with sounddevice.Stream(
            samplerate=mouth.rate,
            blocksize=int(mouth.rate * _BLOCK_SECONDS),
            device=(input_device, output_device),
            channels=1,
            dtype="int16",
            latency=_LATENCY_SECONDS,
            callback=on_block,
        ):
            while True:
                async with asyncio.timeout(_DEAD_SECONDS):
                    block = await blocks.get()
                yield echo.process(*block)
    except (sounddevice.PortAudioError, ValueError, TimeoutError) as error:
        # PortAudio lists devices once, so one that is plugged back in needs a fresh start.
        sounddevice._terminate()
        sounddevice._initialize()
        reason = str(error) or "it went silent"
        raise OSError(
            f"The sound card failed: {reason}. `python -m sounddevice` lists them"
        ) from None
