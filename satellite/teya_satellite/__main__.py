"""The `teya-satellite` command."""

import asyncio
import logging
import signal
import sys
import threading
from argparse import Namespace
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress
from functools import partial
from importlib.metadata import version

from .advertising import advertise
from .ear import Ear
from .identity import Credentials, StartError, claim, load_or_create
from .link.events import Identity
from .loudness import Heard
from .mouth import Mouth
from .options import parse
from .reflexes import Reflexes
from .server import listen
from .settings import SettingsFile
from .sound_card import from_sound_card
from .sound_commands import Command, from_commands
from .turn_model import TurnModel
from .voice_model import VoiceModel
from .wake_word import BuiltInWakeWord, RemoteWakeWord

_LOGGER = logging.getLogger("teya_satellite")

_REOPEN_SECONDS = 1

type OpenSound = Callable[[], AsyncGenerator[Heard]]


def main() -> None:
    options = parse()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    _LOGGER.setLevel(logging.DEBUG if options.debug else logging.INFO)
    try:
        credentials, new = load_or_create(options.state_dir)
        if options.show_key or (new and not options.plain_wyoming):
            print(f"Pairing key: {credentials.key}", flush=True)
        if not options.show_key:
            claim(options.state_dir)
            with suppress(KeyboardInterrupt, asyncio.CancelledError):
                asyncio.run(_run(options, credentials))
    except (StartError, OSError) as error:
        sys.exit(f"teya-satellite: {error}")


async def _run(options: Namespace, credentials: Credentials) -> None:
    this_task = asyncio.current_task()
    assert this_task is not None
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, this_task.cancel)

    wake_word: BuiltInWakeWord | RemoteWakeWord
    if options.wake_uri:
        wake_word = RemoteWakeWord(options.wake_uri.geturl(), options.wake_word_name)
    else:
        wake_word = BuiltInWakeWord(options.wake_word_name)
    mouth, open_sound = _sound(options)
    plain, uri = options.plain_wyoming, options.uri
    models = TurnModel(), VoiceModel()
    for model in () if plain else models:
        # A daemon, so that a stalled download does not hold up stopping.
        threading.Thread(target=model.load, daemon=True).start()
    file = SettingsFile(options.state_dir, wake_word.given)
    settings = None if plain else file.load()  # The Wyoming integration could not unmute it.
    reflexes = Reflexes(
        mouth, wake_word, Ear(*models), plain=plain, settings=settings, keep_settings=file.save
    )
    identity = Identity(
        credentials.id, options.name, version("teya"), wake_word.given if plain else wake_word.names
    )

    server = await listen(uri, None if plain else credentials.key, identity, reflexes)
    _LOGGER.info("Listening on %s", uri.geturl())
    if plain:
        _LOGGER.warning("Unpaired: anyone who can reach this port can hear requests and play sound")
    background = []
    if isinstance(wake_word, RemoteWakeWord):
        background.append(asyncio.create_task(wake_word.run()))
    if uri.scheme == "tcp" and not options.no_zeroconf:
        background.append(
            asyncio.create_task(advertise(identity, uri.hostname, uri.port, plain=plain))
        )
    try:
        await _keep_hearing(open_sound, reflexes)
    finally:
        server.close()
        server.abort_clients()
        for task in background:
            task.cancel()
        await asyncio.gather(*background, return_exceptions=True)


def _sound(options: Namespace) -> tuple[Mouth, OpenSound]:
    if options.mic_command:
        mic = Command(options.mic_command, options.mic_command_rate, options.mic_command_channels)
        snd = Command(options.snd_command, options.snd_command_rate, options.snd_command_channels)
        mouth = Mouth(snd.rate)
        return mouth, partial(from_commands, mouth, mic, snd)
    mouth = Mouth(options.sound_rate)
    return mouth, partial(from_sound_card, mouth, options.input_device, options.output_device)


async def _keep_hearing(open_sound: OpenSound, reflexes: Reflexes) -> None:
    """Sound that never worked is a mistake in the set-up. Sound that stops is tried again."""
    has_worked = outage_logged = False
    while True:
        try:
            async with aclosing(open_sound()) as microphone:
                async for heard in microphone:
                    has_worked, outage_logged = True, False
                    if len(heard.samples):
                        reflexes.on_audio(heard)
        except OSError as error:
            if not has_worked:
                raise
            if not outage_logged:
                _LOGGER.warning("%s. Trying again every second", error)
            outage_logged = True
        await asyncio.sleep(_REOPEN_SECONDS)


if __name__ == "__main__":
    main()
