"""What a reply to one of Teya's own questions means."""

from collections.abc import Sequence

from ..family.feature import Call, Question
from ..language.matching import contains, words
from ..language.wording import Wording

_PADDING = ("choosing", "timer", "list", "alarm", "reminder")


def answer_to(question: Question, text: str, wording: Wording) -> Sequence[Call] | None:
    """No calls for a "no". None if the text is no answer, or one that needs the model."""
    if question.on_yes and wording.means(text, "agreeing") and not text.endswith("?"):
        return question.on_yes
    if question.on_yes and wording.means(text, "declining"):
        return []
    if question.on_name:
        return _named(question.on_name, text, wording)
    for kind, call in question.by_words.items():
        if wording.means(text, kind):
            return [call]
    chosen = _chosen(question, text, wording) if question.choices else None
    return [chosen] if chosen else None


def _named(call: Call, text: str, wording: Wording) -> Sequence[Call] | None:
    """ "It's me, Anna" and "a guest" answer "Who's speaking?"."""
    if wording.means(text, "guest"):
        return [call]
    if wording.means(text, "declining"):
        return []
    name = words(wording.without(wording.without(text, "introducing"), "courtesy"))
    is_talk = text.endswith("?") or wording.means(text, "agreeing", "acknowledging")
    is_name = len(name) == 1 or (len(name) == 2 and text.split()[-1].istitle())
    return [call.with_(who=" ".join(name))] if is_name and not is_talk else None


def _chosen(question: Question, text: str, wording: Wording) -> Call | None:
    """ "The pasta one" answers "Which one: pasta or eggs?". "Keep the pasta" does not."""
    padding = " ".join(word for kind in _PADDING for word in wording.vocabulary[kind])
    choices = question.choices
    padding_words = set(words(padding))
    telling = [word for word in words(text) if word not in padding_words]
    for ordinal, call in zip(wording.vocabulary["ordinals"], choices.values(), strict=False):
        if len(choices) > 1 and len(telling) == 1 and telling[0] in ordinal.split():
            return call
    fitting = [answer for answer in choices if contains(f"{answer} {padding}", text)]
    if whole := [answer for answer in fitting if contains(text, answer)]:
        return choices[max(whole, key=len)]
    # "The one on Friday"
    return choices[fitting[0]] if telling and len(fitting) == 1 < len(choices) else None
