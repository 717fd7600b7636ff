"""Tidying what was typed or pasted into a set-up form, and trying it for real."""

import re
from collections.abc import Mapping
from typing import Any

from homeassistant.const import CONF_API_KEY, CONF_HOST, CONF_PORT
from homeassistant.core import HomeAssistant
from yarl import URL

from .const import CONF_PAIRING_KEY, CONF_SERVER_URL
from .link.dialling import KeyRefusedError, dial
from .link.events import Identity
from .link.pairing import parse_key
from .mistral.catalog import Catalog
from .mistral.chat import check_key
from .mistral.client import Client
from .mistral.errors import MistralError, Problem

_KEY_ERRORS = {
    Problem.WRONG_KEY: "invalid_auth",
    Problem.NO_BILLING: "no_billing",
    Problem.BUSY: "busy",
    Problem.REJECTED: "rejected",
}


class FormError(Exception):
    def __init__(self, code: str, field: str = "base") -> None:
        super().__init__(code)
        self.errors = {field: code}


async def async_check_account(hass: HomeAssistant, key: str, server_url: str) -> dict[str, str]:
    key = re.sub(r"^Bearer\s+|[\s\"'“”\u200b\ufeff]", "", key.strip())
    # The SDK adds the /v1 that is often copied along.
    server_url = server_url.strip().rstrip("/").removesuffix("/v1")
    try:
        url = URL(server_url)
    except ValueError:
        raise FormError("invalid_url") from None
    if url.scheme not in ("http", "https") or not url.host:
        raise FormError("invalid_url")
    if not (key.isascii() and key.isprintable()):
        raise FormError("invalid_auth")
    if key:
        try:
            await check_key(await Client.create(hass, key, server_url), Catalog().chat_model())
        except MistralError as error:
            raise FormError(_KEY_ERRORS.get(error.problem, "cannot_connect")) from None
    return {CONF_API_KEY: key, CONF_SERVER_URL: server_url}


async def async_check_satellite(typed: Mapping[str, Any]) -> tuple[dict[str, Any], Identity]:
    try:
        key = parse_key(typed[CONF_PAIRING_KEY])
    except ValueError:
        raise FormError("malformed_key", CONF_PAIRING_KEY) from None
    try:
        host, port = _address(typed[CONF_HOST].strip(), typed[CONF_PORT])
        connection, identity = await dial(host, port, key)
    except KeyRefusedError:
        raise FormError("key_refused") from None
    except (OSError, ValueError):
        raise FormError("no_satellite") from None
    connection.close()
    return {CONF_HOST: host, CONF_PORT: port, CONF_PAIRING_KEY: key}, identity


def _address(host: str, port: int) -> tuple[str, int]:
    """The satellite prints `tcp://host:port`, and that gets pasted whole."""
    if host.count(":") > 1 and "//" not in host and "[" not in host:
        return host, port  # A bare IPv6 address
    url = URL(host if "//" in host else f"//{host}")
    if not url.host:
        raise ValueError("No host")
    return url.host, url.explicit_port or port
