"""Answers that need no model: to a pending question, an everyday sentence or a device command."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from homeassistant.components import conversation
from homeassistant.helpers import intent, llm
from homeassistant.helpers.template import Template

from ..family.feature import Call, CannotError, Question
from ..family.snoozing import acknowledge, is_acknowledgement
from . import sentences
from .actions import Actions
from .devices import async_try_sentence, changed_devices
from .done import Done
from .reply import Reply, open_question
from .understanding import async_understand

COMMAND = "device_command"


@dataclass
class LocalAnswer:
    user_input: conversation.ConversationInput
    chat_log: conversation.ChatLog
    reply: Reply
    actions: Actions
    allowed_doors: Collection[str]
    has_model: bool

    async def give(self) -> bool:
        """Returns whether the turn is over. If not, the model finds in the log what has run."""
        request = self.actions.request
        wording = request.wording
        question = open_question(self.chat_log.content[:-1])
        understood = await async_understand(request, self.user_input.text, question)
        text, found = understood.text, understood.match
        if (calls := understood.answer) is not None:
            return await self._run(calls) if calls else await self._never_mind()
        if is_acknowledgement(text, wording) and acknowledge(request.hass, request.device_id):
            return await self._never_mind(silently=True)
        if found and found.missing:
            await self.reply.say(wording.say(found.missing.question), Question(begun=text))
            return True
        if found and found.calls:
            return await self._run(found.calls, found, text)
        if len(text) <= sentences.MAX_CHARS and await self._command_device(text):
            return True
        # Last, as "stop" may be meant for the music.
        return found is not None and await self._never_mind(silently=True)

    async def _never_mind(self, *, silently: bool = False) -> bool:
        quiet = silently and self.user_input.satellite_id
        await self.reply.say("" if quiet else self.actions.request.wording.say("okay"))
        return True

    async def _run(
        self, calls: Sequence[Call], found: sentences.Match | None = None, text: str = ""
    ) -> bool:
        request = self.actions.request
        done = await self.actions.run(calls)
        # With no alarm clock to cancel, "turn off the alarm" may be about a siren of that name.
        in_vain = all(
            each.outcome and each.outcome.failed and not (each.changed or each.outcome.question)
            for each in done
        )
        if in_vain and found and found.by_keywords and await self._command_device(text):
            return True
        # "How long is the film?" has the shape of a question about a timer.
        if in_vain and self.has_model and calls[0].tool == "read_timers" and calls[0].arguments:
            return False
        if not any(each.outcome for each in done):  # The tool did not take what was matched.
            return await self._command_device(text) if found else False
        inputs = [llm.ToolInput(call.tool, call.arguments, external=True) for call in calls]
        await self.reply.record(inputs, [each.result for each in done])
        outcomes = [each.outcome for each in done if each.outcome]
        if request.wording.translated:
            await self.reply.tell(outcomes)
        elif found and all(each.changed and not each.result.error for each in done):
            template = Template(found.response, request.hass)
            speech = template.async_render({"slots": found.slots}, parse_result=False)
            await self.reply.say(" ".join(speech.split()))
        elif self.has_model:
            self.reply.will_ask(outcomes)
            return False
        else:
            await self.reply.tell(outcomes)
        if self.has_model and any(each.then is None for each in outcomes):
            return False
        if then := [call for each in outcomes for call in each.then or ()]:
            await self._run(then)
        return True

    async def _command_device(self, text: str) -> bool:
        request = self.actions.request
        if self.actions.settled:
            await self.actions.settled()
        try:
            response = await self._try_sentence(text)
        except CannotError as refusal:
            if self.has_model and not request.wording.translated:
                return False  # The model meets the same refusal, and can translate it.
            await self.reply.tell([refusal.outcome])
            return True
        if response is None:
            return False
        self.reply.response = response
        speech = response.speech.get("plain", {}).get("speech", "")
        if response.error_code:
            await self.reply.fail(speech, response.error_code)
        else:
            await self.reply.say(speech)
        return True

    async def _try_sentence(self, text: str) -> intent.IntentResponse | None:
        """As a tool call does, it finishes and is recorded even if the turn is cut off."""
        response = None

        async def carry_out() -> Done:
            nonlocal response
            response = await async_try_sentence(
                self.actions.request,
                replace(self.user_input, text=text),
                self.chat_log,
                self.allowed_doors,
                has_model=self.has_model,
            )
            if (names := changed_devices(response) if response else None) is not None:
                await self.actions.record_device(names)
            return Done(
                llm.ToolResult({"done_to": ", ".join(names or [])}), changed=names is not None
            )

        await asyncio.shield(self.actions.keep_track(Call(COMMAND, {"said": text}), carry_out()))
        return response
