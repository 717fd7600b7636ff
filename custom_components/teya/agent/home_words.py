"""Whether a request may concern the home. A miss costs the model one more round."""

import re
from collections.abc import Iterator

from homeassistant.const import Platform
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr

from ..family.feature import Request
from ..family.members import members
from ..family.names import is_offered, spoken_names
from ..language.matching import words

_SHORTEST_TELLING_WORD = 4


def concerns_home(request: Request, text: str) -> bool:
    said = " ".join(words(text))
    if re.search(rf"\b(?:{'|'.join(request.wording.vocabulary['home'])})", said):
        return True
    # "Leo's lamp" does not make all that is said of Leo a matter for the home.
    people = {word for each in members(request.hass) for word in words(" ".join(each.names))}
    telling = {word.removesuffix("'s") for name in _names(request) for word in words(name)} - people
    return any(
        word in said
        for word in telling
        if len(word) >= _SHORTEST_TELLING_WORD or (len(word) > 1 and not word.isascii())
    )


def _names(request: Request) -> Iterator[str]:
    hass = request.hass
    for areas in (ar.async_get(hass).async_list_areas(), fr.async_get(hass).async_list_floors()):
        for area in areas:
            yield from (area.name, *area.aliases)
    for state in hass.states.async_all():
        if state.domain not in (Platform.TODO, Platform.CALENDAR) and is_offered(
            hass, state.entity_id, ()
        ):
            yield from spoken_names(hass, state)
