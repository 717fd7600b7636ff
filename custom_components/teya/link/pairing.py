"""The pairing key, and the TLS 1.3 contexts in which it is the only credential."""

import hashlib
import re
import secrets
import ssl

# Crockford's base 32 has no letter that can be misread as a digit.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_LENGTH = 24  # 120 bits
_GROUP = 4
_IDENTITY = "teya"


def new_key() -> str:
    return parse_key("".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH)))


def parse_key(typed: str) -> str:
    """Return a key as it is printed, whatever its case and separators were."""
    symbols = re.sub(r"[\W_]", "", typed).upper().translate(_LOOKALIKES)
    if len(symbols) != _LENGTH or not set(symbols) <= set(_ALPHABET):
        raise ValueError(f"A pairing key has {_LENGTH} letters and digits")
    return "-".join(symbols[start : start + _GROUP] for start in range(0, _LENGTH, _GROUP))


def _secret(key: str) -> bytes:
    return hashlib.sha256(parse_key(key).encode()).digest()


def satellite_context(key: str) -> ssl.SSLContext:
    """Without a certificate, no handshake but the pre-shared key's can succeed."""
    secret = _secret(key)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0
    context.set_psk_server_callback(lambda identity: secret if identity == _IDENTITY else b"")
    return context


def house_context(key: str) -> ssl.SSLContext:
    """Verification stays on, with nobody trusted.

    A server may ignore the offered key and show a certificate instead. With verification off,
    anything on the network could then pose as the satellite.
    """
    secret = _secret(key)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.set_psk_client_callback(lambda _hint: (_IDENTITY, secret))
    return context
