"""What hassfest and HACS check on GitHub, as far as it can be checked without them."""

import json
import re
from importlib.metadata import version
from pathlib import Path

from packaging.requirements import Requirement

from custom_components import teya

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
    assert found(r'_step\(\s*"(\w+)"') == config["step"].keys()
    assert found(r'DOMAIN,\s*translation_key="(\w+)"') == TEXTS["exceptions"].keys()
    for step in (*config["step"].values(), *TEXTS["options"]["step"].values()):
        assert step["data"].keys() == step["data_description"].keys()
