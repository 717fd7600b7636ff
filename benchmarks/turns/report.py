"""The benchmark's parts, as rows."""

import statistics
import sys
from collections.abc import Callable
from difflib import SequenceMatcher
from functools import partial
from typing import Any

from demo.speech import hear

from ..rows import Row
from ..sides import STOCK, TEYA, in_processes, run
from . import barge_in, live

_HISTORY_WORDS = 2


def measure(part: str | None, *, held_out: bool) -> list[Row]:
    return [row for name in ([part] if part else PARTS) for row in PARTS[name](held_out=held_out)]


def _live_rows(*, held_out: bool) -> list[Row]:
    jobs: list[Callable[[], Any]] = [
        partial(run, live.pauses, TEYA, held_out),
        partial(run, live.pauses, STOCK, held_out),
        partial(run, live.histories, held_out),
        partial(run, live.radio, held_out),
    ]
    teya, stock, histories, (heard, replies, actions) = in_processes(jobs, len(jobs))
    errors = [_words_off(hear(played), reply, told) for played, reply, told in histories]
    return [
        *_pause_rows(TEYA, teya, 95, 90),
        *_pause_rows(STOCK, stock, None, None),
        Row.of("History against what was played: median words off", statistics.median(errors)),
        Row.of(
            "History against what was played: most words off", max(errors), at_most=_HISTORY_WORDS
        ),
        Row.of("Background speech, a request every 30 s: requests heard, %", heard),
        Row.of("Background speech, a request every 30 s: other replies an hour", replies),
        Row.of("Background speech, a request every 30 s: actions an hour", actions),
    ]


def _words_off(heard: str, reply: str, told: str) -> int:
    """From the beginning of the reply whose letters are most like what Whisper heard."""
    words, letters = reply.split(), live.plain(heard).replace(" ", "")

    def likeness(count: int) -> float:
        beginning = live.plain(" ".join(words[:count])).replace(" ", "")
        return SequenceMatcher(None, letters, beginning, autojunk=False).ratio()

    off = abs(max(range(len(words) + 1), key=likeness) - len(told.split()))
    if off > _HISTORY_WORDS:
        print(f"Heard: {heard}\nTold: {told}", file=sys.stderr)
    return off


def _pause_rows(
    side: str, results: list[live.Paused], whole: float | None, silent: float | None
) -> list[Row]:
    kept = 100 * statistics.mean(each.kept_all_words for each in results)
    one = 100 * statistics.mean(each.as_one_request for each in results)
    quiet = 100 * statistics.mean(each.stayed_silent for each in results if each.unfinished)
    return [
        Row.of(f"Pauses: {side} loses no words, %", kept, at_least=whole),
        Row.of(f"Pauses: {side} takes them as one request, %", one),
        Row.of(f"Pauses: {side} stays silent after unfinished words, %", quiet, at_least=silent),
    ]


PARTS = {
    "interruptions": barge_in.interruption_rows,
    "undisturbed": barge_in.undisturbed_rows,
    "live": _live_rows,
}
