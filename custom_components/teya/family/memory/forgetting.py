"""Forgetting for good. Only RAM holds what could bring it back, and only for ten minutes."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from homeassistant.core import HassJob, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.util.ulid import ulid_now

from ...language.gist import LIKING, gist
from ...storage.memories import Memory
from ..feature import Call, CannotError, Inverse, Outcome, Plan, Question, Request
from ..household import named_in
from ..members import members
from .audience import audience_of, is_spoken
from .beliefs import is_duplicate, share_told, worded
from .history import Conversation
from .keeping import Memories
from .learning import async_unlearn, new_memory
from .mind import MIND, Mind
from .recall import async_search, note_shown
from .telling import tell_adults

_SECOND_THOUGHTS_WITHIN = timedelta(minutes=10)
_READ_ALOUD, _COMPARED = 4, 50
_WAS_FORGOTTEN = "(A request to forget something.)"


async def forget(request: Request, query: str, id: str | None = None) -> Plan:
    mind, wording = request.hass.data[MIND], request.wording
    await mind.memories.load()
    if id:  # Picked from those that were read out.
        found = [each for each in map(mind.memories.get, id.split()) if each]
    else:
        found = await _one_match(request, mind.memories, query)
    turn = mind.history.turn_of(request)
    # What has only just been said is no memory yet, and would become a note.
    unnoted = [] if found else [new_memory(query, "episode", None, typed=False, asked=False)]
    if unnoted and not (turn and turn.follows_talk_of(unnoted[0], mind.names)):
        raise CannotError(wording.say("no_such_memory"))
    note_shown(request, found)

    async def carry_out() -> Outcome:
        gone = await async_forget(mind, found)
        for memory in (*gone, *unnoted):
            mind.history.erase(memory, mind.names, turn.conversation if turn else None)
            for conversation in mind.history.open.values():
                conversation.forgotten |= gist(memory.text).keys - mind.names
        if turn:
            turn.instead = _WAS_FORGOTTEN
        if is_spoken(request):
            tell_adults(mind, [each for each in found if not each.retired_at])
        return Outcome(
            wording.say("forgotten"),
            inverse=_second_thought(mind, gone) if gone else Inverse.none(),
        )

    return Plan(carry_out, [_spoken(each) for each in found])


async def async_forget(mind: Mind, found: Iterable[Memory]) -> list[Memory]:
    """With their earlier wordings, and any faded copy. Returns all that has gone."""
    memories = mind.memories
    async with memories.editing():
        gone = [each for each in (memories.get(each.id) for each in found) if each]
        retired = [*memories.retired.values()]
        gone = await mind.hass.async_add_executor_job(_with_their_past, gone, retired)
        await memories.write(delete=gone)
    return gone


async def keep_nothing(request: Request) -> Outcome:
    """No note, nothing that follows the speaker, and nothing that they asked it to keep."""
    mind = request.hass.data[MIND]
    turn = mind.history.turn_of(request)
    assert turn is not None
    conversation, memories, before = turn.conversation, mind.memories, []
    conversation.is_off_the_record = True
    for memory_id, asker_id in reversed([*conversation.kept.items()]):
        async with memories.editing():
            if asker_id in (None, request.speaker_id) and memory_id in memories.living:
                before += await async_unlearn(memories, memories.living[memory_id])
    inverse = _second_thought(mind, before, conversation)
    return Outcome(request.wording.say("keeping_nothing"), inverse=inverse)


async def bring_back_memory(request: Request, token: str) -> str:
    mind = request.hass.data[MIND]
    if (bring_back := mind.second_thoughts.get(token)) is None:
        return request.wording.say("forgotten_for_good")
    await bring_back(mind)
    mind.second_thoughts.pop(token, None)
    return request.wording.say("memory_is_back")


def _second_thought(
    mind: Mind, before: Sequence[Memory], conversation: Conversation | None = None
) -> Inverse:
    token, waiting = ulid_now(), mind.second_thoughts

    async def bring_back(mind: Mind) -> None:
        async with mind.memories.editing():
            await mind.memories.write({each.id: each for each in reversed(before)}.values())
        if conversation:
            conversation.is_off_the_record = False

    @callback
    def drop(_now: datetime) -> None:
        waiting.pop(token, None)

    waiting[token] = bring_back
    async_call_later(mind.hass, _SECOND_THOUGHTS_WITHIN, HassJob(drop, cancel_on_shutdown=True))
    return Inverse.of(bring_back_memory, token=token)


async def _one_match(request: Request, memories: Memories, query: str) -> list[Memory]:
    """Raises a question if there are several, or only ones that are somewhat like it."""
    audience, mind = audience_of(request), request.hass.data[MIND]
    if (by_id := memories.get(query)) and audience.may_see(by_id):
        return [by_id]
    household = members(request.hass)
    asked = gist(query)
    people, wanted = {*map(id, named_in(query, household))}, asked.keys - mind.names

    def has_it_all(memory: Memory) -> bool:
        text = worded(memory, household)
        if not ((wanted or people) and wanted <= (said := gist(text)).keys):
            return False
        # "Leo likes nuts" is not his allergy.
        agrees = said.is_negative or not asked.is_negative
        if LIKING in asked.stems:
            agrees = LIKING in said.stems and said.is_negative == asked.is_negative
        return agrees and people <= {*map(id, named_in(text, household))}

    near = await async_search(request, query, None, _COMPARED)
    near += [each for each in memories.living.values() if each.text == query and each not in near]
    near = [*filter(audience.may_see, near)]
    exact = [each for each in near if is_duplicate(each.text, query)]
    found = exact or [*filter(has_it_all, near)]
    if found and all(is_duplicate(each.text, found[0].text) for each in found):
        return found
    # What has faded or been replaced is still in the file for a week.
    retired = [each for each in memories.retired.values() if audience.may_see(each)]
    if wanted and not found:
        found = await request.hass.async_add_executor_job(lambda: [*filter(has_it_all, retired)])
        if found:
            return found
    if not (offered := found or [each for each in near if share_told(query, each, mind.names)]):
        return []
    raise _ask_which(request, offered[:_READ_ALOUD], is_all=len(found) in range(2, _READ_ALOUD + 1))


def _ask_which(request: Request, offered: list[Memory], *, is_all: bool) -> CannotError:
    note_shown(request, offered)
    texts = dict.fromkeys(map(_spoken, offered))
    choices = {text: _pick([each for each in offered if _spoken(each) == text]) for text in texts}
    if len(choices) == 1:
        [(text, call)] = choices.items()
        return CannotError(request.wording.say("forget_this", text=text), Question(choices, [call]))
    return CannotError(
        request.wording.say("which", options=request.wording.one_of(choices)),
        Question(choices, by_words={"whole_series": _pick(offered)} if is_all else {}),
    )


def _pick(memories: list[Memory]) -> Call:
    return Call("forget", {"query": "the chosen one"}, id=" ".join(each.id for each in memories))


def _with_their_past(gone: list[Memory], retired: list[Memory]) -> list[Memory]:
    for memory in gone:  # It grows.
        gone += [
            each
            for each in retired
            if each.successor_id == memory.id
            or (each.member_id == memory.member_id and is_duplicate(each.text, memory.text))
            if each not in gone
        ]
    return gone


def _spoken(memory: Memory) -> str:
    return memory.text.rstrip(".。!") or memory.text
