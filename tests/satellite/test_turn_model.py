import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor

from demo.models import FOLDER
from demo.speech import synthesise
from teya_satellite.turn_model import HEARD_SAMPLES, TurnModel, log_mel


def test_its_features_are_whispers():
    speech = np.resize(synthesise("Add milk to the shopping list."), HEARD_SAMPLES)
    whispers = FeatureExtractor()(((speech - speech.mean()) / speech.std()).astype("f4"), padding=0)
    assert np.abs(log_mel(speech) - whispers).max() < 0.01


def test_a_whole_sentence_sounds_more_finished_than_half_of_it(monkeypatch):
    monkeypatch.setenv("TEYA_MODELS_DIR", str(FOLDER))
    model, speech = TurnModel(), synthesise("Put the peas on the shopping list.")
    model.load()
    assert (
        model.score(np.pad(speech, 2000))
        > 0.5
        > model.score(np.pad(speech[: len(speech) // 2], 2000))
    )


def test_a_broken_model_is_a_warning(monkeypatch, tmp_path, caplog):
    (tmp_path / "smart-turn-v3.2-cpu.onnx").write_text("<html>")
    monkeypatch.setenv("TEYA_MODELS_DIR", str(tmp_path))
    model, reports = TurnModel(), []
    model.load()
    model.judge(np.zeros(100, np.int16), reports.append)
    assert (reports, "answers begin later" in caplog.text) == ([], True)
