"""The sample home: Home Assistant, its household, Teya, local speech and a kitchen satellite."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from teya_satellite.identity import load_or_create

from . import models
from .home_assistant import HomeAssistant, run_home_assistant
from .processes import HOST, DemoError, Server, free_port, python_server, until
from .room import Room, Samples, open_room

SATELLITE = "assist_satellite.kitchen"

_CONFIGURATION = (Path(__file__).parent / "configuration.yaml").read_text()
_USUAL_REPLY_SECONDS, _HEARING_SECONDS = 5, 15
_HOUSEHOLD: list[dict[str, Any]] = [
    {"name": "Anna", "nicknames": ["mama"], "person": "person.anna", "notify": "notify.anna_phone"},
    {"name": "Marc", "nicknames": ["papa"], "person": "person.marc", "notify": "notify.marc_phone"},
    {"name": "Leo", "person": "person.leo", "child": True},
]


@dataclass(frozen=True)
class Account:
    key: str = ""
    url: str | None = None


@dataclass(frozen=True)
class Answer:
    heard: str
    reply: str
    failed: bool
    said_at: float
    """When the request's last sample reached the microphone."""


@dataclass(frozen=True)
class Home:
    folder: Path
    hass: HomeAssistant
    room: Room
    ports: dict[str, int]

    async def ask(self, speech: Samples, pipeline: str = "Teya") -> Answer:
        """Speak in the room, and wait until the reply has been played."""
        hass = self.hass
        pipeline_id = (await hass.pipeline(pipeline))["id"]
        earlier = set(await hass.runs(pipeline_id))
        said_at = await self.room.say(speech)

        async def new_runs() -> list[str]:
            return [run for run in await hass.runs(pipeline_id) if run not in earlier]

        # Asking keeps Home Assistant busy, so it waits until the reply has begun, if it does.
        with suppress(DemoError):
            await self.room.first_sound(said_at, _USUAL_REPLY_SECONDS)
        await until(new_runs, "the satellite to hear the request", _HEARING_SECONDS)

        async def ended() -> dict[str, Any] | None:
            events = await hass.run_events(pipeline_id, (await new_runs())[-1])
            return events if "run-end" in events else None

        events = await until(ended, "the pipeline to end", 90)
        if "intent-end" not in events:
            raise DemoError(f"The turn failed: {events.get('error') or 'no speech was heard'}")
        response = events["intent-end"]["intent_output"]["response"]
        if reply := response["speech"].get("plain", {}).get("speech", ""):
            await self.room.first_sound(said_at)

        async def finished() -> bool:
            return await hass.state(SATELLITE) not in ("processing", "responding")

        await until(finished, "the reply to end", 120)
        await self.room.falls_silent()
        return Answer(
            events["intent-start"]["intent_input"].strip(),
            reply,
            response["response_type"] == "error",
            said_at,
        )

    async def type(self, text: str) -> Answer:
        result = await self.hass.command(
            "conversation/process", text=text, agent_id="conversation.teya"
        )
        reply, kind = (
            result["response"]["speech"]["plain"]["speech"],
            result["response"]["response_type"],
        )
        return Answer(text, reply, kind == "error", time.monotonic())

    async def items(self, entity_id: str = "todo.shopping_list") -> list[str]:
        listing = await self.hass.command("todo/item/list", entity_id=entity_id)
        return [item["summary"] for item in listing["items"] if item["status"] == "needs_action"]

    def satellite(self, *arguments: object) -> AbstractAsyncContextManager[Server]:
        return run_satellite(
            self.folder, self.ports["satellite"], *self.room.satellite_arguments, *arguments
        )

    async def pair(self) -> None:
        if len(await self.hass.entries("teya")) < 2:
            credentials, _ = load_or_create(self.folder / "satellite")
            address = {"host": HOST, "port": self.ports["satellite"]}
            await self.hass.configure("teya", address | {"pairing_key": credentials.key})
        await self.hass.becomes(SATELLITE, "idle")


@asynccontextmanager
async def run_satellite(folder: Path, port: int, *arguments: object) -> AsyncIterator[Server]:
    async with python_server(
        folder / "satellite.log",
        "teya_satellite",
        *("--name", "Kitchen", "--uri", f"tcp://{HOST}:{port}", "--no-zeroconf"),
        *("--state-dir", folder / "satellite", *arguments),
    ) as server:
        await server.listening(port)
        yield server


