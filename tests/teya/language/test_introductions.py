import pytest

from custom_components.teya.agent.answering import answer_to
from custom_components.teya.family.feature import Call, Question
from custom_components.teya.language.wording import load_wording
from tests.teya.language.understanding import meaning_in

NAMES = {"name": [], "area": [], "member": [], "person": ["Anna", "Marc"]}
MEANINGS = [
    ("learn_voice", {}),
    ("forget_voice", {}),
    ("introduce", {"who": "Anna", "not_who": "Marc"}),
    ("introduce", {"not_who": "Marc"}),
    ("name_speaker", {}),
]
SAID = {
    "en": "Learn my voice|Forget my voice|I'm Anna, not Marc|I'm not Marc|Who am I?|It's me, Anna",
    "de": "Lerne meine Stimme|Vergiss meine Stimme|Ich bin Anna, nicht Marc"
    "|Ich bin nicht Marc|Wer bin ich?|Hier ist Anna",
    "fr": "Apprends ma voix|Oublie ma voix|Je suis Anna, pas Marc"
    "|Je ne suis pas Marc|Qui suis-je ?|C'est Anna",
    "es": "Aprende mi voz|Olvida mi voz|Soy Anna, no Marc|No soy Marc|¿Quién soy?|Soy Anna",
    "ru": "Запомни мой голос|Забудь мой голос|Я Anna, а не Marc|Я не Marc|Кто я?|Это Anna",
}


@pytest.mark.parametrize("language", SAID)
def test_each_language_has_the_sentences_about_voices(language):
    *sentences, answer = SAID[language].split("|")
    assert [meaning_in(language, NAMES, each) for each in sentences] == [
        [each] for each in MEANINGS
    ]
    asked = Question(on_name=Call("answer_who", {}))
    assert answer_to(asked, answer, load_wording(language, None)) == [
        Call("answer_who", {"who": "anna"})
    ]
