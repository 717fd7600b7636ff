"""Who a name means, and what the model is told of the family."""

import re

from ..language.matching import words
from ..language.sounds import sounds_alike, sounds_similar, spelt_alike
from .feature import Call, CannotError, Feature, Question, Request, ask_which
from .members import Member, members


def is_me(request: Request, who: str) -> bool:
    return who.lower() == "me" or request.wording.means(who, "myself")


def is_everyone(request: Request, who: str) -> bool:
    return who.lower() == "everyone" or request.wording.means(who, "everyone")


def find_members(request: Request, who: str | list[str] | None, call: Call) -> list[Member]:
    """From "Anna and papa". Empty for everyone."""
    joints = {"and", "&", *request.wording.vocabulary["and"]}
    separator = "|".join([",", *(rf"\s{word}\s" for word in joints)])
    listed = [who] if isinstance(who, str) else who or []
    names = [name.strip() for each in listed for name in re.split(separator, each) if name.strip()]
    try:
        people = [find_member(request, name, call) for name in names]
    except CannotError as error:  # Its choices would leave the others out.
        raise (CannotError(error.outcome.speech) if len(names) > 1 else error) from None
    return [*{each.id: each for each in people if each}.values()] if all(people) else []


def find_member(request: Request, who: str | None, call: Call) -> Member | None:
    """None for everyone, and for "me" from a guest or where no voice is known."""
    wording, household = request.wording, members(request.hass)
    if who is None or is_everyone(request, who):
        return None
    if is_me(request, who):
        if talker := request.talker:
            talker.mattered = True
            is_open = not (request.speaker or talker.introduction.is_made)
            if is_open and talker.knows_voices and talker.has_voiceprint:
                raise who_is_speaking(request, call)
        return request.speaker

    name = re.sub(r"['’]s$", "", who)
    for fits in (str.__eq__, spelt_alike, sounds_alike, sounds_similar):
        # A whole name goes before someone else's first name.
        found = [each for each in household if fits is str.__eq__ and each.name == name] or [
            each for each in household if any(fits(name, other) for other in each.names)
        ]
        if len(found) == 1 and fits is not sounds_similar:
            return found[0]
        if found:
            raise ask_which(request, {each.name: call.with_(who=each.name) for each in found})
    raise CannotError(wording.say("no_such_member", name=who))


def who_is_speaking(request: Request, *waiting: Call) -> CannotError:
    """The answer runs those calls, and any others of this turn that have asked."""
    assert request.talker is not None
    calls = request.talker.waiting
    calls += [each for each in waiting if each not in calls]
    question = Question(
        on_name=Call("answer_who", {"waiting": [[each.tool, each.arguments] for each in calls]})
    )
    return CannotError(request.wording.say("who_is_speaking"), question)


def named_in(text: str, household: list[Member]) -> list[Member]:
    said = [word.removesuffix("'s") for word in words(text)]
    return [
        member
        for member in household
        if any(
            all(any(word in (part, part + "s") for word in said) for part in name)
            for name in map(words, member.names)
        )
    ]


def _describe(member: Member) -> str:
    notes = [*member.nicknames, *(["a child"] if member.child else [])]
    return f"{member.name} ({', '.join(notes)})" if notes else member.name


async def _briefing(request: Request) -> str:
    speaker, user = request.speaker, request.user
    lines = ["Household: " + (", ".join(map(_describe, members(request.hass))) or "not set up")]
    if speaker:
        language = f", who prefers the language {speaker.language}" if speaker.language else ""
        lines.append(f"You are talking to {speaker.name}{language}.")
    sure = speaker if request.talker is None or request.talker.is_sure else None
    if sure.child if sure else not (user and user.is_admin):
        who = "They are a child" if sure else "You do not know who is talking. It may be a child"
        who = "That is not certain, and it may be a child" if speaker and not sure else who
        lines.append(
            f"{who}: use simple words, say nothing unsuitable for a child, and send questions"
            " on adult or dangerous matters to a parent."
        )
    return "\n".join(lines)


def _slot_values(request: Request) -> dict[str, list[str]]:
    names = [name for member in members(request.hass) for name in member.names]
    return {"member": [*names, *request.wording.vocabulary["everyone"]], "person": names}


FEATURE = Feature("everyone", (), slot_values=_slot_values, briefing=_briefing)
