import pytest

from custom_components.teya.language.wording import async_get_wording
from custom_components.teya.voice.turn_taking import is_aside, is_echo, is_murmur, is_noise
from custom_components.teya.voice.wakes import Wakes


@pytest.mark.parametrize(
    "text", ["", "Mm-hm.", "Uh-huh", "Hmm...", "[coughs]", "(laughs) Mhm", "嗯。"]
)
def test_sounds_that_are_no_words(text):
    assert is_noise(text)


@pytest.mark.parametrize(
    ("language", "text", "murmur"),
    [
        ("en", "Yeah, okay.", True),
        ("en", "I", True),
        ("en", "I see.", True),
        ("en", "Stop.", False),
        ("en", "No.", False),
        ("en", "Okay, that's enough.", False),
        ("de", "Ach so.", True),
        ("de", "Halt.", False),
        ("fr", "D'accord.", True),
        ("es", "Para.", False),
        ("ru", "Угу.", True),
    ],
)
async def test_what_lets_a_reply_go_on(hass, language, text, murmur):
    assert is_murmur(text, await async_get_wording(hass, language)) is murmur


@pytest.mark.parametrize(
    ("text", "echo"),
    [
        ("Added milk to", True),
        ("the shopping lists", True),
        ("And eggs to the list", False),
        ("Stop", False),
    ],
)
def test_its_own_words_are_no_interruption(text, echo):
    assert is_echo(text, "I've added milk to the shopping list.") is echo


def test_words_for_someone_else():
    assert is_aside("Leo, shoes on!", ["Anna", "Leo"])
    assert not is_aside("Leo needs shoes, too.", ["Anna", "Leo"])


class Room:
    gave_way = False

    def give_way(self):
        self.gave_way = True

    def on_wake_elsewhere(self):
        pass


@pytest.mark.parametrize(
    ("clarity", "later", "answering"),
    [(40, 0.2, [False, True]), (20, 0.2, [True, False]), (20, 1.0, [True, True])],
)
def test_which_of_two_rooms_answers(clarity, later, answering):
    first, second = Room(), Room()
    wakes = Wakes({first, second})
    assert wakes.claim(first, 30, 100)
    claimed = wakes.claim(second, clarity, 100 + later)
    assert [not first.gave_way, claimed] == answering
