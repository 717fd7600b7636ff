"""One sentence, and how to tell whether it was understood."""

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
