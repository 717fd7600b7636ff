"""Logging, totalling and deleting expenses."""

from collections import defaultdict
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

import probatio
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...language.matching import closest, matching, same
from ...language.wording import Wording
from ...storage.expenses import (
    Expense,
    async_delete_expense,
    async_load_categories,
    async_load_expenses,
    async_put_expense,
)
from ..arguments import ANY_DAY, WHO, WORD, day_of, explained, given, optional, short_text
from ..feature import Call, CannotError, Inverse, Outcome, Plan, Request, Tool, always, ask_which
from ..household import find_member
from .money import AmountError, parse_money, totals
from .periods import PERIOD_WORDS, resolve_period

# Two coffees are said together. The same one again so soon was most likely not heard to be logged.
_SAID_AGAIN_WITHIN = timedelta(minutes=2)
_CATEGORIES_IN_PROMPT = 20
_FOR_MODEL = 10
_NO_CATEGORY = ("all", "any", "total", "everything")


async def log_expense(
    request: Request,
    amount: str | float,
    category: str,
    currency: str | None = None,
    note: str | None = None,
    day: str = "today",
    who: str = "me",
) -> Outcome | Plan:
    hass, wording, now = request.hass, request.wording, dt_util.utcnow()
    call = Call(
        "log_expense",
        given(amount=amount, category=category, currency=currency, note=note, day=day, who=who),
    )
    money = _money(request, amount, currency)
    spent_on = day_of(request, day, past=True)
    if spent_on > dt_util.now().date():
        raise CannotError(wording.say("expense_in_future", day=wording.day(spent_on)))
    member = find_member(request, who, call)
    known = [each for each in await async_load_categories(hass) if same(each, category)]
    expense = Expense(
        ulid_now(),
        now,
        spent_on,
        *money,
        known[0] if known else category,
        note,
        member.id if member else None,
    )

    async def log() -> Outcome:
        await async_put_expense(hass, expense)
        speech = wording.say("expense_logged", expense=_describe(expense, wording))
        return Outcome(speech, inverse=Inverse.of(take_back_expense, expense=expense.as_row()))

    for other in await async_load_expenses(hass, spent_on, spent_on):
        if now - other.logged_at < _SAID_AGAIN_WITHIN and _essence(other) == _essence(expense):
            return Plan(log, question=wording.say("log_again", expense=_describe(other, wording)))
    return await log()


def _essence(expense: Expense) -> tuple[object, ...]:
    return expense.amount, expense.currency, expense.category, expense.note, expense.member_id


async def query_expenses(
    request: Request, period: str, category: str | None = None, who: str | None = None
) -> Outcome:
    wording = request.wording
    call = Call("query_expenses", given(period=period, category=category, who=who))
    with explained(request):
        first, last = resolve_period(period, dt_util.now().date())
    member = find_member(request, who, call)
    expenses = await async_load_expenses(request.hass, first, last)
    if category and (category.lower() in _NO_CATEGORY or wording.means(category, "everyone")):
        category = None
    expenses = _about(category, expenses) if category else expenses
    unclaimed: dict[str, Any] = {}
    if member:
        if anonymous := [each for each in expenses if each.member_id is None]:
            unclaimed["also_spent_by_unrecognised_voices"] = _total_words(anonymous, wording)
        expenses = [each for each in expenses if each.member_id == member.id]

    span = wording.day(first)
    if first != last:
        span = wording.say("period", first=wording.full_date(first), last=wording.full_date(last))
    scope = [*filter(None, [member.name if member else None, category])]
    span = f"{span} ({', '.join(scope)})" if scope else span
    if not expenses:
        return Outcome(wording.say("spent_nothing", period=span), unclaimed)
    by_category = defaultdict(list)
    for each in expenses:
        by_category[each.category].append(each)
    data = unclaimed | {
        "totals": {currency: str(total) for currency, total in _totals(expenses).items()},
        "count": len(expenses),
        "by_category": {
            name: _total_words(group, wording) for name, group in [*by_category.items()][:50]
        },
        "latest": [_describe(each, wording) for each in expenses[-_FOR_MODEL:]],
    }
    return Outcome(wording.say("spent", total=_total_words(expenses, wording), period=span), data)


