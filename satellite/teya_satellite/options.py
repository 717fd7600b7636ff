"""The command line. Options shared with wyoming-satellite mean what they mean there."""

import argparse
import os
import shlex
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

from .link.events import DEFAULT_PORT


def parse(arguments: Sequence[str] | None = None) -> argparse.Namespace:
    state_home = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state")
    parser = argparse.ArgumentParser(
        prog="teya-satellite", description="Teya's ears and mouth in one room."
    )
    add = parser.add_argument
    add("--name", default="Teya satellite", help="the name that Home Assistant shows")
    add(
        "--uri",
        type=_uri,
        default=f"tcp://0.0.0.0:{DEFAULT_PORT}",
        help="tcp://HOST:PORT or unix://PATH to listen on (default: %(default)s)",
    )
    add(
        "--state-dir",
        type=Path,
        default=state_home / "teya-satellite",
        help="where the identity and pairing key are kept (default: %(default)s)",
    )
    add("--show-key", action="store_true", help="print the pairing key and exit")
    add("--no-zeroconf", action="store_true", help="do not advertise on the network")
    add(
        "--plain-wyoming",
        action="store_true",
        help="serve Home Assistant's Wyoming integration, with no pairing and no encryption",
    )
    add("--debug", action="store_true", help="log each change of state")

    add = parser.add_argument_group("wake word").add_argument
    add("--wake-uri", type=_uri, help="a Wyoming wake word service, which hears everything")
    add(
        "--wake-word-name",
        action="append",
        nargs="+",
        metavar="NAME",
        default=[],
        help="the service's model, or an ONNX file (repeatable; default: hey_teya)",
    )

    add = parser.add_argument_group("sound card").add_argument
    add("--input-device", type=_device, help="number or part of the name (default: the system's)")
    add("--output-device", type=_device, help="number or part of the name (default: the system's)")
    add("--sound-rate", type=_positive, default=48000, help="(default: %(default)s)")

    add = parser.add_argument_group("commands instead of a sound card").add_argument
    for side, rate, does in (("mic", 16000, "writes"), ("snd", 22050, "plays")):
        add(f"--{side}-command", type=shlex.split, help=f"a program that {does} raw 16-bit audio")
        add(f"--{side}-command-rate", type=_positive, default=rate, help="(default: %(default)s)")
        add(f"--{side}-command-channels", type=_positive, default=1, help="(default: %(default)s)")

    options = parser.parse_args(arguments)
    if bool(options.mic_command) != bool(options.snd_command):
        parser.error("--mic-command and --snd-command go together")
    if any(len(entry) > 1 for entry in options.wake_word_name):
        parser.error("a pipeline is chosen in Home Assistant, not after --wake-word-name")
    options.wake_word_name = [name for [name] in options.wake_word_name]
    return options


def _uri(text: str) -> SplitResult:
    try:
        uri = urlsplit(text)
        if (uri.scheme == "tcp" and uri.hostname and uri.port) or (
            uri.scheme == "unix" and uri.path
        ):
            return uri
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is neither tcp://HOST:PORT nor unix://PATH")


def _device(text: str) -> int | str:
    return int(text) if text.isdigit() else text


def _positive(text: str) -> int:
    if not text.isdigit() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive number")
    return int(text)
