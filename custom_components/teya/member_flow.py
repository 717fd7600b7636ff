"""Adding and editing a member of the household."""

import re
from typing import Any

import probatio
from homeassistant.config_entries import ConfigSubentryFlow, SubentryFlowResult
from homeassistant.const import CONF_NAME, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector

from .family.members import Member, members

_MAX_NAME_CHARS = 50
_NOT_A_PHONE = ("notify", "persistent_notification", "send_message")


class MemberFlow(ConfigSubentryFlow):
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        return self._step("user", user_input, None)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        return self._step("reconfigure", user_input, self._reconfigure_subentry_id)

    def _step(
        self, step_id: str, user_input: dict[str, Any] | None, own_id: str | None
    ) -> SubentryFlowResult:
        errors: dict[str, str] = {}
        subentry = self._get_reconfigure_subentry() if own_id else None
        if user_input is not None:
            data = _tidied(user_input)
            name = data.pop(CONF_NAME, "")
            others = [each for each in members(self.hass) if each.id != own_id]
            if not (errors := problems(Member("", name, **data), others)):
                if subentry:
                    return self.async_update_and_abort(
                        self._get_entry(), subentry, title=name, data=data
                    )
                return self.async_create_entry(title=name, data=data)
        elif subentry:
            user_input = {CONF_NAME: subentry.title, **subentry.data}
        schema = _schema(self.hass, subentry.data.get("notify") if subentry else None)
        schema = self.add_suggested_values_to_schema(schema, user_input)
        return self.async_show_form(step_id=step_id, data_schema=schema, errors=errors)


def _tidied(form: dict[str, Any]) -> dict[str, Any]:
    data = {
        key: " ".join(value.split()) if isinstance(value, str) else value
        for key, value in form.items()
    }
    typed = (name for each in form.get("nicknames", []) for name in re.split("[,;]", each))
    data["nicknames"] = [*dict.fromkeys(" ".join(name.split()) for name in typed if name.strip())]
    # "+49 (0)30 123-456" as it is dialled.
    data["phone"] = re.sub(
        r"(?<=\d)\s*\(0\)|[\s()./\-\u2010-\u2015\u202a-\u202e]", "", form.get("phone", "")
    )
    return {key: value for key, value in data.items() if value}


def problems(member: Member, others: list[Member]) -> dict[str, str]:
    def is_a_name(text: str) -> bool:
        return len(text) <= _MAX_NAME_CHARS and any(map(str.isalpha, text))

    checks = [
        (CONF_NAME, "not_a_name", not is_a_name(member.name)),
        (
            CONF_NAME,
            "name_taken",
            any(each.name.casefold() == member.name.casefold() for each in others),
        ),
        ("nicknames", "not_a_name", not all(map(is_a_name, member.nicknames))),
        (
            "person",
            "person_taken",
            member.person and any(each.person == member.person for each in others),
        ),
        (
            "phone",
            "not_a_number",
            member.phone and not re.fullmatch(r"\+?[0-9]{5,15}", member.phone),
        ),
        (
            "email",
            "not_an_address",
            member.email and not re.fullmatch(r"[^@\s,;]+@[^@\s,;]+\.\w+", member.email),
        ),
    ]
    return {field: error for field, error, failed in checks if failed}


def _schema(hass: HomeAssistant, current_notify: str | None) -> probatio.Schema:
    actions = hass.services.async_services_for_domain(Platform.NOTIFY)
    phones = {f"notify.{name}" for name in actions if name not in _NOT_A_PHONE}
    phones |= {*hass.states.async_entity_ids(Platform.NOTIFY), *filter(None, [current_notify])}

    def text(kind: selector.TextSelectorType) -> selector.TextSelector:
        return selector.TextSelector(selector.TextSelectorConfig(type=kind))

    def entity(domain: str) -> selector.EntitySelector:
        return selector.EntitySelector(selector.EntitySelectorConfig(domain=domain))

    fields = {
        "nicknames": selector.TextSelector(selector.TextSelectorConfig(multiple=True)),
        "child": selector.BooleanSelector(),
        "person": entity("person"),
        "calendar": entity(Platform.CALENDAR),
        "notify": selector.SelectSelector(
            selector.SelectSelectorConfig(
                options=sorted(phones), mode=selector.SelectSelectorMode.DROPDOWN
            )
        ),
        "phone": text(selector.TextSelectorType.TEL),
        "email": text(selector.TextSelectorType.EMAIL),
        "language": selector.LanguageSelector(),
        "speaks_typed": selector.BooleanSelector(),
    }
    optional = {probatio.Optional(key): value for key, value in fields.items()}
    return probatio.Schema({probatio.Required(CONF_NAME): str, **optional})
