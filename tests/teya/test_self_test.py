import pytest
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError, Unauthorized

from tests.standin import KEY, Call, Fault, Reply


async def self_test(hass, **call):
    return await hass.services.async_call("teya", "self_test", blocking=True, **call)


@pytest.fixture
def working(mistral):
    mistral.replies += [Reply("Hello."), Reply(calls=[Call("set_timer", {"seconds": 300})])]
    mistral.transcripts += ["Add milk to the shopping list."] * 2


@pytest.mark.usefixtures("teya", "working")
async def test_tries_each_part_and_changes_nothing(hass, mistral):
    report = await self_test(hass, return_response=True)
    assert report["ok"], report
    assert len(report["checks"]) == 6
    assert all(mistral.requests[each] for each in ("chat", "stt", "stt_realtime", "tts"))
    assert hass.states.get("timer_list.teya_timers").state == "0"
    assert KEY not in str(report)


@pytest.mark.usefixtures("teya", "working")
@pytest.mark.parametrize(
    ("endpoint", "fault", "failing"),
    [
        ("stt_realtime", Fault.mute(), {"realtime_transcription"}),
        ("stt", Fault.server_error(), {"batch_transcription"}),
        ("tts", Fault.moderation(), {"speech"}),
        ("chat", Fault.no_billing(), {"chat", "tool_call"}),
        ("voices", Fault.server_error(), {"models_and_voices"}),
    ],
)
async def test_names_the_part_that_fails(hass, mistral, endpoint, fault, failing):
    mistral.faults[endpoint].append(fault.lasting())
    report = await self_test(hass, return_response=True)
    assert not report["ok"]
    assert {name for name, check in report["checks"].items() if not check["ok"]} == failing


@pytest.mark.usefixtures("teya")
async def test_reports_in_a_notification_when_no_response_is_wanted(hass):
    await self_test(hass)
    message = hass.data["persistent_notification"]["teya_self_test"]["message"]
    assert "chat: passed" in message
    assert "tool_call: **failed**" in message


@pytest.mark.usefixtures("keyless_teya")
async def test_needs_a_key_and_an_admin(hass, hass_read_only_user):
    with pytest.raises(ServiceValidationError):
        await self_test(hass)
    with pytest.raises(Unauthorized):
        await self_test(hass, context=Context(user_id=hass_read_only_user.id))
