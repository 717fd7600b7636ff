import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor

from demo.models import FOLDER
from demo.speech import synthesise
from teya_satellite.turn_model import HEARD_SAMPLES, TurnModel, log_mel


def test_its_features_are_whispers():
    speech = np.resize(synthesise("Add milk to the shopping list."), HEARD_SAMPLES)
    whispers = FeatureExtractor()(((speech - speech.mean()) / speech.std()).astype("f4"), padding=0)
    assert np.abs(log_mel(speech) - whispers).max() < 0.01


def test_it_hears_whether_someone_has_finished():
    model = TurnModel()
    model.load(FOLDER)
    whole, half = "Put the peas on the shopping list.", "I would like to add some milk and"
    assert [model.score(np.pad(synthesise(each), 2000)) > 0.5 for each in (whole, half)] == [
        True,
        False,
    ]


def test_a_broken_model_is_a_warning(monkeypatch, tmp_path, caplog):
    (tmp_path / "smart-turn-v3.2-cpu.onnx").write_text("<html>")
    monkeypatch.setenv("TEYA_MODELS_DIR", str(tmp_path))
    model, reports = TurnModel(), []
    model.load()
    model.judge(np.zeros(100, np.int16), reports.append)
    assert (reports, "answers begin later" in caplog.text) == ([], True)
