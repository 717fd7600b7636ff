"""Everything that Teya can do: the family's features, and undoing them."""

from ..family import FEATURES as FAMILY_FEATURES
from ..mistral.chat import ToolSpec
from . import later, undoing

FEATURES = (*FAMILY_FEATURES, later.FEATURE, undoing.FEATURE)
TOOLS = {tool.name: (feature, tool) for feature in FEATURES for tool in feature.tools}
MEANINGS = {name: means for feature in FEATURES for name, means in feature.sentences.items()}
SPECS = [
    ToolSpec.from_schema(tool.name, tool.description, tool.schema)
    for _, tool in TOOLS.values()
    if tool.offered
]
