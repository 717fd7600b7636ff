"""Random households of four, scored by the integration's own rule."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from numpy.random import default_rng

from custom_components.teya.family.voices.naming import SPACE, KnownVoices, Sound, Space

from ..rows import Row
from ..sides import in_processes
from .space import fit
from .voiceprints import Person, book_readers, families

_HOUSEHOLDS = 600
_LESSON_LINES, _READER_LINES = 5, 3
_FOLDS = 3


def measure(*, held_out: bool) -> list[Row]:
    people, readers = in_processes(
        [partial(families, held_out), partial(book_readers, held_out)], 2
    )
    return rows(people, readers, held_out=held_out)


def rows(people: list[Person], readers: list[Person], *, held_out: bool) -> list[Row]:
    if held_out:
        family, books = _score(people, SPACE, _LESSON_LINES), _score(readers, SPACE, _READER_LINES)
    else:  # The shipped space was fitted to these people, so each third gets one that was not.
        people = sorted(people, key=lambda each: each.is_child)
        family, books = Counter[str](), Counter[str]()
        for fold in range(_FOLDS):
            others = [
                each
                for group in (people, readers)
                for n, each in enumerate(group)
                if n % _FOLDS != fold
            ]
            family += _score(people[fold::_FOLDS], space := fit(others), _LESSON_LINES)
            books += _score(readers[fold::_FOLDS], space, _READER_LINES)

    def percent(counts: Counter[str], outcome: str, *kinds: str) -> float:
        return (
            100
            * sum(counts[f"{each} {outcome}"] for each in kinds)
            / sum(counts[each] for each in kinds)
        )

    return [
        Row.of("Adults scored", sum(not each.is_child for each in people)),
        Row.of("Children scored", sum(each.is_child for each in people)),
        Row.of("Adults named rightly, %", percent(family, "right", "adult"), at_least=95),
        Row.of("Children named rightly, %", percent(family, "right", "child"), at_least=88),
        Row.of("Members named wrongly, %", percent(family, "wrong", "adult", "child"), at_most=1),
        Row.of(
            "Guests taken for a member, %",
            percent(family, "wrong", "adult guest", "child guest"),
            at_most=3,
        ),
        Row.of("Child guests alone, %", percent(family, "wrong", "child guest")),
        Row.of("Audiobook readers named rightly, %", percent(books, "right", "adult")),
        Row.of("Audiobook readers taken for a member, %", percent(books, "wrong", "adult guest")),
    ]


def _score(people: Sequence[Person], space: Space, lines: int) -> Counter[str]:
    """Two adults and two children, where there are children, with as many guests."""
    rng, counts = default_rng(0), Counter[str]()
    groups = [
        *filter(
            None, ([each for each in people if each.is_child is kind] for kind in (False, True))
        )
    ]
    for _ in range(_HOUSEHOLDS):
        drawn = [
            group[n] for group in groups for n in rng.permutation(len(group))[: 8 // len(groups)]
        ]
        orders = [rng.permutation(len(each.far)) for each in drawn]
        lessons = {
            str(n): [*filter(None, (drawn[n].enrolled[line] for line in orders[n][:lines]))]
            for n in range(0, len(drawn), 2)
        }
        known = KnownVoices(lessons, {n for n in lessons if drawn[int(n)].is_child}, space)
        for n, person in enumerate(drawn):
            kind = ("child" if person.is_child else "adult") + (
                "" if str(n) in lessons else " guest"
            )
            for line in orders[n][lines:]:
                sound = Sound.of(filter(None, [person.far[line]]), space)
                counts[kind] += 1
                if sound and (named := known.name(sound)):
                    counts[f"{kind} {'right' if named == str(n) else 'wrong'}"] += 1
    return counts
