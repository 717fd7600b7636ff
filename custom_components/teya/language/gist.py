"""What a sentence in any script says, as far as its words can tell."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby, pairwise
from pathlib import Path

import snowballstemmer
from homeassistant.util.yaml import load_yaml_dict

from .matching import unaccented

LIKING = "♥"

# Thai, Lao, Burmese, Khmer, Japanese and Chinese have no spaces, and Korean joins its particles on.
_UNSPACED = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]"
)
_CYRILLIC = re.compile("[а-я]")
_MEANT_AS_WELL = {"one_value", "chat", "bidding"}

type Tokens = tuple[str, ...]


class _Spacing(dict[int, str]):
    """For `str.translate`. The `re` module would cut Hindi words at their vowels."""

    def __missing__(self, code: int) -> str:
        character, kind = chr(code), unicodedata.category(chr(code))[0]
        stands_alone = kind == "S" or character == "—" or _UNSPACED.match(character)
        self[code] = f" {character} " if stands_alone else character if kind in "LMN" else " "
        return self[code]


_SPACING = _Spacing()


def tokens(text: str) -> Tokens:
    """Without case, accents or punctuation. A script without spaces has a token for each sign."""
    plain = unicodedata.normalize("NFC", unaccented(text.casefold().replace("´", "'")))
    return tuple(plain.translate(_SPACING).split())


@lru_cache(maxsize=20_000)
def stem(token: str) -> str:
    """The English rules also take the plural off French and Spanish."""
    stemmer = snowballstemmer.stemmer("russian" if _CYRILLIC.match(token) else "english")
    return str(stemmer.stemWord(token))


def is_sign(token: str) -> bool:
    return bool(_UNSPACED.fullmatch(token))


def sign_pairs(run: Tokens) -> list[str]:
    """They stand in for the words of a script without spaces."""
    return [one + other for one, other in pairwise(run) if is_sign(one) and is_sign(other)]


@dataclass(frozen=True)
class Piece:
    tokens: Tokens
    roles: frozenset[str] = frozenset()
    """The lists in gist.yaml that have it."""

    @property
    def stems(self) -> Tokens:
        if self.roles & {"liking", "disliking"}:
            return (LIKING,)
        return tuple(map(stem, self.tokens)) if self.roles <= _MEANT_AS_WELL else ()


@dataclass(frozen=True)
class Gist:
    pieces: tuple[Piece, ...]

    def has(self, *roles: str) -> bool:
        return any(not piece.roles.isdisjoint(roles) for piece in self.pieces)

    def without(self, *roles: str) -> "Gist":
        return Gist(tuple(piece for piece in self.pieces if piece.roles.isdisjoint(roles)))

    def before(self, role: str) -> "Gist | None":
        found = (n for n, piece in enumerate(self.pieces) if role in piece.roles)
        return Gist(self.pieces[:end]) if (end := next(found, 0)) else None

    @property
    def wants_words(self) -> bool:
        """As "where..." and "can you suggest..." do, whether or not a question mark follows."""
        return Gist(self.pieces[:1]).has("asking") or Gist(self.pieces[:3]).has("bidding")

    @property
    def is_negative(self) -> bool:
        return self.has("negating") != self.has("disliking")

    @cached_property
    def runs(self) -> list[Tokens]:
        """The stems that carry meaning, split where other words stand between them."""
        groups = groupby((piece.stems for piece in self.pieces), key=bool)
        return [sum(stems, ()) for is_telling, stems in groups if is_telling]

    @property
    def stems(self) -> Tokens:
        return sum(self.runs, ())

    @cached_property
    def keys(self) -> frozenset[str]:
        """What another text would share if it spoke of the same."""
        found: list[str] = []
        for run in self.runs:
            pairs = sign_pairs(run)
            found += [*pairs, *(each for each in run if not (pairs and is_sign(each)))]
        return frozenset(found) - {LIKING}


def _load() -> list[dict[Tokens, frozenset[str]]]:
    languages = []
    for lists in load_yaml_dict(Path(__file__).with_suffix(".yaml")).values():
        roles: dict[Tokens, frozenset[str]] = {}
        for role, entries in lists.items():
            for entry in map(tokens, entries.split(",")):
                roles[entry] = roles.get(entry, frozenset()) | {role}
        languages.append(roles)
    return languages


_LANGUAGES = _load()
_OPENINGS = {entry[0] for roles in _LANGUAGES for entry in roles}
_LONGEST_ENTRY = max(len(entry) for roles in _LANGUAGES for entry in roles)


@lru_cache(maxsize=256)
def gist(text: str) -> Gist:
    said = tokens(text)
    readings = (tuple(_pieces(said, roles)) for roles in _LANGUAGES)
    return Gist(max(readings, key=lambda pieces: sum(bool(each.roles) for each in pieces)))


def _pieces(said: Tokens, roles: dict[Tokens, frozenset[str]]) -> Iterator[Piece]:
    start = 0
    while start < len(said):
        sizes = range(_LONGEST_ENTRY, 0, -1) if said[start] in _OPENINGS else ()
        longest_first = (said[start : start + size] for size in sizes)
        entry = next((each for each in longest_first if each in roles), said[start : start + 1])
        yield Piece(entry, roles.get(entry, frozenset()))
        start += len(entry)
