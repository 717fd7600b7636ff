import asyncio
import datetime
import ssl

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from wyoming.event import async_write_event
from wyoming.snd import Played

from custom_components.teya.link import events
from custom_components.teya.link.connection import Connection
from custom_components.teya.link.dialling import KeyRefusedError, dial
from custom_components.teya.link.pairing import new_key, parse_key

IDENTITY = events.Identity("abc", "Küche", "1.0", ["hey_teya"])


@pytest.mark.parametrize(
    "message",
    [
        IDENTITY,
        events.Listen(),
        events.Woken("hey_teya", 31.5, False),
        events.Silent(0.4),
        events.Settings(["hey_teya"], "high", 40, muted=True),
        events.Dismissed(),
        events.Voiceprint(1, "model", [0.6, 0.8], 2.0),
        events.Sounded(0.9),
        events.Playing(1.2),
        events.Hush(),
        events.TurnOver(),
        events.Countdowns({"a": 1.5}),
    ],
)
def test_events_round_trip_and_ignore_newer_fields(message):
    event = message.event()
    event.data["from_the_future"] = 1
    assert message.is_type(event.type)
    assert message.from_event(event) == message


@pytest.mark.parametrize(
    "typed",
    [
        "01ab cdef ghjk mnpq rstv wxyz",
        "OLABCDEFGHJKMNPQRSTVWXYZ\n",
        "oIab–cdef–ghjk–mnpq–rstv–wxyz",
    ],
)
def test_a_key_is_read_however_it_was_typed(typed):
    assert parse_key(typed) == "01AB-CDEF-GHJK-MNPQ-RSTV-WXYZ"


@pytest.mark.parametrize("typed", ["", "ABCD", "U" * 24, "A" * 25])
def test_a_malformed_key_is_refused(typed):
    with pytest.raises(ValueError, match="24 letters"):
        parse_key(typed)


def test_keys_use_the_whole_alphabet_for_120_bits():
    keys = [new_key().replace("-", "") for _ in range(200)]
    assert ({len(key) for key in keys}, len(set("".join(keys)))) == ({24}, 32)


async def test_a_certificate_is_no_substitute_for_the_key(tmp_path, socket_enabled):
    private = ec.generate_private_key(ec.SECP256R1())
    name, now = x509.Name.from_rfc4514_string("CN=satellite"), datetime.datetime.now(datetime.UTC)
    certificate = x509.CertificateBuilder(
        name, name, private.public_key(), 1, now, now + datetime.timedelta(1)
    ).sign(private, hashes.SHA256())
    pem = serialization.Encoding.PEM
    (tmp_path / "pem").write_bytes(
        private.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        + certificate.public_bytes(pem)
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "pem")

    async def impostor(_reader, writer):
        await async_write_event(IDENTITY.event(), writer)

    async with await asyncio.start_server(impostor, "127.0.0.1", 0, ssl=context) as server:
        with pytest.raises(KeyRefusedError):
            await dial("127.0.0.1", server.sockets[0].getsockname()[1], new_key())


def reading(data):
    reader = asyncio.StreamReader()
    reader.feed_data(data)
    return Connection(reader, None)


@pytest.mark.parametrize(
    "data",
    [
        b"GET / HTTP/1.1\r\n",
        b"[1]\n",
        b"{}\n",
        b'{"type": "x", "data": 5}\n',
        b'{"type": "x", "payload_length": "many"}\n',
        b'{"type": "x", "payload_length": 1000000000}\n',
        b"x" * 100_000,
    ],
    ids=lambda data: data[:40],
)
async def test_nonsense_ends_the_connection_without_waiting_for_more(data):
    with pytest.raises(ConnectionError):
        await anext(reading(data).events())


async def test_events_of_an_earlier_turn_are_dropped():
    connection = reading(
        b'{"type": "audio-start", "data": {"turn": 2}}\n{"type": "played", "data": {"turn": 3}}\n'
    )
    assert connection.begin_turn(by_person=True) > reading(b"").begin_turn(by_person=False)
    assert Played.is_type((await anext(connection.events())).type)
