"""Reaching someone who is not in the room."""

import asyncio
import logging
import re
from typing import Any

import probatio
from homeassistant.components import persistent_notification
from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE, Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ..const import DOMAIN
from .members import Member

_LOGGER = logging.getLogger(__name__)

_TITLE = "Teya"
_SEND_SECONDS = 30
# Without these, a phone that is asleep may hold the message back for an hour.
_AT_ONCE = {"ttl": 0, "priority": "high", "push": {"interruption-level": "time-sensitive"}}


async def async_notify_member(hass: HomeAssistant, member: Member, message: str) -> bool:
    """The message must not be a user's text alone: the phone app takes some texts as commands."""
    if not member.notify:
        return False
    action = member.notify.partition(".")[2]
    data: dict[str, Any] = {"message": message, "title": _TITLE}
    if entity := hass.states.get(member.notify):
        if entity.state == STATE_UNAVAILABLE:
            return False
        action, data[ATTR_ENTITY_ID] = "send_message", member.notify
    elif action.startswith("mobile_app_"):
        data["data"] = _AT_ONCE
    try:
        async with asyncio.timeout(_SEND_SECONDS):
            await hass.services.async_call(Platform.NOTIFY, action, data, blocking=True)
    except (HomeAssistantError, OSError, probatio.Invalid) as error:
        _LOGGER.warning("%s failed: %s", member.notify, type(error).__name__)
        return False
    return True


def notify_house(hass: HomeAssistant, text: str, key: str) -> None:
    """Notifications are Markdown, and the family's words are only text."""
    escaped = re.sub(r"[\\`*_\[\]#~|&]", r"\\\g<0>", text).replace("<", "&lt;")
    persistent_notification.async_create(hass, escaped, _TITLE, f"{DOMAIN}_{key}")
