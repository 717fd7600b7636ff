"""The assistant's options. Home Assistant shows them to admins only."""

from typing import Any

import probatio
from babel import Locale
from homeassistant.config_entries import ConfigEntryState, ConfigFlowResult, OptionsFlowWithReload
from homeassistant.const import CONF_MODEL
from homeassistant.helpers import selector

from .account import Account
from .agent.doors import GUARDED_DOMAINS
from .agent.prompt import DEFAULT_PERSONA
from .const import (
    CONF_CALENDAR,
    CONF_DOORS,
    CONF_PERSONA,
    CONF_QUIET_ANNOUNCEMENTS,
    CONF_QUIET_FROM,
    CONF_QUIET_UNTIL,
    CONF_SEND_MEMORIES,
    CONF_SHOPPING_LIST,
    CONF_VOICES,
)
from .furnishing import CALENDAR, LIST
from .mistral.catalog import Catalog

_MAX_PERSONA_CHARS = 4000
# A field that was emptied is missing from the form's answer.
_MAY_BE_EMPTY = {
    CONF_CALENDAR: CALENDAR,
    CONF_SHOPPING_LIST: LIST,
    CONF_QUIET_FROM: selector.TimeSelector(),
    CONF_QUIET_UNTIL: selector.TimeSelector(),
}


class TeyaOptionsFlow(OptionsFlowWithReload):
    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        entry = self.config_entry
        if entry.state is not ConfigEntryState.LOADED:
            return self.async_abort(reason="not_loaded")
        account: Account = entry.runtime_data
        errors = {}
        if user_input is not None:
            picked = user_input.get(CONF_VOICES, [])
            voices = dict(choice.split(":", 1) for choice in picked)
            persona = user_input.get(CONF_PERSONA, "").strip()
            if len(voices) < len(picked):
                errors[CONF_VOICES] = "two_voices"
            elif len(persona) > _MAX_PERSONA_CHARS:
                errors[CONF_PERSONA] = "persona_too_long"
            elif (CONF_QUIET_FROM in user_input) != (CONF_QUIET_UNTIL in user_input):
                errors["base"] = "half_quiet"
            else:
                options = {
                    **{
                        key: value
                        for key, value in entry.options.items()
                        if key not in _MAY_BE_EMPTY
                    },
                    **user_input,
                    CONF_DOORS: user_input.get(CONF_DOORS, []),
                    # The default is not stored, so that it can improve with an update.
                    CONF_PERSONA: "" if persona == DEFAULT_PERSONA else persona,
                }
                if account.data.voices:
                    options[CONF_VOICES] = voices
                return self.async_create_entry(data=options)

        choices = await self.hass.async_add_executor_job(_voice_choices, account.data)
        chosen = [f"{code}:{voice}" for code, voice in entry.options.get(CONF_VOICES, {}).items()]
        current = {
            **{key: entry.options[key] for key in _MAY_BE_EMPTY if key in entry.options},
            CONF_QUIET_ANNOUNCEMENTS: entry.options.get(CONF_QUIET_ANNOUNCEMENTS, True),
            CONF_SEND_MEMORIES: entry.options.get(CONF_SEND_MEMORIES, True),
            CONF_MODEL: account.chat_model().id,
            CONF_VOICES: [value for value in chosen if value in choices],
            CONF_PERSONA: entry.options.get(CONF_PERSONA) or DEFAULT_PERSONA,
            CONF_DOORS: entry.options.get(CONF_DOORS, []),
        }
        schema = self.add_suggested_values_to_schema(
            _schema(account.data, choices), user_input or current
        )
        return self.async_show_form(step_id="init", data_schema=schema, errors=errors)


def _voice_choices(catalog: Catalog) -> dict[str, str]:
    names = Locale("en").languages
    labels = {}
    for voice in catalog.voices:
        for locale in voice.locales:
            code = locale.partition("-")[0]
            labels[f"{code}:{voice.id}"] = f"{names.get(code, code)}: {voice.name} ({locale})"
    return dict(sorted(labels.items(), key=lambda choice: choice[1]))


def _schema(catalog: Catalog, voices: dict[str, str]) -> probatio.Schema:
    fields: dict[probatio.Marker, Any] = {}
    dropdown = selector.SelectSelectorMode.DROPDOWN
    if catalog.chat_models:
        fields[probatio.Optional(CONF_MODEL)] = selector.SelectSelector(
            selector.SelectSelectorConfig(options=list(catalog.chat_models), mode=dropdown)
        )
    if voices:
        options = [
            selector.SelectOptionDict(value=value, label=label) for value, label in voices.items()
        ]
        fields[probatio.Optional(CONF_VOICES)] = selector.SelectSelector(
            selector.SelectSelectorConfig(options=options, multiple=True, mode=dropdown)
        )
    fields[probatio.Optional(CONF_PERSONA)] = selector.TextSelector(
        selector.TextSelectorConfig(multiline=True)
    )
    fields |= {probatio.Optional(key): field for key, field in _MAY_BE_EMPTY.items()}
    fields[probatio.Optional(CONF_QUIET_ANNOUNCEMENTS)] = selector.BooleanSelector()
    fields[probatio.Optional(CONF_SEND_MEMORIES)] = selector.BooleanSelector()
    fields[probatio.Optional(CONF_DOORS)] = selector.EntitySelector(
        selector.EntitySelectorConfig(domain=GUARDED_DOMAINS, multiple=True)
    )
    return probatio.Schema(fields)
