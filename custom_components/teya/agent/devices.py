"""The exposed devices, through Home Assistant's own sentences and its Assist API."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

import probatio
from hassil import RecognizeResult
from homeassistant.components import conversation, media_player
from homeassistant.components.conversation.const import METADATA_CUSTOM_SENTENCE
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent, llm

from ..const import DOMAIN
from ..family import FEATURES
from ..family.feature import CannotError, Request
from ..mistral.chat import MAX_NAME_CHARS, ToolSpec
from .doors import Doors

# A broadcast leaves its words in the recorder and the speech cache. Stock small talk would
# speak for Home Assistant, and promise that nothing leaves the house.
_NEVER = (intent.INTENT_BROADCAST, intent.INTENT_RESPOND, intent.INTENT_NEVERMIND)
_BETTER_BY_MODEL = (intent.INTENT_GET_STATE, media_player.INTENT_MEDIA_SEARCH_AND_PLAY)
_LEFT_OUT_TOOLS = ("todo__", "calendar__", "assist_satellite__", "llm__GetDateTime")
_TEYAS_OWN = {name for feature in FEATURES for name in feature.sentences}
_NO_TIMERS = "This device is not able to start timers."
_ASK_FOR_TOOLS = ToolSpec(
    "get_home_tools",
    "Get the tools for the home's devices, sensors, weather, media, scenes and scripts.",
    {"type": "object", "properties": {}},
)


def _refuse(request: Request, names: list[str]) -> None:
    if names:
        wording = request.wording
        raise CannotError(wording.say("door_refused", names=wording.one_of(names)))


async def async_try_sentence(
    request: Request,
    user_input: conversation.ConversationInput,
    chat_log: conversation.ChatLog,
    allowed_doors: Collection[str],
    *,
    has_model: bool,
    rehearsed: list[str] | None = None,
) -> intent.IntentResponse | None:
    """Carry out a command that Home Assistant knows. Raises CannotError for a door.

    Given `rehearsed`, it only adds the names of the intents that could run.
    """
    doors = Doors(request.hass, allowed_doors)
    barred: list[str] = []

    def withheld(result: RecognizeResult) -> bool:
        name = result.intent.name
        values = {slot: entity.value for slot, entity in result.entities.items()}
        try:
            if names := doors.in_intent(name, values):
                barred.extend(names)
                return True  # Another reading may mean something harmless.
        except probatio.Invalid:
            return True
        if (result.intent_metadata or {}).get(METADATA_CUSTOM_SENTENCE):
            return False
        return (
            name in _NEVER
            or "conversation_command" in values
            or (name in _TEYAS_OWN and request.wording.translated)
            or (name in _BETTER_BY_MODEL and has_model)
        )

    def noted(result: RecognizeResult) -> bool:
        if rehearsed is not None and not withheld(result):
            rehearsed.append(result.intent.name)
        return True

    response = await conversation.async_handle_intents(
        request.hass, user_input, chat_log, intent_filter=withheld if rehearsed is None else noted
    )
    if response is None and not rehearsed:
        _refuse(request, sorted(set(barred)))
    return response


def only_tells(intent_name: str) -> bool:
    return intent_name.startswith("HassGet") or intent_name.endswith(("Status", "GetTemperature"))


def changed_devices(response: intent.IntentResponse) -> list[str] | None:
    """Their names, if it has any. None if it only answered."""
    name = response.intent.intent_type if response.intent else ""
    if only_tells(name) or response.response_type is not intent.IntentResponseType.ACTION_DONE:
        return None
    return [each.name for each in response.success_results if each.type == "entity"]


class DeviceTools:
    """The Assist API, less what Teya does itself. It is most of a prompt, so it joins on demand."""

    def __init__(
        self,
        request: Request,
        user_input: conversation.ConversationInput,
        allowed_doors: Collection[str],
    ) -> None:
        self._request = request
        self._context = user_input.as_llm_context(DOMAIN)
        self._doors = Doors(request.hass, allowed_doors)
        self._api: llm.APIInstance | None = None
        self._tools: dict[str, llm.Tool] = {}
        self.prompt = ""
        self.specs = [_ASK_FOR_TOOLS]

    async def load(self) -> llm.APIInstance:
        if self._api is None:
            api = await llm.async_get_api(self._request.hass, llm.LLM_API_ASSIST, self._context)
            self._tools = {
                tool.name[:MAX_NAME_CHARS]: tool
                # Scripts go last, as they are what passes Mistral's limit on tools in a large home.
                for tool in sorted(api.tools, key=lambda tool: tool.integration == "script")
                if not tool.name.startswith(_LEFT_OUT_TOOLS)
                and getattr(tool, "intent_type", None) not in _TEYAS_OWN
            }
            self._api, self.prompt = api, api.api_prompt.replace(_NO_TIMERS, "")
            self.specs = [
                ToolSpec.from_schema(name, tool.description or "", tool.parameters)
                for name, tool in self._tools.items()
            ]
        return self._api

    def only_reads(self, name: str) -> bool:
        tool = self._tools.get(name)
        return tool.annotations.read_only if tool else name == _ASK_FOR_TOOLS.name

    @staticmethod
    def targets(result: llm.ToolResult) -> list[str]:
        """The names of the entities that an intent reached."""
        report: Any = result.data.get("data")
        reached = report.get("success", []) if isinstance(report, dict) else []
        return [each["name"] for each in reached if each["type"] == "entity"]

    async def call(self, call: llm.ToolInput) -> llm.ToolResult:
        """Raises CannotError for a door."""
        api = await self.load()
        if call.tool_name == _ASK_FOR_TOOLS.name:
            return llm.ToolResult({"result": "You have them now"})
        tool = self._tools.get(call.tool_name)
        if tool is None:
            raise HomeAssistantError("There is no such tool")
        if isinstance(tool, llm.IntentTool):
            _refuse(self._request, self._doors.in_intent(tool.intent_type, call.tool_args))
        elif tool.integration == "script":
            entity_id = f"script.{tool.name.removeprefix('script__')}"
            _refuse(self._request, self._doors.in_script(entity_id))
        return await api.async_call_tool(replace(call, tool_name=tool.name))
