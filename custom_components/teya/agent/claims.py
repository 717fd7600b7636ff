"""Keeping the model from saying that it has done what it has not."""

import re
from collections.abc import AsyncIterable, AsyncIterator, Set
from dataclasses import dataclass
from functools import cache

from ..language.clauses import speakable
from ..language.matching import contains, words
from ..language.pacing import DENSE
from ..language.wording import Wording
from .features import FEATURES

_SENTENCE_END = re.compile(rf"[.!?]+[\"”»*]*\s|\n|[。！？]|[{DENSE}][!?]")
_ORDINAL = re.compile(r" \d\d?\. $")  # "Am 6. Oktober"
# As early as speech would begin, and late enough to have seen a claim's verb.
_LONG_OPENING = re.compile(r".{24}.*,\s|.{8}.*[，；：]", re.DOTALL)
# Further on, "I turned on the light" is a story, unless it names something of Teya's.
_OPENING_SENTENCES = 2
_THANKS_WORDS = 5
_TOPICS = [each.topic for each in FEATURES if any(tool.deletes for tool in each.tools)]


@dataclass
class ClaimCheck:
    """For one reply of the model's."""

    wording: Wording
    request: str = ""
    known: str = ""
    """What the model was told of the present, and the conversation's tool results."""
    changed: Set[str] = frozenset()
    """The topics in which this turn has changed something."""
    tried: Set[str] = frozenset()
    caught: Set[str] | None = None
    """The topics that the first false claim names."""

    async def passed(self, text: AsyncIterable[str]) -> AsyncIterator[str]:
        """The text up to the first false claim. A "Sure!" waits for what follows it."""
        held = sentence = ""
        count = 0
        async for chunk in text:  # To its end in any case, as tool calls come last.
            for piece in re.split(r"(?<=[\s。！？，；：])", chunk):
                if self.caught is not None:
                    break
                held, sentence = held + piece, sentence + piece
                complete, speakable_part = self._has_reached(sentence)
                if (complete or speakable_part) and self._allows(sentence, count):
                    if not self.wording.means(held, "interjections") and speakable(held):
                        yield held
                        held = ""
                        count += complete
                    if complete:
                        sentence = ""
        if held and self.caught is None and self._allows(sentence, count):
            yield held

    def _has_reached(self, sentence: str) -> tuple[bool, bool]:
        """Its end, and a comma at which it can be judged."""
        complete = bool(_SENTENCE_END.search(sentence[-8:]))
        if _patterns(self.wording, "may_claim").search(sentence):
            return complete and not _ORDINAL.search(sentence), False
        return complete, bool(_LONG_OPENING.fullmatch(sentence))

    def _allows(self, sentence: str, count: int) -> bool:
        wording = self.wording
        plain = wording.without_opening(speakable(sentence).replace("’", "'"), "interjections")
        topics = topics_in(plain, wording)
        did = bool(_patterns(wording, "did").search(plain))

        def is_among(these: Set[str]) -> bool:
            return bool(these & {*topics, "undoing", "later"} if topics else these)

        if (
            not (did or _patterns(wording, "is_so").search(plain))
            or plain.endswith("?")
            or (count >= _OPENING_SENTENCES and not topics)
            or is_among(self.changed)
        ):
            return True
        may_recall = wants_no_change(self.request, wording) or (not did and is_among(self.tried))
        if may_recall and self._is_known(plain, numbers_too=did):
            return True
        self.caught = topics
        return False

    def _is_known(self, claim: str, *, numbers_too: bool) -> bool:
        """ "And eggs?" does not make "I've added eggs" a recollection, as no result has eggs."""
        kinds = ("confirming", "doubtful", "asking", "shopping", *_TOPICS)
        common = {
            word for kind in kinds for each in self.wording.vocabulary[kind] for word in words(each)
        }
        said, asked = {*words(claim)} - common, {*words(self.request)}
        numbers = {int(each) for each in re.findall(r"\d+", self.known)}
        return all(
            not numbers_too or bool({int(word), int(word) + 12} & numbers)
            if word.isdecimal()
            else word not in asked or len(word) < 3 or contains(self.known, word)
            for word in said
        )


def topics_in(text: str, wording: Wording) -> set[str]:
    return {topic for topic in _TOPICS if wording.mentions(text, topic)}


def wants_no_change(request: str, wording: Wording) -> bool:
    """True of "Is the alarm set?" and "Great, thanks", and not of "Can you set the alarm?"."""
    plain = wording.without_opening(request, "openers")
    return (
        wording.opens_with(plain, "asking")
        or (wording.opens_with(request, "acknowledging") and len(words(request)) <= _THANKS_WORDS)
        or (plain.rstrip().endswith("?") and not wording.mentions(plain, "requesting"))
    )


@cache
def _patterns(wording: Wording, kind: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{each})" for each in wording.vocabulary[kind]), re.IGNORECASE)
