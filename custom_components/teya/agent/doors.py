"""Refusing to unlock, disarm or open, judged by the entities that would be acted on.

Going by the words would miss too much: turning a lock off unlocks it, and a room, a group,
a scene or a script can hold a door without naming it.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import intent
from homeassistant.helpers.script import Script

from ..family.names import spoken_names
from .door_names import is_door, is_lock
from .effects import ROUTINES, Effect, routine_effects, step_effects

GUARDED_DOMAINS = [
    "lock", "alarm_control_panel", "cover", "switch", "button", "input_button", "scene", "script",
]  # fmt: skip

_DOOR_CLASSES = ("door", "garage", "gate")
# What may be done to each kind. Anything else, such as toggling, might open it.
_HARMLESS = {
    "lock": re.compile("lock|turn_on"),
    "alarm_control_panel": re.compile("(alarm_)?(arm_.*|trigger)"),
    "cover": re.compile("close.*|stop.*|turn_off"),
}


class Doors:
    def __init__(self, hass: HomeAssistant, allowed: Collection[str]) -> None:
        self._hass = hass
        self._allowed = allowed

    def in_intent(self, intent_type: str, values: Mapping[str, Any]) -> list[str]:
        """The names of what the intent would open and may not.

        Raises probatio.Invalid for values that cannot be judged, which then must not be used.
        """
        handler = next(
            (each for each in intent.async_get(self._hass) if each.intent_type == intent_type), None
        )
        if isinstance(handler, intent.DynamicServiceIntentHandler):
            verb = _verb(handler, values)
            return self._names((state.entity_id, verb) for state in self._targets(handler, values))
        if isinstance(script := getattr(handler, "config", {}).get("action"), Script):
            return self._names(step_effects(self._hass, script.sequence))  # An intent_script
        return []

    def in_script(self, entity_id: str) -> list[str]:
        return self._names([(entity_id, "turn_on")])

    def _names(self, effects: Iterable[Effect]) -> list[str]:
        seen: set[Effect] = set()
        return sorted({state.name for each in effects for state in self._barred(*each, seen)})

    def _targets(
        self, handler: intent.DynamicServiceIntentHandler, values: Mapping[str, Any]
    ) -> list[State]:
        """All that the handler could pick, before it narrows down by room and features."""
        slots = handler.async_validate_slots(
            {
                name: {"value": value}
                for name, value in values.items()
                if not (intent.is_blank_slot_value(value) or name.startswith("preferred_"))
            }
        )
        given = {name: slot["value"] for name, slot in slots.items()}
        constraints = intent.MatchTargetsConstraints(
            name=None if given.get("name") == "all" else given.get("name"),
            area_name=given.get("area"),
            floor_name=given.get("floor"),
            domains=given.get("domain") or handler.required_domains,
            device_classes=given.get("device_class"),
            assistant=conversation.DOMAIN,
            allow_duplicate_names=True,
        )
        return intent.async_match_targets(self._hass, constraints).states

    def _barred(self, entity_id: str, verb: str, seen: set[Effect]) -> Iterator[State]:
        state = self._hass.states.get(entity_id)
        if state is None or entity_id in self._allowed or (entity_id, verb) in seen:
            return
        seen.add((entity_id, verb))
        members = state.attributes.get("entity_id") or state.attributes.get("group_entities")
        if state.domain in ROUTINES:
            effects = routine_effects(self._hass, state, verb)
        elif members and not isinstance(members, str):
            effects = ((member, verb) for member in members)
        else:
            if _might_open(self._hass, state, verb):
                yield state
            return
        for inner, inner_verb in effects:
            yield from self._barred(inner, inner_verb, seen)


def _verb(handler: intent.IntentHandler, values: Mapping[str, Any]) -> str:
    if handler.intent_type == intent.INTENT_SET_POSITION:
        return "close" if values.get("position") in (0, "0") else "open"
    if handler.intent_type == intent.INTENT_STOP_MOVING:
        return "stop"
    return str(getattr(handler, "service", "unknown"))


def _might_open(hass: HomeAssistant, state: State, verb: str) -> bool:
    if state.domain in ("switch", "button", "input_button"):
        names = spoken_names(hass, state)
        # Switching a magnetic lock off releases it.
        return is_door(names, cover=False) and (verb != "turn_off" or is_lock(names))
    if state.domain not in _HARMLESS or _HARMLESS[state.domain].fullmatch(verb):
        return False
    if state.domain != "cover":
        return True
    if device_class := state.attributes.get("device_class"):
        return device_class in _DOOR_CLASSES
    return is_door([*spoken_names(hass, state), state.object_id], cover=True)
