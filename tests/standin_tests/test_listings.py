import pytest
from mistralai.client.models import BaseModelCard, VoiceResponse

from .wire import SAY, TTS, TTS_3


async def test_cards_parse_and_each_alias_has_its_own(mistral, sdk):
    cards = {card.id: card for card in (await sdk.models.list_async()).data}
    for card in mistral.models:
        BaseModelCard.model_validate(card, extra="forbid")
    assert all(cards[alias].name == card.name for card in cards.values() for alias in card.aliases)
    latest = cards["voxtral-mini-tts-latest"]
    assert (latest.deprecation.year, latest.deprecation_replacement_model) == (2027, TTS_3)
    assert (
        len(cards["voxtral-mini-transcribe-3-0"].audio_transcription_capabilities.languages) == 58
    )


async def test_a_model_without_a_card_is_refused(mistral, http):
    mistral.models = [card for card in mistral.models if card["name"] != TTS_3]
    assert (await (await http.post(TTS, json=SAY)).json())["code"] == "1500"


async def test_voices_come_in_pages_however_many_are_asked_for(mistral, sdk):
    assert len((await sdk.audio.voices.search_async()).result.data) == 10
    pages = [await sdk.audio.voices.search_async(page_size=1000)]
    # The SDK's own next() gives up on any page that is shorter than was asked for.
    while token := pages[-1].result.next_page_token:
        pages.append(await sdk.audio.voices.search_async(page_size=1000, page_token=token))
    assert [len(page.result.data) for page in pages] == [25, 25, 16]
    assert len({voice.id for page in pages for voice in page.result.data}) == 66
    assert all(voice.keys() == VoiceResponse.model_fields.keys() for voice in mistral.voices)


async def test_voices_can_be_filtered(sdk):
    page = await sdk.audio.voices.search_async(language=["de", "ru"], kind="pvc")
    assert [voice.slug for voice in page.result.data] == ["voice_481", "voice_3132"]


@pytest.mark.parametrize(
    ("query", "status"),
    [("limit=5", 422), ("page_size=0", 422), ("page_size=x", 422), ("page_token=x", 400)],
)
async def test_bad_paging_is_refused(http, query, status):
    assert (await http.get(f"/v2/audio/voices?{query}")).status == status
