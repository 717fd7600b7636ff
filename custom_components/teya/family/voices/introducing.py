"""Saying who one is: when asked, to correct Teya, or just so. Only sentences call these."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import probatio

from ..arguments import given
from ..feature import Call, CannotError, Meaning, Outcome, Request, Tool
from ..household import find_member, who_is_speaking
from ..members import Member
from ..talker import Introduction

_READS = ("get_events", "find_free_time", "query_expenses")


async def answer_who(
    request: Request, waiting: Sequence[list[Any]] = (), who: str | None = None
) -> Outcome:
    """A name that is no member's is a guest's. What is waiting is tools and their arguments."""
    try:
        member = find_member(request, who, Call("answer_who", {"waiting": waiting}))
    except CannotError as error:
        if error.outcome.question:
            raise
        member = None
    if (talker := request.talker) is None:
        return Outcome(_greeting(request, member))
    # The name is that of the voice that was asked, as a parent may answer for a child.
    before = talker.before
    talker.introduction = before.introduction if before else talker.introduction
    talker.introduction.make(member.id if member else None)
    # The model may have been reading in order to change something.
    was_reading = before and before.went_to_model and all(tool in _READS for tool, _ in waiting)
    return Outcome(
        _greeting(request, member), then=None if was_reading else [Call(*each) for each in waiting]
    )


async def introduce(
    request: Request, who: str | None = None, not_who: str | None = None
) -> Outcome:
    """A request that was just taken for someone else's is done again."""
    member, other = (find_member(request, each, Call("introduce", {})) for each in (who, not_who))
    if (talker := request.talker) is None:
        return Outcome(_greeting(request, member))
    before, again = talker.before, None
    taken_for = before.member_id if before else None
    is_denied = other is not None and other.id == taken_for
    if member is None:
        raise who_is_speaking(request, *(before.to_repeat if before and is_denied else ()))
    if before and taken_for not in (None, member.id) and (is_denied or talker.sounds_as_before):
        before.introduction.make(member.id)
        again = before
    elif talker.is_assumed:  # This may not be the voice whose introduction it has borrowed.
        talker.introduction = Introduction()
    talker.introduction.make(member.id)
    if again and again.went_to_model and not again.to_repeat:
        return Outcome(_greeting(request, member), then=None)
    return Outcome(_greeting(request, member), then=again.to_repeat if again else ())


async def name_speaker(request: Request) -> Outcome:
    if member := request.speaker:
        return Outcome(request.wording.say("you_are", name=member.name))
    return Outcome(request.wording.say("voice_unknown"))


def _greeting(request: Request, member: Member | None) -> str:
    return request.wording.say("hello", name=member.name) if member else request.wording.say("okay")


def _tool(run: Callable[..., Awaitable[Outcome]], **arguments: type) -> Tool:
    schema = {probatio.Optional(name): kind for name, kind in arguments.items()}
    return Tool(run, "", probatio.Schema(schema), writes=False, offered=False)


TOOLS = (
    _tool(answer_who, who=str, waiting=list),
    _tool(introduce, who=str, not_who=str),
    _tool(name_speaker),
)

SENTENCES: dict[str, Meaning] = {
    "TeyaIntroduce": lambda slots, _: Call(
        "introduce", given(who=slots.get("person"), not_who=slots.get("other"))
    ),
    "TeyaWhoAmI": lambda _slots, _: Call("name_speaker", {}),
}
