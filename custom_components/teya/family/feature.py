"""What a feature gives the agent, and what the agent gives its tools."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import probatio
from homeassistant.auth.models import User
from homeassistant.core import Context, HomeAssistant

from ..language.wording import Wording

type Slots = Mapping[str, Any]


@dataclass(frozen=True)
class Request:
    """Who is asking, from where and in which language."""

    hass: HomeAssistant
    wording: Wording
    context: Context
    device_id: str | None
    user: User | None
    """The logged-in user. A voice in a room has none."""

    def may(self, policy: str, entity_id: str) -> bool:
        """Tools call entities directly, so as not to be recorded, and that skips HA's check."""
        return self.user is None or self.user.permissions.check_entity(entity_id, policy)


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: dict[str, Any]


# The call that a matched sentence stands for, or None where that is doubtful.
type Meaning = Callable[[Slots, Wording], Call | None]


@dataclass(frozen=True)
class Outcome:
    speech: str
    """Composed from what really happened."""
    data: dict[str, Any] = field(default_factory=dict)
    """More for the model to know."""
    failed: bool = False
    choices: Mapping[str, Call] = field(default_factory=dict)
    """If the speech is a question: what to do for each answer."""


class CannotError(Exception):
    """Ends a tool early, with the reason or a question."""

    def __init__(self, speech: str, choices: Mapping[str, Call] | None = None) -> None:
        super().__init__()
        self.outcome = Outcome(speech, failed=True, choices=choices or {})


def ask_which(request: Request, choices: Mapping[str, Call]) -> CannotError:
    wording = request.wording
    if len(choices) == 1:
        [(name, call)] = choices.items()
        answers = dict.fromkeys([name, *wording.vocabulary["agreeing"]], call)
        return CannotError(wording.say("do_you_mean", name=name), answers)
    return CannotError(wording.say("which", options=wording.one_of(choices)), choices)


@dataclass(frozen=True)
class Tool:
    run: Callable[..., Awaitable[Outcome]]
    """Takes the request and the validated arguments. Its name is the tool's."""
    description: str
    schema: probatio.Schema
    writes: bool = True
    """A write is confirmed from code. The model words a read itself, to fit the question."""

    @property
    def name(self) -> str:
        return self.run.__name__


@dataclass(frozen=True)
class Feature:
    tools: tuple[Tool, ...]
    sentences: Mapping[str, Meaning]
    """By the name of the intent."""
    slot_values: Callable[[Request], Mapping[str, list[str]]]
    """Names that the sentences can mention."""
    briefing: Callable[[Request], str]
    """What the model should know of the present."""


def short_text(limit: int) -> probatio.All[str]:
    return probatio.All(str, _one_line, probatio.Length(min=1, max=limit))


def _one_line(text: str) -> str:
    return " ".join(text.split())
