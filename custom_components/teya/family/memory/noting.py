"""What a conversation leaves behind: stronger memories, and perhaps one short note."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import probatio
from homeassistant.components.conversation import Content
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant
from homeassistant.helpers import chat_session
from homeassistant.util import dt as dt_util

from ...language.gist import gist
from ...mistral.client import Client
from ...mistral.errors import MistralError
from ...mistral.structured import ask_for_json, record
from ...storage.database import StorageError
from ...storage.memories import Memory
from ..arguments import short_text
from ..feature import Request
from ..members import members
from .audience import audience_of
from .beliefs import share_told
from .fading import HALF_LIVES, strengthened
from .history import Conversation, Turn
from .learning import FullError, async_learn, new_memory
from .mind import MIND, Mind
from .telling import tell_adults

_LOGGER = logging.getLogger(__name__)

_TASK = (Path(__file__).parent / "note.txt").read_text("utf-8").strip()
_SHAPE = record(
    note={"type": ["null", "string"]},
    kind={"type": "string", "enum": [*HALF_LIVES]},
    for_household={"type": "boolean"},
)
_ANSWER = probatio.Schema(
    {
        probatio.Required("note"): short_text(200),
        probatio.Optional("kind", default="episode"): probatio.In([*HALF_LIVES]),
        probatio.Optional("for_household", default=False): bool,
    },
    extra=probatio.REMOVE_EXTRA,
)
_MAX_TOKENS, _MAX_TURNS, _MAX_CHARS_A_MESSAGE = 150, 12, 600
_USED_ABOVE = 0.5


def begin_turn(request: Request, log: list[Content]) -> Turn:
    history, conversation_id = request.hass.data[MIND].history, request.conversation_id
    if conversation_id not in history.open and (session := chat_session.current_session.get()):
        session.async_on_cleanup(partial(_on_end, request.hass, session.conversation_id))
    return history.begin(request, log)


def after_turn(turn: Turn) -> None:
    """A memory that only sat in the prompt gains nothing."""
    mind = turn.request.hass.data[MIND]
    if not turn.shown or turn.conversation.is_off_the_record:
        return
    said = f"{turn.opening.content} {turn.reply}"
    names = mind.names
    named = gist(said).keys & names

    def is_used(memory: Memory) -> bool:
        """Anna's lost kite is not Leo's."""
        about = gist(memory.text).keys & names
        is_theirs = not (named and about and named.isdisjoint(about))
        return is_theirs and share_told(said, memory, names) > _USED_ABOVE

    used = {each.id for each in turn.shown if is_used(each)}
    if used:
        mind.in_background(_strengthen(mind, used))


def is_noteworthy(turn: Turn, names: frozenset[str]) -> bool:
    """Not a command, small talk or a question about the world."""
    if not _is_talk(turn):
        return False
    text = turn.opening.content
    said, wording = gist(text), turn.request.wording
    telling = said.without("chat", "bidding").keys
    asks = (
        text.rstrip().endswith(("?", "？"))
        or wording.opens_with(text, "asking")
        or said.wants_words
    )
    if said.has("self", "us") or telling & names:
        return len(telling - names) >= (3 if asks else 1)
    return not asks and len(telling) >= 2


def _is_talk(turn: Turn) -> bool:
    """What a tool has done is kept where it belongs, unless it has been undone."""
    return turn.went_to_model and turn.instead is None and turn.tools <= {"search_memory"}


async def _strengthen(mind: Mind, ids: set[str]) -> None:
    memories, now = mind.memories, dt_util.utcnow()
    with suppress(StorageError):
        async with memories.editing():
            used = [memories.living[each] for each in ids if each in memories.living]
            if stronger := {strengthened(each, now) for each in used} - {*used}:
                await memories.write(stronger)


def _on_end(hass: HomeAssistant, conversation_id: str) -> None:
    mind = hass.data.get(MIND)
    if mind is None or conversation_id not in mind.history.open:
        return
    if mind.entry.state is ConfigEntryState.LOADED:
        mind.in_background(_take_notes(mind, conversation_id))
    else:
        mind.history.end(conversation_id)


async def _take_notes(mind: Mind, conversation_id: str) -> None:
    """One for each speaker, as one member's words must not be mixed into another's memory."""
    conversation = mind.history.open[conversation_id]
    turns = [each for each in conversation.turns if each.entries and each.went_to_model]
    try:
        for speaker_id in dict.fromkeys(each.request.speaker_id for each in turns):
            own = [each for each in turns if each.request.speaker_id == speaker_id]
            wanted = any(is_noteworthy(each, mind.names) for each in own)
            if wanted and mind.client and not conversation.is_off_the_record:
                await _take_note(mind, mind.client, conversation, own)
    finally:
        mind.history.end(conversation_id)


async def _take_note(
    mind: Mind, client: Client, conversation: Conversation, turns: Sequence[Turn]
) -> None:
    speaker, is_typed = turns[0].request.speaker, turns[0].is_typed
    if is_typed and speaker is None:
        return  # It could only be the household's, and so be said aloud.
    material = {
        "today": f"{dt_util.now():%A %Y-%m-%d}",
        "household": [each.name for each in members(mind.hass)],
        "speaker": speaker.name if speaker else "unknown",
        "conversation": [
            {
                "speaker": each.opening.content[:_MAX_CHARS_A_MESSAGE],
                "assistant": each.reply[:_MAX_CHARS_A_MESSAGE],
            }
            for each in turns[-_MAX_TURNS:]
            if _is_talk(each) and not conversation.forgotten & gist(each.all_words).keys
        ],
    }
    if not material["conversation"]:
        return
    try:
        answer = await ask_for_json(client, mind.model(), _TASK, material, _SHAPE, _MAX_TOKENS)
        if not answer.get("note"):
            return
        answer = _ANSWER(answer)
        keys = gist(answer["note"]).keys
        if not keys or keys & conversation.forgotten:
            return
        personal = {memory for each in turns for memory in each.shown if memory.member_id}
        is_secret = is_typed or any(each.is_private for each in turns)
        is_secret |= any(share_told(answer["note"], each, mind.names) for each in personal)
        is_personal = is_secret or not answer["for_household"]
        if is_personal and speaker is None:
            return
        owner = speaker if is_personal else None
        note = new_memory(
            answer["note"], answer["kind"], owner.id if owner else None, typed=is_typed, asked=False
        )
        learnt = await async_learn(
            mind, replace(note, created_at=turns[-1].opening.created), audience_of(turns[0].request)
        )
    except (MistralError, StorageError, FullError, probatio.Invalid) as error:
        _LOGGER.debug("A conversation has left no note: %s", type(error).__name__)
        return
    for old in learnt.outdated:
        mind.history.erase(old, mind.names, None)
    if not is_typed:
        tell_adults(mind, learnt.outdated)
