"""A page with the curve of misses against false wakes."""

from html import escape
from pathlib import Path
from string import Template

import numpy as np
from scipy.special import logit

from ..features import Floats
from .calibration import Scores

_PAGE = Template(Path(__file__).with_name("report.html").read_text(encoding="utf-8"))
_THRESHOLDS = np.array([0.05, 0.1, 0.2, 0.35, 0.5, 0.7, 0.8, 0.9])
# The page's axes: false wakes an hour on a logarithmic scale, and the percentage missed.
_RATES, _WIDTH, _MISSED, _HEIGHT = (0.1, 100), 450, (0, 50), 250


def write_report(file: Path, phrase: str, scores: Scores, cutoff: float) -> None:
    kinds = {"synthetic": scores.synthetic_wakes, "recorded": scores.recorded_wakes}
    marked = cutoff + logit(_THRESHOLDS)

    def rates(cutoffs: Floats) -> Floats:
        return np.array([(scores.false_peaks >= each).sum() / scores.hours for each in cutoffs])

    def missed(wakes: Floats, cutoffs: Floats) -> Floats:
        return np.array([100 * (wakes < each).mean() for each in cutoffs])

    def curve(wakes: Floats, cutoffs: Floats) -> str:
        if not (len(wakes) and scores.hours):
            return ""
        across = np.interp(np.log(rates(cutoffs) + 1e-9), np.log(_RATES), (0, _WIDTH))
        down = np.interp(missed(wakes, cutoffs), _MISSED, (_HEIGHT, 0))
        return " ".join(f"{x:.0f},{y:.0f}" for x, y in zip(across, down, strict=True))

    unknown = ["unknown"] * len(marked)
    columns = [
        [f"{each:g}" for each in _THRESHOLDS],
        [f"{each:.1f}" for each in rates(marked)] if scores.hours else unknown,
        *(
            [f"{each:.1f}%" for each in missed(wakes, marked)] if len(wakes) else unknown
            for wakes in kinds.values()
        ),
    ]
    sweep = np.linspace(marked[0] - 1, marked[-1], 120, dtype=np.float32)
    page = _PAGE.substitute(
        {kind: curve(wakes, sweep) for kind, wakes in kinds.items()},
        phrase=escape(phrase),
        hours=f"{scores.hours:.1f}",
        rows="\n".join(f"<tr><td>{'<td>'.join(row)}" for row in zip(*columns, strict=True)),
    )
    file.write_text(page, encoding="utf-8")
