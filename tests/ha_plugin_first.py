"""Loaded before pytest-homeassistant-custom-component, which was built for an earlier release."""

# isort: skip_file
# Home Assistant aliases httpx and voluptuous, so it has to be the first to import them.
import homeassistant  # noqa: F401
from pytest_homeassistant_custom_component import patch_json, patch_recorder, patch_time  # noqa: F401
from homeassistant.components import logger
from homeassistant.components.logger.helpers import _clear_logger_overwrites

# The plugin would otherwise put its own, empty custom_components package in place of ours.
import custom_components  # noqa: F401

logger._clear_logger_overwrites = _clear_logger_overwrites  # type: ignore[attr-defined]
