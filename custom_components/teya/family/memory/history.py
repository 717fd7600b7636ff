"""The conversations of the last hours, in RAM only, and which of them a speaker's turn may see."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import takewhile

from homeassistant.components.conversation import (
    AssistantContent,
    Content,
    ToolResultContent,
    UserContent,
)
from homeassistant.helpers.json import json_dumps
from homeassistant.util import dt as dt_util

from ...const import DOMAIN
from ...language.gist import gist
from ...mistral.messages import MAX_TURNS
from ...storage.memories import Memory
from ..feature import Request
from .audience import audience_of, confidant, is_spoken
from .beliefs import share_told

FOLLOWS_FOR = timedelta(hours=10)
# More than the model is ever shown, as some are taken back.
_TURNS_KEPT = 4 * MAX_TURNS


@dataclass(eq=False)
class Turn:
    """It reads Home Assistant's log when asked, as a turn that is cut off gets rewritten there."""

    request: Request
    conversation: "Conversation"
    log: list[Content]
    opening: UserContent
    is_typed: bool
    shown: list[Memory] = field(default_factory=list)
    """The memories that the model or the person was told."""
    went_to_model: bool = False
    is_private: bool = False
    """Whether a tool has handled a personal memory."""
    instead: str | None = None
    """Once it has been erased, all that is left of its request. That may be nothing."""

    @property
    def member_id(self) -> str | None:
        member = confidant(self.request)
        return member.id if member else None

    @property
    def entries(self) -> list[Content]:
        """Empty if it has been taken back."""
        start = next((n for n, each in enumerate(self.log) if each is self.opening), None)
        if start is None or self.instead == "":
            return []
        if self.instead:
            return [UserContent(self.instead), AssistantContent(DOMAIN, "(done)")]
        return [self.opening, *takewhile(lambda each: each.role != "user", self.log[start + 1 :])]

    @property
    def reply(self) -> str:
        said = (each.content for each in self.entries if isinstance(each, AssistantContent))
        return " ".join(" ".join(filter(None, said)).split())

    @property
    def tools(self) -> set[str]:
        return {each.tool_name for each in self.entries if isinstance(each, ToolResultContent)}

    @property
    def all_words(self) -> str:
        data: list[object] = []
        for each in self.entries:
            if isinstance(each, ToolResultContent):
                data += each.result.data.values()
            elif isinstance(each, AssistantContent):
                data += (
                    value for call in each.tool_calls or () for value in call.tool_args.values()
                )
        return " ".join([self.instead or self.opening.content, self.reply, *map(json_dumps, data)])

    def follows_talk_of(self, memory: Memory, common: frozenset[str]) -> bool:
        earlier = (each for each in self.conversation.turns if each is not self and each.entries)
        return any(share_told(each.all_words, memory, common) >= 0.5 for each in earlier)


@dataclass(eq=False)
class Conversation:
    turns: deque[Turn] = field(default_factory=lambda: deque(maxlen=_TURNS_KEPT))
    kept: dict[str, str | None] = field(default_factory=dict)
    """The ids of the memories that were asked for in it, with the id of who asked."""
    forgotten: frozenset[str] = frozenset()
    """The keys of words that must stay out of its note."""
    is_off_the_record: bool = False


class History:
    def __init__(self) -> None:
        self.open: dict[str, Conversation] = {}
        self._following: dict[str, list[Turn]] = {}
        """By member."""

    def begin(self, request: Request, log: list[Content]) -> Turn:
        assert request.conversation_id is not None
        conversation = self.open.setdefault(request.conversation_id, Conversation())
        opening = next(each for each in reversed(log) if isinstance(each, UserContent))
        turn = Turn(request, conversation, log, opening, is_typed=not is_spoken(request))
        conversation.turns.append(turn)
        self.prune()
        if member_id := turn.member_id:
            earlier = [each for each in self._following.get(member_id, []) if each.entries]
            self._following[member_id] = [*earlier[-MAX_TURNS:], turn]
        return turn

    def end(self, conversation_id: str) -> None:
        """What follows a member no longer holds on to the rest of its conversation."""
        conversation = self.open.pop(conversation_id)
        for turn in conversation.turns:
            is_gone = conversation.is_off_the_record or turn.instead is not None
            turn.log = [] if is_gone else turn.entries
        conversation.turns.clear()
        for member_id, turns in [*self._following.items()]:
            self._following[member_id] = [each for each in turns if each.log]

    def prune(self) -> None:
        now = dt_util.utcnow()
        self._following = {
            member_id: turns
            for member_id, turns in self._following.items()
            if turns and now - turns[-1].opening.created < FOLLOWS_FOR
        }

    def turn_of(self, request: Request) -> Turn | None:
        """None for an action."""
        conversation = self.open.get(request.conversation_id or "")
        turns = reversed(conversation.turns) if conversation else ()
        return next((each for each in turns if each.request is request), None)

    def erase(self, memory: Memory, common: frozenset[str], here: Conversation | None) -> None:
        """Every turn that has its words. `common` are words that say nothing of it."""
        for turn in {*self._all_turns()}:
            share = share_told(turn.all_words, memory, common)
            knew_it = turn.conversation is here or any(each.id == memory.id for each in turn.shown)
            if share >= 0.5 or (share and knew_it):
                turn.instead = ""

    def as_seen_by(
        self, request: Request, log: Sequence[Content], common: frozenset[str]
    ) -> list[Content]:
        """The log without others' secrets, and with the speaker's turns from elsewhere."""
        opening, *before, current = _split(log)
        here = self.open.get(request.conversation_id or "") or Conversation()
        known = {id(turn.opening): turn for turn in here.turns}
        member_id = audience_of(request).member_id
        seen = [(turn.opening.created, turn.entries) for turn in self._carried(request, here)]
        for entries in before[-MAX_TURNS:]:
            if (turn := known.get(id(entries[0]))) is None:  # Another agent's, or a trigger's.
                seen.append((entries[0].created, entries))
            elif (member_id and turn.member_id == member_id) or not _is_secret(turn, common):
                seen.append((turn.opening.created, turn.entries))
        seen += [(each.created, [each]) for each in opening if each.role != "system"]
        seen.sort(key=lambda pair: pair[0])
        return [*(entry for _, entries in seen for entry in entries), *current]

    def _carried(self, request: Request, here: Conversation) -> list[Turn]:
        self.prune()
        audience = audience_of(request)
        return [
            turn
            for turn in self._following.get(audience.member_id or "", [])
            if turn.conversation is not here
            and turn.member_id == audience.member_id
            and audience.may_know(turn.member_id, turn.is_typed)
            and not turn.conversation.is_off_the_record
        ]

    def _all_turns(self) -> Iterator[Turn]:
        for turns in (*self._following.values(), *(each.turns for each in self.open.values())):
            yield from turns


def _split(log: Sequence[Content]) -> list[list[Content]]:
    """First what came before any request, as when the house has begun."""
    turns: list[list[Content]] = [[]]
    for entry in log:
        if entry.role == "user":
            turns.append([])
        turns[-1].append(entry)
    return turns


def _is_secret(turn: Turn, common: frozenset[str]) -> bool:
    """Or its answer may have drawn on a personal memory, even one from an earlier turn."""
    if turn.is_private or not turn.went_to_model:
        return turn.is_private
    earlier = (each for each in turn.conversation.turns if each.member_id == turn.member_id)
    personal = {memory for each in (turn, *earlier) for memory in each.shown if memory.member_id}
    words, asked = turn.all_words, gist(turn.opening.content).keys
    return any(
        share_told(words, each, common) >= 0.5 or share_told(words, each, common | asked)
        for each in personal
    )
