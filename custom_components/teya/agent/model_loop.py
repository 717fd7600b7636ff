"""Asking the model and running its tool calls, until it has answered."""

import asyncio
import logging
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass

from homeassistant.components import conversation
from homeassistant.helpers import llm

from ..family.feature import Request
from ..mistral.chat import ChatModel, ToolCall, stream_chat
from ..mistral.client import Client
from ..mistral.errors import MistralError
from ..mistral.messages import to_messages
from .actions import FAMILY_SPECS, Actions, Done, rejected
from .devices import DeviceTools
from .repeating import without_repeating
from .reply import Reply

_LOGGER = logging.getLogger(__name__)

MAX_TOOL_ROUNDS = 5
MAX_CALLS_PER_ROUND = 20


@dataclass
class ModelLoop:
    client: Client
    model: ChatModel
    request: Request
    actions: Actions
    devices: DeviceTools
    chat_log: conversation.ChatLog
    reply: Reply
    _changed: bool = False

    async def run(self, prompt: str) -> None:
        """Raises MistralError, unless something has been done by then."""
        wording = self.request.wording
        try:
            await self._rounds(prompt)
        except MistralError as error:
            if not self._changed:
                raise
            # "Ask me again" would get it done twice.
            _LOGGER.warning("Mistral did not carry on: %s", error)
            await self.reply.say(wording.failures["unfinished"])
        if self._changed and not self.reply.said:
            await self.reply.say(wording.say("okay"))
        elif not self.reply.said:
            await self.reply.fail(wording.failures["failed"])

    async def _rounds(self, prompt: str) -> None:
        wording = self.request.wording
        confirmed = ""
        for rounds_left in reversed(range(MAX_TOOL_ROUNDS + 1)):
            calls: list[ToolCall] = []
            async with aclosing(self._ask(prompt, calls, may_call=rounds_left > 0)) as text:
                await self.reply.stream(without_repeating(confirmed, text, wording))
            if not calls:
                return
            if not rounds_left:
                await self.reply.fail(wording.failures["too_slow"])
                return
            done = await self._run_calls(calls)
            self._changed |= any(each.changed for each in done)
            spoken = [each.outcome for each in done if self._confirms(each) and each.outcome]
            for outcome in sorted(spoken, key=lambda outcome: bool(outcome.choices)):
                await self.reply.tell(outcome)
                confirmed += f" {outcome.speech}"
            refused = [outcome for outcome in spoken if outcome.failed]
            if any(each.choices for each in refused) or len(refused) == len(done):
                return  # It is the person's turn, and the model gets no chance to find a way round.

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
