"""Keeping the model from saying that it has done what it has not."""

import re
from collections.abc import AsyncIterable, AsyncIterator, Set
from dataclasses import dataclass
from functools import cache

from ..language.clauses import speakable
from ..language.wording import Wording
from .features import FEATURES

_SENTENCE_END = re.compile(r"[.!?。！？]+[\"”»*]*\s|\n")
_ORDINAL = re.compile(r" \d\d?\. $")  # "Am 6. Oktober"
# As early as speech would begin, and late enough to have seen a claim's verb.
_LONG_OPENING = re.compile(r".{24}.*,\s", re.DOTALL)
# Further on, "I turned on the light" is a story, unless it names something of Teya's.
_OPENING_SENTENCES = 2
_TOPICS = [each.topic for each in FEATURES if any(tool.deletes for tool in each.tools)]


@dataclass
class ClaimCheck:
    """For one reply of the model's."""

    wording: Wording
    changed: Set[str]
    """The topics in which this turn has changed something."""
    tried: Set[str]
    asks: bool
    """Whether the request is a question, to which "your alarm is set" is an answer."""
    changed_before: bool
    caught: Set[str] | None = None
    """The topics that the first false claim names."""

    async def passed(self, text: AsyncIterable[str]) -> AsyncIterator[str]:
        """The text up to the first false claim. A "Sure!" waits for what follows it."""
        held = sentence = ""
        count = 0
        async for chunk in text:  # To its end in any case, as tool calls come last.
            for piece in re.split(r"(?<=\s)", chunk):
                if self.caught is not None:
                    break
                held, sentence = held + piece, sentence + piece
                wary = _patterns(self.wording, "may_claim").search(sentence)
                complete = _SENTENCE_END.search(sentence[-8:]) and not (
                    wary and _ORDINAL.search(sentence)
                )
                if (complete or (not wary and _LONG_OPENING.fullmatch(sentence))) and self._allows(
                    sentence, count
                ):
                    if not self.wording.means(held, "interjections") and speakable(held):
                        yield held
                        held = ""
                        count += bool(complete)
                    if complete:
                        sentence = ""
        if held and self.caught is None and self._allows(sentence, count):
            yield held

    def _allows(self, sentence: str, count: int) -> bool:
        wording = self.wording
        plain = wording.without_opening(speakable(sentence).replace("’", "'"), "interjections")
        topics = {topic for topic in _TOPICS if wording.mentions(plain, topic)}
        if plain.endswith("?") or (count >= _OPENING_SENTENCES and not topics):
            return True

        def is_backed(by: Set[str]) -> bool:
            return bool(by & {*topics, "undoing"} if topics else by)

        if _patterns(wording, "did").search(plain):
            true = is_backed(self.changed) or (self.asks and self.changed_before)
        else:
            true = (
                not _patterns(wording, "is_so").search(plain) or self.asks or is_backed(self.tried)
            )
        if not true:
            self.caught = topics
        return true


def only_asks(request: str, wording: Wording) -> bool:
    """ "Is the alarm set?" does, and "Can you set the alarm?" does not."""
    return wording.opens_with(wording.without_opening(request, "openers"), "asking") or (
        request.rstrip().endswith("?") and not wording.mentions(request, "requesting")
    )


@cache
def _patterns(wording: Wording, kind: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{each})" for each in wording.vocabulary[kind]), re.IGNORECASE)
