"""Real Home Assistant in a process of its own, on loopback, and its API."""

import json
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import aiohttp

from .processes import HOST, DemoError, Server, is_taken, python_server, until

USERNAME, PASSWORD = "anna", "teya-demo"

_INTEGRATION = Path(__file__).parents[1] / "custom_components" / "teya"


class HomeAssistant:
    def __init__(self, server: Server, session: aiohttp.ClientSession, url: str) -> None:
        self.server = server
        self.url = url
        self.token = ""
        self._session = session

    async def http(self, method: str, path: str, **request: Any) -> Any:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        async with self._session.request(
            method, self.url + path, headers=headers, **request
        ) as reply:
            if not reply.ok:
                raise DemoError(f"{method} {path} gave {reply.status}: {await reply.text()}")
            return await reply.json()

    async def command(self, kind: str, **fields: Any) -> Any:
        async with self._session.ws_connect(f"{self.url}/api/websocket") as socket:
            await socket.receive_json()
            await socket.send_json({"type": "auth", "access_token": self.token})
            await socket.receive_json()
            await socket.send_json({"id": 1, "type": kind, **fields})
            reply = await socket.receive_json()
        if not reply["success"]:
            raise DemoError(f"{kind} failed: {reply['error']}")
        return reply["result"]

    async def act(self, action: str, *, response: bool = False, **data: Any) -> Any:
        domain, service = action.split(".")
        result = await self.command(
            "call_service",
            domain=domain,
            service=service,
            service_data=data,
            return_response=response,
        )
        return result.get("response")

    async def state(self, entity_id: str) -> str | None:
        states = await self.http("GET", "/api/states")
        return next((each["state"] for each in states if each["entity_id"] == entity_id), None)

    async def becomes(self, entity_id: str, wanted: str, seconds: float = 30) -> None:
        async def reached() -> bool:
            return await self.state(entity_id) == wanted

        await until(reached, f"{entity_id} to be {wanted}", seconds)

    async def entries(self, domain: str) -> list[dict[str, Any]]:
        return list(await self.command("config_entries/get", domain=domain))

    async def configure(
        self, domain: str, *forms: dict[str, Any], entry_id: str | None = None
    ) -> None:
        """Fill in a config flow, or with an entry's id, its reconfigure flow."""
        start = {"handler": domain} | ({"entry_id": entry_id} if entry_id else {})
        await self._fill_in("/api/config/config_entries/flow", start, forms)

    async def add_subentry(self, entry_id: str, kind: str, form: dict[str, Any]) -> None:
        flows = "/api/config/config_entries/subentries/flow"
        await self._fill_in(flows, {"handler": [entry_id, kind]}, [form])

    async def _fill_in(
        self, flows: str, start: dict[str, Any], forms: Iterable[dict[str, Any]]
    ) -> None:
        result = await self.http("POST", flows, json=start)
        for form in forms:
            result = await self.http("POST", f"{flows}/{result['flow_id']}", json=form)
        if result["type"] != "create_entry" and result.get("reason") != "reconfigure_successful":
            raise DemoError(
                f"Setting up {start['handler']} failed: {result.get('errors') or result}"
            )

    async def pipeline(self, name: str) -> dict[str, Any]:
        listing = await self.command("assist_pipeline/pipeline/list")
        return next(dict(each) for each in listing["pipelines"] if each["name"] == name)

    async def runs(self, pipeline_id: str) -> list[str]:
        listing = await self.command("assist_pipeline/pipeline_debug/list", pipeline_id=pipeline_id)
        return [run["pipeline_run_id"] for run in listing["pipeline_runs"]]

    async def run_events(self, pipeline_id: str, run_id: str) -> dict[str, Any]:
        """The data of a run's last event of each type."""
        run = await self.command(
            "assist_pipeline/pipeline_debug/get", pipeline_id=pipeline_id, pipeline_run_id=run_id
        )
        return {event["type"]: event["data"] for event in run["events"]}

    async def _log_in(self, token_file: Path) -> None:
        if not token_file.exists():
            client = {"client_id": f"{self.url}/"}
            person = {"name": "Anna", "username": USERNAME, "password": PASSWORD, "language": "en"}
            user = await self.http("POST", "/api/onboarding/users", json=client | person)
            grant = {"grant_type": "authorization_code", "code": user["auth_code"]}
            self.token = (await self.http("POST", "/auth/token", data=client | grant))[
                "access_token"
            ]
            token = await self.command(
                "auth/long_lived_access_token", client_name="Demo", lifespan=3650
            )
            token_file.touch(0o600)
            token_file.write_text(token)
        self.token = token_file.read_text()


@asynccontextmanager
async def run_home_assistant(folder: Path, port: int, yaml: str) -> AsyncIterator[HomeAssistant]:
    if is_taken(port):
        raise DemoError(f"Port {port} is in use. Choose another with --port")
    url, config = f"http://{HOST}:{port}", folder / "config"
    _write_config(config, port, yaml.replace("$URL", url))
    log = folder / "home-assistant.log"
    async with (
        python_server(log, "homeassistant", "--config", config, "--skip-pip") as server,
        aiohttp.ClientSession() as session,
    ):
        await server.listening(port)
        hass = HomeAssistant(server, session, url)

        async def running() -> bool:
            try:
                await hass._log_in(folder / "token")
                return bool((await hass.http("GET", "/api/config"))["state"] == "RUNNING")
            except DemoError:  # It listens before its views are there.
                return False

        await until(running, f"Home Assistant to start (see {log})", seconds=120)
        yield hass


def _write_config(config: Path, port: int, yaml: str) -> None:
    (config / ".storage").mkdir(parents=True, exist_ok=True)
    (config / "configuration.yaml").write_text(yaml)
    link = config / "custom_components" / "teya"
    link.parent.mkdir(exist_ok=True)
    link.unlink(missing_ok=True)
    link.symlink_to(_INTEGRATION)

    def store(key: str, version: int, minor: int, data: dict[str, Any]) -> None:
        content = {"version": version, "minor_version": minor, "key": key, "data": data}
        (config / ".storage" / key).write_text(json.dumps(content))

    # In YAML, these would be a trial that Home Assistant reverts after five minutes.
    http = {
        "server_host": [HOST],
        "server_port": port,
        "cors_allowed_origins": [],
        "login_attempts_threshold": -1,
        "ip_ban_enabled": False,
        "ssl_profile": "modern_v6",
        "ssl_peer_certificate_remote": False,
        "use_x_frame_options": True,
        "created_at": "2027-01-01T00:00:00+00:00",
        "error": None,
        "error_message": None,
    }
    store("http", 3, 2, {"stable": http, "pending": None, "yaml_migration_done": True})
    store("core.network", 1, 1, {"configured_adapters": ["lo", "lo0"]})
    if not (config / ".storage" / "onboarding").exists():
        # The steps after the first add integrations that phone home.
        store("onboarding", 4, 1, {"done": ["core_config", "analytics", "integration"]})
