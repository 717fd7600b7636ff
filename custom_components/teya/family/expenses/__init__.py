"""What the family spends. Teya only writes it down: it moves no money."""

from ..feature import Feature
from .tools import TOOLS, briefing, restore_expense, take_back_expense

FEATURE = Feature("expense", TOOLS, (restore_expense, take_back_expense), briefing=briefing)
