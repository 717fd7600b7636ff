"""scripts/bench"""

import argparse
import json
import sys
from dataclasses import asdict
from pathlib import Path

from demo.processes import DemoError

from . import latency, memory, sentences
from .recordings import AUDIO
from .speaker import households
from .turns import report as turns
from .wake.accuracy import accuracy_rows
from .wake.cost import cost_rows


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument(
        "name", choices=["latency", "memory", "sentences", "speaker", "turns", "wake"]
    )
    parser.add_argument("--json", action="store_true")
    parser.add_argument(
        "--takes",
        type=int,
        choices=range(2, 21),
        default=20,
        metavar="2..20",
        help="latency: sentences a row",
    )
    parser.add_argument(
        "--misses", action="store_true", help="sentences: list the development part's"
    )
    parser.add_argument("--part", choices=turns.PARTS, help="turns: only this part")
    parser.add_argument(
        "--development",
        action="store_true",
        help="memory, speaker, turns, wake: the data that is for tuning",
    )
    parser.add_argument("--model", type=Path, help="wake: score this one instead of training it")
    options = parser.parse_args()
    try:
        held_out = not options.development
        if options.name in ("speaker", "turns", "wake") and not AUDIO.is_dir():
            raise DemoError(f"The recordings are not in {AUDIO}. See docs/development.md.")
        if options.name == "speaker":
            rows = households.measure(held_out=held_out)
        elif options.name == "wake":
            rows = cost_rows() + accuracy_rows(options.model, held_out=held_out)
        elif options.name == "memory":
            rows = memory.measure(held_out=held_out)
        elif options.name == "sentences":
            rows = sentences.measure(options.misses)
        elif options.name == "turns":
            rows = turns.measure(options.part, held_out=held_out)
        else:
            rows = latency.measure(options.takes)
    except DemoError as error:
        sys.exit(f"scripts/bench: {error}")
    if options.json:
        print(json.dumps({"rows": [asdict(row) for row in rows]}, indent=2))
        return
    for row in rows:
        verdict = (
            f"  target {row.target:g}, {'met' if row.met else 'MISSED'}"
            if row.met is not None
            else ""
        )
        print(f"{row.name:<84}{row.value:9.2f}{verdict}")


if __name__ == "__main__":
    main()
