"""Which of a turn's changes wait for a yes, and the one question that asks for all of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..family.feature import Call, Feature, Outcome, Plan, Question, Request
from .done import Done, Terms, ended, rejected

MAX_DELETIONS = 3
_NAMES_READ_ALOUD = 4


@dataclass
class Consent:
    request: Request
    _deleted: int = 0
    _expected: int = 0
    _waiting: set[Feature] = field(default_factory=set)

    def expect(self, deletions: int) -> None:
        """Counted before a round runs, so that the question does not come after the first three."""
        self._expected = self._deleted + deletions
        self._waiting.clear()

    def is_waiting(self, feature: Feature) -> bool:
        """ "Clear the list and add milk" must not add the milk first."""
        return feature in self._waiting

    def allows(self, plan: Plan, call: Call, feature: Feature) -> bool:
        is_action = self.request.conversation_id is None  # Whoever wrote it meant it.
        if not is_action and (
            (plan.question and plan.question not in call.agreed)
            or (self._is_too_much(plan) and not call.agreed.issuperset(plan.deletes))
        ):
            if plan.deletes:
                self._waiting.add(feature)
            return False
        self._deleted += len(plan.deletes)
        return True

    def _is_too_much(self, plan: Plan | Terms) -> bool:
        total = max(self._expected, self._deleted + len(plan.deletes))
        return bool(plan.deletes) and total > MAX_DELETIONS

    def with_question(self, calls: Sequence[Call], results: list[Done]) -> list[Done]:
        """The first call that is held asks for all of them."""
        plans = {index: each.held for index, each in enumerate(results) if each.held}
        wording = self.request.wording
        sentences = [plan.question for plan in plans.values() if plan.question]
        if names := [
            name for plan in plans.values() if self._is_too_much(plan) for name in plan.deletes
        ]:
            spoken = wording.some_of(names, _NAMES_READ_ALOUD)
            sentences.append(wording.say("really_delete", things=spoken))
        on_yes = [
            replace(calls[index], agreed=frozenset([plan.question, *plan.deletes]))
            for index, plan in plans.items()
        ]
        asking = Outcome(
            " ".join(dict.fromkeys(sentences)), failed=True, question=Question(on_yes=on_yes)
        )
        answered = [*results]
        for index in plans:
            silent = replace(results[index], outcome=Outcome("", failed=True), settled=True)
            answered[index] = ended(asking) if index == min(plans) else silent
        return answered


def held(terms: Terms) -> Done:
    return replace(rejected("Not run yet: it needs a yes"), held=terms)
