"""Saying each request to one side, and timing its reply."""

import asyncio
import sys
from dataclasses import dataclass
from itertools import cycle, islice, pairwise, product

import numpy as np

from demo.home import Home
from demo.models import FAMILY_VOICES, TEYA_VOICE
from demo.processes import DemoError
from demo.room import RATE, Room, Samples
from demo.speech import synthesise, with_wake_word
from tests.standin.chat_rules import prompt_tokens

from ..sides import ACKNOWLEDGEMENT_HERTZ, TEYA, Side, open_side
from .requests import SWITCHES, Request

HOME_SIZES = (50, 500)

_VOICES = (*FAMILY_VOICES, TEYA_VOICE)
_OPENING_SECONDS, _HOLE_SECONDS = 1.2, 0.3
_ROOMS = ("Lounge", "Bedroom", "Bathroom", "Hall", "Office", "Attic", "Cellar", "Garden", "Porch")
_THINGS = (
    ("light", "ceiling light", "off"),
    ("light", "wall light", "on"),
    ("switch", "socket", "off"),
    ("cover", "blind", "open"),
    ("climate", "radiator", "heat"),
    ("media_player", "speaker", "idle"),
    ("fan", "fan", "off"),
)


@dataclass(frozen=True)
class Take:
    words: str
    entities: int
    seconds: float
    tokens: int


async def series(name: str, kinds: list[list[Request]]) -> list[Take]:
    """The first half of each kind in a small home, and the second in a large one."""
    voiced = [[*zip(kind, cycle(_VOICES))] for kind in kinds]
    speech = {
        each.words: with_wake_word(each.words, voice) for kind in voiced for each, voice in kind
    }
    wake_words = {voice: len(synthesise("Hey Teya.", voice)) / RATE for voice in _VOICES}
    takes = []
    async with open_side(name) as side:
        await _add_switches(side.home)
        for half, size in enumerate(HOME_SIZES):
            await _furnish(side.home, size)
            for kind in voiced:
                middle = len(kind) // 2
                for request, voice in kind[middle:] if half else kind[:middle]:
                    seconds, tokens = await _take(
                        side, request, speech[request.words], wake_words[voice]
                    )
                    takes.append(Take(request.words, size, seconds, tokens))
                    print(
                        f"{name}: {seconds:.2f} s, {tokens} tokens: {request.words}",
                        file=sys.stderr,
                    )
    return takes


async def _take(
    side: Side, request: Request, speech: Samples, wake_word_seconds: float
) -> tuple[float, int]:
    home, mistral = side.home, side.mistral
    await home.hass.act("tts.clear_cache")
    for used in (mistral.transcripts, mistral.requests["chat"], side.prompts):
        used.clear()
    # By role and not in turn, as a prefetch may be thrown away.
    mistral.answer = lambda body: request.teya[body["messages"][-1]["role"] == "tool"]
    mistral.replies[:] = [] if side.name == TEYA else request.stock
    # A conversation that is still open transcribes the wake word, which must not use up the script.
    asyncio.get_running_loop().call_later(
        wake_word_seconds + 0.5, mistral.transcripts.append, request.words
    )
    answer = await home.ask(speech, side.pipeline)
    if answer.failed or not await _was_done(side, request, answer.reply):
        raise DemoError(f"{side.name} answered {request.words!r} with {answer.reply!r}")
    prompts = (
        side.prompts if side.name != TEYA else [each.body for each in mistral.requests["chat"]]
    )
    return first_word(home.room, answer.said_at) - answer.said_at, sum(map(prompt_tokens, prompts))


async def _was_done(side: Side, request: Request, reply: str) -> bool:
    """A quick apology is not a quick answer."""
    hass, items = side.home.hass, await side.home.items()
    for item in items:
        await hass.act("todo.remove_item", entity_id="todo.shopping_list", item=item)
    if request.switches:
        return await hass.state(request.switches[0]) == request.switches[1]
    if request.adds and (request.is_for_list or side.name != TEYA):
        return [item.lower() for item in items] == [request.adds.lower()]
    return request.confirms.lower() in reply.lower()


def first_word(room: Room, since: float) -> float:
    """Past any acknowledgement, and past an opening with a hole after it."""
    times = [at for at, frame in room.audible_since(since) if not _is_whistle(frame)]
    for before, after in pairwise(times):
        if after - before > _HOLE_SECONDS + 0.01 and before - times[0] < _OPENING_SECONDS:
            return after
    return times[0]


def _is_whistle(frame: Samples) -> bool:
    loudest = np.abs(np.fft.rfft(frame)).argmax() * RATE / len(frame)
    return bool(abs(loudest - ACKNOWLEDGEMENT_HERTZ) < 150)


async def _add_switches(home: Home) -> None:
    made = [await home.hass.command("input_boolean/create", name=name) for name in SWITCHES]
    await home.hass.command(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=[f"input_boolean.{each['id']}" for each in made],
        should_expose=True,
    )


async def _furnish(home: Home, size: int) -> None:
    """States with no device behind them. The list and the calendar are two of the entities."""
    everything = product(range(1, 10), _ROOMS, _THINGS)
    for number, room, (domain, thing, state) in islice(everything, size - len(SWITCHES) - 2):
        name = f"{room} {thing} {number}"
        await home.hass.http(
            "POST",
            f"/api/states/{domain}.{name.lower().replace(' ', '_')}",
            json={"state": state, "attributes": {"friendly_name": name}},
        )
