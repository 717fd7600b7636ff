"""Trying each part of Mistral that Teya needs, with the owner's key and no effect on the home."""

import asyncio
import time
import wave
from collections.abc import AsyncIterator, Awaitable
from dataclasses import dataclass
from pathlib import Path

from homeassistant.components import conversation
from homeassistant.helpers import llm

from .account import Account
from .agent.features import SPECS
from .mistral import speech, transcription
from .mistral.chat import ToolCall, stream_chat
from .mistral.client import Client
from .mistral.errors import MistralError
from .mistral.messages import to_messages

# "Add milk to the shopping list", so that transcription is tried even when speech fails.
_RECORDING = Path(__file__).with_name("self_test.wav")
_CHECK_SECONDS = 20


@dataclass(frozen=True)
class Check:
    ok: bool
    seconds: float
    detail: str


class _WrongAnswerError(Exception):
    """Mistral answered, but not usefully."""


async def async_self_test(account: Account, client: Client) -> dict[str, Check]:
    pcm = await account.hass.async_add_executor_job(_read_recording)
    return {
        "models_and_voices": await _timed(_catalog(account)),
        "chat": await _timed(_chat(account, client)),
        "tool_call": await _timed(_tool_call(account, client)),
        "realtime_transcription": await _timed(_realtime(account, client, pcm)),
        "batch_transcription": await _timed(_batch(account, client, pcm)),
        "speech": await _timed(_speech(account, client)),
    }


async def _timed(check: Awaitable[str]) -> Check:
    started = time.monotonic()
    try:
        async with asyncio.timeout(_CHECK_SECONDS):
            ok, detail = True, await check
    except (MistralError, _WrongAnswerError, TimeoutError) as error:
        ok, detail = False, str(error) or "timed out"
    return Check(ok, round(time.monotonic() - started, 2), detail)


async def _catalog(account: Account) -> str:
    await account.async_refresh()
    if not account.last_update_success:
        raise _WrongAnswerError(str(account.last_exception))
    return f"{len(account.data.chat_models)} chat models, {len(account.data.voices)} voices"


async def _ask(
    account: Account, client: Client, log: list[conversation.Content], *, tools: bool
) -> tuple[str, list[ToolCall]]:
    specs = SPECS if tools else []
    messages = to_messages("You are a voice assistant.", log, {spec.name for spec in specs})
    text, calls = "", []
    async for part in stream_chat(client, account.chat_model(), messages, specs):
        if isinstance(part, str):
            text += part
        else:
            calls = part
    return text, calls


async def _chat(account: Account, client: Client) -> str:
    text, _ = await _ask(account, client, [conversation.UserContent("Say hello.")], tools=False)
    if not text.strip():
        raise _WrongAnswerError("the reply was empty")
    return account.chat_model().id


async def _tool_call(account: Account, client: Client) -> str:
    """Both halves: the model's call, and Mistral accepting its result. No timer is set."""
    log: list[conversation.Content] = [conversation.UserContent("Set a timer for five minutes.")]
    _, calls = await _ask(account, client, log, tools=True)
    if (
        not calls
        or calls[0].name != "set_timer"
        or str((calls[0].arguments or {}).get("seconds")) != "300"
    ):
        raise _WrongAnswerError("the model did not call set_timer with 300 seconds")
    call = llm.ToolInput(calls[0].name, calls[0].arguments or {}, calls[0].id)
    result = llm.ToolResult({"result": "Timer set for 5 minutes."})
    log += [
        conversation.AssistantContent("", tool_calls=[call]),
        conversation.ToolResultContent("", call.id, call.tool_name, result),
    ]
    await _ask(account, client, log, tools=True)
    return account.chat_model().id


async def _realtime(account: Account, client: Client, pcm: bytes) -> str:
    if not (model := account.data.realtime):
        raise _WrongAnswerError("the account lists no realtime model")

    async def audio() -> AsyncIterator[bytes]:
        yield pcm

    return _heard(model.id, await transcription.transcribe_realtime(client, model, "en", audio()))


async def _batch(account: Account, client: Client, pcm: bytes) -> str:
    model = account.data.batch
    return _heard(model.id, await transcription.transcribe_batch(client, model, "en", pcm))


def _heard(model: str, text: str) -> str:
    if "milk" not in text.lower():
        raise _WrongAnswerError(f"{model} heard {text!r} for 'Add milk to the shopping list'")
    return model


async def _speech(account: Account, client: Client) -> str:
    catalog = account.data
    if not catalog.speech_model or not catalog.voices:
        raise _WrongAnswerError("the account lists no speech model or no voice")
    [voice, *_] = catalog.voices_for("en", None, {}) or catalog.voices
    chunks = speech.speak(client, catalog.speech_model, voice.id, "Hello, I am Teya.")
    if not any(b"".join([chunk async for chunk in chunks])):
        raise _WrongAnswerError("the speech was silent")
    return f"{catalog.speech_model}, {voice.name}"


def _read_recording() -> bytes:
    with wave.open(str(_RECORDING)) as wav:
        return bytes(wav.readframes(wav.getnframes()))