@asynccontextmanager
async def open_home(
    folder: Path, port: int, account: Account, *, local_speech: bool, more_yaml: str = ""
) -> AsyncIterator[Home]:
    """All but the satellite, which callers start and stop as they need."""
    folder.mkdir(parents=True, exist_ok=True)
    ports = {"whisper": free_port(), "piper": free_port(), "satellite": _kept_port(folder / "port")}
    async with AsyncExitStack() as stack:
        speech = await _start_local_speech(stack, folder, ports) if local_speech else {}
        hass = await stack.enter_async_context(
            run_home_assistant(folder, port, _CONFIGURATION + more_yaml)
        )
        await _move_in(hass)
        await asyncio.gather(*(server.listening(at) for at, server in speech.items()))
        await _offer_speech(hass, list(speech))
        await _set_up_teya(hass, account)
        await _introduce_household(hass)
        yield Home(folder, hass, stack.enter_context(open_room(folder)), ports)


def _kept_port(file: Path) -> int:
    """Home Assistant remembers where its satellite is, so it stays there."""
    if not file.exists():
        file.write_text(str(free_port()))
    return int(file.read_text())


async def _start_local_speech(
    stack: AsyncExitStack, folder: Path, ports: dict[str, int]
) -> dict[int, Server]:
    whisper = python_server(
        folder / "whisper.log",
        "wyoming_faster_whisper",
        *("--uri", f"tcp://{HOST}:{ports['whisper']}", "--data-dir", folder),
        *("--model", models.WHISPER, "--stt-library", "faster-whisper", "--language", "en"),
        *("--compute-type", "int8", "--cpu-threads", 2, "--local-files-only"),
        *("--log-format", "%(levelname)s %(name)s:%(lineno)d"),  # Its messages quote what it hears.
    )
    piper = python_server(
        folder / "piper.log",
        "wyoming_piper",
        *("--uri", f"tcp://{HOST}:{ports['piper']}", "--data-dir", models.PIPER),
        *("--voice", models.TEYA_VOICE),
    )
    return {
        ports["whisper"]: await stack.enter_async_context(whisper),
        ports["piper"]: await stack.enter_async_context(piper),
    }


async def _move_in(hass: HomeAssistant) -> None:
    if await hass.entries("local_calendar"):
        return
    for name in ("Marc", "Leo"):
        await hass.command("person/create", name=name)
    await hass.configure("shopping_list", {})
    await hass.configure("local_calendar", {"calendar_name": "Family"})
    await hass.command(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=["calendar.family"],
        should_expose=True,
    )


async def _offer_speech(hass: HomeAssistant, ports: list[int]) -> None:
    """Anew at each start, as the last run in this folder may have used Mistral, or not."""
    for entry in await hass.entries("wyoming"):
        await hass.http("DELETE", f"/api/config/config_entries/entry/{entry['entry_id']}")
    for port in ports:
        await hass.configure("wyoming", {"host": HOST, "port": port})
    if await hass.entries("teya"):
        pipeline = await hass.pipeline("Teya")  # Teya fills in what is empty.
        pipeline |= {"pipeline_id": pipeline.pop("id"), "stt_engine": None, "tts_engine": None}
        await hass.command("assist_pipeline/pipeline/update", **pipeline)


async def _set_up_teya(hass: HomeAssistant, account: Account) -> None:
    form = {"api_key": account.key, "advanced": {"server_url": account.url} if account.url else {}}
    known = [entry["entry_id"] for entry in await hass.entries("teya") if entry["title"] == "Teya"]
    await hass.configure("teya", form, entry_id=known[0] if known else None)

    async def ready() -> bool:
        pipeline = await hass.pipeline("Teya")
        loaded = await hass.state("conversation.teya") not in (None, "unavailable")
        return loaded and bool(pipeline["stt_engine"] and pipeline["tts_engine"])

    await until(ready, "Teya's pipeline to have speech engines")


async def _introduce_household(hass: HomeAssistant) -> None:
    [teya] = (entry for entry in await hass.entries("teya") if entry["title"] == "Teya")
    if not teya["num_subentries"]:
        for member in _HOUSEHOLD:
            await hass.add_subentry(teya["entry_id"], "member", member)
