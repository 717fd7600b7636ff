import pytest

from custom_components.teya.link.events import VOICE_HANGOVER_SECONDS
from custom_components.teya.voice.turn_taking import TurnTaking


@pytest.mark.parametrize(
    ("after_wake_word", "quiet_from", "ends_at"),
    [(True, 2.0, 2.7), (True, 0.1, 6.0), (True, 0.4, 2.4), (False, 0.2, 0.9), (True, 24.9, 25.0)],
    ids=["a request", "the wake word's tail", "a tail or a word", "a quick answer", "the limit"],
)
def test_when_a_turn_ends(after_wake_word, quiet_from, ends_at):
    taking = TurnTaking(after_wake_word)
    taking.voice_started()
    taking.voice_stopped(quiet_from + VOICE_HANGOVER_SECONDS)
    assert taking.ends_at == pytest.approx(ends_at)


def test_speech_that_resumes_keeps_the_turn_open():
    taking = TurnTaking(after_wake_word=True)
    taking.voice_started()
    taking.voice_stopped(2)
    taking.voice_started()
    assert taking.ends_at == 25
