"""The quickest way to an answer: without the model if possible."""

import asyncio
import logging
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from ..family.feature import Question, Request, async_request
from ..family.members import household_languages
from ..family.memory import noting
from ..family.memory.history import Turn
from ..family.memory.recall import async_recall
from ..family.talker import Talker
from ..language.gist import gist
from ..language.identifying import async_identify
from ..language.wording import async_get_wording
from ..mistral.chat import ChatModel
from ..mistral.client import Client
from ..mistral.errors import MistralError
from . import sentences, spoken
from .actions import Actions
from .asking import Asking
from .claims import topics_in, wants_no_change
from .devices import DeviceTools
from .home_words import concerns_home
from .local import LocalAnswer
from .model_loop import ModelLoop
from .prompt import async_present
from .reply import Reply, open_question

_LOGGER = logging.getLogger(__name__)

MAX_REQUEST_CHARS = 4000
_TURN_SECONDS = 45
# "A bit brighter" follows a request that named the lamp.
_REQUESTS_THAT_SET_THE_TOPIC = 2
_ENTRIES_THAT_SET_THE_LANGUAGE = 12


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
        # A script that this turn starts may send the agent a request of its own.
        heard = outer if (outer := spoken.CURRENT.get()) and outer.actions is None else None
        chat_log.extra_system_prompt = (
            user_input.extra_system_prompt or chat_log.extra_system_prompt
        )
        user_input = replace(
            user_input,
            language=await self._language(user_input, chat_log),
            conversation_id=chat_log.conversation_id,
            extra_system_prompt=chat_log.extra_system_prompt,
        )
        request = await self.request(user_input, heard.talker if heard else None)
        turn = noting.begin_turn(request, chat_log.content)
        failures = request.wording.failures
        reply = Reply(user_input, chat_log)
        actions = Actions(request, heard.settled if heard else None)
        has_model = self.client is not None
        local = LocalAnswer(user_input, chat_log, reply, actions, self.allowed_doors, has_model)
        if heard:
            heard.actions = actions

        if not user_input.text.strip():
            await reply.fail(failures["not_caught"])
        elif len(user_input.text) > MAX_REQUEST_CHARS:
            await reply.fail(failures["too_long"])
            chat_log.content[-2] = conversation.UserContent("(too long)")  # Not for the model.
        elif not (heard and heard.prefetch) and await local.give():
            pass
        elif self.client:
            await self._ask_model(self.client, actions, user_input, chat_log, reply, turn, heard)
        elif heard and heard.overheard and open_question(chat_log.content[:-1]) == Question():
            heard.ignored = True
        else:
            await reply.fail(failures["no_key"], intent.IntentResponseErrorCode.NO_INTENT_MATCH)
        if (
            heard
            and heard.follows_take_back
            and not (actions.changed or chat_log.continue_conversation)
        ):
            await reply.say(request.wording.say("taken_back") if request.wording.translated else "")
        actions.answered()
        noting.after_turn(turn)
        return reply.result()

    async def _language(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> str:
        """A Teya satellite has already chosen, and another has only its pipeline's voice."""
        if user_input.satellite_id or len(user_input.text) > MAX_REQUEST_CHARS:
            return user_input.language
        language, others = user_input.language, household_languages(self.hass)
        answering = False
        for entry in chat_log.content[-_ENTRIES_THAT_SET_THE_LANGUAGE:]:
            if isinstance(entry, conversation.UserContent):
                candidates = [language, user_input.language, *others]
                language = await async_identify(
                    self.hass, entry.content, candidates, answering=answering
                )
            elif isinstance(entry, conversation.AssistantContent):
                answering = (entry.content or "").rstrip().endswith(("?", "？"))
        return language

    async def request(
        self, user_input: conversation.ConversationInput, talker: Talker | None
    ) -> Request:
        wording = await async_get_wording(self.hass, user_input.language)
        return await async_request(
            self.hass,
            wording,
            user_input.context,
            user_input.device_id,
            user_input.conversation_id,
            talker,
        )

    async def asking(
        self,
        client: Client,
        request: Request,
        user_input: conversation.ConversationInput,
        log: Sequence[conversation.Content],
        *,
        overheard: bool,
    ) -> Asking:
        devices = DeviceTools(request, user_input, self.allowed_doors)
        requests = [each.content for each in log if isinstance(each, conversation.UserContent)]
        extra = user_input.extra_system_prompt
        topic = " ".join([*requests[-_REQUESTS_THAT_SET_THE_TOPIC:], extra or ""])
        if is_for_home := concerns_home(request, topic):
            await devices.load()
        text, wording = user_input.text, request.wording
        is_question = wants_no_change(text, wording) or (
            gist(text).wants_words and not (is_for_home or topics_in(text, wording))
        )
        present, recollection = await asyncio.gather(
            async_present(request, extra, overheard=overheard),
            async_recall(request, text, is_question=is_question),
        )
        return Asking(client, self.model(), devices, self.persona, present, recollection)

    async def _ask_model(
        self,
        client: Client,
        actions: Actions,
        user_input: conversation.ConversationInput,
        chat_log: conversation.ChatLog,
        reply: Reply,
        turn: Turn,
        heard: spoken.Spoken | None,
    ) -> None:
        request = actions.request
        failures = request.wording.failures
        overheard = bool(heard and heard.overheard)
        if heard:
            heard.talker.went_to_model = True
        asking = (heard and heard.prefetch) or await self.asking(
            client, request, user_input, chat_log.content, overheard=overheard
        )
        turn.went_to_model = True
        chat_log.content[0] = conversation.SystemContent(asking.prompt)  # For Assist's debug view.
        loop = ModelLoop(asking, actions, chat_log, reply)
        try:
            async with asyncio.timeout(_TURN_SECONDS):
                answered = await loop.run(user_input.text, may_ignore=overheard)
            if heard:
                heard.ignored = not answered
        except MistralError as error:
            _LOGGER.warning("Mistral did not answer: %s", error)
            await reply.fail(failures.get(error.problem, failures["failed"]))
        except TimeoutError:
            await reply.fail(failures["too_slow"])
        finally:
            turn.shown += asking.recollection.memories
