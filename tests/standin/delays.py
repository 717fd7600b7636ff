"""How long Mistral takes. Each delay runs from a request's arrival, so our own work hides in it."""

import asyncio
import time
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Delays:
    """Seconds and rates of server time; zero always means "at once"."""

    transcript_lag: float = 0
    """Audio that has to follow a word before its delta is sent."""
    final_transcript: float = 0
    """From a flush, an end or an upload to the whole transcript."""
    first_token: float = 0
    tokens_per_second: float = 0
    first_audio: float = 0
    speech_speed: float = 0
    """Seconds of speech made per second, after the first audio."""
    embedding: float = 0

    @classmethod
    def published(cls) -> Self:
        """Documented figures and the medians of recorded traffic; only speech_speed is a guess."""
        return cls(
            transcript_lag=0.48,
            final_transcript=0.30,
            first_token=0.41,
            tokens_per_second=170,
            first_audio=0.75,
            speech_speed=4,
            embedding=0.2,
        )


def time_for(amount: float, rate: float) -> float:
    return amount / rate if rate else 0


async def sleep_until(moment: float) -> None:
    await asyncio.sleep(max(0, moment - time.monotonic()))
