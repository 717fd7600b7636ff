"""POST /v1/chat/completions, in the shapes that recorded traffic has."""

import asyncio
import random
import string
import time
import uuid
from collections.abc import AsyncIterator
from dataclasses import dataclass
from itertools import batched

from aiohttp import web

from . import chat_rules, tokens
from .delays import sleep_until, time_for
from .exchange import Exchange
from .refusals import Json
from .replies import Reply, obeying

_TOKENS_PER_CHUNK = 3
_PADDING = string.ascii_lowercase + string.digits


@dataclass(frozen=True)
class _Step:
    """One chunk of a stream."""

    delta: Json
    tokens: int
    gate: asyncio.Event | None = None
    """Has to be set before the chunk is sent."""


class _Completion:
    """A reply in tokens, cut off at max_tokens."""

    def __init__(self, reply: Reply, body: Json) -> None:
        self.reply = reply
        self._limit = body.get("max_tokens")
        self._cut_off = False
        self.spent = 0
        held_at = reply.hold[0] if reply.hold else len(reply.text)
        self.thinking = self._spend(reply.thinking)
        self.before_hold = self._spend(reply.text[:held_at])
        self.after_hold = self._spend(reply.text[held_at:])
        self.calls: list[Json] = []
        for index, call in enumerate(reply.calls):
            self._spend(call.name)
            if self._cut_off:
                break
            arguments = "".join(self._spend(call.argument_text))
            self.calls.append(
                {
                    "id": "".join(random.choices(string.ascii_letters + string.digits, k=9)),
                    "type": "function",
                    "function": {"name": call.name, "arguments": arguments},
                    "index": index,
                }
            )

    @property
    def finish_reason(self) -> str:
        if self._cut_off:
            return "length"
        return self.reply.finish_reason or ("tool_calls" if self.calls else "stop")

    def _spend(self, text: str) -> list[str]:
        pieces = tokens.split(text)
        kept = pieces if self._limit is None else pieces[: self._limit - self.spent]
        self._cut_off |= len(kept) < len(pieces)
        self.spent += len(kept)
        return kept


async def complete(exchange: Exchange) -> web.StreamResponse:
    script = exchange.script
    body = await exchange.read_json()
    chat_rules.check(body, script.models)
    await exchange.accept("chat", body)

    reply = script.replies.pop(0) if script.replies else script.answer(body)
    completion = _Completion(obeying(body, reply), body)
    prompt = chat_rules.prompt_tokens(body)
    usage = {
        "prompt_tokens": prompt,
        "total_tokens": prompt + completion.spent,
        "completion_tokens": completion.spent,
        "prompt_tokens_details": {"cached_tokens": 0},
        "service_tier": "standard",
    }
    head = {"id": uuid.uuid4().hex, "created": int(time.time()), "model": body["model"]}
    if body.get("stream"):
        return await exchange.send_events(_stream(exchange, completion, head, usage))

    if reply.hold:
        await reply.hold[1].wait()
    writing = time_for(completion.spent, script.delays.tokens_per_second)
    await sleep_until(exchange.received.started + script.delays.first_token + writing)
    choice = {"index": 0, "finish_reason": completion.finish_reason, "message": _whole(completion)}
    return await exchange.send_json(
        head | {"usage": usage, "object": "chat.completion", "choices": [choice]}
    )


def _whole(completion: _Completion) -> Json:
    text = "".join(completion.before_hold + completion.after_hold)
    content: str | list[Json] = text
    if completion.thinking:
        content = [_thought("".join(completion.thinking)), {"type": "text", "text": text}]
    return {"role": "assistant", "tool_calls": completion.calls or None, "content": content}


async def _stream(
    exchange: Exchange, completion: _Completion, head: Json, usage: Json
) -> AsyncIterator[Json | str]:
    def chunk(delta: Json, finish_reason: str | None = None) -> Json:
        choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
        return head | {"object": "chat.completion.chunk", "choices": [choice]}

    delays = exchange.script.delays
    due = exchange.received.started + delays.first_token
    await sleep_until(due)
    yield chunk({"role": "assistant", "content": ""})
    steps = _steps(completion)
    for step in steps:
        if step.gate:
            await step.gate.wait()
            due = time.monotonic()
        due += time_for(step.tokens, delays.tokens_per_second)
        await sleep_until(due)
        padding = {"p": _PADDING[: random.randint(1, len(_PADDING))]}
        if step is steps[-1]:
            yield chunk(step.delta, completion.finish_reason) | {"usage": usage} | padding
        else:
            yield chunk(step.delta) | padding
    yield "[DONE]"


def _steps(completion: _Completion) -> list[_Step]:
    steps = [_Step({"content": [_thought(text)]}, n) for text, n in _grouped(completion.thinking)]
    spoken = _grouped(completion.before_hold)
    if steps and spoken:
        # One list holds the end of the thinking and the start of the answer.
        steps[-1].delta["content"].append({"type": "text", "text": spoken.pop(0)[0]})
    steps += [_Step({"content": text}, n) for text, n in spoken]

    rest = [_Step({"content": text}, n) for text, n in _grouped(completion.after_hold)]
    if completion.calls and completion.reply.fragmented:
        rest += [step for call in completion.calls for step in _fragments(call)]
        rest.append(_Step({"index": 0, "content": ""}, 0))
    elif completion.calls:
        written = sum(
            tokens.count(text) for c in completion.calls for text in c["function"].values()
        )
        rest.append(_Step({"tool_calls": completion.calls}, written))

    if completion.reply.hold:
        first = rest[0] if rest else _Step({"content": ""}, 0)
        rest[:1] = [_Step(first.delta, first.tokens, gate=completion.reply.hold[1])]
    return steps + rest or [_Step({"content": ""}, 0)]


def _grouped(pieces: list[str]) -> list[tuple[str, int]]:
    """Text and token count per chunk: the first token alone, then a few at a time."""
    groups = [pieces[:1], *batched(pieces[1:], _TOKENS_PER_CHUNK, strict=False)]
    return [("".join(group), len(group)) for group in groups if group]


def _thought(text: str) -> Json:
    return {"type": "thinking", "thinking": [{"type": "text", "text": text}], "closed": True}


def _fragments(call: Json) -> list[_Step]:
    """Only the first fragment has the id and the name."""

    def step(fragment: Json, size: int) -> _Step:
        return _Step({"tool_calls": [fragment], "index": 0, "content": ""}, size)

    function = call["function"]
    later = {"type": "function", "index": call["index"]}
    return [
        step(call | {"function": function | {"arguments": ""}}, tokens.count(function["name"])),
        *(
            step(later | {"function": {"name": "", "arguments": text}}, size)
            for text, size in _grouped(tokens.split(function["arguments"]))
        ),
    ]
