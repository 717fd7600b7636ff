import base64
import io

import aiohttp
import numpy as np
import pytest
import soundfile
from mistralai.extra.exceptions import RealtimeSpeechException

from .wire import SAY, TTS, TTS_2, TTS_3, converse, update

RAMP = np.linspace(-0.5, 0.5, 12000, dtype=np.float32)
END = {"type": "input_text.end"}


@pytest.fixture
def spoken(mistral):
    texts = []

    async def synthesize(text):
        texts.append(text)
        return RAMP

    mistral.synthesize = synthesize
    return texts


async def streamed(sdk, response_format):
    stream = await sdk.audio.speech.complete_async(
        **SAY, stream=True, response_format=response_format
    )
    *deltas, done = [event async for event in stream]
    assert done.event == "speech.audio.done"
    return [base64.b64decode(delta.data.audio_data) for delta in deltas]


async def writing(*pieces):
    for piece in pieces:
        yield piece


async def test_pcm_is_float32_and_deltas_split_samples(sdk, spoken):
    pieces = await streamed(sdk, "pcm")
    assert len(pieces[0]) % 4
    assert np.array_equal(np.frombuffer(b"".join(pieces), "<f4"), RAMP)


async def test_streamed_wav_is_16_bit(sdk, spoken):
    file = soundfile.SoundFile(io.BytesIO(b"".join(await streamed(sdk, "wav"))))
    assert (file.samplerate, file.subtype) == (24000, "PCM_16")
    assert np.allclose(file.read(), RAMP, atol=1e-4)


@pytest.mark.parametrize(
    ("asked", "container"), [(None, "MP3"), ("wav", "WAV"), ("flac", "FLAC"), ("opus", "OGG")]
)
async def test_a_plain_reply_is_a_file_in_base64(sdk, asked, container):
    reply = await sdk.audio.speech.complete_async(**SAY, response_format=asked)
    info = soundfile.info(io.BytesIO(base64.b64decode(reply.audio_data)))
    assert info.format == container
    assert info.duration == pytest.approx(0.06 * len(SAY["input"]), abs=0.1)


@pytest.mark.parametrize("model", [TTS_2, TTS_3])
async def test_old_voices_work_with_both_generations_by_id_or_slug(mistral, http, model):
    for key in ("id", "slug"):
        request = SAY | {"model": model, "voice_id": mistral.voices[0][key]}
        assert "audio_data" in await (await http.post(TTS, json=request)).json()


@pytest.mark.parametrize(
    ("change", "status", "clue"),
    [
        ({"voice_id": None}, 400, "must be provided"),
        ({"voice_id": "nova"}, 404, "1902"),
        ({"model": TTS_2}, 400, "3051"),
        ({"model": "voxtral-mini-tts-latest"}, 400, "3051"),
        ({"model": "voxtral-mini-tts-realtime-3-0"}, 400, "1500"),
        ({"speed": 1.2}, 422, "extra_forbidden"),
        ({"response_format": "aac"}, 422, "response_format"),
        ({"input": " "}, 400, "empty"),
        ({"language": "en-US"}, 400, "en-US"),
        ({"expressiveness": 0.5}, 400, "expressiveness"),
    ],
)
async def test_each_rule_refuses(mistral, http, change, status, clue):
    response = await http.post(TTS, json=SAY | change)
    assert clue in await response.text()
    assert [rejection.status for rejection in mistral.rejections] == [status] == [response.status]


async def test_moderation_refuses_a_valid_request(mistral, http):
    mistral.moderated.append("dinner")
    response = await http.post(TTS, json=SAY)
    assert (response.status, (await response.json())["type"]) == (403, "guardrail_violation")
    assert mistral.rejections == []


async def test_the_sdk_streams_text_in_and_hears_it_by_the_sentence(mistral, sdk, spoken):
    text = writing("It is 3.", "5 degrees. Take", " a coat")
    stream = sdk.audio.realtime_speech.speak_stream(text, TTS_3, voice_id="voice_478")
    _, updated, *deltas, done = [event async for event in stream]
    assert (updated.session.voice, done.type) == ("voice_478", "speech.audio.done")
    assert spoken == ["It is 3.5 degrees.", "Take a coat"]
    assert b"".join(base64.b64decode(delta.audio_data) for delta in deltas) == RAMP.tobytes() * 2
    assert mistral.requests["tts_realtime"][0].body["input"] == "It is 3.5 degrees. Take a coat"


async def test_each_flush_ends_with_done_and_keeps_the_socket(http):
    flush = {"type": "input_text.flush", "text": "Hi"}
    events, _ = await converse(http, TTS, TTS_3, update(voice="voice_478"), flush, flush, END)
    kinds = [event["type"].rpartition(".")[2] for event in events[2:]]
    assert kinds == ["delta", "done", "delta", "done", "done"]


async def test_a_bad_voice_closes_the_socket_only_once_text_arrives(mistral, sdk):
    async with await sdk.audio.realtime_speech.connect(TTS_3, voice_id="nova") as connection:
        events = connection.events()
        await anext(events)
        assert (await anext(events)).type == "session.updated"
        await connection.send_text("Hello")
        with pytest.raises(RealtimeSpeechException) as closed:
            await anext(events)
    assert (closed.value.code, mistral.rejections[0].status) == (1008, 404)


async def test_the_socket_s_key_is_voice_not_voice_id(http):
    events, _ = await converse(http, TTS, TTS_3, update(voice_id="voice_478"), END)
    assert events[1]["error"]["message"]["detail"][0]["type"] == "extra_forbidden"


async def test_voxtral_2_has_no_socket(http):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await converse(http, TTS, TTS_2)
