"""Servers as child processes, in our process group, so that one signal ends them all."""

import asyncio
import inspect
import os
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .models import FOLDER

HOST = "127.0.0.1"
_STOP_SECONDS = 20


class DemoError(Exception):
    """Says what went wrong, and where to look."""


@dataclass(frozen=True)
class Server:
    process: asyncio.subprocess.Process
    log: Path

    async def listening(self, port: int) -> None:
        def answers() -> bool:
            if self.process.returncode is not None:
                raise DemoError(f"{self.log.stem} did not start:\n{self.log.read_text()[-2000:]}")
            return is_taken(port)

        await until(answers, f"{self.log.stem} to listen (see {self.log})", seconds=120)


@asynccontextmanager
async def python_server(log: Path, module: str, *arguments: object) -> AsyncIterator[Server]:
    with log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", module, *map(str, arguments)),
            stdin=asyncio.subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            cwd=log.parent,
            env=os.environ | {"HF_HUB_OFFLINE": "1", "TEYA_MODELS_DIR": str(FOLDER)},
        )
    try:
        yield Server(process, log)
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        try:
            await asyncio.wait_for(process.wait(), _STOP_SECONDS)
        except TimeoutError:
            process.kill()
            await process.wait()


def free_port() -> int:
    with socket.create_server((HOST, 0)) as server:
        return int(server.getsockname()[1])


def is_taken(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex((HOST, port)) == 0


async def until(check: Callable[[], Any], what: str, seconds: float = 30) -> Any:
    """Poll until the check, which may be a coroutine function, returns something true."""
    clock = asyncio.get_running_loop().time
    deadline = clock() + seconds
    while clock() < deadline:
        result = check()
        if found := await result if inspect.isawaitable(result) else result:
            return found
        await asyncio.sleep(0.05)
    raise DemoError(f"Gave up waiting for {what}")
