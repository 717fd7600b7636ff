"""Writes to one feature run in order, from whichever room, so that each sees the last one."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from homeassistant.util.hass_dict import HassKey

from ..family.feature import CannotError, Feature, Request

_LOCKS = HassKey[dict[Feature, asyncio.Lock]]("teya_feature_locks")
_WAIT_SECONDS = 6


@asynccontextmanager
async def in_line(request: Request, feature: Feature) -> AsyncIterator[None]:
    """What cannot begin while the person is still waiting never begins."""
    lock = request.hass.data.setdefault(_LOCKS, {}).setdefault(feature, asyncio.Lock())
    try:
        await asyncio.wait_for(lock.acquire(), _WAIT_SECONDS)
    except TimeoutError:
        raise CannotError(request.wording.say("still_busy")) from None
    try:
        yield
    finally:
        lock.release()
