import numpy as np
import pytest
from pyopen_wakeword import OpenWakeWord
from scipy.special import expit

from tests.wakeword.speech import say
from teya_wakeword.features import EMBEDDING_SIZE, WINDOW_STEPS, FeatureStream, open_session
from teya_wakeword.training.acoustics import play_in_room
from teya_wakeword.training.calibration import BLIND_CUTOFF, Scores
from teya_wakeword.training.embedding import ClipEmbedder
from teya_wakeword.training.network import Network
from teya_wakeword.training.script import Script
from teya_wakeword.training.tflite_file import to_tflite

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
    both_steps = (np.vstack([raw[:1], raw]) - mean) / deviation
    expected = expit(np.mean([each.scan(both_steps) for each in networks]))

    model = Network.average([each.steadied() for each in networks])
    model.absorb_scaling(mean, deviation)
    [score] = open_session(model.to_onnx()).run(None, {"embeddings": raw[None]})
    assert score.item() == pytest.approx(expected, abs=1e-5)


def scores_of(peaks, hours):
    windows = np.full(int(hours * STEPS_PER_HOUR), -10, np.float32)
    windows[20 : 20 + 20 * len(peaks) : 20] = peaks
    windows[21 : 21 + 20 * len(peaks) : 20] = peaks - 0.1  # One wake spans several windows.
    return Scores.of(windows, np.zeros(0), np.zeros(0))


def test_calibration_finds_a_rate_too_low_to_count():
    # 200 peaks an hour, of which a tenth pass each further unit: 0.2 an hour pass 3.
    peaks = -np.log10(np.arange(0.5, 400) / 400)
    assert scores_of(peaks, 2).cutoff(0.2) == pytest.approx(3, abs=0.1)
    assert scores_of(peaks, 2).cutoff(2) == pytest.approx(2, abs=0.1)


def test_few_or_no_recordings_do_not_make_a_model_eager():
    assert scores_of(np.linspace(-9, -8, 50), 0.1).cutoff(0.2) == BLIND_CUTOFF
    assert scores_of(np.zeros(0), 0).cutoff(0.2) == BLIND_CUTOFF


def test_the_tflite_file_scores_as_the_onnx_one_does(rng, tmp_path):
    network = Network.random(8, rng)
    network.hidden_bias += rng.normal(size=8)
    (tmp_path / "word.tflite").write_bytes(to_tflite(network))
    peer = OpenWakeWord.from_model(tmp_path / "word.tflite")
    window = rng.standard_normal((1, WINDOW_STEPS, EMBEDDING_SIZE), np.float32)
    [expected] = open_session(network.to_onnx()).run(None, {"embeddings": window})
    assert [*peer.process_streaming(window[None])] == pytest.approx([expected.item()], abs=1e-5)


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
