"""How long each way to the memories takes, as they grow. The stand-in answers at once."""

import statistics
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from random import Random

import numpy as np

from custom_components.teya.family.memory.audience import Audience
from custom_components.teya.family.memory.learning import new_memory
from custom_components.teya.family.memory.mind import MIND

from ..rows import Row
from .home import Home

_SMALL, _LARGE, _DIMENSIONS = 1000, 10_000, 1024
_SLOW_TAKES = 15


async def speed_rows(home: Home, cases: Sequence[Mapping[str, str]]) -> list[Row]:
    small, large = [await _times(home, cases, size) for size in (_SMALL, _LARGE)]
    search = "Local search"
    return [
        *(
            Row.of(
                f"{name} at {size:,} memories, median ms",
                times[name],
                at_most=20 if (name, size) == (search, _LARGE) else None,
            )
            for name in large
            for size, times in ((_SMALL, small), (_LARGE, large))
        ),
        Row.of(
            f"{search}: times slower with ten times the memories",
            large[search] / small[search],
            at_most=_LARGE / _SMALL,
        ),
    ]


async def _times(home: Home, cases: Sequence[Mapping[str, str]], size: int) -> dict[str, float]:
    """Each memory is a real one's beginning and another's end, so words recur as in a home."""
    memories, random, rng = home.hass.data[MIND].memories, Random(size), np.random.default_rng(size)
    sentences = [case["memory"].split() for case in cases]
    texts = (
        " ".join([*random.choice(sentences)[:4], *random.choice(sentences)[-4:]])
        for _ in range(size - len(memories.living))
    )
    new = [new_memory(text, "fact", None, typed=False, asked=True) for text in texts]
    async with memories.editing():
        await memories.write(new)
    vectors = rng.normal(0, _DIMENSIONS**-0.5, (len(new), _DIMENSIONS)).astype(np.float32)
    await memories.set_meanings(dict(zip((each.id for each in new), vectors, strict=True)))
    await home.settle()

    async def median(work: Callable[[str], Awaitable[object]], takes: int | None = None) -> float:
        seconds = []
        for case in cases[:takes]:
            began = time.perf_counter()
            await work(case["question"])
            seconds.append(time.perf_counter() - began)
            await home.settle()
        return 1000 * statistics.median(seconds)

    return {
        "Local search": await median(lambda text: memories.search(text, vectors[0], Audience(), 5)),
        "A typed question": await median(home.say, _SLOW_TAKES),
        "teya.remember": await median(lambda text: home.act("remember", text=text), _SLOW_TAKES),
        "teya.forget": await median(lambda text: home.act("forget", query=text), _SLOW_TAKES),
        "teya.dream": await median(lambda _: home.act("dream"), 3),
    }
