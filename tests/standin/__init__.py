"""A strict stand-in for the Mistral API on loopback. README.md gives the source of each rule."""

from .delays import Delays
from .faults import Fault
from .replies import Call, Reply
from .script import Endpoint, Received, Rejection
from .server import KEY, UNFUNDED_KEY, StandIn

__all__ = [
    "KEY",
    "UNFUNDED_KEY",
    "Call",
    "Delays",
    "Endpoint",
    "Fault",
    "Received",
    "Rejection",
    "Reply",
    "StandIn",
]
