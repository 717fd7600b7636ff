"""The models and voices that an account has, and which of them Teya uses."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Self

from mistralai.client.models import BaseModelCard, ModelCapabilities, VoiceResponse
from mistralai.client.types import UNSET, OptionalNullable

from .chat import ChatModel
from .client import Client

DEFAULT_CHAT_MODEL = "mistral-small-latest"

# Voxtral 2's cards name no languages.
VOXTRAL_2_LANGUAGES = [
    "ar", "de", "en", "es", "fr", "hi", "it", "ja", "ko", "nl", "pt", "ru", "zh",
]  # fmt: skip
_PAGE_SIZE = 50
_MAX_PAGES = 100


@dataclass(frozen=True)
class Voice:
    id: str
    slug: str | None
    name: str
    locales: list[str]
    """As Home Assistant writes them: `de`, `en-GB`."""

    @property
    def languages(self) -> set[str]:
        return {locale.partition("-")[0] for locale in self.locales}


@dataclass(frozen=True)
class Transcriber:
    id: str
    languages: list[str]
    """Those that may be given as a hint."""
    takes_names: bool = False
    """Whether it can be biased towards some words."""


@dataclass(frozen=True)
class Catalog:
    """The defaults serve until the first listing has arrived."""

    chat_models: dict[str, bool] = field(default_factory=dict)
    """Whether each can reason."""
    batch: Transcriber = field(default=Transcriber("voxtral-mini-latest", VOXTRAL_2_LANGUAGES))
    realtime: Transcriber | None = None
    speech_model: str | None = None
    voices: list[Voice] = field(default_factory=list)
    """Only those that the speech model accepts."""

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> Self:
        return cls(
            chat_models=saved["chat_models"],
            batch=Transcriber(**saved["batch"]),
            realtime=saved["realtime"] and Transcriber(**saved["realtime"]),
            speech_model=saved["speech_model"],
            voices=[Voice(**voice) for voice in saved["voices"]],
        )

    def chat_model(self, wanted: str | None = None) -> ChatModel:
        """A model that has been retired gives way to the default."""
        candidates = (wanted, DEFAULT_CHAT_MODEL, *self.chat_models)
        listed = next((name for name in candidates if name and name in self.chat_models), None)
        if listed is None:
            return ChatModel(wanted or DEFAULT_CHAT_MODEL, can_reason=False)
        return ChatModel(listed, self.chat_models[listed])

    def voices_for(self, language: str, country: str | None, chosen: dict[str, str]) -> list[Voice]:
        """The voice chosen for the language first, then those with the nearest accent."""
        base, _, region = language.partition("-")
        local = f"{base}-{region or country}"
        return sorted(
            (voice for voice in self.voices if base in voice.languages),
            key=lambda voice: (voice.id != chosen.get(base), local not in voice.locales),
        )


async def fetch_catalog(client: Client) -> Catalog:
    voices = asyncio.create_task(_fetch_voices(client))
    try:
        listing = await client.call(client.sdk.models.list_async, paid=False)
        return _choose(
            [card for card in listing.data or [] if hasattr(card, "capabilities")],  # type: ignore[misc]
            await voices,
        )
    finally:
        voices.cancel()
        await asyncio.gather(voices, return_exceptions=True)


def _choose(cards: list[BaseModelCard], voices: list[VoiceResponse]) -> Catalog:
    batch = _newest(cards, lambda can: can.audio_transcription)
    realtime = _newest(cards, lambda can: can.audio_transcription_realtime)
    speech = _newest(cards, lambda can: can.audio_speech)
    return Catalog(
        chat_models={
            card.id: _can_stop_reasoning(card)
            for card in sorted(cards, key=lambda card: card.id)
            if card.capabilities.completion_chat and card.capabilities.function_calling
        },
        batch=_transcriber(batch, VOXTRAL_2_LANGUAGES) if batch else Catalog.batch,
        realtime=_transcriber(realtime, []) if realtime else None,
        speech_model=speech.id if speech else None,
        voices=[
            Voice(
                voice.id,
                voice.slug or None,
                voice.name,
                [_locale(code) for code in voice.languages or []],
            )
            for voice in sorted(voices, key=_default_first)
            # Voxtral 3 takes every voice. Voxtral 2 refuses the professionally cloned ones.
            if speech and (voice.kind != "pvc" or _version(speech.id) >= (3, 0))
        ],
    )


async def _fetch_voices(client: Client) -> list[VoiceResponse]:
    voices: list[VoiceResponse] = []
    token: OptionalNullable[str] = UNSET
    for _ in range(_MAX_PAGES):
        search = partial(
            client.sdk.audio.voices.search_async, page_size=_PAGE_SIZE, page_token=token
        )
        if (page := await client.call(search, paid=False)) is None:
            break
        voices += page.result.data
        if not (token := page.result.next_page_token):
            break
    return voices


def _newest(
    cards: list[BaseModelCard], able: Callable[[ModelCapabilities], bool | None]
) -> BaseModelCard | None:
    """By version, and never by alias: `-latest` still meant Voxtral 2 after 3 was out."""
    return max(
        (card for card in cards if able(card.capabilities)),
        key=lambda card: (not card.deprecation, _version(card.id), card.id),
        default=None,
    )


def _version(model_id: str) -> tuple[int, int]:
    """Ids end in a version (`-3-0`) from Voxtral 3 on, and in a date (`-2603`) before."""
    if numbered := re.search(r"-(\d{1,2})-(\d{1,2})$", model_id):
        return int(numbered[1]), int(numbered[2])
    dated = re.search(r"-(\d{4})$", model_id)
    return (2, int(dated[1])) if dated else (0, 0)


def _can_stop_reasoning(card: BaseModelCard) -> bool:
    return bool(card.capabilities.reasoning) and "none" in (card.reasoning_efforts or ["none"])


def _transcriber(card: BaseModelCard, unless_stated: list[str]) -> Transcriber:
    abilities = card.audio_transcription_capabilities
    if not abilities:  # Voxtral 2's batch model takes both, and its realtime one neither.
        return Transcriber(card.id, unless_stated, takes_names=bool(unless_stated))
    return Transcriber(card.id, abilities.languages or [], bool(abilities.context_bias))


def _default_first(voice: VoiceResponse) -> tuple[bool, bool, bool]:
    """Presets before someone's cloned voice, new before old, and calm before acted moods."""
    described = f"{voice.name} {voice.slug or ''}".lower()
    return voice.type != "preset", voice.kind != "pvc", "neutral" not in described


def _locale(code: str) -> str:
    language, _, region = code.replace("_", "-").partition("-")
    return f"{language.lower()}-{region.upper()}" if region else language.lower()
