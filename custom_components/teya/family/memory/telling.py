"""Telling the adults that a voice has taken something out of what the household knows."""

from collections.abc import Iterable

from homeassistant.util.ulid import ulid_now

from ...language.wording import async_get_wording
from ...storage.memories import Memory
from ..members import Member, members
from ..phones import async_notify_member, notify_house
from .mind import Mind


def tell_adults(mind: Mind, gone: Iterable[Memory]) -> None:
    """The phones do not get its words, as Home Assistant records every message to them."""
    hass = mind.hass
    texts = [
        each.text for each in gone if not each.member_id and (each.asked or each.kind == "fact")
    ]

    async def tell_house() -> None:
        wording = await async_get_wording(hass, hass.config.language)
        notify_house(hass, wording.say("household_fact_was", text=" ".join(texts)), ulid_now())

    async def tell(member: Member) -> None:
        wording = await async_get_wording(hass, member.language or hass.config.language)
        await async_notify_member(hass, member, wording.say("household_fact_gone"))

    if texts:
        mind.in_background(tell_house())
        for member in members(hass):
            if not member.child:
                mind.in_background(tell(member))
