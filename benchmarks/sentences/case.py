"""One sentence, and how to tell whether it was understood."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass

from custom_components.teya.agent.sentences import Match, Names


@dataclass(frozen=True)
class Case:
    text: str
    language: str
    label: str
    names: Names
    for_development: bool
    is_right: Callable[[Match | None], bool]


def in_development_half(text: str) -> bool:
    """For a set that comes without a split."""
    return zlib.crc32(text.encode()) % 2 == 0
