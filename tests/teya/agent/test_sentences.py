import json

import pytest

from custom_components.teya.agent.sentences import match
from custom_components.teya.language.wording import async_get_wording
from tests.shared_data import DATA, needs_data

UNITS = {"hours": 3600, "minutes": 60, "seconds": 1}


@needs_data
@pytest.mark.parametrize("language", ["en", "de", "fr", "es", "ru"])
async def test_home_assistants_timer_sentences_give_the_right_length(hass, language):
    wording = await async_get_wording(hass, language)
    lines = (DATA / "text" / "ohf-intents" / f"{language}.jsonl").read_text().splitlines()
    expected, understood = {}, {}
    for case in map(json.loads, lines):
        slots = case.get("slots") or {}
        if case["intent"] != "HassStartTimer" or "conversation_command" in slots:
            continue
        for sentence in case["sentences"]:
            expected[sentence] = sum(int(slots.get(unit, 0)) * size for unit, size in UNITS.items())
            if found := match(sentence, wording, {"name": [], "area": [], "member": []}):
                understood[sentence] = found.calls[0].arguments["seconds"]
    assert understood == {sentence: expected[sentence] for sentence in understood}
    assert len(understood) > 0.9 * len(expected)
