"""The model cards. They are also where the rules look up what a model accepts."""

import copy

from mistralai.client.models import ModelCapabilities

from .refusals import Json

_VOXTRAL_2_LANGUAGES = "ar de en es fr hi it ja ko nl pt ru zh"
# Known: there are 58, and Norwegian is "no". The rest of the list is a guess.
_VOXTRAL_3_LANGUAGES = (
    f"{_VOXTRAL_2_LANGUAGES} af az be bg bn bs ca cs cy da el et fa fi gl gu he hr hu hy id is ka "
    "kk kn lt lv mk ml mr ms no pa pl ro sk sl sr sv ta te th tr uk vi"
)
_VOXTRAL_2_RETIRES = "2027-04-30T12:00:00Z"


def find(cards: list[Json], model: object, capability: str) -> Json | None:
    return next(
        (card for card in cards if card["id"] == model and card["capabilities"][capability]), None
    )


def is_voxtral_2(card: Json) -> bool:
    return str(card["name"]).endswith(("-2602", "-2603"))


def cards() -> list[Json]:
    return [
        *_family(
            "mistral-small-2603 mistral-small-latest mistral-vibe-cli-fast magistral-small-latest",
            "completion_chat function_calling reasoning vision",
            262144,
            reasoning_efforts=["none", "high"],
        ),
        *_family(
            "mistral-medium-latest mistral-medium-3-5 mistral-medium-2604",
            "completion_chat function_calling reasoning vision",
            262144,
            reasoning_efforts=["none", "high"],
        ),
        *(
            card
            for name, context in (
                ("mistral-large", 262144),
                ("ministral-3b", 131072),
                ("ministral-8b", 262144),
                ("ministral-14b", 262144),
            )
            for card in _family(
                f"{name}-2512 {name}-latest",
                "completion_chat fine_tuning function_calling vision",
                context,
            )
        ),
        *_family(
            "voxtral-small-2507 voxtral-small-latest",
            "audio completion_chat function_calling",
            32768,
        ),
        *_family("mistral-embed-2312 mistral-embed", "embedding", 8192),
        *_family("mistral-ocr-4-1 mistral-ocr-latest", "function_calling ocr vision", 16384),
        *_family(
            "voxtral-mini-2602 voxtral-mini-latest",
            "audio_transcription",
            16384,
            deprecation=_VOXTRAL_2_RETIRES,
            deprecation_replacement_model="voxtral-mini-transcribe-3-0",
            audio_transcription_capabilities=_hearing(
                "offline", _VOXTRAL_2_LANGUAGES, "diarization context_bias"
            ),
        ),
        *_family(
            "voxtral-mini-transcribe-realtime-2602 voxtral-mini-realtime-2602 "
            "voxtral-mini-realtime-latest",
            "audio_transcription_realtime",
            32768,
            deprecation=_VOXTRAL_2_RETIRES,
            deprecation_replacement_model="voxtral-mini-transcribe-realtime-3-0",
            audio_transcription_capabilities=_hearing("realtime", "", ""),
        ),
        # The recorded card really does claim that this speech model calls functions.
        *_family(
            "voxtral-mini-tts-2603 voxtral-mini-tts-latest",
            "audio_speech fine_tuning function_calling",
            4096,
            deprecation=_VOXTRAL_2_RETIRES,
            deprecation_replacement_model="voxtral-mini-tts-3-0",
            audio_speech_capabilities=_speaking(["offline"], steerable=False),
        ),
        *_family(
            "voxtral-mini-transcribe-3-0 voxtral-mini-transcribe-3",
            "audio_transcription",
            16384,
            audio_transcription_capabilities=_hearing(
                "offline", _VOXTRAL_3_LANGUAGES, "diarization context_bias multi_language"
            ),
        ),
        *_family(
            "voxtral-mini-transcribe-realtime-3-0 voxtral-mini-transcribe-realtime-3",
            "audio_transcription_realtime",
            32768,
            audio_transcription_capabilities=_hearing(
                "realtime",
                _VOXTRAL_3_LANGUAGES,
                "diarization context_bias multi_language turn_detection",
            ),
        ),
        *_family(
            "voxtral-mini-tts-3-0 voxtral-mini-tts-3",
            "audio_speech",
            4096,
            audio_speech_capabilities=_speaking(["offline", "realtime"], steerable=True),
        ),
    ]


def _family(ids: str, capabilities: str, context: int, **details: object) -> list[Json]:
    """A card for each id, all named after the first."""
    names = ids.split()
    return [
        {
            "id": name,
            "object": "model",
            "created": 1798848000,
            "owned_by": "mistralai",
            "capabilities": {
                flag: flag in capabilities.split() for flag in ModelCapabilities.model_fields
            },
            "name": names[0],
            "description": f"Official {names[0]} Mistral AI model",
            "max_context_length": context,
            "aliases": [other for other in names if other != name],
            "deprecation": None,
            "deprecation_replacement_model": None,
            "default_model_temperature": 0.3,
            "reasoning_efforts": None,
            "audio_transcription_capabilities": None,
            "audio_speech_capabilities": None,
            "type": "base",
        }
        | copy.deepcopy(details)
        for name in names
    ]


def _hearing(mode: str, languages: str, features: str) -> Json:
    realtime = mode == "realtime"
    delays = [{"min": 80, "max": 1200}, {"min": 2400, "max": 2400}]
    return {
        "modes": [mode],
        "languages": sorted(languages.split()),
        "timestamp_granularities": [] if realtime else ["segment", "word"],
        "streaming_delays_ms": delays if realtime else [],
    } | {
        feature: feature in features.split()
        for feature in ("diarization", "context_bias", "turn_detection", "multi_language")
    }


def _speaking(modes: list[str], *, steerable: bool) -> Json:
    return {
        "modes": modes,
        "instruction": False,
        "expressiveness": steerable,
        "phoneme_hints": steerable,
        "response_formats": ["pcm", "wav", "mp3", "flac", "opus"],
    }
