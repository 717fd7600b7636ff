"""Keeping a satellite connected, in the background, for as long as its entry is loaded."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import closing

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_HOST, CONF_PORT
from homeassistant.core import HomeAssistant
from wyoming.satellite import RunSatellite

from ..const import CONF_PAIRING_KEY
from ..link.connection import Connection
from ..link.dialling import KeyRefusedError, dial
from ..link.events import Identity

_LOGGER = logging.getLogger(__name__)

_REDIAL_SECONDS = 1.0
_AFTER_BUG_SECONDS = 10
# A satellite that is shutting down also hangs up in the middle of a handshake.
_REFUSALS_BEFORE_ASKING = 3


async def keep_connected(
    hass: HomeAssistant,
    entry: ConfigEntry,
    serve: Callable[[Connection, Identity], Awaitable[None]],
) -> None:
    """The entry is read at each attempt, so a new address or key needs no reload."""
    refusals = 0
    outage_logged = False
    while True:
        data = entry.data
        try:
            connection, identity = await dial(
                data[CONF_HOST], data[CONF_PORT], data[CONF_PAIRING_KEY]
            )
            refusals = 0
            if outage_logged:
                _LOGGER.info("Satellite %s is back", entry.title)
                outage_logged = False
            for flow in entry.async_get_active_flows(hass, {"reauth"}):
                hass.config_entries.flow.async_abort(flow["flow_id"])
            with closing(connection):
                await connection.send(RunSatellite())
                await serve(connection, identity)
        except OSError as error:
            refusals = refusals + 1 if isinstance(error, KeyRefusedError) else 0
            if refusals == _REFUSALS_BEFORE_ASKING:
                entry.async_start_reauth(hass)
            if not outage_logged:
                _LOGGER.info("Satellite %s is unavailable: %r", entry.title, error)
                outage_logged = True
        except Exception:
            _LOGGER.exception("The connection to satellite %s failed", entry.title)
            await asyncio.sleep(_AFTER_BUG_SECONDS)
        await asyncio.sleep(_REDIAL_SECONDS)
