"""Alarms, which ring in the room where they were set."""

from ..alerts import restore_alerts, take_back_alert
from ..feature import Feature
from .sentences import SENTENCES
from .tools import TOOLS, briefing

FEATURE = Feature("alarm", TOOLS, (restore_alerts, take_back_alert), SENTENCES, briefing=briefing)
