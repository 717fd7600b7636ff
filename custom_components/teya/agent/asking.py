"""One turn's requests to the model. The first can be made before the person has finished."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from typing import Literal

from homeassistant.components import conversation

from ..family.memory.recall import Recollection
from ..mistral.chat import ChatModel, ToolCall, stream_chat
from ..mistral.client import Client
from ..mistral.messages import to_messages
from .devices import DeviceTools
from .features import SPECS, TOOLS
from .prompt import system_prompt
from .tape import Tape

type Choice = Literal["auto", "any", "none"]
type Answer = AsyncGenerator[str | list[ToolCall]]


@dataclass
class Asking:
    client: Client
    model: ChatModel
    devices: DeviceTools
    persona: str
    present: str
    """The end of the prompt, which changes from turn to turn."""
    recollection: Recollection
    ahead: Tape[str | list[ToolCall]] | None = None

    @property
    def prompt(self) -> str:
        return system_prompt(
            self.persona, self.devices.prompt, self.recollection.prompt, self.present
        )

    @property
    def has_chosen_additions(self) -> bool:
        """Which shows that the words so far are a whole request."""
        parts = self.ahead.items if self.ahead else []
        names = [call.name for part in parts if isinstance(part, list) for call in part]
        return bool(names) and all(name in TOOLS and TOOLS[name][1].may_run_early for name in names)

    def prefetch(self, log: Sequence[conversation.Content]) -> None:
        """It has no effect: the tool calls that come back are only kept."""
        self.ahead = Tape(self._first_request(log))

    async def prefetched_text(self) -> AsyncGenerator[str]:
        if self.ahead:
            async for part in self.ahead.play():
                if isinstance(part, str):
                    yield part

    def ask(self, log: Sequence[conversation.Content], choice: Choice, *, first: bool) -> Answer:
        if not first:
            return self._request(log, choice)
        return self.ahead.play() if self.ahead else self._first_request(log)

    def stop(self) -> None:
        if self.ahead:
            self.ahead.stop()

    async def _first_request(self, log: Sequence[conversation.Content]) -> Answer:
        """It begins without a memory that may yet come to mind, and again if one does."""
        answer = Tape(self._request(log, "auto"))
        try:
            if self.recollection.second_look and await self.recollection.second_look():
                answer.stop()
                answer = Tape(self._request(log, "auto"))
            async for part in answer.play():
                yield part
        finally:
            answer.stop()

    def _request(self, log: Sequence[conversation.Content], choice: Choice) -> Answer:
        tools = [*SPECS, *self.devices.specs]
        messages = to_messages(
            self.prompt, self.recollection.history(log), {tool.name for tool in tools}
        )
        return stream_chat(self.client, self.model, messages, tools, tool_choice=choice)
