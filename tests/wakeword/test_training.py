import numpy as np
import pytest
from scipy.special import expit

from tests.wakeword.speech import say
from teya_wakeword.features import EMBEDDING_SIZE, WINDOW_STEPS, FeatureStream, open_session
from teya_wakeword.training.acoustics import play_in_room
from teya_wakeword.training.calibration import LOWEST_CUTOFF, find_cutoff
from teya_wakeword.training.embedding import ClipEmbedder
from teya_wakeword.training.network import Network
from teya_wakeword.training.script import Script

STEPS_PER_HOUR = 45_000


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_training_sees_the_windows_that_the_detector_sees():
    pcm = say("hey teya, what is on the calendar tomorrow")
    rows = ClipEmbedder()(pcm)
    windows = [rows[at : at + WINDOW_STEPS] for at in range(len(rows) - WINDOW_STEPS + 1)]
    np.testing.assert_allclose(windows, FeatureStream().push(pcm), atol=1e-3)


def test_the_exported_model_averages_its_networks_on_raw_embeddings(rng):
    raw = rng.normal(3, 10, (WINDOW_STEPS, EMBEDDING_SIZE)).astype(np.float32)
    mean, deviation = rng.uniform(5, 15, (2, EMBEDDING_SIZE)).astype(np.float32)
    networks = [Network.random(8, rng) for _ in range(3)]
    expected = expit(np.mean([each.scan((raw - mean) / deviation) for each in networks]))

    model = Network.average(networks)
    model.absorb_scaling(mean, deviation)
    [score] = open_session(model.to_onnx()).run(None, {"embeddings": raw[None]})
    assert score.item() == pytest.approx(expected, abs=1e-5)


def test_calibration_allows_one_false_wake_in_two_hours():
    log_odds = np.full(5 * STEPS_PER_HOUR, -10, np.float32)
    log_odds[100:104] = 9
    log_odds[[5000, 9000, 20_000]] = 8, 7, 6
    assert find_cutoff(log_odds) == 7
    assert find_cutoff(log_odds[:STEPS_PER_HOUR]) == 9


@pytest.mark.parametrize("steps", [0, 1000])
def test_easy_or_no_recordings_do_not_make_a_model_eager(steps):
    assert find_cutoff(np.full(steps, -10, np.float32)) == LOWEST_CUTOFF


def test_the_phrase_is_never_taught_as_a_miss(rng):
    # "Good night" is in the everyday sentences, and "knight" only looks different.
    script = Script("good knight", rejects=["good knife"])
    alikes = {script.sound_alike(rng).text for _ in range(300)}
    everyday = {script.everyday(rng).text for _ in range(1500)}
    requests = {script.sound_alike(rng).request for _ in range(1500)}
    assert {"good", "knight", "good knife"} <= alikes
    assert [text for text in alikes | everyday | requests if "good night" in text] == []


def test_a_room_keeps_a_sound_in_its_place(rng):
    click = np.zeros(16_000, np.float32)
    click[8000] = 1
    peaks = [np.abs(play_in_room(click, [], rng)).argmax() for _ in range(20)]
    assert all(8000 <= peak < 8600 for peak in peaks)
