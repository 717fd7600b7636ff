"""How far into a clause its speech has got."""

import re
from itertools import accumulate

# Scripts without spaces, in which a character is about a syllable.
DENSE = r"\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"\s*(?:[{DENSE}][^\w\s]*|[^\s{DENSE}]+)")
# What these take to say, in letters.
_EXTRA = [(re.compile(rf"[{DENSE}]"), 2), (re.compile(r"\d"), 5), (re.compile(r"[,;:，、；]"), 3)]
LETTERS_PER_SECOND = 15


def length(text: str) -> int:
    """In letters that would take as long."""
    return len(text) + sum(len(pattern.findall(text)) * extra for pattern, extra in _EXTRA)


def beginning(text: str, share: float) -> str:
    """The words that are at least half said after that share of the time."""
    parts = _WORD.findall(text)
    lengths = [*map(length, parts)]
    reached = share * sum(lengths)
    ends = zip(parts, lengths, accumulate(lengths), strict=True)
    return "".join(part for part, own, end in ends if end - own / 2 <= reached)
