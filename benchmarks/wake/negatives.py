"""Speech and household sound without a wake word. A quarter of the speakers is held out.

`python -m benchmarks.wake.negatives DIR` links the rest into DIR, for training.
"""

import sys
from pathlib import Path

from teya_wakeword.recordings import find_recordings

from ..recordings import AUDIO


def _sets(held_out: bool) -> dict[str, list[Path]]:
    readers = find_recordings(AUDIO / "librispeech-many")
    people = sorted(each for each in (AUDIO / "speechocean-family").iterdir() if each.is_dir())
    sounds = find_recordings(AUDIO / "esc10-household")
    return {
        "librispeech": [each for n, each in enumerate(readers) if (n % 4 == 0) == held_out],
        "speechocean": [
            each
            for n, person in enumerate(people)
            if (n % 4 == 0) == held_out
            for each in find_recordings(person)
        ],
        "esc10": [each for each in sounds if each.name.startswith("3-") == held_out],
    }


def held_out(wake_word: str) -> list[Path]:
    """With people saying other wake words."""
    keywords = [each for each in ("alexa", "smart-mirror") if each != wake_word.replace(" ", "-")]
    more = [
        "librispeech-speakers",
        "kitchen-noise",
        *(f"picovoice-keywords/{each}" for each in keywords),
    ]
    groups = [*_sets(True).values(), *(find_recordings(AUDIO / each) for each in more)]
    return [each for group in groups for each in group]


def link_for_training(folder: Path) -> list[Path]:
    sets = _sets(False)
    for name, files in sets.items():
        (folder / name).mkdir(parents=True)
        for file in files:
            (folder / name / file.name).symlink_to(file.absolute())
    return [folder / name for name in sets]


if __name__ == "__main__":
    link_for_training(Path(sys.argv[1]))
