"""Fetching the demo's speech models: Whisper to hear, Piper voices to speak, and CAM++."""

import os
import shutil
import sys
from pathlib import Path

FOLDER = Path(os.environ.get("TEYA_MODELS_DIR") or Path(__file__).parents[1] / ".models").absolute()
WHISPER = FOLDER / "whisper-base"
PIPER = FOLDER / "piper"

TEYA_VOICE = "en_US-ljspeech-medium"
FAMILY_VOICES = ("en_US-john-medium", "en_GB-cori-high")

_WHISPER_REVISION = "e37978b90ca9030d5170a5c07aadb050351a65bb"
_PIPER_REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"


def fetch() -> None:
    voices = [
        f"{voice}{suffix}"
        for voice in (TEYA_VOICE, *FAMILY_VOICES)
        for suffix in (".onnx.json", ".onnx")
        if not (PIPER / f"{voice}{suffix}").exists()
    ]
    if not voices and WHISPER.exists():
        return
    print(f"Fetching speech models (about 500 MB) into {FOLDER}", file=sys.stderr)
    # Imported late, because every script comes through here and seldom has anything to fetch.
    from huggingface_hub import hf_hub_download, snapshot_download

    from teya_satellite.voice_model import VoiceModel

    from .whisper_conversion import convert

    PIPER.mkdir(parents=True, exist_ok=True)
    for file in voices:
        locale, name, quality = file.partition(".")[0].split("-")
        path = f"{locale[:2]}/{locale}/{name}/{quality}/{file}"
        fetched = hf_hub_download("rhasspy/piper-voices", path, revision=_PIPER_REVISION)
        shutil.copyfile(fetched, PIPER / "partial").replace(PIPER / file)
    try:
        fetched = hf_hub_download(
            VoiceModel.REPOSITORY, VoiceModel.FILE, revision=VoiceModel.REVISION
        )
        shutil.copyfile(fetched, FOLDER / "partial.onnx").replace(FOLDER / VoiceModel.FILE)
    except OSError:
        print(
            "The speaker model could not be fetched, so the demo knows no voices", file=sys.stderr
        )
    if not WHISPER.exists():
        wanted = ["model.safetensors", "config.json", "generation_config.json", "tokenizer.json"]
        fetched = snapshot_download(
            "openai/whisper-base", revision=_WHISPER_REVISION, allow_patterns=wanted
        )
        convert(Path(fetched), FOLDER / "partial")
        (FOLDER / "partial").rename(WHISPER)


if __name__ == "__main__":
    fetch()
