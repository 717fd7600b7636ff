"""One run of the pipeline, as text to be spoken. It always ends in an answer or a reason."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from homeassistant.components.assist_pipeline import PipelineEvent, PipelineEventType

from ..language.wording import Wording

_LOGGER = logging.getLogger(__name__)

# Longer than Teya's agent waits for Mistral or for a tool.
_QUIET_PIPELINE_SECONDS = 15.0


class Thinking:
    def __init__(self, wording: Wording, on_text: Callable[[], None]) -> None:
        self._wording = wording
        self._on_text = on_text
        self.reply: asyncio.Queue[str] = asyncio.Queue()
        self.text = ""
        self.wants_answer = False
        self.is_over = False
        """True once the run has ended by itself."""
        self._role: str | None = None
        self._deadline: asyncio.Timeout | None = None

    async def run(self, pipeline: Awaitable[None]) -> None:
        try:
            async with asyncio.timeout(_QUIET_PIPELINE_SECONDS) as self._deadline:
                await pipeline
            self.is_over = True
        except TimeoutError:
            self._fail("too_slow")
        except Exception:
            _LOGGER.exception("The Assist pipeline failed")
            self._fail("failed")
        finally:
            self._deadline = None
            self.reply.shutdown()

    def on_event(self, event: PipelineEvent) -> None:
        if self._deadline is None:
            return
        data: dict[str, Any] = event.data or {}
        match event.type:
            case PipelineEventType.INTENT_PROGRESS:
                if not self._deadline.expired():
                    now = asyncio.get_running_loop().time()
                    self._deadline.reschedule(now + _QUIET_PIPELINE_SECONDS)
                self._on_delta(data.get("chat_log_delta", {}))
            case PipelineEventType.INTENT_END:
                self._on_answer(data["intent_output"])
            case PipelineEventType.ERROR:
                _LOGGER.warning("The Assist pipeline stopped with %(code)s: %(message)s", data)
                self._fail("failed")

    def _on_delta(self, delta: dict[str, Any]) -> None:
        if role := delta.get("role"):
            self._role = role
            self._add("\n")
        if self._role == "assistant" and (text := delta.get("content")):
            self._add(text)

    def _on_answer(self, output: dict[str, Any]) -> None:
        self.wants_answer = output["continue_conversation"]
        speech = output["response"]["speech"].get("plain", {}).get("speech", "")
        # Sentence triggers, other agents and their errors may not have streamed.
        if "".join(speech.split()) not in "".join(self.text.split()):
            self._add("\n" + speech)

    def _fail(self, failure: str) -> None:
        self._add("\n" + self._wording.failures[failure])

    def _add(self, text: str) -> None:
        if text.strip() and not self.text.strip():
            self._on_text()
        self.text += text
        self.reply.put_nowait(text)
