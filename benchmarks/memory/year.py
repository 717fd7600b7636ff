"""A family's year, with a scripted model that knows only what its prompt tells it."""

import json
import statistics
from collections.abc import Mapping, Sequence
from datetime import timedelta
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.teya.family.memory.audience import EVERYTHING
from custom_components.teya.family.memory.mind import MIND
from custom_components.teya.family.memory.recall import FOUND_BUDGET, HEADING, VIVID_BUDGET
from tests.standin import Call, Fault, Reply

from ..rows import Row
from .home import NAMES, Home

_DAYS, _MONTH = 365, 30
# Each is told once and only noted, so it lasts by coming up: its kind, and every how many days.
_RECURRING = {
    "Leo has recorder practice after lunch": ("When does Leo practise the recorder?", "episode", 7),
    "The compost goes to the allotment": ("Where do we take the compost?", "episode", 9),
    "Marc prefers oolong to other teas": ("Which tea should I get Marc?", "preference", 60),
    "Anna finds lilies too pungent": ("Would Anna enjoy lilies?", "preference", 150),
    "The gutters are cleared each season": ("How often do we do the gutters?", "routine", 120),
    "The stopcock is behind the tumble dryer": ("Where's our stopcock?", "fact", 360),
}
_DEEDS, _THINGS, _FOODS = (
    words.split()
    for words in (
        "spotted drew dropped lost found photographed sketched rescued mended borrowed hid",
        "kite heron lantern badger trumpet marble stamp fossil whistle acorn balloon sledge",
        "turnips radishes lentils figs leeks prunes olives capers walnuts beets okra kale",
    )
)
_NOTHING = json.dumps({"merges": [], "promotions": [], "contradictions": []})


class Year:
    def __init__(self, home: Home, clock: Any) -> None:
        self._home, self._clock, self._random = home, clock, Random(0)
        home.mistral.answer = self._answer
        self._notes = {text: kind for text, (_, kind, _) in _RECURRING.items()}
        self._wanted = ""
        self._recalled: list[bool] = []
        self._replaced: list[str] = []
        self._returns = self._largest_block = 0

    async def live(self) -> list[Row]:
        home, random = self._home, self._random
        episodes = [f"{who} {did} a {what}" for who, did, what in product(NAMES, _DEEDS, _THINGS)]
        random.shuffle(episodes)
        changes = {
            day: (food, NAMES[number % len(NAMES)], likes)
            for number, food in enumerate(_FOODS)
            for day, likes in ((28 * number, True), (28 * number + random.randint(1, 27), False))
        }
        lingering = 0
        for text in _RECURRING:
            await home.say(text)
        for day, episode in enumerate(episodes[:_DAYS]):
            self._notes[episode] = "episode"
            await home.say(episode)
            for text, (question, _, every) in _RECURRING.items():
                if day and day % every == 0:
                    await self._ask(question, text)
            if day in changes:
                await self._change_of_taste(*changes[day])
            if self._replaced:
                await home.say(f"What about {random.choice(self._replaced).split()[-1]} tonight?")
            await self._pass(minutes=11)
            stored = Path(home.hass.config.path(".storage", "teya.db")).read_bytes()
            if episode.encode() not in stored:
                raise RuntimeError(f"No note was kept on day {day}")
            lingering += day >= _MONTH and episodes[day - _MONTH].encode() in stored
            if day % 10 == 9:
                home.mistral.faults["chat"] += [Fault.server_error(), Fault.server_error()]
            await self._pass(hours=23, minutes=49)
            home.mistral.faults["chat"].clear()
            for requests in home.mistral.requests.values():
                requests.clear()
        return [
            Row.of("Year: questions about what recurs", len(self._recalled)),
            Row.of("Year: those with the memory in the prompt, %", _percent(self._recalled), 100),
            Row.of("Year: one-off episodes in the file after a month", lingering, at_most=0),
            Row.of("Year: beliefs replaced", len(self._replaced)),
            Row.of("Year: requests with a replaced belief", self._returns, at_most=0),
            Row.of(
                "Year: largest block of memories, bytes",
                self._largest_block,
                at_most=VIVID_BUDGET + FOUND_BUDGET,
            ),
        ]

    async def _ask(self, question: str, memory: str) -> None:
        self._wanted = memory
        await self._home.say(question)
        self._wanted = ""

    async def _change_of_taste(self, food: str, name: str, likes: bool) -> None:
        """The model does not say what it replaces."""
        old = f"{name} likes {food}"
        text = old if likes else f"{name} doesn't like {food} any more"
        call = Call("remember", {"text": text, "kind": "preference"})
        self._home.mistral.replies += [Reply(calls=[call]), Reply(".")]
        await self._home.say(f"Remember that {text}")
        self._replaced += [] if likes else [old]

    async def _pass(self, **time: int) -> None:
        await self._home.settle()
        self._clock.move_to(dt_util.utcnow() + timedelta(**time))
        async_fire_time_changed(self._home.hass)
        await self._home.settle()

    def _answer(self, body: dict[str, Any]) -> Reply:
        prompt, *_, last = (each["content"] for each in body["messages"])
        self._returns += any(each in json.dumps(body) for each in self._replaced)
        if body.get("response_format"):
            material = json.loads(last)
            if "groups" in material:
                return Reply(_NOTHING)
            told = material["conversation"][0]["speaker"]
            note = {"note": told, "kind": self._notes[told]} if told in self._notes else {}
            return Reply(json.dumps({"note": None, "for_household": True} | note))
        lines = [each for each in prompt.partition(HEADING)[2].splitlines() if each[:1].isdigit()]
        self._largest_block = max(self._largest_block, len("\n".join(lines).encode()))
        if self._wanted:
            self._recalled.append(self._wanted in prompt)
        return Reply(f"{self._wanted}." if self._wanted and self._wanted in prompt else "I see.")


async def search_rows(home: Home, cases: Sequence[Mapping[str, str]]) -> list[Row]:
    memories, found, by_words = home.hass.data[MIND].memories, [], []
    for case in cases:
        best = (await home.act("search_memory", query=case["question"]))["memories"][:5]
        found.append(case["memory"] in [each["text"] for each in best])
        hits = await memories.search(case["question"], None, EVERYTHING, 5)
        by_words.append(case["memory"] in [each.text for each in hits])
    foreign = [hit for hit, case in zip(found, cases, strict=True) if case["language"] != "en"]
    return [
        Row.of("Search: memories kept by then", len(memories.living)),
        Row.of(f"Search: in the top five for {len(cases)} questions, %", _percent(found), 90),
        Row.of(f"Search: the same for the {len(foreign)} not in English, %", _percent(foreign)),
        Row.of("Search: the same by words alone, %", _percent(by_words)),
    ]


def _percent(results: Sequence[bool]) -> float:
    return 100 * statistics.mean(results)
