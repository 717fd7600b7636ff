"""What every benchmark reports."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    name: str
    value: float
    target: float | None = None
    met: bool | None = None
