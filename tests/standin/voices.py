"""The preset voices: 30 that both generations speak, then 36 for Voxtral 3 alone."""

import uuid

from .refusals import Json

_OLD = {
    ("en_paul", "en_us"): "neutral happy sad frustrated excited confident cheerful angry",
    ("gb_oliver", "en_gb"): "neutral sad excited curious confident cheerful angry",
    ("gb_jane", "en_gb"): (
        "neutral sarcasm confused shameful sad jealousy frustrated curious confident"
    ),
    ("fr_marie", "fr_fr"): "neutral sad happy excited curious angry",
}
_NEW = {
    "en_gb": {1787: "Mary", 1786: "Sky", 1788: "David", 590: "Harriet", 591: "Fred"}
    | {3149: "Hugo", 3147: "Howard"},
    "en_us": {478: "Sheila", 447: "Margaret", 485: "Rob", 3150: "James"},
    "fr": {592: "Marie", 3137: "Manon", 589: "Lea", 3141: "Camille"},
    "ar": {479: "Maryam"},
    "ca": {3143: "Jordi"},
    "de": {481: "Heidi"},
    "es": {483: "Elena"},
    "hi": {3139: "Ananya", 3153: "Himanshu"},
    "hu": {3146: "Olivia"},
    "it": {482: "Lorenzo"},
    "ja": {3133: "Haruto"},
    "ko": {3136: "Sung", 3135: "Jin"},
    "nl": {3145: "Lotte"},
    "no": {3134: "Lars"},
    "pl": {3154: "Leon"},
    "pt": {480: "Gabriela"},
    "ro": {3155: "Irina"},
    "ru": {3132: "Tatiana"},
    "tr": {3138: "Oran"},
    "uk": {3140: "Taras"},
    "vi": {3144: "Huong"},
    "zh": {3142: "Mei"},
}
_MEN = "Paul Oliver David Fred Hugo Howard Rob James Jordi Himanshu Lorenzo Haruto Lars Leon Taras"

VOXTRAL_3_LANGUAGES = {locale.partition("_")[0] for locale in _NEW}


def presets() -> list[Json]:
    old = [
        _voice(f"{speaker}_{mood}", f"{speaker[3:]} - {mood}".title(), locale, "ivc", [mood])
        for (speaker, locale), moods in _OLD.items()
        for mood in moods.split()
    ]
    new = [
        _voice(f"voice_{number}", name, locale, "pvc", [])
        for locale, names in _NEW.items()
        for number, name in names.items()
    ]
    return old + new


def _voice(slug: str, name: str, locale: str, kind: str, tags: list[str]) -> Json:
    return {
        "name": name,
        "id": str(uuid.uuid5(uuid.NAMESPACE_OID, slug)),
        "created_at": "2026-03-20T12:00:00Z",
        "user_id": None,
        "type": "preset",
        "slug": slug,
        "languages": [locale],
        "gender": "male" if name.split()[0] in _MEN.split() else "female",
        "age": 30,
        "tags": tags,
        "color": None,
        "description": None,
        "retention_notice": 30,
        "trimmed_seconds": None,
        "kind": kind,
    }
