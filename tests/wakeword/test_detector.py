import subprocess
import sys

import numpy as np
import pytest

from tests.shared_data import DATA, needs_data
from tests.wakeword.speech import HEY_TEYA, say, silence, wakes
from teya_wakeword import features
from teya_wakeword.detector import Detector
from teya_wakeword.features import MEL_MODEL, SAMPLE_RATE
from teya_wakeword.recordings import find_recordings, read_recordings, to_pcm


@pytest.fixture
def detector():
    return Detector(HEY_TEYA)


@pytest.mark.parametrize("spelling", ["hey teya", "hey te'ya"])
@pytest.mark.parametrize("voice", ["en-us", "en-gb+f3"])
def test_wakes_once_for_either_pronunciation(detector, spelling, voice):
    assert len(wakes(detector, silence(1), say(spelling, voice), silence(3))) == 1


def test_wakes_for_most_voices_it_was_not_trained_on(detector):
    variants = ["Alicia", "Andrea", "belinda", "david", "max", "Michael", "paul", "robert"]
    heard = [
        len(wakes(detector, silence(0.5), say(spelling, f"{accent}+{variant}"), silence(1.5)))
        for spelling in ("hey teya", "hey te'ya")
        for accent in ("en-us", "en-gb")
        for variant in variants
    ]
    assert heard.count(1) >= 0.7 * len(heard)


@pytest.mark.parametrize("request_text", ["", "add milk to the shopping list"])
def test_wakes_as_the_phrase_ends_whatever_follows(detector, request_text):
    phrase = say("hey teya")
    rest = say(request_text) if request_text else silence(0)
    [woke] = wakes(detector, silence(1), phrase, rest, silence(2))
    assert woke == pytest.approx(1 + len(phrase) / SAMPLE_RATE, abs=0.25)


def test_wakes_again_for_a_repeated_phrase(detector):
    phrase = say("hey teya")
    assert len(wakes(detector, phrase, silence(1), phrase, silence(1))) == 2


def test_chunk_size_does_not_change_the_score():
    pcm = np.concatenate([silence(0.5), say("hey teya"), silence(0.5)])
    scores = set()
    for size in (7, 160, 512, 5000, len(pcm)):
        detector = Detector(HEY_TEYA)
        results = [detector.process(pcm[at : at + size]) for at in range(0, len(pcm), size)]
        [score] = [result for result in results if result is not None]
        scores.add(score)
    assert len(scores) == 1
    assert 0.5 <= scores.pop() <= 1


def test_an_empty_chunk_is_no_wake(detector):
    assert detector.process(silence(0)) is None


@pytest.mark.parametrize(
    "text", ["hey", "teya", "hey there", "hey Tom", "hey Siri", "they take the stairs every day"]
)
@pytest.mark.parametrize("voice", ["en-us", "en-gb"])
def test_sleeps_through_other_words(detector, text, voice):
    assert wakes(detector, silence(1), say(text, voice), silence(1)) == []


@pytest.mark.parametrize("level", [0, 1, 30, 8000])
def test_silence_and_noise_are_far_from_waking_it(level):
    noise = np.random.default_rng(0).uniform(-level, level, 3 * SAMPLE_RATE).astype(np.int16)
    assert wakes(Detector(HEY_TEYA, threshold=0.05), noise, silence(2)) == []


def test_reset_forgets_a_phrase_in_progress(detector):
    start, rest = np.array_split(say("hey teya"), 2)
    assert len(wakes(detector, start, rest, silence(2))) == 1
    assert wakes(detector, start) == []
    detector.reset()
    assert wakes(detector, rest, silence(2)) == []


def test_listens_at_once_after_a_reset(detector):
    for _ in range(2):
        assert len(wakes(detector, say("hey teya"), silence(0.25))) == 1
        detector.reset()


@needs_data
def test_sleeps_through_real_speech_and_washing_up(detector):
    files = find_recordings(DATA / "audio/librispeech-speakers")[::5]
    files += find_recordings(DATA / "audio/kitchen-noise")
    assert wakes(detector, *(to_pcm(sound) for _, sound in read_recordings(files))) == []


def test_names_what_is_wrong_with_a_model(tmp_path):
    model = tmp_path / "word.onnx"
    with pytest.raises(FileNotFoundError, match="no wake word model"):
        Detector(model)
    for content in (b"", b"not a model"):
        model.write_bytes(content)
        with pytest.raises(ValueError, match="not an ONNX model"):
            Detector(model)
    with pytest.raises(ValueError, match="not a wake word model"):
        Detector(MEL_MODEL)


def test_refuses_an_impossible_threshold():
    with pytest.raises(ValueError, match="between 0 and 1"):
        Detector(HEY_TEYA, threshold=50)


@pytest.mark.parametrize("samples", [np.zeros(160, np.float32), np.zeros((160, 2), np.int16)])
def test_refuses_audio_in_another_format(detector, samples):
    with pytest.raises(ValueError, match="mono int16"):
        detector.process(samples)


def test_a_satellite_loads_none_of_the_trainer():
    code = "import sys, teya_wakeword.detector; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"livekit", "piper", "scipy", "tqdm"} & set(loaded)


def test_the_stream_gives_what_the_model_as_shipped_does():
    mel, noise = features.MelSpectrogram(), np.random.default_rng(0).normal(0, 999, (30, 1632))
    frames = np.concatenate([mel(step.astype(np.int16)) for step in noise])
    embed = features.Embedder(mel)
    *_, streamed = (embed(step) for step in np.split(frames, 30))
    shipped = features.open_session(features.EMBEDDING_MODEL)
    [whole] = shipped.run(None, {"input_1": frames[None, -76:, :, None]})
    np.testing.assert_allclose(streamed.ravel(), whole.ravel(), atol=1e-3)
