"""The preset voices: 30 that both generations speak, then 36 for Voxtral 3 alone."""

import uuid

from .refusals import Json

_OLD = [
    (
        "en",
        "paul",
        "en_us",
        "male",
        "neutral happy sad frustrated excited confident cheerful angry",
    ),
    ("gb", "oliver", "en_gb", "male", "neutral sad excited curious confident cheerful angry"),
    (
        "gb",
        "jane",
        "en_gb",
        "female",
        "neutral sarcasm confused shameful sad jealousy frustrated curious confident",
    ),
    ("fr", "marie", "fr_fr", "female", "neutral sad happy excited curious angry"),
]
_DOCUMENTED = {478: "en_us", 592: "fr_fr", 483: "es_es", 481: "de_de", 3132: "ru_ru"}
# These are numbered from 9001, so that nobody takes one for a real id.
_INVENTED = (
    "en_us en_us en_gb en_gb fr_fr fr_ca es_es es_mx de_de ru_ru it_it it_it pt_br pt_pt nl_nl "
    "pl_pl sv_se da_dk fi_fi no_no cs_cz tr_tr uk_ua ar_sa hi_in hi_in ja_jp ko_kr zh_cn el_gr"
)
_NEW = _DOCUMENTED | dict(enumerate(_INVENTED.split(), start=9001))

VOXTRAL_3_LANGUAGES = {locale.partition("_")[0] for locale in _NEW.values()}


def presets() -> list[Json]:
    old = [
        _voice(f"{prefix}_{name}_{mood}", f"{name} - {mood}".title(), locale, gender, "ivc", [mood])
        for prefix, name, locale, gender, moods in _OLD
        for mood in moods.split()
    ]
    new = [
        _voice(f"voice_{n}", f"Voice {n}", locale, "male" if n % 2 else "female", "pvc", [])
        for n, locale in _NEW.items()
    ]
    return old + new


def _voice(slug: str, name: str, locale: str, gender: str, kind: str, tags: list[str]) -> Json:
    return {
        "name": name,
        "id": str(uuid.uuid5(uuid.NAMESPACE_OID, slug)),
        "created_at": "2026-03-20T12:00:00Z",
        "user_id": None,
        "type": "preset",
        "slug": slug,
        "languages": [locale],
        "gender": gender,
        "age": 30,
        "tags": tags,
        "color": None,
        "description": None,
        "retention_notice": 30,
        "trimmed_seconds": None,
        "kind": kind,
    }
