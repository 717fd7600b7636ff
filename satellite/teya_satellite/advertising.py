"""Telling Home Assistant, over zeroconf, that this satellite exists and where it is now."""

import asyncio
import ipaddress
import logging

import ifaddr
from zeroconf import Error as ZeroconfError
from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

from .link.events import SERVICE_TYPE, Identity

_LOGGER = logging.getLogger(__name__)

_PLAIN_SERVICE_TYPE = "_wyoming._tcp.local."
_CHECK_SECONDS = 10


def reachable_addresses(host: str) -> list[str]:
    """The IPv4 addresses at which another machine could reach a server bound to the host."""
    return sorted(
        each.ip
        for adapter in ifaddr.get_adapters()
        if not adapter.name.startswith(("docker", "veth", "br-"))
        for each in adapter.ips
        if isinstance(each.ip, str)
        and host in ("0.0.0.0", each.ip)
        and not ipaddress.ip_address(each.ip).is_loopback
    )


async def advertise(identity: Identity, host: str, port: int, *, plain: bool) -> None:
    """Starts afresh when the addresses change, as they do when Wi-Fi comes up late."""
    kind = _PLAIN_SERVICE_TYPE if plain else SERVICE_TYPE
    label = f"teya-{identity.id[:12]}"
    try:
        while True:
            if not (addresses := reachable_addresses(host)):
                await asyncio.sleep(_CHECK_SECONDS)
                continue
            service = AsyncServiceInfo(
                kind,
                f"{label}.{kind}",
                port=port,
                server=f"{label}.local.",
                parsed_addresses=addresses,
                properties={"id": identity.id, "name": identity.name[:50]},
            )
            async with AsyncZeroconf(interfaces=addresses) as zeroconf:
                # The name is ours alone, though caches may still hold it from before a crash.
                await zeroconf.async_register_service(service, cooperating_responders=True)
                while reachable_addresses(host) == addresses:  # noqa: ASYNC110
                    await asyncio.sleep(_CHECK_SECONDS)
    except (OSError, ZeroconfError) as error:
        _LOGGER.warning("Cannot advertise, so add this satellite by its address: %s", error)
