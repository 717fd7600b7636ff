"""Accepting the house's connections."""

import asyncio
import logging
import ssl
from urllib.parse import SplitResult

from wyoming.info import Attribution, Describe, Info, Satellite
from wyoming.satellite import RunSatellite

from .link.connection import Connection, Sendable
from .link.events import Identity
from .link.pairing import satellite_context
from .reflexes import Reflexes

_LOGGER = logging.getLogger(__name__)

_HANDSHAKE_SECONDS = 5


class _House:
    """Sends in order, without making the audio wait for the network."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._outbox: asyncio.Queue[tuple[Sendable, int]] = asyncio.Queue()

    def send(self, message: Sendable) -> None:
        self._outbox.put_nowait((message, self._connection.turn))

    def begin_turn(self) -> None:
        self._connection.begin_turn(by_person=True)

    async def deliver(self) -> None:
        while True:
            await self._connection.send(*await self._outbox.get())


async def listen(
    uri: SplitResult, key: str | None, identity: Identity, reflexes: Reflexes
) -> asyncio.Server:
    """With a key, nothing is read or written before the peer has proved that it holds it."""

    async def on_connection(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await _serve(Connection(reader, writer), identity, reflexes)

    tls: ssl.SSLContext | None = satellite_context(key) if key else None
    patience = _HANDSHAKE_SECONDS if tls else None
    if uri.scheme == "unix":
        return await asyncio.start_unix_server(
            on_connection, uri.path, ssl=tls, ssl_handshake_timeout=patience
        )
    return await asyncio.start_server(
        on_connection, uri.hostname, uri.port, ssl=tls, ssl_handshake_timeout=patience
    )


async def _serve(connection: Connection, identity: Identity, reflexes: Reflexes) -> None:
    house = _House(connection)
    try:
        async with asyncio.TaskGroup() as group:
            group.create_task(house.deliver())
            async for event in connection.events():
                if Describe.is_type(event.type):
                    await connection.send(_info(identity))
                    await connection.send(identity)
                elif RunSatellite.is_type(event.type):
                    # The newest takes over: after a restart the old one may not have timed out.
                    _LOGGER.info("Home Assistant is connected")
                    reflexes.attach(house)
                else:
                    reflexes.on_event(house, event)
    except* OSError as errors:
        _LOGGER.debug("A connection ended: %r", errors.exceptions[0])
    except* (KeyError, TypeError, ValueError) as errors:
        _LOGGER.warning("Dropped a connection that sent a bad event: %r", errors.exceptions[0])
    finally:
        reflexes.detach(house)
        connection.close()


def _info(identity: Identity) -> Info:
    return Info(
        satellite=Satellite(
            name=identity.name,
            attribution=Attribution("Teya", ""),
            installed=True,
            description=identity.name,
            version=identity.version,
            active_wake_words=identity.wake_words,
        )
    )
