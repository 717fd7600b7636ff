"""The quickest way to an answer: without the model if possible."""

import asyncio
import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from ..family.feature import async_request
from ..language.wording import async_get_wording
from ..mistral.chat import ChatModel
from ..mistral.client import Client
from ..mistral.errors import MistralError
from . import sentences
from .actions import Actions
from .devices import DeviceTools
from .local import LocalAnswer
from .model_loop import ModelLoop
from .prompt import async_system_prompt
from .reply import Reply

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

    async def prepare(self, language: str) -> None:
        wording = await async_get_wording(self.hass, language)
        await self.hass.async_add_executor_job(sentences.prepare, wording)
        await conversation.async_prepare_intents(self.hass, language)

    async def answer(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        context = user_input.context
        wording = await async_get_wording(self.hass, user_input.language)
        request = await async_request(
            self.hass, wording, context, user_input.device_id, chat_log.conversation_id
        )
        reply, actions = Reply(user_input, chat_log), Actions(request)
        has_model = self.client is not None
        local = LocalAnswer(user_input, chat_log, reply, actions, self.allowed_doors, has_model)
        chat_log.extra_system_prompt = (
            user_input.extra_system_prompt or chat_log.extra_system_prompt
        )

        if not user_input.text.strip():
            await reply.fail(wording.failures["not_caught"])
        elif len(user_input.text) > MAX_REQUEST_CHARS:
            await reply.fail(wording.failures["too_long"])
            chat_log.content[-2] = conversation.UserContent("(too long)")  # Not for the model.
        elif await local.give():
            pass
        elif self.client is None:
            code = intent.IntentResponseErrorCode.NO_INTENT_MATCH
            await reply.fail(wording.failures["no_key"], code)
        else:
            await self._ask_model(self.client, actions, user_input, chat_log, reply)
        actions.answered()
        return reply.result()

    async def _ask_model(
        self,
        client: Client,
        actions: Actions,
        user_input: conversation.ConversationInput,
        chat_log: conversation.ChatLog,
        reply: Reply,
    ) -> None:
        request = actions.request
        failures = request.wording.failures
        devices = await DeviceTools.create(request, user_input, self.allowed_doors)
        prompt = await async_system_prompt(
            request, self.persona, devices.prompt, chat_log.extra_system_prompt
        )
        chat_log.content[0] = conversation.SystemContent(prompt)  # For Assist's debug view.
        loop = ModelLoop(client, self.model(), actions, devices, chat_log, reply)
        try:
            async with asyncio.timeout(_TURN_SECONDS):
                await loop.run(prompt, user_input.text)
        except MistralError as error:
            _LOGGER.warning("Mistral did not answer: %s", error)
            await reply.fail(failures.get(error.problem, failures["failed"]))
        except TimeoutError:
            await reply.fail(failures["too_slow"])
