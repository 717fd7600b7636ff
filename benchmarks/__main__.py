"""scripts/bench"""

import argparse
import asyncio
import json
import sys
from dataclasses import asdict

from demo.processes import DemoError

from . import latency


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("name", choices=["latency"])
    parser.add_argument("--json", action="store_true")
    parser.add_argument(
        "--takes",
        type=int,
        choices=range(2, 11),
        default=10,
        metavar="2..10",
        help="sentences a row",
    )
    options = parser.parse_args()
    try:
        rows = asyncio.run(latency.measure(options.takes))
    except DemoError as error:
        sys.exit(f"scripts/bench: {error}")
    if options.json:
        print(json.dumps({"rows": [asdict(row) for row in rows]}, indent=2))
        return
    for row in rows:
        verdict = f"  target {row.target:g}, {'met' if row.met else 'MISSED'}" if row.target else ""
        print(f"{row.name:<72}{row.value:6.2f}{verdict}")


if __name__ == "__main__":
    main()
