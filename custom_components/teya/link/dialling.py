"""The house's end of opening a connection to a satellite."""

import asyncio
import ssl

from wyoming.info import Describe

from .connection import Connection
from .events import Identity
from .pairing import house_context

_DIAL_SECONDS = 4


class KeyRefusedError(OSError):
    """Something answers at the address, but it does not hold the pairing key."""


async def dial(host: str, port: int, key: str) -> tuple[Connection, Identity]:
    async with asyncio.timeout(_DIAL_SECONDS):
        reader, writer = await asyncio.open_connection(host, port)
        connection = Connection(reader, writer)
        try:
            try:
                await writer.start_tls(house_context(key))
            except (ssl.SSLError, ConnectionResetError) as error:
                # asyncio's TLS server hangs up on a wrong key without sending the alert.
                raise KeyRefusedError("The pairing key was refused") from error
            await connection.send(Describe())
            async for event in connection.events():
                if Identity.is_type(event.type):
                    break
            return connection, Identity.from_event(event)
        except BaseException:
            connection.close()
            raise
