"""Comparing voiceprints. The constants are from `scripts/bench speaker --development`."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ...link.events import VOICE_MODEL, Voiceprint

SPACE_FILE = Path(__file__).with_name("space.npy")

_LEAST_LIKENESS, _MARGIN = 0.247, 0.06
# Children sound more like one another than adults do.
_MORE_FOR_A_CHILD = 0.04
# What a family's voices have in common, such as their language and microphone, a guest's has too.
_SHARED_WITH_GUESTS = 0.5


@dataclass(frozen=True)
class Space:
    """Takes out what all voices share, and shrinks what changes with the room and the words."""

    centre: NDArray[np.floating]
    axes: NDArray[np.floating]


_STORED = np.load(SPACE_FILE)
SPACE = Space(_STORED[0].astype(float), _STORED[1:].astype(float))


@dataclass(frozen=True, eq=False)
class Sound:
    """Of one voice, over any number of utterances."""

    total: NDArray[np.floating]
    seconds: float

    @classmethod
    def of(cls, voiceprints: Iterable[Voiceprint], space: Space = SPACE) -> Self | None:
        """Passes over those of another model."""
        usable = [each for each in voiceprints if each.model == VOICE_MODEL]
        if not usable:
            return None
        places = (np.array([each.embedding for each in usable]) - space.centre) @ space.axes
        seconds = np.array([each.seconds for each in usable])
        return cls(seconds / np.linalg.norm(places, axis=1) @ places, float(seconds.sum()))

    def __add__(self, other: "Sound") -> "Sound":
        return Sound(self.total + other.total, self.seconds + other.seconds)

    def likeness(self, other: "Sound") -> float:
        lengths = np.linalg.norm(self.total) * np.linalg.norm(other.total)
        return float(self.total @ other.total / lengths)


class KnownVoices:
    def __init__(
        self,
        by_member: Mapping[str, Sequence[Voiceprint]],
        children: Container[str] = (),
        space: Space = SPACE,
    ) -> None:
        sounds = {member_id: Sound.of(each, space) for member_id, each in by_member.items()}
        self.sounds = {member_id: each for member_id, each in sounds.items() if each}
        self._children = children
        voices = self.sounds.values()
        pairs = [one.likeness(other) for one in voices for other in voices if one is not other]
        shared = max(0, sum(pairs) / len(pairs)) if pairs else 0
        self._least_likeness = _LEAST_LIKENESS + _SHARED_WITH_GUESTS * shared

    def nearest(self, sound: Sound) -> str | None:
        return max(self.sounds, key=lambda each: sound.likeness(self.sounds[each]), default=None)

    def name(self, sound: Sound) -> str | None:
        """The member's id, only if the voice is like theirs and clearly less like any other."""
        best, second, *_ = [*sorted(map(sound.likeness, self.sounds.values()), reverse=True), 0, 0]
        nearest = self.nearest(sound)
        least = self._least_likeness + _MORE_FOR_A_CHILD * (nearest in self._children)
        return nearest if best >= least and best - second >= _MARGIN else None
