import ical.calendar_stream  # noqa: F401 (its models cannot be built while time is frozen)
import pytest
from homeassistant.components import conversation
from homeassistant.config_entries import SOURCE_USER
from homeassistant.core import Context
from homeassistant.setup import async_setup_component

from tests.standin import KEY, StandIn
from tests.teya.household import Family


@pytest.fixture(autouse=True)
async def isolated(hass, tmp_path, enable_custom_integrations):
    """Lists and cached speech go to a folder of the test's own."""
    hass.config.config_dir = str(tmp_path)
    (tmp_path / ".storage").mkdir()
    assert await async_setup_component(hass, "homeassistant", {})


@pytest.fixture
async def mistral(socket_enabled):
    async with StandIn() as server:
        yield server
        assert server.rejections == []


async def submit(hass, flow, answers):
    result = await hass.config_entries.flow.async_configure(flow["flow_id"], answers)
    await hass.async_block_till_done()
    return result


async def add_entry(hass, domain, form):
    flow = await hass.config_entries.flow.async_init(domain, context={"source": SOURCE_USER})
    return await submit(hass, flow, form)


async def reconfigure(hass, entry):
    context = {"source": "reconfigure", "entry_id": entry.entry_id}
    return await hass.config_entries.flow.async_init(entry.domain, context=context)


@pytest.fixture
async def shopping_list(hass):
    await add_entry(hass, "shopping_list", {})


async def set_up_teya(hass, form):
    """Accepts the offer of a calendar."""
    result = await add_entry(hass, "teya", form)
    return await submit(hass, result, {}) if result.get("step_id") == "furnish" else result


@pytest.fixture
async def teya(hass, mistral, shopping_list):
    form = {"api_key": KEY, "advanced": {"server_url": mistral.url}}
    entry = (await set_up_teya(hass, form))["result"]
    mistral.requests["chat"].clear()
    return entry


@pytest.fixture
async def keyless_teya(hass, shopping_list):
    return (await set_up_teya(hass, {}))["result"]


class Talk:
    """One conversation with Teya. Calling it returns the reply's words."""

    def __init__(self, hass):
        self.hass = hass
        self.result = None

    async def __call__(self, text, language="en", user=None, **where):
        self.result = await conversation.async_converse(
            self.hass,
            text,
            self.result and self.result.conversation_id,
            Context(user_id=user and user.id),
            language,
            "conversation.teya",
            **where,
        )
        return self.result.response.speech["plain"]["speech"]


@pytest.fixture
def say(hass):
    return Talk(hass)


@pytest.fixture
async def family(hass, teya, mistral, say, hass_admin_user):
    """Calling it has the model make one tool call, and returns the reply's words."""
    family = Family(hass, teya, mistral, say, hass_admin_user)
    await family.move_in()
    return family


async def items(hass, entity_id="todo.shopping_list", status="needs_action"):
    listing = await hass.services.async_call(
        "todo",
        "get_items",
        {"entity_id": entity_id, "status": status},
        blocking=True,
        return_response=True,
    )
    return [item["summary"] for item in listing[entity_id]["items"]]


async def set_options(hass, entry, **options):
    flow = await hass.config_entries.options.async_init(entry.entry_id)
    result = await hass.config_entries.options.async_configure(flow["flow_id"], options)
    await hass.async_block_till_done(wait_background_tasks=True)
    return result
