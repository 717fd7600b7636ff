"""A request and its answer, through one run of the Assist pipeline."""

import asyncio
import logging
from collections.abc import AsyncIterable, Awaitable, Callable
from typing import Any

from homeassistant.components.assist_pipeline import PipelineEvent, PipelineEventType
from homeassistant.core import HomeAssistant

from ..link.events import StopListening
from .speaking import Voice, silence_pipeline_speech
from .turn import Turn, drained

_LOGGER = logging.getLogger(__name__)

# Runs the pipeline on the audio, with the wake word if there was one.
type RunPipeline = Callable[[AsyncIterable[bytes], str | None], Awaitable[None]]

# Covers the realtime transcript not coming and the batch one being slow.
_QUIET_PIPELINE_SECONDS = 15.0
_ANOTHER_ROOM_ANSWERS = "duplicate_wake_up_detected"
_FAILURES = {"stt-no-text-recognized": "not_caught", "validation-error": "cannot_transcribe"}


class Exchange:
    def __init__(self, hass: HomeAssistant, turn: Turn, voice: Voice) -> None:
        self._hass = hass
        self._turn = turn
        self._voice = voice
        self._reply: asyncio.Queue[str] = asyncio.Queue()
        self._streamed = ""
        self._role: str | None = None
        self._speech_token: str | None = None
        self._deadline: asyncio.Timeout | None = None
        self._wants_answer = False

    async def run(self, run_pipeline: RunPipeline, wake_word: str | None) -> bool:
        """Returns whether the reply was a question that was heard."""
        audio: asyncio.Queue[bytes] = asyncio.Queue()
        pipeline = asyncio.create_task(self._think(run_pipeline(drained(audio), wake_word)))
        listening = asyncio.create_task(
            self._turn.listen(audio, after_wake_word=wake_word is not None)
        )
        try:
            await asyncio.wait([pipeline, listening], return_when=asyncio.FIRST_COMPLETED)
            if not listening.done():
                listening.cancel()
                await self._turn.send(StopListening())
            elif not listening.result():
                return False  # A false wake costs a chime, and sends no audio anywhere.
            audio.shutdown()
            self._expect_progress()
            heard = await self._turn.speak(self._voice.read(drained(self._reply)))
            return heard and self._wants_answer
        finally:
            pipeline.cancel()
            listening.cancel()
            await asyncio.gather(pipeline, listening, return_exceptions=True)

    async def _think(self, pipeline: Awaitable[None]) -> None:
        try:
            async with asyncio.timeout(None) as self._deadline:
                await pipeline
        except TimeoutError:
            self._fail("too_slow")
        except Exception:
            _LOGGER.exception("The Assist pipeline failed")
            self._fail("failed")
        finally:
            self._deadline = None
            self._reply.shutdown()

    def _expect_progress(self) -> None:
        if self._deadline and not self._deadline.expired():
            self._deadline.reschedule(self._hass.loop.time() + _QUIET_PIPELINE_SECONDS)

    def on_pipeline_event(self, event: PipelineEvent) -> None:
        if self._deadline is None:
            return  # The last run, winding down.
        data: dict[str, Any] = event.data or {}
        match event.type:
            case PipelineEventType.RUN_START:
                self._speech_token = data.get("tts_output", {}).get("token")
            case PipelineEventType.INTENT_START:
                self._expect_progress()
                if self._speech_token:
                    silence_pipeline_speech(self._hass, self._speech_token)
            case PipelineEventType.INTENT_PROGRESS:
                self._expect_progress()
                self._on_delta(data.get("chat_log_delta", {}))
            case PipelineEventType.INTENT_END:
                self._on_answer(data["intent_output"])
            case PipelineEventType.ERROR if data["code"] != _ANOTHER_ROOM_ANSWERS:
                self._on_error(data["code"], data["message"])

    def _on_delta(self, delta: dict[str, Any]) -> None:
        if role := delta.get("role"):
            self._role = role
            self._reply.put_nowait("\n")
        if self._role == "assistant" and (text := delta.get("content")):
            self._streamed += text
            self._reply.put_nowait(text)

    def _on_answer(self, output: dict[str, Any]) -> None:
        self._wants_answer = output["continue_conversation"]
        speech = output["response"]["speech"].get("plain", {}).get("speech", "")
        # Sentence triggers, other agents and their errors may not have streamed.
        if "".join(speech.split()) not in "".join(self._streamed.split()):
            self._reply.put_nowait("\n" + speech)

    def _on_error(self, code: str, message: str) -> None:
        if code != "stt-no-text-recognized":
            _LOGGER.warning("The Assist pipeline stopped with %s: %s", code, message)
        self._fail(_FAILURES.get(code, "cannot_transcribe" if code.startswith("stt") else "failed"))

    def _fail(self, failure: str) -> None:
        self._reply.put_nowait("\n" + self._voice.wording.failures[failure])
