"""Walking a family through recording their wake word, near and far."""

import re
import time
from itertools import count
from pathlib import Path

import numpy as np
import soundfile
import soxr

from .features import SAMPLE_RATE, Floats

_PLACES = {"near": "an arm's length from the microphone", "far": "across the room"}
_MANNERS = ("as you normally would", "quickly", "softly", "as if calling someone", "facing away")
_TAKE_SECONDS, _TALK_SECONDS = 3, 30
# So that the click of the key is not in the recording.
_AFTER_KEY_SECONDS = 0.2
_ABOVE_THE_ROOM, _SILENCE, _CLIPPED = 3, 0.002, 0.99


def record_family(phrase: str, folder: Path, device: int | str | None) -> None:
    """Adds to what the folder already holds."""
    while name := "_".join(re.findall(r"\w+", input("Whose turn is it? (Nothing, to finish) "))):
        for place, where in _PLACES.items():
            print(f"Stand {where}. Someone else can press the keys.")
            for manner in _MANNERS:
                take = _good_take(f'say "{phrase}" {manner}', _TAKE_SECONDS, device)
                _save(take, folder / "positives", f"{name}-{place}")
        # Without it, a model could learn to wake for this voice whatever it says.
        about = f'talk about your day for {_TALK_SECONDS} seconds, without saying "{phrase}"'
        _save(_good_take(about, _TALK_SECONDS, device), folder / "negatives", name)


def _good_take(task: str, seconds: int, device: int | str | None) -> Floats:
    while True:
        input(f"Press Enter, then {task}. ")
        time.sleep(_AFTER_KEY_SECONDS)
        take = _record(seconds, device)
        levels = [each.std() for each in np.array_split(take, seconds * 10)]
        if max(levels) < max(_SILENCE, _ABOVE_THE_ROOM * min(levels)):
            print("I heard no voice. Check the microphone, or speak up.")
        elif np.mean(np.abs(take) > _CLIPPED) > 0.002:
            print("That was too loud for the microphone. Step back a little.")
        else:
            return take


def _record(seconds: int, device: int | str | None) -> Floats:
    import sounddevice  # Loads PortAudio, which the other commands do not need.

    try:
        rate = int(sounddevice.query_devices(device, "input")["default_samplerate"])
        sound = sounddevice.rec(seconds * rate, rate, 1, "float32", device=device, blocking=True)
    except sounddevice.PortAudioError as error:
        raise OSError(
            f"The microphone failed: {error}. `python -m sounddevice` lists them"
        ) from None
    take: Floats = soxr.resample(sound[:, 0], rate, SAMPLE_RATE)
    return take


def _save(take: Floats, folder: Path, name: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    names = (folder / f"{name}-{number}.wav" for number in count(1))
    soundfile.write(
        next(each for each in names if not each.exists()), take.clip(-1, 1), SAMPLE_RATE
    )
