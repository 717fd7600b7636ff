"""Prints the rows as JSON."""

import tests.ha_plugin_first  # noqa: F401 (before Home Assistant)

# isort: split
import asyncio
import csv
import json
import sys
from dataclasses import asdict
from pathlib import Path

import ical.calendar_stream  # noqa: F401 (its models cannot be built while time is frozen)
from freezegun import freeze_time

from ..rows import Row
from .encoder import Encoder
from .home import open_home
from .speed import speed_rows
from .year import Year, search_rows


async def _measure(held_out: bool) -> list[Row]:
    file = Path(__file__).with_name("questions.tsv" if held_out else "questions_development.tsv")
    cases = [*csv.DictReader(file.read_text("utf-8").splitlines(), delimiter="\t")]
    encoder = Encoder()
    async with open_home() as home:
        speed = await speed_rows(home, cases)
    with freeze_time("2027-01-04 07:00:00+00:00", tick=True) as clock:
        async with open_home() as home:
            home.mistral.embed = lambda texts: asyncio.to_thread(encoder, texts)
            for case in cases:
                await home.act("remember", text=case["memory"])
            year = await Year(home, clock).live()
            return [*year, *await search_rows(home, cases), *speed]


print(json.dumps([*map(asdict, asyncio.run(_measure(sys.argv[1] == "held-out")))]))
