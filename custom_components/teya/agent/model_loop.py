"""Asking the model and running its tool calls, until it has answered."""

import asyncio
import re
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator
from contextlib import aclosing
from dataclasses import dataclass

from homeassistant.components import conversation
from homeassistant.helpers import llm

from ..family.feature import Request
from ..language.matching import words
from ..mistral.chat import ChatModel, ToolCall, stream_chat
from ..mistral.client import Client
from ..mistral.messages import to_messages
from .actions import FAMILY_SPECS, Actions, Done, rejected
from .devices import DeviceTools
from .reply import Reply

MAX_TOOL_ROUNDS = 5
MAX_CALLS_PER_ROUND = 20

_FIRST_SENTENCE = re.compile(r".*?\w.*?[.!?。！？\n](?=\s)", re.DOTALL)


@dataclass(frozen=True)
class ModelLoop:
    client: Client
    model: ChatModel
    request: Request
    actions: Actions
    devices: DeviceTools
    chat_log: conversation.ChatLog
    reply: Reply

    async def run(self, prompt: str) -> None:
        """Raises MistralError."""
        confirmed: list[str] = []
        for rounds_left in reversed(range(MAX_TOOL_ROUNDS + 1)):
            calls: list[ToolCall] = []
            async with aclosing(self._ask(prompt, calls, may_call=rounds_left > 0)) as text:
                await self.reply.stream(_without_repeating(confirmed, text))
            if not calls:
                break
            if not rounds_left:
                await self.reply.fail(self.request.wording.failures["too_slow"])
                break
            done = await self._run_calls(calls)
            spoken = [each.outcome for each in done if self._confirms(each) and each.outcome]
            for outcome in sorted(spoken, key=lambda outcome: bool(outcome.choices)):
                await self.reply.tell(outcome)
                confirmed.append(outcome.speech)
            refused = [outcome for outcome in spoken if outcome.failed]
            if any(each.choices for each in refused) or len(refused) == len(done):
                break  # It is the person's turn, and the model gets no chance to find a way round.
        if not self.reply.said:
            await self.reply.fail(self.request.wording.failures["failed"])

    async def _ask(
        self, prompt: str, calls: list[ToolCall], *, may_call: bool
    ) -> AsyncGenerator[str]:
        tools = [*FAMILY_SPECS, *self.devices.specs]
        messages = to_messages(prompt, self.chat_log.content, {tool.name for tool in tools})
        parts = stream_chat(
            self.client, self.model, messages, tools, tool_choice="auto" if may_call else "none"
        )
        async with aclosing(parts):
            async for part in parts:
                if isinstance(part, str):
                    yield part
                else:
                    calls += part

    async def _run_calls(self, calls: list[ToolCall]) -> list[Done]:
        inputs = [llm.ToolInput(call.name, call.arguments or {}, external=True) for call in calls]
        if len({call.id for call in calls}) == len(calls):
            for call, tool_input in zip(calls, inputs, strict=True):
                tool_input.id = call.id

        async def run(call: ToolCall, tool_input: llm.ToolInput) -> Done:
            if len(calls) > MAX_CALLS_PER_ROUND:
                return rejected(f"Not run: at most {MAX_CALLS_PER_ROUND} calls at once")
            if call.arguments is None:
                return rejected("Not run: the arguments were cut off or not a JSON object")
            return await self.actions.run(self.request, tool_input, self.devices)

        done = await asyncio.gather(*map(run, calls, inputs))
        for each in done:
            if self._confirms(each):
                each.result.data["told_user"] = each.result.data.pop("result")
        await self.reply.record(inputs, [each.result for each in done])
        return done

    def _confirms(self, done: Done) -> bool:
        """Without phrases in the request's language, the model words everything."""
        return done.settled and self.request.wording.translated


async def _without_repeating(confirmed: list[str], text: AsyncIterable[str]) -> AsyncIterator[str]:
    """Models like to confirm again, whatever they are told. Teya has said it already."""
    held: str | None = ""
    async for chunk in text:
        if held is None:
            yield chunk
            continue
        held += chunk
        while (
            confirmed and (first := _FIRST_SENTENCE.match(held)) and _repeats(first[0], confirmed)
        ):
            held = held[first.end() :]
        if _FIRST_SENTENCE.match(held) if confirmed else words(held):
            yield held.lstrip(". \n")
            held = None
    if held and words(held) and not _repeats(held, confirmed):
        yield held.lstrip(". \n")


def _repeats(sentence: str, confirmed: list[str]) -> bool:
    if sentence.rstrip().endswith("?"):
        return False
    said, known = words(sentence), set(words(" ".join(confirmed)))
    news = [word for word in said if word not in known and (len(word) > 4 or word.isdigit())]
    return len(news) <= 1 and sum(word in known for word in said) >= max(2, len(said) / 3)
