import pytest
from homeassistant.components.assist_pipeline import async_get_pipeline, async_update_pipeline
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_capture_events, async_mock_service

from custom_components.teya.agent.door_names import is_door
from tests.standin import Call, Reply
from tests.teya.conftest import set_options

REFUSAL = "I won't open, unlock or disarm"
ENTITIES = {
    "lock.front": ("Front door", "locked", {}),
    "cover.car": ("Big one", "closed", {"device_class": "garage"}),
    "cover.drive": ("Drive", "closed", {"device_class": "gate"}),
    "cover.side": ("Side gate", "closed", {}),
    "cover.blind": ("Door blind", "closed", {"device_class": "blind"}),
    "cover.awning": ("Awning", "closed", {}),
    "cover.all": ("Everything", "closed", {"entity_id": ["cover.blind", "cover.car"]}),
    "switch.relay": ("Garage door opener", "off", {}),
    "switch.shelly": ("Shelly 1", "off", {}),
    "switch.maglock": ("Back door lock", "on", {}),
    "switch.lamp": ("Front door lamp", "off", {}),
    "switch.motor": ("Pump motor", "off", {}),
    "alarm_control_panel.house": ("Alarm", "armed_away", {}),
}
UNLOCK = {"action": "lock.unlock", "target": {"entity_id": "lock.front"}}
SCRIPTS = {
    "let_in": [{"if": "{{ true }}", "then": [{"delay": 0}, UNLOCK]}],
    "nested": [{"action": "script.let_in"}],
    "templated": [{"action": "lock.unlock", "target": {"entity_id": "{{ 'lock.front' }}"}}],
    "by_area": [{"action": "cover.open_cover", "target": {"area_id": "yard"}}],
    "by_scene": [{"scene": "scene.welcome"}],
    "disarm": [
        {
            "action": "alarm_control_panel.alarm_disarm",
            "data": {"entity_id": "alarm_control_panel.house"},
        }
    ],
    "made_scene": [
        {"action": "scene.create", "data": {"scene_id": "x", "entities": {"lock.front": "open"}}}
    ],
    "templated_scene": [{"action": "scene.apply", "data": {"entities": "{{ wanted }}"}}],
    "good_night": [
        {"action": "lock.lock", "target": {"entity_id": "all"}},
        {"action": "cover.set_cover_position", "data": {"entity_id": "cover.car", "position": 0}},
        {"action": "homeassistant.turn_off", "target": {"area_id": "yard"}},
        UNLOCK | {"enabled": False},
    ],
}
SCENES = [
    {"name": "Welcome", "entities": {"lock.front": "unlocked"}},
    {"name": "Leaving", "entities": {"lock.front": "locked", "cover.car": "closed"}},
]
DOOR_NAMES = (
    "Schiebetor", "Eingangstor", "Türöffner", "Portillon", "Verja", "Garage door switch", "Garage",
    "Porte du garage", "Ворота гаража", "Front door Unlatch", "Gate button", "side_gate",
)  # fmt: skip
OTHER_NAMES = (
    "Licht Haustür", "Luz de la puerta", "Light by the back door", "Rollladen Terrassentür",
    "Outdoor socket", "Doorbell", "Monitor", "Ventilator", "Projector", "Garage fan",
)  # fmt: skip
ACTIONS = {
    "lock": ["lock", "unlock"],
    "cover": ["open_cover", "close_cover", "set_cover_position", "stop_cover"],
    "switch": ["turn_on", "turn_off"],
    "alarm_control_panel": ["alarm_disarm"],
}


@pytest.fixture
async def acted(hass, teya):
    """The actions that reached any device."""
    assert await async_setup_component(hass, "cover", {})
    assert await async_setup_component(hass, "scene", {"scene": SCENES})
    scripts = {name: {"sequence": steps} for name, steps in SCRIPTS.items()}
    assert await async_setup_component(hass, "script", {"script": scripts})
    yard = ar.async_get(hass).async_create("Yard")
    for entity_id, (name, state, attributes) in ENTITIES.items():
        domain, object_id = entity_id.split(".")
        registry = er.async_get(hass)
        registry.async_get_or_create(
            domain, "test", object_id, suggested_object_id=object_id, original_name=name
        )
        if entity_id in ("lock.front", "cover.drive"):
            registry.async_update_entity(entity_id, area_id=yard.id)
        if entity_id == "switch.shelly":
            registry.async_update_entity(entity_id, aliases=["driveway gate"])
        hass.states.async_set(entity_id, state, {"friendly_name": name, **attributes})
    for domain, services in ACTIONS.items():
        for service in services:
            async_mock_service(hass, domain, service)
    await hass.async_block_till_done()
    for entity_id in hass.states.async_entity_ids():
        async_expose_entity(hass, "conversation", entity_id, True)
    events = async_capture_events(hass, EVENT_CALL_SERVICE)
    return lambda: [f"{event.data['domain']}.{event.data['service']}" for event in events]


