"""Telling whether two spoken names are the same."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache

_PLURAL_ENDINGS = ("s", "es", "n", "en", "x")


def words(text: str) -> list[str]:
    return re.findall(
        r"[^\W_]+(?:'[^\W_]+)?", unicodedata.normalize("NFC", text).replace("’", "'").casefold()
    )


def unaccented(word: str) -> str:
    # Marks on other scripts' letters are vowels or make another letter, so they stay.
    return re.sub(r"(?<=[a-zе])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", word))


def _stem(word: str) -> str:
    """Russian says "колбасу" to add what is on the list as "колбаса"."""
    return unaccented(re.sub(r"(?<=[а-яё]{3})[аеиоуыюяйь]{1,2}$", "", word))


def _plain(text: str) -> list[str]:
    """Without case or punctuation, which transcription and typing get wrong."""
    return [word.replace("'", "") for word in words(text)] or [text]


def _same_word(one: str, other: str) -> bool:
    """They may differ in accents or in number, but not in both, as "pâté" and "pâtes" do."""
    short, long = sorted((one, other), key=len)
    return _stem(short) == _stem(long) or (
        len(short) > 2 and long.startswith(short) and long[len(short) :] in _PLURAL_ENDINGS
    )


def same(one: str, other: str) -> bool:
    return _same_word("".join(_plain(one)), "".join(_plain(other)))


def contains(text: str, part: str) -> bool:
    """Whether each word of the part is in the text."""
    return bool(matching(part, [text]))


def matching(part: str, texts: Iterable[str]) -> list[str]:
    """The texts that contain it. A word that recurs is compared once."""
    wanted, is_same = _plain(part), cache(_same_word)
    return [
        text
        for text, available in ((text, _plain(text)) for text in texts)
        if all(any(is_same(word, other) for other in available) for word in wanted)
    ]


def closest[T](said: str, options: Iterable[T], name: Callable[[T], str]) -> list[T]:
    """The options with that name or, failing those, the ones whose name holds its words."""
    named = [(name(option), option) for option in options]
    names = [text for text, _ in named]
    found = {
        *(
            [text for text in names if _plain(text) == _plain(said)]
            or [text for text in names if same(text, said)]
            or matching(said, names)
        )
    }
    return [option for text, option in named if text in found]
