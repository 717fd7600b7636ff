"""What a test tells the stand-in to do, and what it can read back."""

import zlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from . import audio, models, voices
from .delays import Delays
from .faults import Fault
from .refusals import Json
from .replies import Reply, default_reply

Endpoint = Literal[
    "chat", "embeddings", "stt", "stt_realtime", "tts", "tts_realtime", "models", "voices"
]
type Transcript = str | tuple[str, ...]


@dataclass
class Received:
    """A valid request or websocket session, even if a fault then spoiled it."""

    body: Json
    """JSON, form or query fields. A session has its settings, and its text so far as "input"."""
    started: float
    finished: float | None = None
    audio: bytes = field(default=b"", repr=False)
    """What there was to transcribe, as 16 kHz mono 16-bit PCM without a header."""
    messages: list[str] = field(default_factory=list)
    """The types of a session's client messages, in order."""
    fault: Fault | None = None


@dataclass(frozen=True)
class Rejection:
    """A request or websocket message that Mistral would have refused as invalid."""

    path: str
    status: int
    error: Json


async def _hear_nothing(_pcm: bytes) -> str:
    return ""


async def _without_meaning(texts: list[str]) -> NDArray[np.floating]:
    seeds = (zlib.crc32(text.encode()) for text in texts)
    return np.array([np.random.default_rng(seed).normal(0, 1 / 32, 1024) for seed in seeds])


class Script:
    def __init__(self, delays: Delays) -> None:
        self.delays = delays
        self.models: list[Json] = models.cards()
        """Edit to retire or add a model: the rules read these cards."""
        self.voices: list[Json] = voices.presets()

        self.replies: list[Reply] = []
        self.answer: Callable[[Json], Reply] = default_reply
        self.transcripts: list[Transcript] = []
        """One per utterance. A tuple holds a phrase for each stretch of speech between pauses."""
        self.transcribe: Callable[[bytes], Awaitable[str]] = _hear_nothing
        self.synthesize: Callable[[str], Awaitable[audio.Samples]] = audio.tone_for
        self.embed: Callable[[list[str]], Awaitable[NDArray[np.floating]]] = _without_meaning
        self.moderated: list[str] = []
        """Text containing any of these is refused speech."""
        self.faults: dict[Endpoint, list[Fault]] = {name: [] for name in get_args(Endpoint)}

        self.requests: dict[Endpoint, list[Received]] = {name: [] for name in get_args(Endpoint)}
        self.rejections: list[Rejection] = []

    def replay(self, endpoint: Endpoint, recorded_response: Json) -> None:
        """Serve a recorded response verbatim to the next valid request."""
        self.faults[endpoint].insert(0, Fault.recorded(recorded_response))
