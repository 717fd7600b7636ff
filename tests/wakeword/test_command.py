import json
import subprocess
import sys

import numpy as np
import pytest
import soundfile
import soxr
from tqdm import tqdm

from tests.wakeword.speech import HEY_TEYA, say, silence, wakes
from teya_wakeword import session
from teya_wakeword.__main__ import main
from teya_wakeword.detector import Detector
from teya_wakeword.features import SAMPLE_RATE
from teya_wakeword.training import calibration, recipe, voices


def write(path, *parts):
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, np.concatenate(parts), SAMPLE_RATE)


@pytest.fixture
def evaluate(tmp_path):
    """Arguments for three positives, one of them wrong, and 18 s with two wake words in it."""
    phrase = say("hey teya")
    write(tmp_path / "yes/plain.flac", phrase)
    write(tmp_path / "yes/anna/wrong.wav", say("good morning"))
    stereo = np.column_stack([soxr.resample(phrase, SAMPLE_RATE, 44100)] * 2)
    soundfile.write(tmp_path / "yes/STEREO.WAV", stereo, 44100)
    (tmp_path / "yes/notes.txt").write_text("not audio")
    (tmp_path / "yes/._plain.flac").write_text("not audio either")
    nine_seconds = np.concatenate([phrase, silence(9)])[: 9 * SAMPLE_RATE]
    write(tmp_path / "no/talk.wav", nine_seconds, nine_seconds)
    return ["evaluate", str(HEY_TEYA), f"--positives={tmp_path}/yes", f"--negatives={tmp_path}/no"]


def test_evaluate_counts_hits_and_false_wakes(evaluate, capsys):
    main([*evaluate, "--json"])
    result = json.loads(capsys.readouterr().out)
    assert result["recall"] == pytest.approx(2 / 3)
    assert result["false_wakes_per_hour"] == pytest.approx(400)

    main(evaluate)
    assert capsys.readouterr().out.splitlines() == [
        "recall: 0.667 (2 of 3)",
        "false_wakes_per_hour: 400.00 (2 in 0.01 h)",
    ]


def test_an_unreadable_file_is_named_and_left_out(evaluate, tmp_path, capsys):
    (tmp_path / "no/broken.wav").write_text("not audio")
    (tmp_path / "yes/empty.m4a").touch()
    main([*evaluate, "--json"])
    result, errors = capsys.readouterr()
    assert ("broken.wav" in errors, "empty.m4a" in errors) == (True, True)
    assert json.loads(result)["positives"] == 3
    (tmp_path / "no/talk.wav").unlink()
    with pytest.raises(SystemExit, match="No negative recording could be read"):
        main(evaluate)


def test_the_formats_that_phones_record(evaluate, tmp_path, capsys):
    for name in ("memo.M4A", "Küche: 1.mp3", "note.opus"):
        convert = [
            "ffmpeg",
            "-v",
            "error",
            "-i",
            tmp_path / "yes/STEREO.WAV",
            "-af",
            "apad=pad_dur=0.2",
        ]
        subprocess.run([*convert, tmp_path / "yes" / name], check=True)
    main([*evaluate, "--json"])
    assert json.loads(capsys.readouterr().out)["detected"] == 5


def test_record_keeps_good_takes_and_asks_again_for_others(monkeypatch, tmp_path, capsys):
    phrase = np.pad(say("hey teya"), SAMPLE_RATE).astype(np.float32) / 32768
    takes, names = [phrase * 0, phrase * 50], ["../Anna", "Anna", ""]
    monkeypatch.setattr(session, "_AFTER_KEY_SECONDS", 0)
    monkeypatch.setattr(session, "_record", lambda *_: takes.pop() if takes else phrase)
    monkeypatch.setattr("builtins.input", lambda asked: names.pop(0) if "Whose" in asked else "")
    main(["record", "hey teya", f"--out={tmp_path}"])
    kept = [each.relative_to(tmp_path).as_posix() for each in tmp_path.rglob("*.wav")]
    assert len(kept) == 22
    assert {"positives/Anna-far-10.wav", "negatives/Anna-2.wav"} <= {*kept}
    said = capsys.readouterr().out
    assert all(each in said for each in ("too loud", "no voice", "teya-wakeword train 'hey teya'"))


def test_evaluate_names_a_folder_without_audio(evaluate, tmp_path):
    with pytest.raises(SystemExit, match="more is not a folder"):
        main([*evaluate, f"--negatives={tmp_path}/more"])
    (tmp_path / "more").mkdir()
    with pytest.raises(SystemExit, match="more holds no audio files"):
        main([*evaluate, f"--negatives={tmp_path}/more"])


@pytest.fixture
def small_recipe(monkeypatch):
    # Its monitor thread would outlive the test.
    monkeypatch.setattr(tqdm, "monitor_interval", 0)
    monkeypatch.setattr(voices, "PIPER_VOICES", ())
    monkeypatch.setattr(recipe, "READINGS", 40)
    monkeypatch.setattr(recipe, "STEPS", 150)
    monkeypatch.setattr(calibration, "BLIND_CUTOFF", 1)  # So short a fit never gets as sure.


def test_train_makes_a_model_for_its_own_phrase(small_recipe, tmp_path):
    write(tmp_path / "talk/one.wav", say("the kettle has boiled, would you like some tea"))
    for number in range(3):  # A child, who says it another way.
        write(tmp_path / f"leo/{number}.wav", silence(1), say("burble donkey"), silence(1))
    folders = [f"--negatives={tmp_path}/talk", f"--positives={tmp_path}/leo"]
    main(["train", "purple monkey", f"--out={tmp_path}/new", *folders])

    report = (tmp_path / "new/purple_monkey_report.html").read_text()
    assert ("unknown" in report, 'points=""' in report) == (False, False)
    assert (tmp_path / "new/purple_monkey.tflite").read_bytes()[4:8] == b"TFL3"

    detector = Detector(tmp_path / "new/purple_monkey.onnx")
    for text, expected in [
        ("purple monkey", 1),
        ("burble donkey", 1),
        ("hey teya", 0),
        ("is the post here yet", 0),
    ]:
        assert len(wakes(detector, silence(1), say(text), silence(1))) == expected, text


def test_train_follows_its_seed_and_warns_without_negatives(
    small_recipe, monkeypatch, tmp_path, capsys
):
    monkeypatch.setattr(recipe, "READINGS", 2)
    monkeypatch.setattr(recipe, "STEPS", 12)
    models = []
    for seed in (1, 1, 2):
        main(["train", "computer", f"--out={tmp_path}", f"--seed={seed}"])
        models.append((tmp_path / "computer.onnx").read_bytes())
    assert models[0] == models[1] != models[2]
    assert {"--negatives", "--positives"} <= {*capsys.readouterr().err.split()}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([" "], "plain words"),
        (["up/down"], "plain words"),
        (["привет тея"], "--say"),
        (["oh"], "too short"),
        (["hey teya", "--say", "..."], "cannot be pronounced"),
        (["hey teya", "--reject", "hay taya"], "sounds the same"),
    ],
)
def test_train_explains_words_it_cannot_use(small_recipe, tmp_path, arguments, message):
    with pytest.raises(SystemExit, match=message):
        main(["train", *arguments, f"--out={tmp_path}"])


def test_train_says_how_to_get_its_extra(monkeypatch, tmp_path):
    for name in [name for name in sys.modules if name.startswith("teya_wakeword.training")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "tqdm", None)
    with pytest.raises(SystemExit, match=r"needs tqdm.*\[train\]"):
        main(["train", "hey teya", f"--out={tmp_path}"])