async def delete_expense(
    request: Request,
    amount: str | float | None = None,
    note: str | None = None,
    currency: str | None = None,
    day: str | None = None,
    id: str | None = None,
) -> Plan:
    hass, wording = request.hass, request.wording
    spent_on = day_of(request, day, past=True) if day else None
    found = await async_load_expenses(hass, spent_on or date.min, spent_on or date.max)
    found = [each for each in found if id in (None, each.id)]
    if amount is not None:
        value, code = _money(request, amount, currency)
        found = [
            each
            for each in found
            if each.amount == value and (not currency or each.currency == code)
        ]
    if note:
        found = _about(note, found)
    if not found:
        raise CannotError(wording.say("no_such_expense"))
    if amount is not None or note or day:  # If not, it is "the last one".
        choices = {_describe(each, wording): each for each in reversed(found[-_FOR_MODEL:])}
        if len(choices) > 1:
            calls = {name: Call("delete_expense", {}, id=each.id) for name, each in choices.items()}
            raise ask_which(request, calls)
    row = found[-1].as_row()

    async def delete() -> Outcome:
        speech = await take_back_expense(request, row)
        return Outcome(speech, inverse=Inverse.of(restore_expense, expense=row))

    return Plan(delete, [_describe(found[-1], wording)])


async def take_back_expense(request: Request, expense: dict[str, Any]) -> str:
    wording, logged = request.wording, Expense.from_row(expense)
    if not await async_delete_expense(request.hass, logged):
        return wording.say("already_gone")
    return wording.say("expense_deleted", expense=_describe(logged, wording))


async def restore_expense(request: Request, expense: dict[str, Any]) -> str:
    wording, logged = request.wording, Expense.from_row(expense)
    await async_put_expense(request.hass, logged)
    return wording.say("expense_logged", expense=_describe(logged, wording))


def _money(request: Request, amount: str | float, currency: str | None) -> tuple[Decimal, str]:
    with explained(request):
        try:
            return parse_money(
                amount, currency, request.hass.config.currency, request.wording.locale
            )
        except AmountError:
            raise CannotError(request.wording.say("not_an_amount", amount=amount)) from None


def _about(said: str, expenses: list[Expense]) -> list[Expense]:
    """Coffee may be a category, or a note under "eating out"."""
    categories = closest(said, {each.category for each in expenses}, str)
    notes = {*matching(said, {each.note for each in expenses if each.note})}
    return [each for each in expenses if each.category in categories or each.note in notes]


def _totals(expenses: list[Expense]) -> dict[str, Decimal]:
    return totals((each.amount, each.currency) for each in expenses)


def _total_words(expenses: list[Expense], wording: Wording) -> str:
    return wording.all_of(wording.money(total, code) for code, total in _totals(expenses).items())


def _describe(expense: Expense, wording: Wording) -> str:
    what = f"{expense.category} ({expense.note})" if expense.note else expense.category
    amount = wording.money(expense.amount, expense.currency)
    return wording.say("expense", amount=amount, category=what, day=wording.day(expense.day))


async def briefing(request: Request) -> str:
    categories = (await async_load_categories(request.hass))[:_CATEGORIES_IN_PROMPT]
    known = f" Expense categories so far: {', '.join(categories)}." if categories else ""
    return f"Currency: {request.hass.config.currency}.{known}"


_AMOUNT = probatio.Any(WORD, float)
_NOTE = {optional("note"): short_text(200)}
_CURRENCY = {optional("currency", "ISO code, if not the usual one"): WORD}

TOOLS = (
    Tool(
        log_expense,
        "Write down money spent. Reuse a category where one fits.",
        probatio.Schema(
            {
                probatio.Required("amount", description="Like 12.50"): _AMOUNT,
                probatio.Required("category"): short_text(60),
            }
            | _CURRENCY
            | _NOTE
            | ANY_DAY
            | WHO
        ),
        twins_count=True,
        may_run_early=always,
    ),
    Tool(
        query_expenses,
        "Get totals of expenses. Never add them up yourself.",
        probatio.Schema(
            {
                probatio.Required("period", description=PERIOD_WORDS): WORD,
                optional("category"): WORD,
            }
            | WHO
        ),
        writes=False,
    ),
    Tool(
        delete_expense,
        "Delete an expense. Without arguments, the last one.",
        probatio.Schema({optional("amount"): _AMOUNT} | _NOTE | _CURRENCY | ANY_DAY),
        deletes=True,
    ),
)
