"""What the transcriber makes of a wake word that the satellite was not sure of."""

import asyncio
from difflib import SequenceMatcher
from enum import Enum, auto
from itertools import combinations

from homeassistant.util import slugify

from ..language.matching import words
from .speaking import just
from .transcript import Transcriber

_WAIT_SECONDS = 1.5
# Transcribers make "hey there" or "hate a" of a name that they do not know.
_ALIKE = 0.6
# The sound is two seconds long. A misheard wake word in it makes fewer words than talk does.
_TALK_WORDS = 4
# It ends just after the wake word.
_WORDS_AFTER = 2


class Verdict(Enum):
    REAL = auto()
    UNCLEAR = auto()
    FALSE = auto()


def judge_wake(transcript: str, wake_word: str) -> Verdict:
    said, wanted = words(transcript), _letters(wake_word)
    end = said[-(len(words(wake_word)) + 1 + _WORDS_AFTER) :]
    runs = (
        _letters("".join(end[start:stop])) for start, stop in combinations(range(len(end) + 1), 2)
    )
    if any(SequenceMatcher(None, run, wanted).ratio() >= _ALIKE for run in runs):
        return Verdict.REAL
    return Verdict.FALSE if len(said) >= _TALK_WORDS else Verdict.UNCLEAR


def _letters(text: str) -> str:
    return slugify(text, separator="")


class SecondOpinion:
    def __init__(self, transcriber: Transcriber) -> None:
        self._transcriber = transcriber
        self._task: asyncio.Future[str | None] | None = None

    def ask(self, sound: bytes) -> None:
        """It has the time that the request takes to say."""
        self._task = self._task or asyncio.ensure_future(self._transcriber.whole(just(sound)))

    async def verdict(self, wake_word: str) -> Verdict:
        """A wake stands if the satellite was sure, or no transcript is to be had."""
        if self._task is None or self._task.cancelled():
            return Verdict.REAL
        await asyncio.wait([self._task], timeout=_WAIT_SECONDS)
        if self._task.cancel() or self._task.cancelled() or (text := self._task.result()) is None:
            return Verdict.REAL
        return judge_wake(text, wake_word)

    def close(self) -> None:
        if self._task:
            self._task.cancel()
