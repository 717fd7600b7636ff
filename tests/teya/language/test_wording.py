from string import Formatter

import pytest

from custom_components.teya.language.wording import async_get_wording


def placeholders(texts):
    return {
        key: {name for _, name, _, _ in Formatter().parse(text) if name}
        for key, text in texts.items()
    }


@pytest.mark.parametrize("language", ["en", "de", "de-CH", "fr-CA", "es", "ru"])
async def test_each_translation_is_complete(hass, language):
    english, other = await async_get_wording(hass, "en"), await async_get_wording(hass, language)
    assert other.translated
    assert placeholders(other.phrases) == placeholders(english.phrases)
    assert placeholders(other.failures) == {key: set() for key in english.failures}
    assert other.vocabulary.keys() == english.vocabulary.keys()
    # YAML reads an unquoted `no` as False.
    assert all(isinstance(word, str) for words in other.vocabulary.values() for word in words)


async def test_other_languages_fail_in_their_own_words(hass):
    dutch = await async_get_wording(hass, "nl")
    assert not dutch.translated
    assert "ik snap" in dutch.failures["not_caught"]


@pytest.mark.parametrize("language", ["*", "tlh", "en-GB"])
async def test_an_unknown_language_gets_english(hass, language):
    assert (await async_get_wording(hass, language)).language == "en"


@pytest.mark.parametrize("language", ["en", "de", "fr", "es", "ru"])
async def test_each_opening_opens_a_phrase(hass, language):
    wording = await async_get_wording(hass, language)
    parts = {"list": wording.say("shopping_list"), "timer": wording.phrases["plain_timer"]}
    phrases = [
        each.replace("{list}", parts["list"]).replace("{timer}", parts["timer"])
        for each in wording.phrases.values()
    ]
    for opening in wording.openings:
        assert any(phrase.startswith(f"{opening} ") for phrase in phrases), opening
