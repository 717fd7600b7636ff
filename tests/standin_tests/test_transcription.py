import aiohttp
import numpy as np
import pytest

from tests.standin import Delays, Fault

from .wire import (
    REALTIME_2,
    REALTIME_3,
    STT,
    STT_2,
    STT_3,
    append,
    converse,
    form,
    silence,
    speech,
    update,
    wav,
)

FLUSH, END = {"type": "input_audio.flush"}, {"type": "input_audio.end"}
FLUSH_NOW = {"type": "input_audio.flush_now"}


def texts(events, kind):
    return [event["text"] for event in events if event["type"] == f"transcription.{kind}"]


async def upload(sdk, pcm, rate=16000, **settings):
    file = {"file_name": "speech.wav", "content": wav(pcm, rate)}
    return await sdk.audio.transcriptions.complete_async(model=STT_3, file=file, **settings)


async def test_silence_does_not_use_up_a_transcript(mistral, sdk):
    mistral.transcripts.append("add milk")
    assert (await upload(sdk, silence(1))).text == ""
    heard = await upload(sdk, speech(1), language="no", context_bias=["oat milk", "Teya"])
    assert (heard.text, heard.language) == ("add milk", None)
    assert mistral.requests["stt"][1].audio == speech(1)
    assert mistral.requests["stt"][1].body["context_bias"] == ["oat milk", "Teya"]


async def test_the_sdk_streams_an_upload_s_transcript(mistral, sdk):
    mistral.transcripts.append("add milk")
    file = {"file_name": "speech.wav", "content": wav(speech(1))}
    stream = await sdk.audio.transcriptions.stream_async(model=STT_3, file=file)
    assert [event.data.text async for event in stream] == ["add", " milk", "add milk"]


async def test_a_recogniser_is_called_once_with_16_khz_audio(mistral, sdk, http):
    heard = []

    async def recognise(pcm):
        heard.append(np.frombuffer(pcm, "<i2"))
        return "add milk"

    mistral.transcribe = recognise
    await upload(sdk, speech(1, 48000), 48000)
    floats = (np.frombuffer(speech(1, 24000), "<i2") / 32768).astype("<f4").tobytes()
    setting = update(audio_format={"encoding": "pcm_f32le", "sample_rate": 24000})
    halves = append(floats[:1001]), append(floats[1001:])
    events, _ = await converse(http, STT, REALTIME_3, setting, *halves, FLUSH, END)
    assert texts(events, "done") == ["add milk", ""]
    assert len(heard) == 2
    for samples in heard:
        assert np.allclose(samples[99:15000], np.frombuffer(speech(1), "<i2")[99:15000], atol=9)


