import asyncio
import wave
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.components import stt

from custom_components import teya as integration
from tests.standin import Fault

pytestmark = pytest.mark.usefixtures("teya")

with wave.open(str(Path(integration.__file__).with_name("self_test.wav"))) as recording:
    SPEECH = recording.readframes(recording.getnframes())


async def transcribe(hass, chunks=None, language="en"):
    async def stream():
        for chunk in chunks or (SPEECH[at : at + 640] for at in range(0, len(SPEECH), 640)):
            yield chunk
            await asyncio.sleep(0)

    entity = stt.async_get_speech_to_text_entity(hass, "stt.teya_transcription")
    metadata = stt.SpeechMetadata(language, "wav", "pcm", 16, 16000, 1)
    assert entity.check_metadata(metadata)
    return await entity.internal_async_process_audio_stream(metadata, stream())


@pytest.mark.parametrize(("language", "hint"), [("en", "en"), ("nb", "no")])
async def test_streams_all_audio_to_voxtral_3(hass, mistral, language, hint):
    mistral.transcripts.append("add milk")
    assert (await transcribe(hass, language=language)).text == "add milk"
    [session] = mistral.requests["stt_realtime"]
    assert session.audio == SPEECH
    assert (session.body["model"], session.body["language"]) == (
        "voxtral-mini-transcribe-realtime-3-0",
        hint,
    )
    assert mistral.requests["stt"] == []


async def test_one_huge_chunk_is_sent_in_pieces(hass, mistral):
    mistral.transcripts.append("add milk")
    assert (await transcribe(hass, [SPEECH * 8])).text == "add milk"
    assert mistral.requests["stt"] == []


@pytest.mark.parametrize(
    "fault",
    [
        Fault.server_error(),
        Fault.tier_not_allowed(),
        Fault.hang(),
        Fault.stall(after=1),
        Fault.drop(after=2),
        Fault.error_event(),
        Fault.mute(),
    ],
)
async def test_falls_back_to_batch_with_all_the_audio(hass, mistral, caplog, fault):
    mistral.faults["stt_realtime"].append(fault)
    mistral.transcripts.append("add milk")
    with patch("custom_components.teya.mistral.transcription.FINAL_TEXT_SECONDS", 0.3):
        assert (await transcribe(hass)).text == "add milk"
    assert [request.audio for request in mistral.requests["stt"]] == [SPEECH]


async def test_reports_when_both_fail(hass, mistral):
    for endpoint in ("stt", "stt_realtime"):
        mistral.faults[endpoint].append(Fault.server_error().lasting())
    assert (await transcribe(hass)).result is stt.SpeechResultState.ERROR


async def test_refuses_audio_past_the_limit(hass, mistral):
    result = await transcribe(hass, [bytes(32000 * 121)])
    assert result.result is stt.SpeechResultState.ERROR
    assert mistral.requests["stt"] == []


async def test_the_households_names_bias_both_kinds_of_transcription(hass, family, mistral):
    await family.add(name="Siobhán O'Neill", nicknames=["Shiv"])
    mistral.faults["stt_realtime"].append(Fault.server_error())
    mistral.transcripts += ["hello"] * 2
    await transcribe(hass)
    await transcribe(hass)
    expected = [
        "Anna",
        "mama",
        "Marc",
        "papa",
        "Leo",
        "Siobhán",
        "O'Neill",
        "Shiv",
        "Shopping",
        "list",
    ]
    assert mistral.requests["stt"][-1].body["context_bias"] == expected
    assert mistral.requests["stt_realtime"][-1].body["context_bias"] == expected
