"""What the synthetic voices read: the phrase, things that sound like it, and everyday talk."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

from numpy.random import Generator
from piper.phonemize_espeak import EspeakPhonemizer

SENTENCES = Path(__file__).with_name("sentences.txt").read_text(encoding="utf-8").splitlines()
WORDS = sorted({word.lower() for line in SENTENCES for word in re.findall(r"\w+", line)})
VOWELS = ("a", "e", "i", "o", "u", "ee", "oo", "ow", "oy", "ar", "or", "igh")
CONSONANTS = (*"bdfghjklmnprstvwz", "sh", "ch", "th", "st", "tr", "pl")

MIN_SOUNDS = 4
MIN_SOUNDS_APART = 2
"""A text nearer than this is the phrase in another accent, and must not be taught as a miss."""

_phonemizer = EspeakPhonemizer()


@dataclass(frozen=True)
class Line:
    """One thing to say in one breath."""

    text: str
    ending: str = "."
    """Punctuation after the text, which sets its melody; empty to run straight on."""
    request: str = ""
    """Words that follow."""


class Script:
    """Draws random lines for one wake word."""

    def __init__(
        self, phrase: str, spellings: Sequence[str] = (), rejects: Sequence[str] = ()
    ) -> None:
        if not re.fullmatch(r"[\w' -]+", phrase) or not _sounds(phrase):
            raise ValueError(f"A wake word is one or more plain words, not {phrase!r}")
        self.name = "_".join(phrase.split())
        self._spellings = list(spellings) or [phrase]
        for text in (*self._spellings, *rejects):
            if any(each.isalpha() and "LATIN" not in unicodedata.name(each) for each in text):
                raise ValueError(f"The voices are English. Spell {text!r} as it sounds, with --say")
            if not _sounds(text):
                raise ValueError(f"{text!r} cannot be pronounced")
        for text in self._spellings:
            if len(_sounds(text)) < MIN_SOUNDS:
                raise ValueError(f"{text!r} is too short to tell from other speech")
        for text in rejects:
            if any(_sounds(text) == _sounds(spelling) for spelling in self._spellings):
                raise ValueError(f"{text!r} cannot be rejected: it sounds the same as {phrase!r}")
        self._rejects = list(rejects)

    def wake_word(self, rng: Generator) -> Line:
        """The phrase, alone or before a request."""
        return self._deliver(pick(self._spellings, rng), rng)

    def sound_alike(self, rng: Generator) -> Line:
        """A near miss, delivered as the phrase is so that only its sounds tell it apart."""
        if self._rejects and rng.random() < 0.2:
            return self._deliver(pick(self._rejects, rng), rng)
        while True:
            text = _alter(pick(self._spellings, rng), rng)
            if self._is_distinct(text):
                return self._deliver(text, rng)

    def everyday(self, rng: Generator) -> Line:
        """A sentence, or random words for the sound sequences that the sentences lack."""
        while True:
            jumble = " ".join(rng.choice(WORDS, rng.integers(1, 9)))
            text = pick(SENTENCES, rng) if rng.random() < 0.3 else jumble
            if self._is_distinct(text):
                return Line(text, pick(".?!", rng))

    def _deliver(self, text: str, rng: Generator) -> Line:
        if rng.random() < 0.55:
            return Line(text, pick(".,!?", rng))
        # The detector has decided long before a whole request is over.
        request = " ".join(self.everyday(rng).text.split()[:4])
        return Line(text, pick((",", ""), rng), request)

    def _is_distinct(self, text: str) -> bool:
        return bool(_sounds(text)) and all(
            _edits_to_find(_sounds(spelling), _sounds(text)) >= MIN_SOUNDS_APART
            for spelling in self._spellings
        )


def phonemes(text: str, accent: str) -> list[str]:
    return [each for sentence in _phonemizer.phonemize(accent, text) for each in sentence]


def pick[T](choices: Sequence[T], rng: Generator) -> T:
    """Choose one item, without numpy converting it."""
    return choices[int(rng.integers(len(choices)))]


def _alter(phrase: str, rng: Generator) -> str:
    """Drop, swap or misspell one part of the phrase."""
    words = phrase.split()
    index = rng.integers(len(words))
    match pick(("cut", "drop", "any word", "near word", "letters", "letters"), rng):
        case "cut":
            kept = round(len(phrase) * rng.uniform(0.4, 0.8))
            return pick((phrase[:kept], phrase[-kept:]), rng)
        case "drop":
            words[index] = ""
        case "any word":
            words[index] = pick(WORDS, rng)
        case "near word":
            words[index] = pick(_nearest_words(words[index]), rng)
        case _:
            runs = re.findall(r"[aeiouy]+|[^aeiouy]+", words[index].lower())
            for run in rng.integers(len(runs), size=2):
                runs[run] = pick(VOWELS if runs[run][0] in "aeiouy" else CONSONANTS, rng)
            words[index] = "".join(runs)
    return " ".join(words).strip()


@cache
def _nearest_words(word: str) -> list[str]:
    def likeness(other: str) -> float:
        return SequenceMatcher(None, _sounds(word), _sounds(other)).ratio()

    return sorted(WORDS, key=likeness)[-40:]


@cache
def _sounds(text: str) -> str:
    """Phonemes without stress, length or punctuation."""
    return re.sub(r"[\Wˈˌːʲ]", "", "".join(phonemes(text, "en-us")))


def _edits_to_find(phrase: str, text: str) -> int:
    """Edit distance between the phrase and the stretch of the text that is most like it."""
    row = [0] * (len(text) + 1)
    for wanted in phrase:
        above, row = row, [row[0] + 1]
        for index, heard in enumerate(text):
            row.append(min(above[index] + (wanted != heard), above[index + 1] + 1, row[-1] + 1))
    return min(row)
