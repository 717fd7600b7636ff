"""scripts/demo"""

import argparse
import asyncio
import json
import os
import signal
import sys
import tempfile
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from .home import Account, Home, open_home
from .home_assistant import PASSWORD, USERNAME
from .processes import DemoError, free_port, is_taken
from .speech import with_wake_word

_USUAL_PORT = 8123
_SAMPLE_REQUESTS = [
    "Add milk and bread to the shopping list.",
    "What is on the shopping list?",
    "Set a timer for ten minutes.",
    "Undo that.",
    "Remind me to take out the trash tomorrow at 7 pm.",
]


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="scripts/demo",
        description="Real Home Assistant with Teya, a sample household and a satellite in a "
        "simulated room. It uses Mistral if MISTRAL_API_KEY is set, and else Whisper and Piper.",
    )
    add = parser.add_argument
    add(
        "--say",
        action="append",
        metavar="TEXT",
        help="speak it, print the reply, and exit (repeatable)",
    )
    add("--dir", type=Path, help="keep the state here, and write demo.json here when ready")
    add("--port", type=int, help=f"Home Assistant's port (default: {_USUAL_PORT} if it is free)")
    add("--mistral-url", metavar="URL", help="another server than Mistral's")
    add("--no-satellite", action="store_true", help="type the requests instead")
    add("--quiet", action="store_true", help="skip the sample requests")
    try:
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(_run(parser.parse_args()))
    except DemoError as error:
        sys.exit(f"scripts/demo: {error}")


async def _run(options: argparse.Namespace) -> None:
    this_task = asyncio.current_task()
    assert this_task is not None
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, this_task.cancel)

    key = os.environ.get("MISTRAL_API_KEY") or ("demo" if options.mistral_url else "")
    port = options.port or (free_port() if is_taken(_USUAL_PORT) else _USUAL_PORT)
    async with AsyncExitStack() as stack:
        folder = options.dir or Path(
            stack.enter_context(tempfile.TemporaryDirectory(prefix="teya-"))
        )
        ready = folder.resolve() / "demo.json"
        ready.unlink(missing_ok=True)
        print("Starting Home Assistant" + ("" if key else ", Whisper and Piper"), file=sys.stderr)
        account = Account(key, options.mistral_url)
        home = await stack.enter_async_context(
            open_home(ready.parent, port, account, local_speech=not key)
        )
        if not options.no_satellite:
            await stack.enter_async_context(home.satellite())
            await home.pair()
        draft = ready.with_suffix(".partial")
        draft.touch(0o600)
        draft.write_text(json.dumps({"url": home.hass.url, "token": home.hass.token}))
        draft.replace(ready)

        requests = options.say or ([] if options.quiet else _SAMPLE_REQUESTS)
        await _converse(home, requests, typed=options.no_satellite)
        if not options.say:
            print(f"Open {home.hass.url} and log in as {USERNAME}, password {PASSWORD}.")
            print("Press A there to type to Teya. Ctrl-C here stops everything.", flush=True)
            await home.hass.server.process.wait()


async def _converse(home: Home, requests: list[str], *, typed: bool) -> None:
    for text in requests:
        if typed:
            answer = await home.type(text)
        else:
            answer = await home.ask(await asyncio.to_thread(with_wake_word, text))
        print(f"Heard: {answer.heard}\nTeya: {answer.reply}", flush=True)
    if requests:
        print(f"On Home Assistant's list: {', '.join(await home.items()) or 'nothing'}", flush=True)


if __name__ == "__main__":
    main()
