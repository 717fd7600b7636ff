"""The quickest way to an answer: a pending question, an everyday sentence, or the model."""

import asyncio
import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent, llm

from ..family.feature import Call, CannotError, Request
from ..language.matching import contains
from ..language.wording import Wording, async_get_wording
from ..mistral.chat import ChatModel
from ..mistral.client import Client
from ..mistral.errors import MistralError
from . import sentences
from .actions import Actions
from .devices import DeviceTools, async_try_sentence
from .model_loop import ModelLoop
from .prompt import system_prompt
from .reply import Reply, open_question

_LOGGER = logging.getLogger(__name__)

MAX_REQUEST_CHARS = 4000
_TURN_SECONDS = 45


@dataclass(frozen=True)
class Agent:
    hass: HomeAssistant
    client: Client | None
    model: Callable[[], ChatModel]
    persona: str
    allowed_doors: Collection[str]
    actions: Actions = field(default_factory=Actions)

    async def prepare(self, language: str) -> None:
        wording = await async_get_wording(self.hass, language)
        await self.hass.async_add_executor_job(sentences.grammar, wording)
        await conversation.async_prepare_intents(self.hass, language)

    async def answer(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        context = user_input.context
        wording = await async_get_wording(self.hass, user_input.language)
        user = await self.hass.auth.async_get_user(context.user_id) if context.user_id else None
        request = Request(self.hass, wording, context, user_input.device_id, user)
        reply = Reply(user_input, chat_log)
        chat_log.extra_system_prompt = (
            user_input.extra_system_prompt or chat_log.extra_system_prompt
        )

        if not user_input.text.strip():
            await reply.fail(wording.failures["not_caught"])
        elif len(user_input.text) > MAX_REQUEST_CHARS:
            await reply.fail(wording.failures["too_long"])
            chat_log.content[-2] = conversation.UserContent("(too long)")  # Not for the model.
        elif local := await self._answer_locally(request, user_input, chat_log, reply):
            return local
        elif self.client is None:
            code = intent.IntentResponseErrorCode.NO_INTENT_MATCH
            await reply.fail(wording.failures["no_key"], code)
        else:
            await self._ask_model(self.client, request, user_input, chat_log, reply)
        return reply.result()

    async def _answer_locally(
        self,
        request: Request,
        user_input: conversation.ConversationInput,
        chat_log: conversation.ChatLog,
        reply: Reply,
    ) -> conversation.ConversationResult | None:
        wording = request.wording
        text = wording.without_opening(" ".join(user_input.text.split()), "openers")
        call = _chosen(text, chat_log, wording) or await sentences.async_match(request, text)
        if call and call is not sentences.NEVER_MIND:
            tool_input = llm.ToolInput(call.tool, call.arguments, external=True)
            done = await self.actions.run(request, tool_input, None)
            if done.outcome:
                await reply.record([tool_input], [done.result])
                await reply.tell(done.outcome)
                return reply.result()
        if len(text) > sentences.MAX_CHARS:
            return None

        has_model = self.client is not None
        try:
            response = await async_try_sentence(
                request,
                replace(user_input, text=text),
                chat_log,
                self.allowed_doors,
                has_model=has_model,
            )
        except CannotError as refusal:
            if has_model and not wording.translated:
                return None  # The model meets the same refusal, and can translate it.
            await reply.tell(refusal.outcome)
            return reply.result()
        if response:
            speech = response.speech.get("plain", {}).get("speech", "")
            if response.error_code:
                await reply.fail(speech, response.error_code)
            else:
                await reply.say(speech)
            return reply.result(response)
        if call is sentences.NEVER_MIND:  # Last, as "stop" may be meant for the music.
            await reply.say("" if user_input.satellite_id else wording.say("okay"))
            return reply.result()
        return None

    async def _ask_model(
        self,
        client: Client,
        request: Request,
        user_input: conversation.ConversationInput,
        chat_log: conversation.ChatLog,
        reply: Reply,
    ) -> None:
        failures = request.wording.failures
        devices = await DeviceTools.create(request, user_input, self.allowed_doors)
        prompt = system_prompt(request, self.persona, devices.prompt, chat_log.extra_system_prompt)
        chat_log.content[0] = conversation.SystemContent(prompt)  # For Assist's debug view.
        loop = ModelLoop(client, self.model(), request, self.actions, devices, chat_log, reply)
        try:
            async with asyncio.timeout(_TURN_SECONDS):
                await loop.run(prompt)
        except MistralError as error:
            _LOGGER.warning("Mistral did not answer: %s", error)
            await reply.fail(failures.get(error.problem, failures["failed"]))
        except TimeoutError:
            await reply.fail(failures["too_slow"])


def _chosen(text: str, chat_log: conversation.ChatLog, wording: Wording) -> Call | None:
    """'The pasta one' answers 'Which one: pasta or eggs?'. 'Keep the pasta' does not."""
    padding = [word for kind in ("choosing", "timer", "list") for word in wording.vocabulary[kind]]
    fitting = [
        (answer, call)
        for answer, call in open_question(chat_log).items()
        if contains(text, answer) and contains(" ".join([answer, *padding]), text)
    ]
    return max(fitting, key=lambda pair: len(pair[0]))[1] if fitting else None
