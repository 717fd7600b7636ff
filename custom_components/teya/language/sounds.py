"""People's names as a transcriber may spell them."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from homeassistant.util import slugify

_SIMILAR = 0.75

# Spellings of one sound, in the order they are applied. Other scripts are romanised first.
_SAME_SOUND = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"_", ""),
        (r"ph", "f"),
        (r"ch(?=[lr])|c(?![eihy])|q", "k"),
        (r"c(?!h)|z", "s"),
        (r"x", "ks"),
        (r"w", "v"),
        (r"(?<![cs])h", ""),
        (r"(?<=.)e$", "a"),
        (r"[eiyj]", "i"),
        (r"ou|oo", "u"),
        (r"(.)\1+", r"\1"),
    )
]


@lru_cache(maxsize=256)
def _sound(name: str) -> str:
    sound = slugify(name)
    for spelling, same in _SAME_SOUND:
        sound = spelling.sub(same, sound)
    return sound


def spelt_alike(one: str, other: str) -> bool:
    """But for case, accents and script."""
    return slugify(one) == slugify(other)


def sounds_alike(one: str, other: str) -> bool:
    """Marc and Mark, or Anna and Hannah."""
    return _sound(one) == _sound(other)


def sounds_similar(one: str, other: str) -> bool:
    """Leo and Leon, who may well be two people."""
    return SequenceMatcher(None, _sound(one), _sound(other)).ratio() >= _SIMILAR
