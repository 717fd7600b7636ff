"""Names that several parts of the integration share."""

from typing import Final

DOMAIN: Final = "teya"

# There is one entry for the assistant, and one for each satellite.
ASSISTANT_ID: Final = "assistant"

CONF_CALENDAR: Final = "calendar"
CONF_DOORS: Final = "doors"
CONF_PAIRING_KEY: Final = "pairing_key"
CONF_PERSONA: Final = "persona"
CONF_PIPELINE: Final = "pipeline"
CONF_QUIET_ANNOUNCEMENTS: Final = "quiet_announcements"
CONF_QUIET_FROM: Final = "quiet_from"
CONF_QUIET_UNTIL: Final = "quiet_until"
CONF_SEND_MEMORIES: Final = "send_memories"
CONF_SERVER_URL: Final = "server_url"
CONF_SHOPPING_LIST: Final = "shopping_list"
CONF_VOICES: Final = "voices"
