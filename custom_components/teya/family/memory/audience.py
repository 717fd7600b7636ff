"""Whose memories a request may reach."""

from dataclasses import dataclass

from ...storage.memories import Memory
from ..feature import Request
from ..members import Member
from ..rooms import find_room


@dataclass(frozen=True)
class Audience:
    """The household's memories are for every audience."""

    member_id: str | None = None
    with_typed: bool = False
    is_admin: bool = False

    def may_know(self, member_id: str | None, typed: bool) -> bool:
        is_own = member_id == self.member_id and (self.with_typed or not typed)
        return member_id is None or is_own or self.is_admin

    def may_see(self, memory: Memory) -> bool:
        return self.may_know(memory.member_id, memory.typed)


EVERYTHING = Audience(is_admin=True)


def is_spoken(request: Request) -> bool:
    """In a room, where anyone may be talking or listening. The phone app has a login."""
    if request.conversation_id is None:
        return False
    room = find_room(request.hass, request.device_id, request.wording.language)
    return request.user is None or room is not None


def confidant(request: Request) -> Member | None:
    """Known by their login or their voice. Anyone can say "I'm Anna"."""
    talker = request.talker
    return request.speaker if talker is None or talker.member_id == talker.recognised_id else None


def audience_of(request: Request) -> Audience:
    """An admin is one only in an action. In a conversation, the model would be told."""
    member = confidant(request) if request.talker is None or request.talker.is_sure else None
    return Audience(
        member.id if member else None,
        with_typed=not is_spoken(request) or bool(member and member.speaks_typed),
        is_admin=request.conversation_id is None and bool(request.user and request.user.is_admin),
    )
