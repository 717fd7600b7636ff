"""How much of what people say is understood without the model, and how often wrongly.

Only the development part of each set may be looked at while writing sentences. The targets are
scored on the rest.
"""

import statistics
import sys
import time
from collections.abc import Iterable
from dataclasses import dataclass

from custom_components.teya.agent import sentences
from custom_components.teya.language.wording import load_wording
from demo.processes import DemoError
from tests.shared_data import DATA

from ..rows import Row
from . import crowd, ohf
from .case import Case


@dataclass(frozen=True)
class Result:
    case: Case
    found: sentences.Match | None
    seconds: float

    @property
    def right(self) -> bool:
        return self.case.is_right(self.found)


def measure(show_misses: bool) -> list[Row]:
    if not (DATA / "text").is_dir():
        raise DemoError(f"The sentence sets are not in {DATA / 'text'}. See docs/development.md.")
    stock = {language: _run(ohf.cases(language)) for language in ohf.LANGUAGES}
    wanted, others = _run(crowd.timer_and_shopping()), _run(crowd.others())
    all_stock = [result for results in stock.values() for result in results]
    everything = [*all_stock, *wanted, *others]
    if show_misses:
        for each in everything:
            if each.case.for_development and not each.right:
                got = each.found and (each.found.missing or [*each.found.calls])
                print(
                    f"{each.case.language} {each.case.label}: {each.case.text!r} {got}",
                    file=sys.stderr,
                )
    milliseconds = [1000 * each.seconds for each in everything]
    return [
        *(_share(f"OHF timers and lists, {code}", each, 95) for code, each in stock.items()),
        _share("OHF timers and lists, five languages", all_stock, 95),
        _share("OHF timers and lists", all_stock, development=True),
        _share("CLINC150 timers and shopping", wanted, 70),
        _share("CLINC150 timers and shopping, right tool only", wanted, development=True),
        _share("Wrong on other SLURP and CLINC150", others, 0.2, wrong=True),
        _share("Wrong on other SLURP and CLINC150", others, wrong=True, development=True),
        Row("Matching one sentence, median ms", statistics.median(milliseconds)),
        Row("Matching one sentence, p99 ms", statistics.quantiles(milliseconds, n=100)[-1]),
    ]


def _run(cases: Iterable[Case]) -> list[Result]:
    results = []
    for case in cases:
        wording = load_wording(case.language, None)
        sentences.prepare(wording)
        started = time.perf_counter()
        found = sentences.match(wording.without_opening(case.text, "openers"), wording, case.names)
        results.append(Result(case, found, time.perf_counter() - started))
    return results


def _share(
    name: str,
    results: list[Result],
    target: float | None = None,
    *,
    wrong: bool = False,
    development: bool = False,
) -> Row:
    part = [each for each in results if each.case.for_development is development]
    count = sum(each.right != wrong for each in part)
    percent = 100 * count / len(part)
    name = f"{name}, {'development' if development else 'held out'}, % ({count} of {len(part)})"
    if target is None:
        return Row(name, percent)
    return Row(name, percent, target, percent <= target if wrong else percent >= target)
