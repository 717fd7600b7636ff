"""Running one turn's tool calls, the same way for a sentence, the model or an action."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from dataclasses import replace
from typing import Any

import probatio
from homeassistant.helpers import llm

from ..family.feature import Call, CannotError, Inverse, Outcome, Plan, Request
from . import undoing
from .consent import Consent, held
from .devices import DeviceTools
from .done import Done, Terms, ended, never_raising, refused, rejected
from .features import TOOLS
from .ledger import async_record
from .queueing import in_line
from .retries import Retries

_WAIT_SECONDS = 7
_FINISH_SECONDS = 2
# A calendar that never answers must not block the next request for ever.
_GIVE_UP_SECONDS = 120
_NAMES_READ_ALOUD = 4


class Actions:
    def __init__(
        self, request: Request, settled: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        self.request = request
        self.settled = settled
        """If the person may still go on, it returns once they surely will not."""
        self.begun: list[tuple[Call, asyncio.Task[Done]]] = []
        self.tried: set[str] = set()
        """The topics of the tools that have run to an outcome."""
        self.changed: set[str] = set()
        self._retries = Retries(request)
        self._consent = Consent(request)
        self._wanted_change = False

    async def run(self, calls: Sequence[Call], devices: DeviceTools | None = None) -> list[Done]:
        """A call that has begun finishes, even if the turn is cut off or stops waiting."""
        checked = [*map(_checked, calls)]
        valid = {index: call for index, call in enumerate(checked) if isinstance(call, Call)}
        if self.settled and not all(self._may_run_early(each, devices) for each in valid.values()):
            await self.settled()
        done: dict[int, Done] = {}
        # "No, I said oat milk" is an undo and then an addition, in whichever order they come.
        for undoes in (True, False):
            batch = {n: call for n, call in valid.items() if (call.tool == "undo") is undoes}
            done |= zip(batch, await self._run_together([*batch.values()], devices), strict=True)
        results = [each if isinstance(each, Done) else done[n] for n, each in enumerate(checked)]
        for call, each in zip(calls, results, strict=True):
            feature, tool = TOOLS.get(call.tool, (None, None))
            topic = feature.topic if feature else undoing.DEVICE
            self._wanted_change |= bool(tool and tool.writes and call.tool != "undo")
            if each.outcome or not each.result.error:
                self.tried.add(topic)
            if each.changed:
                self.changed.add(topic)
        return self._consent.with_question(calls, results)

    def answered(self) -> None:
        """The turn's reply is complete."""
        all_told = self._retries.answered()
        if (talker := self.request.talker) and talker.mattered and self.is_reversible:
            calls = [
                call for call, _ in self.begun if call.tool in TOOLS and TOOLS[call.tool][1].offered
            ]
            if calls and all(each.tool != "undo" for each in calls):
                talker.to_repeat = [*([Call("undo", {})] if self.changes() else []), *calls]
        if self._wanted_change or self.changed:
            undoing.note_turn(self.request, in_vain=all_told and not self.changed)

    def went_unheard(self) -> None:
        self._retries.went_unheard()

    def keep_track(self, call: Call, work: Coroutine[Any, Any, Done]) -> asyncio.Task[Done]:
        """Of work that is no tool's, and must finish as a tool's would."""
        self.begun.append((call, self.request.hass.async_create_task(work, "Teya command")))
        return self.begun[-1][1]

    def changes(self) -> list[Done]:
        finished = (task for _, task in self.begun if task.done() and not task.cancelled())
        return [
            task.result() for task in finished if not task.exception() and task.result().changed
        ]

    @property
    def is_reversible(self) -> bool:
        inverses = (each.outcome and each.outcome.inverse for each in self.changes())
        return all(inverse and inverse.step for inverse in inverses)

    async def finish(self) -> bool:
        """Wait a little for what a turn that was cut off has begun. Returns whether it is over."""
        tasks = [task for _, task in self.begun]
        return not tasks or not (await asyncio.wait(tasks, timeout=_FINISH_SECONDS))[1]

    async def take_back(self) -> bool:
        """Reverse all of it in silence, as the request has gone on. Returns whether it could."""
        if not (await self.finish() and self.is_reversible):
            return False
        if not await undoing.async_take_back(self.request, self.changes()):
            return False
        self._retries.forget()
        return True

    def _may_run_early(self, call: Call, devices: DeviceTools | None) -> bool:
        if call.tool not in TOOLS:
            return devices is not None and devices.only_reads(call.tool)
        tool = TOOLS[call.tool][1]
        try:
            return not tool.writes or bool(
                tool.may_run_early and tool.may_run_early(self.request, call)
            )
        except CannotError:
            return False

    async def record_device(self, names: list[str]) -> None:
        """So that "undo that" does not pass over it and take back something older."""
        self.changed.add(undoing.DEVICE)
        inverse = Inverse.none(self.request.wording.some_of(names, _NAMES_READ_ALOUD))
        await async_record(self.request, undoing.DEVICE, inverse)

    async def _run_together(self, calls: list[Call], devices: DeviceTools | None) -> list[Done]:
        self._consent.expect(await self._count_deletions(calls))
        tasks = [self._begin(call, devices, twin=call in calls[:n]) for n, call in enumerate(calls)]
        self.begun += zip(calls, tasks, strict=True)
        results = await self._results(tasks)
        for call, task in zip(calls, tasks, strict=True):
            if task.done():
                self._retries.finished(call)
        return results

    def _spawn(self, call: Call, work: Coroutine[Any, Any, Done]) -> asyncio.Task[Done]:
        guarded = never_raising(self.request, call.tool, work)
        return self.request.hass.async_create_task(guarded, "Teya tool call")

    async def _results(self, tasks: list[asyncio.Task[Done]]) -> list[Done]:
        if tasks:
            await asyncio.wait(tasks, timeout=_WAIT_SECONDS)
        late = self.request.wording.failures["still_working"]
        return [task.result() if task.done() else refused(late) for task in tasks]

    def _begin(self, call: Call, devices: DeviceTools | None, *, twin: bool) -> asyncio.Task[Done]:
        if call.tool not in TOOLS:
            return self._spawn(call, self._run_on_device(call, devices))
        tool = TOOLS[call.tool][1]
        if not tool.writes:
            return self._spawn(call, self._read(call))
        if (first := self._retries.repeat_of(call)) and not (twin and tool.twins_count):
            return self._spawn(call, self._retries.share(call, first))
        task = self._spawn(call, self._write(call))
        self._retries.begun(call, task)
        return task

    async def _run_on_device(self, call: Call, devices: DeviceTools | None) -> Done:
        assert devices is not None
        result = await devices.call(llm.ToolInput(call.tool, call.arguments, external=True))
        if result.error or devices.only_reads(call.tool):
            return Done(result)
        await self.record_device(devices.targets(result))
        return Done(result, changed=True)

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
        request, (feature, tool) = self.request, TOOLS[call.tool]
        if not request.may_change:
            return refused(request.wording.say("not_allowed"))
        if call.tool == "undo" and not await self._retries.let_earlier_finish(_WAIT_SECONDS - 1):
            return refused(request.wording.say("still_busy"))
        async with in_line(request, feature), asyncio.timeout(_GIVE_UP_SECONDS):
            if self._consent.is_waiting(feature) and not tool.deletes:
                return held(Terms())
            outcome = await self._call(call)
            if isinstance(outcome, Plan):
                if not self._consent.allows(outcome, call, feature):
                    return held(Terms(outcome.deletes, outcome.question))
                outcome = await outcome.carry_out()
            if call.tool == "undo":
                self._retries.forget_others(call)
                return ended(outcome)
            return ended(await self._recorded(call, outcome))

    async def _recorded(self, call: Call, outcome: Outcome) -> Outcome:
        request, inverse, partly = self.request, outcome.inverse, outcome.failed
        if inverse is None or await async_record(request, call.tool, inverse, partly=partly):
            return outcome
        return replace(outcome, speech=f"{outcome.speech} {request.wording.say('not_in_ledger')}")

    async def _count_deletions(self, calls: list[Call]) -> int:
        async def rehearse(call: Call) -> Done:
            plan = await self._call(call)
            return held(Terms(plan.deletes)) if isinstance(plan, Plan) else ended(plan)

        deleting = [call for call in calls if call.tool in TOOLS and TOOLS[call.tool][1].deletes]
        distinct = [call for n, call in enumerate(deleting) if call not in deleting[:n]]
        if len(distinct) < 2:
            return 0
        plans = await self._results([self._spawn(call, rehearse(call)) for call in distinct])
        return sum(len(each.held.deletes) for each in plans if each.held)


def _checked(call: Call) -> Call | Done:
    if call.tool not in TOOLS:
        return call
    # Models fill in the optional arguments that they have no use for.
    given = {
        key: value
        for key, value in call.arguments.items()
        if isinstance(value, bool) or value not in (None, "", [], 0)
    }
    try:
        return replace(call, arguments=TOOLS[call.tool][1].schema(given))
    except (probatio.Invalid, OverflowError) as error:
        return rejected(str(error))
