"""scripts/bench"""

import argparse
import asyncio
import json
import sys
from dataclasses import asdict

from demo.processes import DemoError

from . import latency, sentences


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("name", choices=["latency", "sentences"])
    parser.add_argument("--json", action="store_true")
    parser.add_argument(
        "--takes",
        type=int,
        choices=range(2, 11),
        default=10,
        metavar="2..10",
        help="latency: sentences a row",
    )
    parser.add_argument(
        "--misses", action="store_true", help="sentences: list the development part's"
    )
    options = parser.parse_args()
    try:
        if options.name == "sentences":
            rows = sentences.measure(options.misses)
        else:
            rows = asyncio.run(latency.measure(options.takes))
    except DemoError as error:
        sys.exit(f"scripts/bench: {error}")
    if options.json:
        print(json.dumps({"rows": [asdict(row) for row in rows]}, indent=2))
        return
    for row in rows:
        verdict = f"  target {row.target:g}, {'met' if row.met else 'MISSED'}" if row.target else ""
        print(f"{row.name:<84}{row.value:6.2f}{verdict}")


if __name__ == "__main__":
    main()
