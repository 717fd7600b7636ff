"""What some words mean without the model. It has no effect, so it can be asked at any pause."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..family.feature import Call, Question, Request
from ..language.times import is_only_a_time
from . import sentences
from .answering import answer_to


@dataclass(frozen=True)
class Understood:
    text: str
    """Without fillers, and with the sentence that it completes."""
    answer: Sequence[Call] | None = None
    match: sentences.Match | None = None


async def async_understand(request: Request, said: str, question: Question) -> Understood:
    wording = request.wording
    said = " ".join(said.split())
    text = wording.without_opening(said, "openers")
    for each in dict.fromkeys([said, text]):
        if (calls := answer_to(question, each, wording)) is not None:
            return Understood(text, answer=calls)
    found = await sentences.async_match(request, text)
    if found is None and question.begun and len(text) < sentences.MAX_CHARS:
        return await _completed(request, question.begun, text)
    return Understood(text, match=found)


async def _completed(request: Request, begun: str, text: str) -> Understood:
    """ "Seven" completes "set an alarm", as "at seven". Anything but a time does not."""
    for joint in ("", *request.wording.vocabulary["before_a_time"]):
        ending = f"{joint} {text}".strip()
        sentence = f"{begun.rstrip('.?! ')} {ending}"
        if is_only_a_time(ending, request.wording) and (
            found := await sentences.async_match(request, sentence)
        ):
            return Understood(sentence, match=found)
    return Understood(text)
