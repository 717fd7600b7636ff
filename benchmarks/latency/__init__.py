"""From the true end of speech to the reply's first word at the loudspeaker, and prompt tokens."""

import statistics
from dataclasses import dataclass
from functools import partial

import numpy as np

from ..rows import Row
from ..sides import DELAYS, STOCK, TEYA, TUNED, in_processes, run
from . import requests
from .takes import HOME_SIZES, Take, series

_CLOUD_SECONDS = DELAYS.final_transcript + DELAYS.first_token + DELAYS.first_audio


@dataclass(frozen=True)
class _Kind:
    name: str
    requests: list[requests.Request]
    targets: tuple[float, float | None]
    """How many times faster than stock, by default and tuned."""
    unavoidable: float = 0
    """Taken off both sides before they are compared."""


_KINDS = [
    _Kind("Everyday command", requests.EVERYDAY, (4, 2)),
    _Kind("Addition chosen by the model", requests.CHOSEN_BY_MODEL, (2.5, 2)),
    _Kind("Open answer", requests.OPEN, (3, 2), _CLOUD_SECONDS),
    _Kind("Device command", requests.DEVICE, (1, None)),
]

type Takes = dict[str, list[Take]]


def measure(count: int) -> list[Row]:
    """The three sides run at the same time, so they meet the same load."""
    sides, said = (TEYA, STOCK, TUNED), [kind.requests[:count] for kind in _KINDS]
    results = in_processes([partial(run, series, side, said) for side in sides], len(sides))
    takes = dict(zip(sides, results, strict=True))
    rows = [row for kind in _KINDS for row in _time_rows(kind, takes)]
    return rows + [row for size in HOME_SIZES for row in _token_rows(size, takes)]


def _time_rows(kind: _Kind, takes: Takes) -> list[Row]:
    rows, medians = [], {}
    words = {request.words for request in kind.requests}
    for side, each in takes.items():
        seconds = [take.seconds for take in each if take.words in words]
        medians[side] = statistics.median(seconds)
        rows += [
            Row.of(f"{kind.name}: {side}, median seconds", medians[side]),
            Row.of(f"{kind.name}: {side}, p95 seconds", np.percentile(seconds, 95)),
        ]
    above = f" above the cloud's {kind.unavoidable:.2f} s" if kind.unavoidable else ""
    for side, target in zip((STOCK, TUNED), kind.targets, strict=True):
        ratio = (medians[side] - kind.unavoidable) / (medians[TEYA] - kind.unavoidable)
        rows.append(Row.of(f"{kind.name}: times faster than {side}{above}", ratio, at_least=target))
    return rows


def _token_rows(size: int, takes: Takes) -> list[Row]:
    name = f"Prompt tokens a request, {size} entities"
    means = {
        side: statistics.mean(take.tokens for take in each if take.entities == size)
        for side, each in takes.items()
    }
    return [
        *(Row.of(f"{name}: {side}", round(mean)) for side, mean in means.items()),
        Row.of(f"{name}: share of {STOCK}'s", means[TEYA] / means[STOCK], at_most=0.5),
        Row.of(f"{name}: share of {TUNED}'s", means[TEYA] / means[TUNED]),
    ]
