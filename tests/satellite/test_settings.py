"""Mute, volume, the choice of wake word, and "stop"."""

from dataclasses import replace

import numpy as np
import pytest
from wyoming.audio import AudioChunk, AudioStart
from wyoming.timer import TimerFinished

from demo.models import FAMILY_VOICES
from demo.speech import synthesise
from tests.satellite.test_hearing import RATE, Bench, quiet
from teya_satellite import wake_word
from teya_satellite.link.events import Listen, Settings
from teya_satellite.settings import SettingsFile
from teya_satellite.wake_word import BuiltInWakeWord
from teya_wakeword.detector import BUNDLED_MODELS

USUAL = Settings(["hey_teya"])
MUTED = replace(USUAL, muted=True)


def test_muted_it_sends_nothing_whatever_the_house_asks_and_still_plays():
    bench, speech = Bench(), synthesise("Add milk to the shopping list.")
    bench.wake()
    bench.hear(speech[:8000])
    bench.tell(MUTED)
    bench.sent.clear()
    bench.hear(speech)
    bench.wake()
    bench.tell(Listen())
    bench.hear(speech)
    assert bench.sent == []
    bench.tell(AudioStart(RATE, 2, 1), AudioChunk(RATE, 2, 1, b"\x00\x10" * RATE))
    assert bench.hear(quiet(0.5)).any()
    bench.tell(USUAL)
    bench.hear(quiet(0.1))
    assert "teya-woken" in bench.kinds


def test_half_the_volume_is_a_quarter_of_the_level():
    bench = Bench()
    bench.tell(
        replace(USUAL, volume=50),
        AudioStart(RATE, 2, 1),
        AudioChunk(RATE, 2, 1, b"\x00\x10" * RATE),
    )
    assert bench.hear(quiet(0.5))[-1] == pytest.approx(1024, abs=3)


def test_settings_outlast_a_restart_but_not_a_new_wake_word_option(tmp_path):
    chosen = Settings(["computer"], "high", 40, muted=True)
    file = SettingsFile(tmp_path, ["hey_teya", "computer"])
    file.save(chosen)
    file._writer.shutdown()
    assert SettingsFile(tmp_path, ["hey_teya", "computer"]).load() == chosen
    assert SettingsFile(tmp_path, ["jarvis"]).load() == replace(chosen, wake_words=["jarvis"])


def test_damaged_settings_never_unmute_it(tmp_path):
    assert SettingsFile(tmp_path, ["hey_teya"]).load() == USUAL
    (tmp_path / "settings.json").write_text('{"settings": {"mut')
    assert SettingsFile(tmp_path, ["hey_teya"]).load() == MUTED


def heard_by(listener, text):
    blocks = np.array_split(np.concatenate([quiet(1), synthesise(text), quiet(1.5)]), 150)
    results = [(listener.hear(each), listener.take_doubted_sound()) for each in blocks]
    return [each for result in results for each in result if each]


def test_only_the_chosen_wake_word_wakes_it():
    listener = BuiltInWakeWord([str(BUNDLED_MODELS / "stop.onnx")])
    assert (listener.names, heard_by(listener, "Hey Teya.")) == (["hey_teya", "stop"], [])
    listener.apply(USUAL)
    assert heard_by(listener, "Hey Teya.") == ["hey_teya"]


def test_the_sound_of_a_wake_is_given_up_only_when_in_doubt(monkeypatch):
    monkeypatch.setattr(wake_word, "SURE_SCORE", 1.1)
    name, sound = heard_by(BuiltInWakeWord([]), "Hey Teya.")
    assert (name, synthesise("Hey Teya.").tobytes() in sound) == ("hey_teya", True)


@pytest.mark.parametrize("voice", FAMILY_VOICES)
@pytest.mark.parametrize("settings", [USUAL, MUTED])
def test_stop_ends_a_ring_and_sends_no_sound(voice, settings):
    bench, stop = Bench(), np.concatenate([synthesise("Stop!", voice), quiet(1)])
    bench.tell(settings)
    bench.hear(stop)
    assert bench.sent == []
    bench.tell(TimerFinished("1"))
    bench.hear(synthesise("Is the pasta ready?", voice))
    assert bench.hear(quiet(3)).any()
    bench.hear(stop)
    assert not bench.hear(quiet(5)).any()
    assert (bench.kinds, bench.audio) == ([] if settings.muted else ["teya-dismissed"], b"")
