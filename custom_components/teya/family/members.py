"""The household, as the assistant's config subentries describe it."""

from dataclasses import dataclass, field

from homeassistant.const import STATE_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant

from ..entity import assistant_entry

SUBENTRY_TYPE = "member"


@dataclass(frozen=True)
class Member:
    """The fields after `name` are the subentry's data."""

    id: str
    name: str
    nicknames: list[str] = field(default_factory=list)
    child: bool = False
    person: str | None = None
    calendar: str | None = None
    notify: str | None = None
    """A notify action or a notify entity."""
    phone: str | None = None
    email: str | None = None
    language: str | None = None
    speaks_typed: bool = False
    """Whether what they have typed may come up when their voice is recognised."""

    @property
    def names(self) -> list[str]:
        """ "Anna Berg" is also Anna."""
        return list(dict.fromkeys([self.name, self.name.split()[0], *self.nicknames]))


def members(hass: HomeAssistant) -> list[Member]:
    entry = assistant_entry(hass)
    return [
        Member(subentry.subentry_id, subentry.title, **subentry.data)
        for subentry in (entry.subentries.values() if entry else ())
        if subentry.subentry_type == SUBENTRY_TYPE
    ]


def household_languages(hass: HomeAssistant) -> list[str]:
    return [hass.config.language, *filter(None, (member.language for member in members(hass)))]


def member_by_id(hass: HomeAssistant, member_id: str | None) -> Member | None:
    return next((member for member in members(hass) if member.id == member_id), None)


def member_of_user(hass: HomeAssistant, user_id: str | None) -> Member | None:
    for member in members(hass):
        person = hass.states.get(member.person) if member.person else None
        if user_id and person and person.attributes.get("user_id") == user_id:
            return member
    return None


def is_away(hass: HomeAssistant, member: Member) -> bool:
    """Only if Home Assistant knows so."""
    person = hass.states.get(member.person) if member.person else None
    return person is not None and person.state not in (STATE_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN)
