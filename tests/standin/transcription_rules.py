"""The settings that a transcription model refuses, in batch or realtime."""

import re

from . import models, refusals
from .refusals import Json

_MAX_BIAS_TERMS = 100
_MAX_SPEAKER_REFERENCES = 8
_CARD_FLAGS = {
    "context_bias": "context_bias",
    "diarize": "diarization",
    "languages": "multi_language",
}


def check(settings: Json, card: Json) -> None:
    able = card["audio_transcription_capabilities"]
    for setting, flag in _CARD_FLAGS.items():
        if settings.get(setting) and not able[flag]:
            raise refusals.invalid_args(f"{setting} is not supported by this model")
    _check_languages(settings, able["languages"])
    _check_bias(settings.get("context_bias") or [], card)

    if references := settings.get("speaker_references"):
        if models.is_voxtral_2(card) or not settings.get("diarize"):
            raise refusals.invalid_args("speaker_references needs Voxtral 3 and diarize")
        if len(references) > _MAX_SPEAKER_REFERENCES:
            raise refusals.invalid_args(f"At most {_MAX_SPEAKER_REFERENCES} speaker references")
    if settings.get("turn_detection") is not None:
        if not able["turn_detection"]:
            raise refusals.invalid_args("turn_detection is not supported by this model")
        if settings.get("diarize"):
            raise refusals.invalid_args("turn_detection cannot be combined with diarize")
    delay = settings.get("target_streaming_delay_ms")
    ranges = able["streaming_delays_ms"]
    if delay is not None and not any(r["min"] <= int(delay) <= r["max"] for r in ranges):
        raise refusals.invalid_args(f"target_streaming_delay_ms must be within {ranges}")


def _check_languages(settings: Json, supported: list[str]) -> None:
    codes = settings.get("languages") or []
    if (language := settings.get("language")) is not None:
        if not re.fullmatch(r"\w{2}", language):
            message = r"String should match pattern '^\w{2}$'"
            raise refusals.unprocessable(
                "string_pattern_mismatch", ["body", "language"], message, language
            )
        if codes:
            raise refusals.invalid_args("language and languages are exclusive")
        codes = [language]
    for code in codes:
        if code not in supported:
            raise refusals.invalid_args(f"Unsupported language '{code}', expected {supported}")


def _check_bias(terms: list[str], card: Json) -> None:
    if len(terms) > _MAX_BIAS_TERMS:
        raise refusals.invalid_args(f"context_bias takes at most {_MAX_BIAS_TERMS} terms")
    for term in terms:
        if not term.strip():
            raise refusals.invalid_args("A context_bias term is empty")
        if models.is_voxtral_2(card) and re.search(r"[,\s]", term):
            raise refusals.invalid_args(f"context_bias term '{term}' has a space or a comma")
