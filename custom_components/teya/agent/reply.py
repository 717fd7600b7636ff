"""One turn's reply, written to the chat log, whose listeners speak it as it grows.

Listeners get all the text as one message, and the result repeats exactly that. The Assist dialog
shows the result a second time if it differs from the last message, and a stock satellite that
has not begun streaming speaks only the result.
"""

from collections.abc import AsyncIterable, AsyncIterator, Sequence

from homeassistant.components import conversation
from homeassistant.helpers import intent, llm

from ..family.feature import Outcome, Question

type Delta = conversation.AssistantContentDeltaDict | conversation.ToolResultContentDeltaDict


class Reply:
    def __init__(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> None:
        self._user_input = user_input
        self._chat_log = chat_log
        self.said = ""
        self.response: intent.IntentResponse | None = None
        """From an intent of Home Assistant's, with its targets."""
        self._question: Question | None = None
        self._error: intent.IntentResponseErrorCode | None = None

    async def stream(self, text: AsyncIterable[str]) -> None:
        """If the text breaks off, what was said of it stays in the log."""
        failure: Exception | None = None

        async def deltas() -> AsyncIterator[Delta]:
            nonlocal failure
            before = self.said
            try:
                async for chunk in text:
                    if not self.said:
                        yield {"role": "assistant"}
                    self.said += chunk
                    yield {"content": chunk}
            except Exception as error:
                failure = error
            if self.said != before:
                # Either tells speech not to wait for more of the last sentence.
                gap = " " if self.said.endswith((".", "!", "?")) else "\n"
                gap = "" if self.said.endswith((". ", "! ", "? ")) else gap
                self.said += gap
                yield {"content": gap, "native": self._question}

        await self._add(deltas())
        if failure:
            raise failure

    async def say(self, speech: str, question: Question | None = None) -> None:
        self._question = question
        await self.stream(_each([speech] if speech else []))

    async def tell(self, outcomes: Sequence[Outcome]) -> None:
        """A question comes last, and only the last one can be answered without the model."""
        for outcome in sorted(outcomes, key=lambda outcome: outcome.question is not None):
            await self.say(outcome.speech, outcome.question)

    def will_ask(self, outcomes: Sequence[Outcome]) -> None:
        """The model is about to put a tool's question in its own words."""
        questions = [each.question for each in outcomes if each.failed and each.question]
        self._question = questions[-1] if questions else None

    async def fail(
        self,
        reason: str,
        code: intent.IntentResponseErrorCode = intent.IntentResponseErrorCode.UNKNOWN,
    ) -> None:
        if self.said:  # Once streaming has begun, a stock satellite ignores the result.
            await self.say(reason)
            return
        self._error, self.said = code, reason
        self._add_quietly(conversation.AssistantContent(self._user_input.agent_id, reason))

    async def record(
        self, calls: Sequence[llm.ToolInput], results: Sequence[llm.ToolResult]
    ) -> None:
        answered = list(zip(calls, results, strict=True))
        if self.said:  # Listeners would take the results for the end of the message.
            agent_id = self._user_input.agent_id
            self._add_quietly(
                conversation.AssistantContent(agent_id, tool_calls=list(calls)),
                *(
                    conversation.ToolResultContent(agent_id, call.id, call.tool_name, result)
                    for call, result in answered
                ),
            )
            return
        deltas: list[Delta] = [{"role": "assistant", "tool_calls": list(calls)}]
        deltas += [
            {
                "role": "tool_result",
                "tool_call_id": call.id,
                "tool_name": call.tool_name,
                "result": result,
            }
            for call, result in answered
        ]
        await self._add(_each(deltas))

    def result(self) -> conversation.ConversationResult:
        response = self.response or intent.IntentResponse(self._user_input.language)
        if self._error:
            response.async_set_error(self._error, self.said)
        else:
            response.async_set_speech(self.said.strip())
        return conversation.ConversationResult(
            response,
            self._chat_log.conversation_id,
            continue_conversation=self._chat_log.continue_conversation,
        )

    async def _add(self, deltas: AsyncIterable[Delta]) -> None:
        agent_id = self._user_input.agent_id
        async for _ in self._chat_log.async_add_delta_content_stream(agent_id, deltas):
            pass

    def _add_quietly(
        self, *entries: conversation.AssistantContent | conversation.ToolResultContent
    ) -> None:
        for entry in entries:
            self._chat_log.async_add_assistant_content_without_tools(entry)


def open_question(history: Sequence[conversation.Content]) -> Question:
    """What Teya has just asked."""
    match history[-1:]:
        case [conversation.AssistantContent(native=Question() as asked)]:
            return asked
    return Question()


async def _each[T](items: Sequence[T]) -> AsyncIterator[T]:
    for item in items:
        yield item
