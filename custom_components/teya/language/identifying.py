"""Which of the household's languages a request is in."""

from copy import copy
from functools import cache

from homeassistant.core import HomeAssistant
from py3langid.langid import MODEL_FILE, LanguageIdentifier

from .matching import words

# Between English and one more, this finds 94 to 100% of the other's everyday sentences and takes
# one English sentence in 900 for it. Measured on OHF's in six languages, and CLINC150's.
_SURE = 0.75
# "Croissants" answers an English question.
_WORDS_TO_CHANGE_MID_QUESTION = 4


async def async_identify(
    hass: HomeAssistant, text: str, languages: list[str], *, answering: bool = False
) -> str:
    """The first language is the one in use, and stays unless the text is clearly another's."""
    by_code = {_code(each): each for each in reversed(languages)}
    if len(by_code) == 1 or (answering and len(words(text)) < _WORDS_TO_CHANGE_MID_QUESTION):
        return languages[0]
    code = await hass.async_add_executor_job(_identify, text, frozenset(by_code))
    return by_code.get(code, languages[0])


def _code(language: str) -> str:
    base = language.partition("-")[0].lower()
    return "no" if base == "nb" else base


def _identify(text: str, codes: frozenset[str]) -> str:
    if not codes <= {*_model().labels}:
        return ""  # The one that it does not know would be taken for another.
    code, likelihood = _among(codes).classify(text)
    return str(code) if likelihood > _SURE else ""


@cache
def _among(codes: frozenset[str]) -> LanguageIdentifier:
    identifier = copy(_model())
    identifier.set_languages(codes)
    return identifier


@cache
def _model() -> LanguageIdentifier:
    """It takes 100 MB, so a household with one language never loads it."""
    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
