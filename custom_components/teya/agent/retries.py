"""Making sure that asking again, or the model trying again, does nothing twice."""

import asyncio
import json
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..family.feature import Call, Outcome, Request
from .done import Done, ended

type Writes = dict[str, asyncio.Task[Done]]

_ASKED_AGAIN_WITHIN = timedelta(minutes=2)


@dataclass
class _Unheard:
    """Writes that nobody has been told of: their turn was cut off, or stopped waiting."""

    at: datetime
    writes: Writes = field(default_factory=dict)


_UNHEARD = HassKey[dict[str, _Unheard]]("teya_unheard_writes")


class Retries:
    """One turn's writes, and those of the turn before that went unconfirmed."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self._everywhere = request.hass.data.setdefault(_UNHEARD, {})
        user_id = request.user and request.user.id
        self._place = request.conversation_id and (
            request.device_id or user_id or request.conversation_id
        )
        self._own: Writes = {}
        self._told: set[str] = set()
        self._earlier: Writes | None = None

    @property
    def earlier(self) -> Writes:
        """Taken over at this turn's first write, after which they are no longer the last thing."""
        if self._earlier is None:
            now = dt_util.utcnow()
            for place, each in [*self._everywhere.items()]:
                if now - each.at > _ASKED_AGAIN_WITHIN:
                    del self._everywhere[place]
            last = self._everywhere.pop(self._place or "", None)
            self._earlier = last.writes if last else {}
        return self._earlier

    def repeat_of(self, call: Call) -> asyncio.Task[Done] | None:
        """The same write, unless it is known to have changed nothing."""
        task = self._own.get(_key(call)) or self.earlier.get(_key(call))
        if task and task.done() and (task.cancelled() or not task.result().changed):
            return None
        return task

    async def share(self, call: Call, task: asyncio.Task[Done]) -> Done:
        """The first one's result, said once."""
        told = _key(call) in self._own
        self.begun(call, task)
        done = await asyncio.shield(task)
        if not done.outcome:
            return done
        if told:
            result = replace(done.result, data={"result": "Not run again: see the first call"})
            return Done(result, Outcome("", failed=done.outcome.failed), settled=True)
        if not done.changed:
            return done
        opening = self._request.wording.say("already_done")
        return ended(replace(done.outcome, speech=f"{opening} {done.outcome.speech}"))

    def begun(self, call: Call, task: asyncio.Task[Done]) -> None:
        self._own[_key(call)] = task
        self.went_unheard()

    def finished(self, call: Call) -> None:
        self._told.add(_key(call))

    async def let_earlier_finish(self, seconds: float) -> bool:
        """An undo must find them in the ledger. If they take too long, they stay the last thing."""
        if self.earlier and (await asyncio.wait(self.earlier.values(), timeout=seconds))[1]:
            self._own |= self.earlier
            return False
        return True

    def forget_others(self, undo: Call) -> None:
        """What has been undone may be done again."""
        for key in self._own.keys() - {_key(undo)}:
            del self._own[key]
        self._earlier = {}

    def went_unheard(self) -> None:
        """So a write counts from its beginning until its reply, and again if that is not played."""
        if self._place and self._own:
            self._everywhere[self._place] = _Unheard(dt_util.utcnow(), self._own)

    def forget(self) -> None:
        if self._own:
            self._everywhere.pop(self._place or "", None)

    def answered(self) -> bool:
        """The reply has told of all that finished in time. Returns whether that was all."""
        untold = {key: self._own[key] for key in self._own.keys() - self._told}
        unheard = self._everywhere.get(self._place or "")
        if unheard and unheard.writes is self._own:
            unheard.writes = untold
        return not untold


def _key(call: Call) -> str:
    return json.dumps([call.tool, call.arguments, call.id], sort_keys=True).casefold()
