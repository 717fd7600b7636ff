"""Finding memories by their words and their meaning.

It lives in RAM alone, so that a forgotten word leaves nothing behind in an index on disk.
"""

import sqlite3
import threading
import weakref
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...language.gist import gist, is_sign, sign_pairs, stem, tokens
from ...storage.memories import Memory, Vector
from .audience import Audience

# Of a BM25 score, beside the standard deviations by which a meaning is nearer than the average.
_WEIGHT_OF_WORDS = 0.25
# So that "allergy" finds "allergic", and "Erbse" "Erbsen".
_PREFIX_LETTERS = 5
_MAX_QUERY_WORDS = 40
_GROWTH = 512


@dataclass(frozen=True)
class Hit:
    id: str
    nearness: float
    """In meaning, as standard deviations above the average memory."""


class Index:
    """Each call blocks, and any thread may make it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._words = sqlite3.connect(":memory:", check_same_thread=False, autocommit=False)
        weakref.finalize(self, self._words.close)
        self._words.execute("CREATE VIRTUAL TABLE words USING fts5(terms, tokenize = ascii)")
        self._slots: dict[str, int] = {}
        self._ids: dict[int, str] = {}
        self._free: list[int] = []
        self._owners: dict[tuple[str | None, bool], int] = {}
        self._owner_of = np.zeros(0, np.int32)
        """For each slot, its number in `_owners`. Zero if it is free."""
        self._vectors = np.zeros((0, 0), np.float32)
        self._has_vector = np.zeros(0, bool)

    def update(self, put: Iterable[tuple[Memory, str]], remove: Iterable[str]) -> None:
        """Each memory comes with the words to find it by."""
        with self._lock, self._words:
            for slot in (self._slots.pop(each) for each in remove if each in self._slots):
                self._words.execute("DELETE FROM words WHERE rowid = ?", [slot])
                self._owner_of[slot] = self._has_vector[slot] = 0
                self._free.append(slot)
                del self._ids[slot]
            for memory, text in put:
                if memory.id not in self._slots:
                    self._add(memory.id, text)
                owner = self._owners.setdefault(
                    (memory.member_id, memory.typed), len(self._owners) + 1
                )
                self._owner_of[self._slots[memory.id]] = owner

    def set_vectors(self, vectors: Mapping[str, Vector]) -> None:
        with self._lock:
            for memory_id, vector in vectors.items():
                if len(vector) != self._vectors.shape[1]:  # The others are of no use beside it.
                    self._vectors = np.zeros((len(self._owner_of), len(vector)), np.float32)
                    self._has_vector[:] = False
                if (slot := self._slots.get(memory_id)) is not None:
                    self._vectors[slot], self._has_vector[slot] = vector, True

    def without_vector(self, owners: Container[str | None], limit: int) -> list[str]:
        with self._lock:
            wanted = np.array([False, *(member_id in owners for member_id, _ in self._owners)])
            slots = np.flatnonzero(wanted[self._owner_of] & ~self._has_vector)
            return [self._ids[slot] for slot in slots[-limit:].tolist()]

    def vector_of(self, memory_id: str) -> Vector | None:
        with self._lock:
            slot = self._slots.get(memory_id)
            return (
                self._vectors[slot].copy() if slot is not None and self._has_vector[slot] else None
            )

    def search(self, text: str, vector: Vector | None, audience: Audience, limit: int) -> list[Hit]:
        """The best first."""
        with self._lock:
            allowed = np.array([False, *(audience.may_know(*each) for each in self._owners)])
            by_words, by_meaning = self._by_words(text), self._by_meaning(vector)
            slots = np.flatnonzero(allowed[self._owner_of] & ((by_words > 0) | (by_meaning > 0)))
            scores = (_WEIGHT_OF_WORDS * by_words + by_meaning)[slots]
            best = slots[np.argsort(-scores)[:limit]].tolist()
            return [Hit(self._ids[slot], float(by_meaning[slot])) for slot in best]

    def _add(self, memory_id: str, text: str) -> None:
        if not self._free:
            size = len(self._owner_of)
            self._free = [*reversed(range(size, size + _GROWTH))]
            self._owner_of = np.pad(self._owner_of, (0, _GROWTH))
            self._has_vector = np.pad(self._has_vector, (0, _GROWTH))
            self._vectors = np.pad(self._vectors, ((0, _GROWTH), (0, 0)))
        slot = self._slots[memory_id] = self._free.pop()
        self._ids[slot] = memory_id
        said = tokens(text)
        terms = " ".join([*map(stem, said), *sign_pairs(said)])
        self._words.execute("INSERT INTO words (rowid, terms) VALUES (?, ?)", [slot, terms])

    def _by_words(self, text: str) -> NDArray[np.float64]:
        scores = np.zeros(len(self._owner_of))
        if query := _query(text):
            found = self._words.execute("SELECT rowid, -rank FROM words(?)", [query]).fetchall()
            slots, ranks = np.array(found).reshape(-1, 2).T
            scores[slots.astype(int)] = ranks
        return scores

    def _by_meaning(self, vector: Vector | None) -> NDArray[np.float64]:
        """Standardised, as each model has its own range of likeness."""
        scores, known = np.zeros(len(self._owner_of)), self._has_vector
        if vector is not None and len(vector) == self._vectors.shape[1] and known.any():
            # Not `@`, whose idle threads would spin.
            likeness = np.einsum("ij,j->i", self._vectors, vector)[known]
            scores[known] = (likeness - likeness.mean() + 1e-6) / (likeness.std() + 1e-6)
        return scores


def _query(text: str) -> str:
    """A token has no quotation mark, so a quoted one is only text to FTS5."""
    said = gist(text)
    terms = [*dict.fromkeys([*sorted(said.keys), *filter(is_sign, said.stems)])][:_MAX_QUERY_WORDS]
    return " OR ".join(
        f'"{term[:_PREFIX_LETTERS]}"*'
        if len(term) >= _PREFIX_LETTERS and term.isalpha()
        else f'"{term}"'
        for term in terms
    )
