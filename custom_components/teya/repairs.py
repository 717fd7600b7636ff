"""Asking what becomes of a removed member's memories and voice."""

from typing import Any

import probatio
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import selector

from .family.leaving import async_settle
from .family.members import members
from .tool_actions import running_entry


class MemberLeftFlow(RepairsFlow):
    def __init__(self, member_id: str, name: str) -> None:
        self._member_id, self._name = member_id, name

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        return await self.async_step_confirm()

    async def async_step_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        household = members(self.hass)
        if user_input is not None:
            try:
                running_entry(self.hass)
                await async_settle(self.hass, self._member_id, user_input.get("heir"))
            except HomeAssistantError:
                return self.async_abort(reason="not_now")
            return self.async_create_entry(data={})
        heirs = [selector.SelectOptionDict(value=each.id, label=each.name) for each in household]
        choice = selector.SelectSelector(
            selector.SelectSelectorConfig(options=heirs, mode=selector.SelectSelectorMode.DROPDOWN)
        )
        return self.async_show_form(
            step_id="confirm",
            data_schema=probatio.Schema({probatio.Optional("heir"): choice}),
            description_placeholders={"name": self._name},
        )


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, str]
) -> RepairsFlow:
    return MemberLeftFlow(**data)
