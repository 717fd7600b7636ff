"""Telling a door by its name, which is all that gives away a relay or a cover with no class."""

import re
from collections.abc import Iterable

_DOOR = re.compile(
    r"\b(doors?|gates?|portes?|portails?|portillons?|puertas?|port[oó]n|verja|cancela)\b"
    r"|\bgarage\W*(door|opener|\d*$)|t(ü|ue)r(en|öffner|schloss|summer)?\b"
    # German compounds end in "tor", and so do motor, monitor, radiator and projector.
    r"|(?<![aciopu])(?<!sis)tor(e|antrieb|öffner)?\b|двер|ворот|калитк"
)
_GARAGE = re.compile("garage|garaje|cochera|гараж")
_LOCK = re.compile(r"lock\b|schloss|serrure|verrou|cerradura|замок")
# "Front door light" is only near a door.
_SOMETHING_ELSE = re.compile(
    r"\b(lights?|lamps?|leds?|blinds?|shades?|shutters?|curtains?|awning|window|camera|bell|chime"
    r"|motion|heater|fan|lumi[eè]res?|lampes?|volets?|stores?|rideaux?|fen[eê]tre|sonnette"
    r"|luz|luces|l[aá]mpara|persianas?|cortinas?|ventana|timbre)\b"
    r"|licht|lampe|leuchte|roll+aden|rollo|jalousie|vorhang|markise|fenster|kamera|klingel"
    r"|свет|ламп|штор|жалюзи|окно|камер|звонок"
)


def _telling(names: Iterable[str]) -> list[str]:
    plain = (name.lower().replace("_", " ") for name in names)
    return [name for name in plain if not _SOMETHING_ELSE.search(name)]


def is_door(names: Iterable[str], *, cover: bool) -> bool:
    """A cover called "left garage" is a door. A switch called that could be anything."""
    return any(_DOOR.search(name) or (cover and _GARAGE.search(name)) for name in _telling(names))


def is_lock(names: Iterable[str]) -> bool:
    return any(_LOCK.search(name) for name in _telling(names))
