"""What passes between a spoken conversation and the agent, beside the pipeline's text."""

from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass

from ..family.talker import Talker
from ..language.endings import Ending
from .actions import Actions
from .asking import Asking


@dataclass(frozen=True)
class Outlook:
    """What would become of some words, if the request ended there."""

    ending: Ending
    is_local: bool = False
    """Whether they are understood without the model."""
    acts_at_once: bool = False
    """Whether something other than Teya's tools would act on them, and wait for nothing."""
    prefetch: Asking | None = None


@dataclass
class Spoken:
    settled: Callable[[], Awaitable[None]]
    """Returns once the person has surely finished."""
    prefetch: Asking | None
    talker: Talker
    overheard: bool
    """Said without the wake word, so perhaps to someone else."""
    follows_take_back: bool
    """What its first half did has been reversed, and nobody has been told."""
    actions: Actions | None = None
    """Set by Teya's agent, as is the next."""
    ignored: bool = False


CURRENT = ContextVar[Spoken | None]("teya_spoken", default=None)
