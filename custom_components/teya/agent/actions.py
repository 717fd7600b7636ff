"""Running one turn's tool calls, the same way for a sentence, the model or an action."""

import asyncio
from collections.abc import Coroutine, Sequence
from dataclasses import replace
from typing import Any

import probatio
from homeassistant.helpers import llm

from ..family.feature import Call, Inverse, Outcome, Plan, Question, Request
from . import undoing
from .devices import DeviceTools
from .done import Done, ended, never_raising, refused, rejected
from .features import TOOLS
from .ledger import async_record
from .queueing import in_line
from .retries import Retries

MAX_DELETIONS = 3
_WAIT_SECONDS = 7
# A calendar that never answers must not block the next request for ever.
_GIVE_UP_SECONDS = 120
_NAMES_READ_ALOUD = 4


class Actions:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.retries = Retries(request)
        self.tried: set[str] = set()
        """The topics of the tools that have run to an outcome."""
        self.changed: set[str] = set()
        self._deleted = 0
        self._about_to_delete = 0

    async def run(self, calls: Sequence[Call], devices: DeviceTools | None = None) -> list[Done]:
        """A call that has begun finishes, even if the turn is cut off or stops waiting."""
        checked = [*map(_checked, calls)]
        done: dict[int, Done] = {}
        # "No, I said oat milk" is an undo and then an addition, in whichever order they come.
        for undoes in (True, False):
            batch = {
                index: call
                for index, call in enumerate(checked)
                if isinstance(call, Call) and (call.tool == "undo") is undoes
            }
            self._about_to_delete = self._deleted + await self._count_deletions([*batch.values()])
            tasks = [self._begin(call, devices) for call in batch.values()]
            done |= zip(batch, await self._results(tasks), strict=True)
            for call, task in zip(batch.values(), tasks, strict=True):
                if task.done():
                    self.retries.finished(call)
        results = [each if isinstance(each, Done) else done[n] for n, each in enumerate(checked)]
        for call, each in zip(calls, results, strict=True):
            topic = TOOLS[call.tool][0].topic if call.tool in TOOLS else undoing.DEVICE
            if each.outcome or not each.result.error:
                self.tried.add(topic)
            if each.changed:
                self.changed.add(topic)
        return self._with_one_question(calls, results)

    def _spawn(self, call: Call, work: Coroutine[Any, Any, Done]) -> asyncio.Task[Done]:
        guarded = never_raising(self.request, call.tool, work)
        return self.request.hass.async_create_task(guarded, "Teya tool call")

    async def _results(self, tasks: list[asyncio.Task[Done]]) -> list[Done]:
        if tasks:
            await asyncio.wait(tasks, timeout=_WAIT_SECONDS)
        late = self.request.wording.failures["still_working"]
        return [task.result() if task.done() else refused(late) for task in tasks]

    def _begin(self, call: Call, devices: DeviceTools | None) -> asyncio.Task[Done]:
        if call.tool not in TOOLS:
            return self._spawn(call, self._run_on_device(call, devices))
        if not TOOLS[call.tool][1].writes:
            return self._spawn(call, self._read(call))
        if first := self.retries.repeat_of(call):
            return self._spawn(call, self.retries.share(call, first))
        task = self._spawn(call, self._write(call))
        self.retries.begun(call, task)
        return task

    async def _run_on_device(self, call: Call, devices: DeviceTools | None) -> Done:
        assert devices is not None
        result = await devices.call(llm.ToolInput(call.tool, call.arguments, external=True))
        if result.error or devices.only_reads(call.tool):
            return Done(result)
        await self.record_device(devices.targets(result))
        return Done(result, changed=True)

    async def record_device(self, names: list[str]) -> None:
        """So that "undo that" does not pass over it and take back something older."""
        inverse = Inverse.none(self.request.wording.some_of(names, _NAMES_READ_ALOUD))
        await async_record(self.request, undoing.DEVICE, inverse)

    async def _call(self, call: Call) -> Outcome | Plan:
        picked = {"id": call.id} if call.id else {}
        return await TOOLS[call.tool][1].run(self.request, **call.arguments, **picked)

    async def _read(self, call: Call) -> Done:
        # After the writes that came with it, so that "add milk and read the list" has the milk.
        async with in_line(self.request, TOOLS[call.tool][0]):
            outcome = await self._call(call)
        assert isinstance(outcome, Outcome)
        return ended(outcome, settled=False)

    async def _write(self, call: Call) -> Done:
        request = self.request
        if call.tool == "undo" and not await self.retries.let_earlier_finish(_WAIT_SECONDS - 1):
            return refused(request.wording.say("still_busy"))
        async with in_line(request, TOOLS[call.tool][0]), asyncio.timeout(_GIVE_UP_SECONDS):
            outcome = await self._call(call)
            if isinstance(plan := outcome, Plan):
                if self._needs_yes(plan, call):
                    return replace(rejected("Not run yet: it needs a yes"), held=plan)
                self._deleted += len(plan.deletes)
                outcome = await plan.carry_out()
            assert isinstance(outcome, Outcome)
            return ended(outcome if call.tool == "undo" else await self._recorded(call, outcome))

    async def _recorded(self, call: Call, outcome: Outcome) -> Outcome:
        request, inverse = self.request, outcome.inverse
        if inverse is None or await async_record(
            request, call.tool, inverse, partly=outcome.failed
        ):
            return outcome
        return replace(outcome, speech=f"{outcome.speech} {request.wording.say('not_in_ledger')}")

    async def _count_deletions(self, calls: list[Call]) -> int:
        """Before any is carried out, so that a refusal does not come after the first three."""

        async def rehearse(call: Call) -> Done:
            plan = await self._call(call)
            return replace(rejected(""), held=plan if isinstance(plan, Plan) else None)

        deleting = [call for call in calls if call.tool in TOOLS and TOOLS[call.tool][1].deletes]
        distinct = [call for n, call in enumerate(deleting) if call not in deleting[:n]]
        if len(distinct) < 2:
            return 0
        plans = await self._results([self._spawn(call, rehearse(call)) for call in distinct])
        return sum(len(each.held.deletes) for each in plans if each.held)

    def _is_too_much(self, plan: Plan) -> bool:
        total = max(self._about_to_delete, self._deleted + len(plan.deletes))
        return bool(plan.deletes) and total > MAX_DELETIONS

    def _needs_yes(self, plan: Plan, call: Call) -> bool:
        if self.request.conversation_id is None:  # Whoever wrote the action meant it.
            return False
        return bool(plan.question and plan.question not in call.agreed) or (
            self._is_too_much(plan) and not call.agreed.issuperset(plan.deletes)
        )

    def _with_one_question(self, calls: Sequence[Call], results: list[Done]) -> list[Done]:
        """The first call that is held asks for all of them."""
        held = [(call, each.held) for call, each in zip(calls, results, strict=True) if each.held]
        if not held:
            return results
        wording = self.request.wording
        sentences = [plan.question for _, plan in held if plan.question]
        if names := [name for _, plan in held if self._is_too_much(plan) for name in plan.deletes]:
            spoken = wording.some_of(names, _NAMES_READ_ALOUD)
            sentences.append(wording.say("really_delete", things=spoken))
        on_yes = [
            replace(call, agreed=frozenset([plan.question, *plan.deletes])) for call, plan in held
        ]
        asking = ended(Outcome(" ".join(sentences), failed=True, question=Question(on_yes=on_yes)))
        first = next(each for each in results if each.held)
        silent = Outcome("", failed=True)
        return [
            asking
            if each is first
            else replace(each, outcome=silent, settled=True)
            if each.held
            else each
            for each in results
        ]


def _checked(call: Call) -> Call | Done:
    if call.tool not in TOOLS:
        return call
    # Models fill in optional arguments with null or "".
    given = {key: value for key, value in call.arguments.items() if value not in (None, "", [])}
    try:
        return replace(call, arguments=TOOLS[call.tool][1].schema(given))
    except (probatio.Invalid, OverflowError) as error:
        return rejected(str(error))
