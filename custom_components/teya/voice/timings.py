"""How long each stage of a turn took. No words are kept here."""

from collections import deque
from dataclasses import dataclass

from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.signal_type import SignalTypeFormat

TIMED = SignalTypeFormat[()]("teya_timed_{}")

_RECENT = HassKey[dict[str, deque["Timings"]]]("teya_timings")
_TURNS_KEPT = 20


@dataclass
class Timings:
    """Milliseconds after the end of speech. None for a stage that the turn did not reach."""

    transcribed: int
    committed: int | None = None
    first_text: int | None = None
    first_sound: int | None = None
    prefetched: bool = False
    acknowledged: bool = False
    interrupted: bool = False


def recent_timings(hass: HomeAssistant, entry_id: str) -> deque[Timings]:
    return hass.data.setdefault(_RECENT, {}).setdefault(entry_id, deque(maxlen=_TURNS_KEPT))


def note_timings(hass: HomeAssistant, entry_id: str, timings: Timings) -> None:
    recent_timings(hass, entry_id).append(timings)
    async_dispatcher_send(hass, TIMED.format(entry_id))
