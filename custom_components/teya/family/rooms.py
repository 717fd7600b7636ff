"""The rooms that Teya can speak in. `voice` provides those with Teya's own satellites."""

from functools import partial
from typing import Protocol

from homeassistant.components.assist_satellite.const import DATA_COMPONENT
from homeassistant.core import CALLBACK_TYPE, HomeAssistant
from homeassistant.helpers import device_registry as dr
from homeassistant.util.hass_dict import HassKey

from ..language.matching import closest
from ..language.wording import Wording
from ..link.events import Voiceprint
from .feature import Call, CannotError, Request, ask_which
from .names import area_names
from .timers.stock_room import StockRoom


class Room(Protocol):
    """Each call waits a little for a satellite that is away, and for a conversation to end."""

    async def wording(self) -> Wording:
        """The language that its voice speaks."""

    async def say(self, speech: str) -> bool:
        """Returns whether it was played."""

    async def ask(self, speech: str) -> str | None:
        """Returns what was said in reply, which may be nothing. None if it was not played."""

    async def sample_voice(self, speech: str) -> list[Voiceprint] | None:
        """Of what was said in reply, which is not transcribed. None if it was cut short."""

    async def ring(self, ring_id: str, speech: str) -> bool:
        """Ring until someone stops it, once for each id. Returns whether it could."""

    async def silence(self) -> None:
        """Stop the ringing, if it can."""


_ROOMS = HassKey[dict[str, Room]]("teya_rooms")


def register_room(hass: HomeAssistant, device_id: str, room: Room) -> CALLBACK_TYPE:
    rooms = hass.data.setdefault(_ROOMS, {})
    rooms[device_id] = room
    return partial(rooms.__delitem__, device_id)


def own_room(hass: HomeAssistant, device_id: str) -> Room | None:
    return hass.data.get(_ROOMS, {}).get(device_id)


def find_room(hass: HomeAssistant, device_id: str | None, language: str) -> Room | None:
    if device_id is None:
        return None
    stock = StockRoom(hass, device_id, language)
    return own_room(hass, device_id) or (stock if stock.satellite else None)


def room_device(request: Request, area: str | None, call: Call) -> str | None:
    """The satellite in that area or, without one, the one being spoken to."""
    hass = request.hass
    if area is None:
        here = find_room(hass, request.device_id, request.wording.language)
        return request.device_id if here else None
    entries = (entity.registry_entry for entity in hass.data[DATA_COMPONENT].entities)
    devices = filter(None, (dr.async_get(hass).async_get(e.device_id or "") for e in entries if e))
    named = [
        (name, device.id)
        for device in sorted(devices, key=lambda device: device.id == request.device_id)
        for name in (*area_names(hass, device.id), device.name_by_user or device.name or "")
    ]
    wanted = request.wording.without_opening(area, "articles")
    found = dict(closest(wanted, named, lambda pair: pair[0]))
    if not found:
        raise CannotError(request.wording.say("no_such_room", name=area))
    if len({*found.values()}) > 1:
        raise ask_which(request, {name: call.with_(area=name) for name in found})
    return next(iter(found.values()))
