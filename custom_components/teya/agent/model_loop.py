"""Asking the model and running its tool calls, until it has answered."""

import logging
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass

from homeassistant.components import conversation
from homeassistant.helpers import llm
from homeassistant.helpers.json import json_dumps

from ..family.feature import Call
from ..language.wording import Wording
from ..mistral.chat import ToolCall
from ..mistral.errors import MistralError
from .actions import Actions
from .asking import Answer, Asking, Choice
from .claims import ClaimCheck, wants_no_change
from .done import Done, rejected
from .repeating import without_repeating
from .reply import Reply

_LOGGER = logging.getLogger(__name__)

MAX_TOOL_ROUNDS = 5
MAX_CALLS_PER_ROUND = 20
_NO_TOOL_RAN = (
    "Your last reply claimed an action for which no tool ran, and was not spoken. Call the tool if"
    " the request needs one. Otherwise answer from what you know, and claim nothing."
)


@dataclass
class ModelLoop:
    asking: Asking
    actions: Actions
    chat_log: conversation.ChatLog
    reply: Reply
    _bad_call: bool = False

    @property
    def _wording(self) -> Wording:
        return self.actions.request.wording

    async def run(self, text: str, *, may_ignore: bool) -> bool:
        """Returns whether it was answered. Raises MistralError, unless something has been done."""
        wording = self._wording
        try:
            await self._rounds(text)
        except MistralError as error:
            if not self.actions.changed:
                raise
            # "Ask me again" would get it done twice.
            _LOGGER.warning("Mistral did not carry on: %s", error)
            await self.reply.say(wording.failures["unfinished"])
        if self.actions.changed and not self.reply.said:
            await self.reply.say(wording.say("okay"))
        elif not self.reply.said:
            if may_ignore and not (self._bad_call or self.actions.tried):
                return False
            await self.reply.fail(wording.failures["bad_details" if self._bad_call else "failed"])
        return True

    async def _rounds(self, request: str) -> None:
        wording, actions = self._wording, self.actions
        confirmed = ""
        choice: Choice = "auto"
        may_retry = True
        for rounds_left in reversed(range(MAX_TOOL_ROUNDS + 1)):
            calls: list[ToolCall] = []
            check = ClaimCheck(wording, request, self._known(), actions.changed, actions.tried)
            first = rounds_left == MAX_TOOL_ROUNDS
            answer = self.asking.ask(
                self.chat_log.content, choice if rounds_left else "none", first=first
            )
            async with aclosing(_text_of(answer, calls)) as text:
                await self.reply.stream(check.passed(without_repeating(confirmed, text, wording)))
            choice = "auto"
            if not calls:
                if check.caught is None or (confirmed and check.caught <= actions.tried):
                    return  # If it made a claim, Teya has already said what really happened.
                if may_retry and rounds_left > 1:
                    # "Did you log it?" must not get it logged again.
                    choice = "auto" if wants_no_change(request, wording) else "any"
                    self.asking.present += f"\n{_NO_TOOL_RAN}"
                    may_retry = False
                    continue
                await self.reply.fail(wording.failures["not_the_rest" if confirmed else "not_done"])
                return
            if not rounds_left:
                await self.reply.fail(wording.failures["too_slow"])
                return
            done = await self._run_calls(calls)
            spoken = [each.outcome for each in done if self._confirms(each) and each.outcome]
            await self.reply.tell(spoken)
            if not wording.translated:
                self.reply.will_ask([each.outcome for each in done if each.outcome])
            confirmed += "".join(f" {outcome.speech}" for outcome in spoken)
            refused = [outcome for outcome in spoken if outcome.failed]
            if any(each.question for each in refused) or len(refused) == len(done):
                return  # It is the person's turn, and the model gets no chance to find a way round.

    def _known(self) -> str:
        results = (
            each
            for each in self.chat_log.content
            if isinstance(each, conversation.ToolResultContent)
        )
        facts = [json_dumps(each.result.data) for each in results if not each.result.error]
        asking = self.asking
        return " ".join([asking.devices.prompt, asking.recollection.prompt, asking.present, *facts])

    async def _run_calls(self, calls: list[ToolCall]) -> list[Done]:
        inputs = [llm.ToolInput(call.name, call.arguments or {}, external=True) for call in calls]
        if len({call.id for call in calls}) == len(calls):
            for call, tool_input in zip(calls, inputs, strict=True):
                tool_input.id = call.id

        if len(calls) > MAX_CALLS_PER_ROUND:
            done = [
                rejected(f"Not run: at most {MAX_CALLS_PER_ROUND} calls at once") for _ in calls
            ]
        else:
            whole = [
                Call(each.name, each.arguments) for each in calls if each.arguments is not None
            ]
            results = iter(await self.actions.run(whole, self.asking.devices))
            cut_off = "Not run: the arguments were cut off or not a JSON object"
            done = [
                rejected(cut_off) if each.arguments is None else next(results) for each in calls
            ]
        self._bad_call |= any(each.result.error and not each.outcome for each in done)
        told = [_as_told(each) if self._confirms(each) else each.result for each in done]
        await self.reply.record(inputs, told)
        return done

    def _confirms(self, done: Done) -> bool:
        """Without phrases in the request's language, the model words everything."""
        return done.settled and self._wording.translated


async def _text_of(answer: Answer, calls: list[ToolCall]) -> AsyncGenerator[str]:
    async with aclosing(answer):
        async for part in answer:
            if isinstance(part, str):
                yield part
            else:
                calls += part


def _as_told(done: Done) -> llm.ToolResult:
    spoken = done.outcome and done.outcome.speech
    data = {
        "told_user" if key == "result" and spoken else key: value
        for key, value in done.result.data.items()
    }
    return llm.ToolResult(data, error=done.result.error)
