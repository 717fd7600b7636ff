"""What every benchmark reports."""

from dataclasses import dataclass
from typing import Self, SupportsFloat


@dataclass(frozen=True)
class Row:
    name: str
    value: float
    target: float | None = None
    met: bool | None = None

    @classmethod
    def of(
        cls,
        name: str,
        value: SupportsFloat,
        at_least: float | None = None,
        at_most: float | None = None,
    ) -> Self:
        """Judged before it is rounded."""
        exact = float(value)
        if at_least is not None:
            return cls(name, round(exact, 2), at_least, exact >= at_least)
        return cls(name, round(exact, 2), at_most, None if at_most is None else exact <= at_most)
