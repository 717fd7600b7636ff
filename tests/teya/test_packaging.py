"""What hassfest and HACS check on GitHub, as far as it can be checked without them."""

import json
import re
from importlib.metadata import version
from pathlib import Path

from homeassistant.helpers import selector
from homeassistant.util.yaml import load_yaml_dict
from packaging.requirements import Requirement

from custom_components import teya
from custom_components.teya.agent.features import TOOLS

FOLDER = Path(teya.__file__).parent
MANIFEST = json.loads((FOLDER / "manifest.json").read_bytes())
TEXTS = json.loads((FOLDER / "translations" / "en.json").read_bytes())
SOURCE = "".join(file.read_text() for file in FOLDER.rglob("*.py"))


def found(pattern):
    names = set(re.findall(pattern, SOURCE))
    assert names
    return names


def test_the_manifest_is_complete_and_in_order():
    assert list(MANIFEST) == ["domain", "name", *sorted(MANIFEST.keys() - {"domain", "name"})]
    assert {"codeowners", "documentation", "issue_tracker", "iot_class"} <= MANIFEST.keys()
    assert MANIFEST["version"] == version("teya")
    assert (FOLDER / "brand" / "icon.png").exists()


def test_the_requirements_are_what_is_tested_and_pin_nothing_exactly():
    for requirement in map(Requirement, MANIFEST["requirements"]):
        assert version(requirement.name) in requirement.specifier
        assert "==" not in str(requirement.specifier)


def test_every_message_has_a_text():
    config = TEXTS["config"]
    assert found(r'FormError\("(\w+)"') | found(r'Problem\.\w+: "(\w+)"') <= config["error"].keys()
    assert found(r'(?:t_step|e_step)\(\s*"(\w+)"') | {"furnish"} == config["step"].keys()
    assert found(r'DOMAIN,\s*translation_key="(\w+)"') == TEXTS["exceptions"].keys()
    member = TEXTS["config_subentries"]["member"]
    assert (
        found(r'"(not_an?_\w+|\w+_taken)"') - {"not_a_satellite", "not_an_amount"}
        <= member["error"].keys()
    )
    for step in (
        *config["step"].values(),
        *member["step"].values(),
        *TEXTS["options"]["step"].values(),
    ):
        assert step["data"].keys() == step["data_description"].keys()


def test_each_tool_is_an_action_with_selectors_texts_and_an_icon():
    actions = load_yaml_dict(FOLDER / "services.yaml")
    icons = json.loads((FOLDER / "icons.json").read_bytes())["services"]
    tools = {tool.action_name: tool for _, tool in TOOLS.values() if tool.action_name}
    assert (
        {*tools, "self_test", "learn_voice", "forget_voice", "export_data", "import_data"}
        | {"list_memories", "dream", "dream_log", "reverse_dream"}
        == actions.keys()
        == TEXTS["services"].keys()
        == icons.keys()
    )
    for name, tool in tools.items():
        fields = (actions[name] or {}).get("fields", {})
        assert {*map(str, tool.schema.schema), *["device_id"] * tool.in_room} == fields.keys()
        assert fields.keys() == TEXTS["services"][name].get("fields", {}).keys()
        for field in fields.values():
            selector.validate_selector(field["selector"])


def test_every_phrase_and_word_list_in_the_source_exists():
    english = FOLDER / "language" / "en"
    spoken = load_yaml_dict(english / "phrases.yaml")
    assert found(r"""\.say\(\s*["'](\w+)["']""") <= spoken["phrases"].keys()
    assert found(r'failures\["(\w+)"') <= spoken["failures"].keys()
    assert found(r'vocabulary\["(\w+)"') <= load_yaml_dict(english / "words.yaml").keys()
    unused = {name for name in spoken["phrases"] if not re.search(f"[\"']{name}[\"']", SOURCE)}
    assert unused == {"new_calendar", "new_shopping_list"}  # Named after their options