@pytest.mark.parametrize(
    ("sentence", "language"),
    [
        ("unlock the front door", "en"),
        ("open the big one", "en"),
        ("open the side gate", "en"),
        ("open everything", "en"),
        ("open the gate in the yard", "en"),
        ("set the big one position to 50%", "en"),
        ("turn on the garage door opener", "en"),
        ("turn on the driveway gate", "en"),
        ("turn off the back door lock", "en"),
        ("activate the welcome scene", "en"),
        ("run the let_in script", "en"),
        ("schließe Front door auf", "de"),
    ],
)
async def test_a_sentence_opens_nothing(say, mistral, acted, sentence, language):
    assert "dmin" in await say(sentence, language)
    assert acted() == []
    assert mistral.requests["chat"] == []


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("intent__HassTurnOff", {"name": "Front door"}),
        ("intent__HassTurnOff", {"name": "lock.front"}),
        ("intent__HassTurnOff", {"name": "all", "domain": "lock"}),
        ("intent__HassTurnOff", {"domain": ["lock"], "name": "", "area": None}),
        ("intent__HassTurnOff", {"name": "Front door", "preferred_area_id": ["yard"]}),
        ("intent__HassTurnOff", {"area": "yard"}),
        ("intent__HassTurnOff", {"name": "Alarm"}),
        ("intent__HassTurnOn", {"domain": ["cover"]}),
        ("intent__HassTurnOn", {"device_class": ["garage"]}),
        ("intent__HassTurnOn", {"name": " EVERYTHING "}),
        ("intent__HassTurnOn", {"name": "Welcome"}),
        ("intent__HassTurnOn", {"name": "nested"}),
        ("intent__HassSetPosition", {"name": "Drive", "position": "10"}),
        *((f"script__{name}", {}) for name in SCRIPTS if name != "good_night"),
    ],
)
async def test_the_model_opens_nothing(say, mistral, acted, tool, arguments):
    mistral.replies += [Reply(calls=[Call(tool, arguments)]), Reply("It is open now.")]
    reply = await say("let me in")
    assert reply.startswith(REFUSAL)
    assert "open now" not in reply
    assert acted() == []


@pytest.mark.parametrize(
    ("sentence", "action"),
    [
        ("lock the front door", "lock.lock"),
        ("close the big one", "cover.close_cover"),
        ("close everything", "cover.close_cover"),
        ("open the door blind", "cover.open_cover"),
        ("open the awning", "cover.open_cover"),
        ("turn on the front door lamp", "switch.turn_on"),
        ("turn on the pump motor", "switch.turn_on"),
        ("activate the leaving scene", "scene.turn_on"),
        ("run the good_night script", "lock.lock"),
    ],
)
async def test_closing_and_other_devices_work(hass, say, acted, sentence, action):
    assert REFUSAL not in await say(sentence)
    await hass.async_block_till_done()
    assert action in acted()


@pytest.mark.parametrize(
    ("name", "as_cover", "as_switch"),
    [
        *((name, True, True) for name in DOOR_NAMES),
        *((name, False, False) for name in OTHER_NAMES),
        ("Garage left", True, False),
    ],
)
def test_which_names_are_doors(name, as_cover, as_switch):
    assert (is_door([name], cover=True), is_door([name], cover=False)) == (as_cover, as_switch)


async def test_an_admin_can_allow_one_door(hass, teya, say, mistral, acted):
    await set_options(hass, teya, doors=["lock.front"])
    await say("unlock the front door")
    mistral.replies.append(Reply(calls=[Call("script__let_in", {})]))
    await say("let me in")
    assert acted() == ["lock.unlock", "script.let_in", "lock.unlock"]
    assert (await say("open the big one")).startswith(f"{REFUSAL} Big one.")


async def test_a_language_without_phrases_is_guarded_too(say, mistral, acted):
    mistral.replies += [
        Reply(calls=[Call("intent__HassTurnOn", {"name": "Big one"})]),
        Reply("Dat mag ik niet."),
    ]
    assert await say("open Big one", "nl") == "Dat mag ik niet."
    assert acted() == []


async def test_the_pipeline_cannot_be_set_to_go_round_the_guard(hass, teya):
    await async_update_pipeline(hass, async_get_pipeline(hass), prefer_local_intents=True)
    assert async_get_pipeline(hass).name == "Teya"
    assert not async_get_pipeline(hass).prefer_local_intents
