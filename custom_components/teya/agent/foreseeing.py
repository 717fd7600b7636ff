"""What would become of some words, if the request ended there."""

from collections.abc import Sequence
from dataclasses import replace

from homeassistant.components import conversation

from ..family.feature import CannotError, Request
from ..family.snoozing import is_acknowledgement
from ..family.talker import Talker
from ..language.endings import Ending, ending_of, is_cut_short
from . import sentences
from .devices import async_try_sentence
from .reply import open_question
from .routing import Agent
from .spoken import Outlook
from .understanding import async_understand


async def async_foresee(
    agent: Agent,
    user_input: conversation.ConversationInput,
    history: Sequence[conversation.Content],
    talker: Talker,
    *,
    overheard: bool,
    prefetch: bool,
) -> Outlook:
    """Has no effect, but for a request to the model."""
    request = await agent.request(user_input, talker)
    wording = request.wording
    understood = await async_understand(request, user_input.text, open_question(history))
    text, found = understood.text, understood.match
    if understood.answer is not None:
        return Outlook(Ending.FINAL, is_local=True)
    if is_cut_short(text, wording):
        return Outlook(Ending.UNFINISHED)
    if found:
        ending = Ending.COMPLETE if found.calls else Ending.FINAL
        return Outlook(Ending.UNFINISHED if found.missing else ending, is_local=True)
    if await _is_command(agent, request, replace(user_input, text=text)):
        return Outlook(Ending.OPEN, is_local=True)
    ending = ending_of(text, wording)
    is_for_model = ending is Ending.OPEN and not is_acknowledgement(text, wording)
    if not (prefetch and agent.client and is_for_model):
        return Outlook(ending)
    log = [*history, conversation.UserContent(user_input.text)]
    asking = await agent.asking(agent.client, request, user_input, log, overheard=overheard)
    asking.prefetch(log)
    return Outlook(ending, prefetch=asking)


async def _is_command(
    agent: Agent, request: Request, user_input: conversation.ConversationInput
) -> bool:
    if len(user_input.text) > sentences.MAX_CHARS:
        return False
    intents: list[str] = []
    log, has_model = conversation.ChatLog(agent.hass, request.turn_id), agent.client is not None
    try:
        await async_try_sentence(
            request, user_input, log, agent.allowed_doors, has_model=has_model, rehearsed=intents
        )
    except CannotError:
        return True
    return bool(intents)
