"""Models like to confirm an action again, whatever they are told. Teya has said it already."""

import re
from collections.abc import AsyncIterable, AsyncIterator

from ..language.clauses import DENSE_END
from ..language.matching import words
from ..language.wording import Wording

_FIRST_SENTENCE = re.compile(rf".*?\w.*?(?:[.!?\n](?=\s)|{DENSE_END})", re.DOTALL)


async def without_repeating(
    confirmed: str, text: AsyncIterable[str], wording: Wording
) -> AsyncIterator[str]:
    """Drop opening sentences without one new word, and a reply without any word."""
    known = {*words(confirmed), *wording.vocabulary["confirming"]} if confirmed else set()

    def is_news(sentence: str) -> bool:
        said = set(words(sentence))
        return not said <= known or bool(said and sentence.rstrip().endswith("?"))

    held: str | None = ""
    async for chunk in text:
        if held is None:
            yield chunk
            continue
        held += chunk
        while (first := _FIRST_SENTENCE.match(held)) and not is_news(first[0]):
            held = held[first.end() :]
        if first or (not confirmed and words(held)):
            yield held.lstrip(". \n")
            held = None
    if held and is_news(held):
        yield held.lstrip(". \n")
