"""What a scene, a script or an automation would do, read from its configuration."""

from collections.abc import Iterator, Mapping
from typing import Any

import probatio
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import target
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.helpers.template import Template

# An entity's id, and the action without its domain: ("lock.front_door", "unlock").
type Effect = tuple[str, str]

ROUTINES = ("scene", "script", "automation")

_TARGET_KEYS = ("entity_id", "device_id", "area_id", "floor_id", "label_id")
_VERB_FOR_STATE = {"locked": "lock", "closed": "close", "off": "turn_off"}


def routine_effects(hass: HomeAssistant, state: State, verb: str) -> Iterator[Effect]:
    if verb == "turn_off" or (state.domain == "automation" and verb != "trigger"):
        return
    component = hass.data[DATA_INSTANCES].get(state.domain)
    entity = component and component.get_entity(state.entity_id)
    if scene := getattr(entity, "scene_config", None):
        yield from _scene_effects({key: each.state for key, each in scene.states.items()})
    elif script := getattr(entity, "script", None) or getattr(entity, "action_script", None):
        yield from step_effects(hass, script.sequence)


def step_effects(hass: HomeAssistant, config: Any) -> Iterator[Effect]:
    """Every branch counts, whatever its conditions."""
    if isinstance(config, list):
        for step in config:
            yield from step_effects(hass, step)
    elif isinstance(config, dict) and config.get("enabled") is not False:
        yield from _own_effects(hass, config)
        for key, value in config.items():
            if key not in ("data", "data_template", "event_data", "variables"):
                yield from step_effects(hass, value)


def _scene_effects(wanted: Mapping[str, Any]) -> Iterator[Effect]:
    for entity_id, setting in wanted.items():
        goal = str(setting.get("state") if isinstance(setting, dict) else setting)
        yield entity_id, "arm_" if goal.startswith("armed") else _VERB_FOR_STATE.get(goal, "open")


def _own_effects(hass: HomeAssistant, step: dict[str, Any]) -> Iterator[Effect]:
    registry = er.async_get(hass)
    if "scene" in step:
        yield step["scene"], "turn_on"
    on_device = step.keys() >= {"device_id", "type", "entity_id"}
    if on_device and step.keys().isdisjoint({"condition", "platform", "trigger"}):
        yield er.async_resolve_entity_id(registry, step["entity_id"]) or "", step["type"]
    if (action := step.get("action", step.get("service_template"))) is None:
        return

    domain, _, verb = action.partition(".") if isinstance(action, str) else ("", "", "unknown")
    data = step.get("data", step.get("data_template", {}))
    if verb == "set_cover_position" and isinstance(data, dict) and data.get("position") == 0:
        verb = "close"
    if action in ("scene.apply", "scene.create"):
        entities = data.get("entities", {}) if isinstance(data, dict) else None
        if not isinstance(entities, dict) or not all(isinstance(key, str) for key in entities):
            entities = dict.fromkeys(hass.states.async_entity_ids())  # A template
        yield from _scene_effects(entities)
    elif domain == "script" and verb not in ("turn_on", "turn_off", "toggle"):
        yield registry.async_get_entity_id(domain, domain, verb) or action, "turn_on"
    else:
        for entity_id in _addressed(hass, step):
            own_domain = entity_id.partition(".")[0]
            # The generic actions pass over entities that lack them, as locks lack `turn_off`.
            generic = domain == "homeassistant" and hass.services.has_service(own_domain, verb)
            if generic or domain in ("", own_domain):
                yield entity_id, verb


def _addressed(hass: HomeAssistant, step: dict[str, Any]) -> list[str]:
    """A target that is only known once the script runs could be any entity."""
    selection: dict[str, list[Any]] = {key: [] for key in _TARGET_KEYS}
    for part in (step, step.get("data"), step.get("data_template"), step.get("target")):
        if isinstance(part, Template):
            return hass.states.async_entity_ids()
        for key, ids in selection.items():
            ids += probatio.EnsureList()((part or {}).get(key))
    if any(not isinstance(one, str) or one == "all" for ids in selection.values() for one in ids):
        return hass.states.async_entity_ids()
    selection["entity_id"] = [
        er.async_resolve_entity_id(er.async_get(hass), one.strip()) or ""
        for listed in selection["entity_id"]
        for one in listed.split(",")
    ]
    chosen = target.async_extract_referenced_entity_ids(hass, target.TargetSelection(selection))
    return sorted(chosen.referenced | chosen.indirectly_referenced)
