"""What a feature gives the agent, and what the agent gives its tools."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

import probatio
from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.const import Platform
from homeassistant.core import Context, HomeAssistant
from homeassistant.util.ulid import ulid_now

from ..const import ASSISTANT_ID
from ..entity import find_entity_id
from ..language.wording import Wording
from .members import Member, member_by_id, member_of_user
from .talker import Talker

type Slots = Mapping[str, Any]

_CHOICES_READ_ALOUD = 5


@dataclass(frozen=True)
class Request:
    """One turn: who is asking, from where and in which language."""

    hass: HomeAssistant
    wording: Wording
    context: Context
    device_id: str | None
    user: User | None
    """The logged-in user. A voice in a room has none."""
    talker: Talker | None
    """On a Teya satellite."""
    conversation_id: str | None
    """None for a Home Assistant action."""
    turn_id: str = field(default_factory=ulid_now)

    @property
    def speaker(self) -> Member | None:
        if self.talker:
            return member_by_id(self.hass, self.talker.member_id)
        return member_of_user(self.hass, self.context.user_id)

    @property
    def speaker_id(self) -> str | None:
        return self.speaker.id if self.speaker else None

    def may(self, policy: str, entity_id: str) -> bool:
        """Tools call entities directly, so as not to be recorded, and that skips HA's check."""
        return self.user is None or self.user.permissions.check_entity(entity_id, policy)

    @property
    def may_change(self) -> bool:
        """Teya's own data, which a read-only user may not."""
        teya = find_entity_id(self.hass, Platform.CONVERSATION, ASSISTANT_ID)
        return teya is None or self.may(POLICY_CONTROL, teya)


async def async_request(
    hass: HomeAssistant,
    wording: Wording,
    context: Context,
    device_id: str | None,
    conversation_id: str | None,
    talker: Talker | None = None,
) -> Request:
    user = await hass.auth.async_get_user(context.user_id) if context.user_id else None
    return Request(hass, wording, context, device_id, user, talker, conversation_id)


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: dict[str, Any]
    agreed: frozenset[str] = frozenset()
    """What the person has said yes to. No argument can set it, so the model cannot."""
    id: str | None = None
    """The stored thing that the person has picked from several."""

    def with_(self, **arguments: Any) -> Self:
        return replace(self, arguments=self.arguments | arguments)


@dataclass(frozen=True)
class Question:
    """What the next turn's answer does, without the model."""

    choices: Mapping[str, Call] = field(default_factory=dict)
    on_yes: Sequence[Call] = ()
    by_words: Mapping[str, Call] = field(default_factory=dict)
    """By the name of a word list."""
    on_name: Call | None = None
    """Gets the name as `who`."""
    begun: str = ""
    """A sentence that the answer completes, as "ten minutes" does "set a timer"."""


@dataclass(frozen=True)
class Missing:
    """A sentence that is clear but for its time."""

    question: str
    """The name of a phrase."""


# What a matched sentence stands for, or None where that is doubtful.
type Meaning = Callable[[Slots, Wording], Call | list[Call] | Missing | None]

# Takes the request and an inverse's arguments, and returns what to say. It may run twice, and long
# after other changes. It raises CannotError only where trying again later could work.
type Undoing = Callable[..., Awaitable[str]]


@dataclass(frozen=True)
class Inverse:
    """Stored in the ledger, so the function's name and its JSON arguments are a storage format."""

    step: str
    arguments: dict[str, Any]

    @classmethod
    def of(cls, step: Undoing, **arguments: Any) -> Self:
        return cls(step.__name__, arguments)

    @classmethod
    def none(cls, name: str = "") -> Self:
        """For a change that cannot be reversed, with what to call it when saying so."""
        return cls("", {"name": name})


@dataclass(frozen=True)
class Outcome:
    speech: str
    """Composed from what really happened."""
    data: dict[str, Any] = field(default_factory=dict)
    """More for the model to know."""
    failed: bool = False
    question: Question | None = None
    inverse: Inverse | None = None
    """None if nothing has changed."""
    then: Sequence[Call] | None = ()
    """Run next, for a tool that only sentences call. None leaves the rest to the model."""


@dataclass(frozen=True)
class Plan:
    """A change that may need a yes. A tool that returns one has had no effect yet."""

    carry_out: Callable[[], Awaitable[Outcome]]
    deletes: Sequence[str] = ()
    """A name for each thing."""
    question: str = ""
    """Asked whatever it deletes."""


class CannotError(Exception):
    """Ends a tool early, with the reason or a question."""

    def __init__(self, speech: str, question: Question | None = None) -> None:
        super().__init__()
        self.outcome = Outcome(speech, failed=True, question=question)


def ask_which(request: Request, choices: Mapping[str, Call]) -> CannotError:
    wording = request.wording
    if len(choices) == 1:
        [(name, call)] = choices.items()
        return CannotError(wording.say("do_you_mean", name=name), Question(choices, [call]))
    options = wording.one_of([*choices][:_CHOICES_READ_ALOUD])
    return CannotError(wording.say("which", options=options), Question(choices))


def always(_request: Request, _call: Call) -> bool:
    return True


@dataclass(frozen=True)
class Tool:
    run: Callable[..., Awaitable[Outcome | Plan]]
    """Takes the request and the validated arguments. Its name is the tool's."""
    description: str
    schema: probatio.Schema
    writes: bool = True
    """A write is confirmed from code. The model words a read itself, to fit the question."""
    deletes: bool = False
    """Such a tool changes things only through a Plan, so it can be run just to count."""
    twins_count: bool = False
    """Whether the same call twice in one round may be meant, as for two coffees."""
    in_room: bool = False
    """Whether it matters which device the request came from."""
    may_run_early: Callable[[Request, Call], bool] | None = None
    """For an addition that nobody else would see come and go, if the request then went on."""
    offered: bool = True
    """To the model and as an action. If not, only sentences call it."""
    action: str | None = ""
    """The Home Assistant action's name, if it is not the tool's. None if it has none."""

    @property
    def name(self) -> str:
        return self.run.__name__

    @property
    def action_name(self) -> str | None:
        return (self.action or self.name) if self.offered and self.action is not None else None


@dataclass(frozen=True, eq=False)
class Feature:
    topic: str
    """The word list that tells when a sentence is about this feature."""
    tools: tuple[Tool, ...]
    inverses: tuple[Undoing, ...] = ()
    sentences: Mapping[str, Meaning] = field(default_factory=dict)
    """By the name of the intent."""
    slot_values: Callable[[Request], Mapping[str, list[str]]] = lambda _: {}
    """Names that the sentences can mention."""
    briefing: Callable[[Request], Awaitable[str]] | None = None
    """What the model should know of the present."""