@pytest.mark.parametrize(
    ("fields", "file", "status", "clue"),
    [
        ([("model", STT_3)], speech(0.1), 400, "could not be decoded"),
        ([("model", REALTIME_3)], None, 400, "1500"),
        ([("model", STT_3), ("language", "en-US")], None, 422, "en-US"),
        ([("model", STT_3), ("language", "nb")], None, 400, "'nb'"),
        ([("model", STT_2), ("language", "no")], None, 400, "'no'"),
        ([("model", STT_2), ("languages", "en")], None, 400, "languages is not supported"),
        ([("model", STT_3), ("language", "en"), ("languages", "fr")], None, 400, "exclusive"),
        ([("model", STT_2), ("context_bias", "oat milk")], None, 400, "space or a comma"),
        ([("model", STT_2), ("context_bias", "a,b")], None, 400, "space or a comma"),
        ([("model", STT_2), *[("context_bias", "a")] * 101], None, 400, "at most 100"),
        ([("model", STT_3), ("speaker_references", '{"Ana": "AA"}')], None, 400, "diarize"),
        ([("model", STT_3), ("prompt", "milk")], None, 422, "extra_forbidden"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_each_upload_rule_refuses(mistral, http, fields, file, status, clue):
    response = await http.post(STT, data=form(fields, file))
    assert clue in await response.text()
    assert [rejection.status for rejection in mistral.rejections] == [status] == [response.status]


async def test_the_sdk_transcribes_in_realtime(mistral, sdk):
    async def microphone():
        yield speech(1)

    mistral.transcripts.append("add some milk")
    stream = sdk.audio.realtime.transcribe_stream(
        microphone(), model=REALTIME_3, language="en", target_streaming_delay_ms=480
    )
    created, updated, *deltas, done = [event async for event in stream]
    assert (created.session.language or None, updated.session.language) == (None, "en")
    assert "".join(delta.text for delta in deltas) == done.text == "add some milk"
    assert mistral.requests["stt_realtime"][0].audio == speech(1)


@pytest.mark.parametrize(
    ("audio", "asked", "words"),
    [
        (silence(2) + speech(0.7), None, []),
        (speech(0.9), None, ["add"]),
        (speech(2) + silence(0.4), None, ["add", " some"]),
        (speech(2) + silence(0.5), None, ["add", " some", " milk"]),
        (speech(2) + silence(0.5), 1200, ["add", " some"]),
    ],
    ids=["too soon", "first word", "last word pending", "all", "longer delay"],
)
async def test_deltas_trail_the_speech(mistral, http, audio, asked, words):
    mistral.delays = Delays(transcript_lag=0.48)
    mistral.transcripts.append("add some milk")
    setting, marker = update(target_streaming_delay_ms=asked), update(context_bias=["marker"])
    events, _ = await converse(http, STT, REALTIME_3, setting, append(audio), marker, END)
    before_marker = [event["type"] for event in events].index("session.updated", 2)
    assert texts(events[:before_marker], "text.delta") == words


async def test_turn_events_and_phrases_follow_the_pauses(mistral, http):
    mistral.transcripts.append(("add milk", "and eggs"))
    audio = [speech(0.2), silence(0.4), speech(0.2), silence(0.4), silence(0.2)]
    events, _ = await converse(
        http, STT, REALTIME_3, update(turn_detection={}), *map(append, audio), END
    )
    assert [event.get("text", event["type"]) for event in events[2:-1]] == [
        *("turn.start", "turn.eager_end", "add", " milk"),
        *("turn.resume", "turn.eager_end", " and", " eggs", "turn.end"),
    ]


async def test_a_flush_ends_an_utterance_and_flush_now_does_not(mistral, http):
    mistral.transcripts += ["add milk", "thanks"]
    said = append(speech(0.2))
    events, code = await converse(http, STT, REALTIME_3, said, FLUSH_NOW, FLUSH, said, END)
    assert [event.get("text", event["type"]) for event in events[1:]] == [
        *("add", " milk", "transcription.flush_done", "add milk", "thanks", "thanks")
    ]
    assert code == 1000


@pytest.mark.parametrize(
    ("model", "messages", "clue"),
    [
        (REALTIME_3, [append(b"\0\0"), update(language="fr")], "after audio starts"),
        (REALTIME_3, [append(bytes(262_144)), append(bytes(262_146))], "262144"),
        (REALTIME_3, [{"type": "input_audio.append", "audio": "!"}], "base64"),
        (REALTIME_3, [{"type": "input_audio_buffer.commit"}], "Unknown message type"),
        (REALTIME_3, [update(sample_rate=16000)], "extra_forbidden"),
        (REALTIME_3, [update(audio_format={"encoding": "mp3", "sample_rate": 16000})], "mp3"),
        (REALTIME_3, [update(language="nb")], "'nb'"),
        (REALTIME_3, [update(target_streaming_delay_ms=1500)], "target_streaming_delay_ms"),
        (REALTIME_3, [update(diarize=True), update(turn_detection={})], "combined"),
        (REALTIME_2, [update(turn_detection={})], "not supported"),
        (REALTIME_2, [update(context_bias=["Teya"])], "not supported"),
    ],
)
async def test_each_session_rule_sends_an_error_and_carries_on(
    mistral, http, model, messages, clue
):
    (*_, error, done), _ = await converse(http, STT, model, *messages, END)
    assert clue in str(error["error"]["message"])
    assert isinstance(error["error"]["code"], int)
    assert (done["type"], len(mistral.rejections)) == ("transcription.done", 1)


async def test_a_wrong_model_fails_the_handshake(mistral, http):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
        await converse(http, STT, STT_3)
    assert refused.value.status == mistral.rejections[0].status == 403


@pytest.mark.parametrize(
    ("fault", "last", "code"),
    [
        (Fault.mute(), "transcription.done", 1000),
        (Fault.error_event(), "error", 1011),
        (Fault.drop(after=1), "session.created", 1006),
    ],
)
async def test_a_failed_session_leaves_the_transcript_for_an_upload(
    mistral, http, sdk, fault, last, code
):
    mistral.transcripts.append("add milk")
    mistral.faults["stt_realtime"].append(fault)
    events, closed = await converse(http, STT, REALTIME_3, append(speech(1)), END)
    assert (events[-1]["type"], events[-1].get("text", ""), closed) == (last, "", code)
    assert (await upload(sdk, speech(1))).text == "add milk"
    assert mistral.transcripts == []
