"""Who is talking in a room, as far as a voice can tell. It personalises, and never authorises."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .feature import Call


@dataclass(eq=False)
class Introduction:
    """Shared by the turns of one voice."""

    is_made: bool = False
    member_id: str | None = None
    """None for a guest."""

    def make(self, member_id: str | None) -> None:
        self.is_made, self.member_id = True, member_id


@dataclass
class Talker:
    """Of one turn."""

    recognised_id: str | None = None
    introduction: Introduction = field(default_factory=Introduction)
    is_assumed: bool = False
    """Too brief to tell by, and taken for whoever spoke last."""
    has_voiceprint: bool = False
    knows_voices: bool = False
    """Whether anyone is enrolled. If not, nobody is asked who they are."""
    is_stranger: bool = False
    """Unknown, and clearly not a voice that has lately spoken here."""
    before: "Talker | None" = None
    """The turn just before, in this room."""
    sounds_as_before: bool = False

    # What became of the turn, for an introduction that follows it.
    went_to_model: bool = False
    mattered: bool = False
    """Whether a tool has needed to know who "me" is."""
    waiting: list["Call"] = field(default_factory=list)
    """The calls that could not do without it."""
    to_repeat: Sequence["Call"] = ()
    """What does the turn again, if it turns out to have been someone else's."""

    @property
    def member_id(self) -> str | None:
        return self.introduction.member_id if self.introduction.is_made else self.recognised_id

    @property
    def is_sure(self) -> bool:
        """By this turn's voice, as a child too can say "I'm Anna"."""
        return not self.is_assumed and self.member_id == self.recognised_id
