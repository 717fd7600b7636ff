"""Remembering, searching and forgetting, as tools."""

from typing import cast

import probatio
from homeassistant.util import dt as dt_util

from ...language.gist import gist
from ...storage.memories import Kind, Memory
from ..arguments import WORD, given, optional, short_text
from ..feature import Call, CannotError, Inverse, Meaning, Outcome, Request, Tool
from ..household import find_member, is_me, who_is_speaking
from ..members import Member
from .audience import audience_of, is_spoken
from .beliefs import is_duplicate
from .fading import HALF_LIVES
from .forgetting import forget, keep_nothing
from .learning import MAX_CHARS, MAX_MEMORIES, FullError, async_learn, async_unlearn, new_memory
from .mind import MIND
from .recall import async_search, most_vivid, note_shown
from .telling import tell_adults

_FOUND = 8
# Someone has asked for the search itself, so it is worth a longer wait than recall is.
_WAIT_FOR_MEANING_SECONDS = 1.5


async def remember(
    request: Request,
    text: str,
    about: str | None = None,
    kind: str = "fact",
    replaces: str | None = None,
) -> Outcome:
    mind, wording, audience = request.hass.data[MIND], request.wording, audience_of(request)
    call = Call("remember", given(text=text, about=about, kind=kind, replaces=replaces))
    owner = _owner(request, about, call)
    typed = owner is not None and owner == request.speaker and not is_spoken(request)
    new = new_memory(text, cast(Kind, kind), owner.id if owner else None, typed=typed, asked=True)
    note_shown(request, [new])
    quoted = await _quoted(request, replaces) if replaces else []
    try:
        learnt = await async_learn(mind, new, audience, quoted)
    except FullError:
        raise CannotError(wording.say("too_many_memories", count=MAX_MEMORIES)) from None
    turn = mind.history.turn_of(request)
    for old in learnt.outdated:
        mind.history.erase(old, mind.names, turn.conversation if turn else None)
    if turn and learnt.outdated:
        turn.instead = turn.opening.content
    if is_spoken(request):
        tell_adults(mind, learnt.outdated)
    if learnt.memory is None:
        return Outcome(wording.say("known_already"))
    if turn:
        turn.conversation.kept[learnt.memory.id] = request.speaker_id

    # The reply must not give away what someone else's memories hold, or say the old belief again.
    said = text if text.endswith((".", "!", "。")) else f"{text.rstrip('?？')}."
    if learnt.duplicate and audience.may_see(learnt.duplicate):
        speech = wording.say("known_already")
    elif any(map(audience.may_see, learnt.outdated)):
        speech = wording.say("remembered_instead", text=said)
    elif owner:
        speech = wording.say("remembered_for", name=owner.name, text=said)
    else:
        speech = wording.say("remembered", text=said)
    note_shown(request, similar := [*filter(audience.may_see, learnt.similar)])
    data = {"replace_if_partly_outdated": [each.text for each in similar]} if similar else {}
    return Outcome(speech, data, inverse=Inverse.of(take_back_memory, id=learnt.memory.id))


async def take_back_memory(request: Request, id: str) -> str:
    memories = request.hass.data[MIND].memories
    async with memories.editing():
        if id not in memories.living:
            return request.wording.say("already_gone")
        await async_unlearn(memories, memories.living[id])
    return request.wording.say("memory_undone")


async def search_memory(request: Request, query: str) -> Outcome:
    mind, wording = request.hass.data[MIND], request.wording
    await mind.memories.load()
    if not mind.memories.living:
        found = []
    elif gist(query).keys or is_me(request, query):
        vector = await mind.meanings.of(query, _WAIT_FOR_MEANING_SECONDS)
        found = await async_search(request, query, vector, _FOUND)
    else:  # "Everything"
        found = most_vivid(mind, audience_of(request))[:_FOUND]
    if not found:
        return Outcome(wording.say("no_such_memory"), {"memories": []})
    note_shown(request, found)
    described = [
        {"text": mind.memories.worded(each), "learnt": f"{dt_util.as_local(each.created_at):%F}"}
        for each in found
    ]
    return Outcome(
        wording.say("closest_memory", text=described[0]["text"]), {"memories": described}
    )


async def speak_typed(request: Request, allowed: bool) -> Outcome:
    """Only under the member's own login."""
    hass, member = request.hass, request.speaker
    if member is None or is_spoken(request):
        raise CannotError(request.wording.say("only_when_logged_in"))
    entry = hass.data[MIND].entry
    subentry = entry.subentries[member.id]
    data = {**subentry.data, "speaks_typed": allowed}
    hass.config_entries.async_update_subentry(entry, subentry, data=data)
    speech = request.wording.say("typed_is_spoken" if allowed else "typed_stays_typed")
    return Outcome(speech, inverse=Inverse.of(take_back_choice, allowed=member.speaks_typed))


async def take_back_choice(request: Request, allowed: bool) -> str:
    return (await speak_typed(request, allowed)).speech


def _owner(request: Request, about: str | None, call: Call) -> Member | None:
    """What was meant for "me" must never become the household's."""
    owner = find_member(request, about, call)
    if owner is None and about and is_me(request, about):
        if request.talker and not request.talker.introduction.is_made:
            raise who_is_speaking(request, call)
        raise CannotError(request.wording.say("memory_of_nobody"))
    return owner


async def _quoted(request: Request, text: str) -> list[Memory]:
    """The model can only replace what it could have been shown."""
    memories = request.hass.data[MIND].memories
    await memories.load()
    return [
        each
        for each in await async_search(request, text, None, _FOUND)
        if is_duplicate(text, each.text) or is_duplicate(text, memories.worded(each))
    ]


_TEXT = short_text(MAX_CHARS)
_QUERY = probatio.Schema({probatio.Required("query"): _TEXT})

TOOLS = (
    Tool(
        remember,
        "Keep something when asked to, or when something that you remember has changed.",
        probatio.Schema(
            {
                probatio.Required("text", description="One sentence, with names and dates"): _TEXT,
                optional("about", "Only if private to that member, or me"): WORD,
                optional("kind"): probatio.In([*HALF_LIVES]),
                optional("replaces", "The outdated memory, word for word"): _TEXT,
            }
        ),
    ),
    Tool(forget, "Delete a memory.", _QUERY, deletes=True),
    Tool(search_memory, "Search the memories that you were not shown.", _QUERY, writes=False),
    Tool(
        keep_nothing,
        "When asked not to remember this conversation.",
        probatio.Schema({}),
        action=None,
    ),
    Tool(speak_typed, "", probatio.Schema({probatio.Required("allowed"): bool}), offered=False),
)

SENTENCES: dict[str, Meaning] = {
    "TeyaKeepNothing": lambda _slots, _: Call("keep_nothing", {}),
    "TeyaSpeakTyped": lambda _slots, _: Call("speak_typed", {"allowed": True}),
    "TeyaKeepTyped": lambda _slots, _: Call("speak_typed", {"allowed": False}),
}
