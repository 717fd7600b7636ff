"""The words that `query_expenses` takes for a stretch of time."""

import re
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from ..days import resolve_day

PERIOD_WORDS = "today, this week, last week, this month, last month, this year, YYYY-MM or YYYY"


def resolve_period(said: str, today: date) -> tuple[date, date]:
    """Its first and last day. Weeks begin on Monday."""
    word = " ".join(said.lower().replace("_", " ").split())
    if found := re.fullmatch(r"(?:(this|last) )?(week|month|year)", word):
        first, length = {
            "week": (today - timedelta(today.weekday()), relativedelta(weeks=1)),
            "month": (today.replace(day=1), relativedelta(months=1)),
            "year": (today.replace(month=1, day=1), relativedelta(years=1)),
        }[found[2]]
        if found[1] == "last":
            first -= length
    elif found := re.fullmatch(r"(\d{4})(?:-(\d\d?))?", word):
        first = resolve_day(f"{found[1]}-{found[2] or 1}-1", today)
        length = relativedelta(months=1 if found[2] else 12)
    elif found := re.fullmatch(r"(?:last|past) ([1-9]\d{0,2}) days", word):
        return today - timedelta(int(found[1]) - 1), today
    else:
        first, length = resolve_day(word, today, past=True), relativedelta(days=1)
    return first, first + length - timedelta(1)
