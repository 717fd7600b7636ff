"""What everyday sentences about the calendar mean."""

from ...language.times import When
from ...language.wording import Wording
from ..feature import Call, Meaning, Slots


def _agenda(slots: Slots, wording: Wording) -> Call | None:
    when: When = slots["when"]
    if not when.day or when != When(when.day):
        return None
    who = {"who": "me"} if wording.mentions(slots["rest"], "myself") else {}
    return Call("get_events", {"day": when.day} | who)


SENTENCES: dict[str, Meaning] = {"TeyaAgenda": _agenda}
