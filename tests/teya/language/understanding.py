"""What a language's files make of a request, and of a reply of the model's."""

from custom_components.teya.agent.claims import ClaimCheck
from custom_components.teya.agent.sentences import match
from custom_components.teya.language.wording import load_wording


def meaning_in(language, names, sentence):
    """The calls, or the name of the question that Teya asks."""
    wording = load_wording(language, None)
    found = match(wording.without_opening(sentence, "openers"), wording, names)
    if found and found.missing:
        return found.missing.question
    return found and [(call.tool, call.arguments) for call in found.calls]


async def is_caught_in(language, reply):
    async def stream():
        yield reply

    check = ClaimCheck(load_wording(language, None))
    passed = "".join([text async for text in check.passed(stream())])
    return check.caught is not None and passed != reply
