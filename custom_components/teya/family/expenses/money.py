"""Amounts as people write them, and totals."""

import re
from collections.abc import Iterable
from decimal import Decimal

from babel import Locale
from babel.numbers import get_currency_precision, get_group_symbol, is_currency

MAX_AMOUNT = Decimal(10**12)

# Between thousands, or beside a symbol. "12 50" is not 1250.
_SPACING = re.compile(r"[\s'’](?=\d{3}(?!\d))|(?<!\d)\s|\s(?!\d)")
_AMOUNT = re.compile(r"(?P<before>[^\d.,-]*)(?P<number>-?[\d.,]*\d[\d.,]*)-?(?P<after>[^\d]*)")


class AmountError(ValueError):
    """A number, but not an amount of that currency."""


def find_currency(said: str, home: str, locale: Locale) -> str:
    """From a code, a symbol or a name. In Canada, "$" and "dollars" are Canadian."""
    if is_currency(said.upper()):
        return said.upper()
    wanted = said.casefold().removesuffix("s")
    english = Locale("en")
    for each in (locale, english):
        symbol, name = each.currency_symbols.get(home, ""), each.currencies.get(home, "")
        if wanted in (symbol[-1:], symbol.casefold(), *name.casefold().split()[-1:]):
            return home
    for names in (locale.currency_symbols, english.currency_symbols, english.currencies):
        for code, name in names.items():
            if name.casefold() == wanted:
                return str(code)
    raise ValueError("`currency` is an ISO 4217 code")


def parse_money(
    said: str | float, currency: str | None, home: str, locale: Locale
) -> tuple[Decimal, str]:
    code = find_currency(currency, home, locale) if currency else None
    if not isinstance(said, str | bool):
        return _checked(Decimal(str(said)), code or home), code or home
    if not (found := _AMOUNT.fullmatch(_SPACING.sub("", str(said)))):
        raise ValueError("`amount` is a decimal number")
    if unit := found["before"] + found["after"]:
        written = find_currency(unit, code or home, locale)
        if code not in (None, written):
            raise ValueError("`amount` and `currency` name different currencies")
        code = written
    code = code or home
    return _checked(_number(found["number"], code, locale), code), code


def _number(text: str, currency: str, locale: Locale) -> Decimal:
    """The last mark is the decimal one, unless it is how that language writes thousands."""
    marks = re.findall("[.,]", text)
    grouped = re.fullmatch(r"-?[1-9]\d{0,2}([.,])(?:\d{2,3}\1)*\d{3}", text)
    if grouped and (
        len(marks) > 1
        or (marks == [get_group_symbol(locale)] and get_currency_precision(currency) < 3)
    ):
        return Decimal(text.replace(marks[0], ""))
    if not re.fullmatch(r"-?(?:\d*[.,]?\d*|\d{1,3}([.,])(?:\d{2,3}\1)*\d{3}(?!\1)[.,]\d+)", text):
        raise ValueError("`amount` is a decimal number")
    return Decimal(re.sub("[.,](?=.*[.,])", "", text).replace(",", "."))


def _checked(amount: Decimal, currency: str) -> Decimal:
    minor_unit = Decimal(10) ** -get_currency_precision(currency)
    if not (amount.is_finite() and 0 < amount < MAX_AMOUNT) or amount % minor_unit:
        raise AmountError
    return amount.quantize(minor_unit)


def totals(amounts: Iterable[tuple[Decimal, str]]) -> dict[str, Decimal]:
    """By currency. There is no exchange rate here, so they are never added together."""
    sums: dict[str, Decimal] = {}
    for amount, currency in amounts:
        sums[currency] = sums.get(currency, Decimal()) + amount
    return sums
