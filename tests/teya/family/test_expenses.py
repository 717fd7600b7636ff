from datetime import UTC, datetime
from decimal import Decimal

import pytest
from babel import Locale

from custom_components.teya.family.expenses.money import AmountError, parse_money
from tests.teya.household import WEDNESDAY, move_clock

pytestmark = WEDNESDAY

SENSOR = "sensor.teya_spending_this_month"


def money(said, currency=None, language="en", home="EUR"):
    amount, code = parse_money(said, currency, home, Locale(language))
    return f"{amount} {code}"


def test_amounts_as_people_write_them():
    for language in ("en", "de", "fr", "es", "ru"):
        for said in (
            "12,50",
            "12.50",
            "12.5",
            12.5,
            " 12,50 €",
            "€12.50",
            "12.50 EUR",
            "12.50 euros",
        ):
            assert money(said, language=language) == "12.50 EUR", (said, language)
        for said in ("1,234.50", "1.234,50", "1 234,50", "1\u202f234,5", "1'234.50"):
            assert money(said, language=language) == "1234.50 EUR", (said, language)
    assert money("1,200") == money("1.200", language="de") == money(1200) == "1200.00 EUR"
    assert money("1,200,000", "jpy") == "1200000 JPY"
    assert money("1,250", "KWD") == money("1.250", "KWD") == "1.250 KWD"
    assert [money("$5"), money("$5", home="CAD"), money("5", "£")] == [
        "5.00 USD",
        "5.00 CAD",
        "5.00 GBP",
    ]


def test_what_is_no_amount():
    for said, currency in [
        ("0", None),
        ("-5", None),
        ("12.345", None),
        ("100.5", "JPY"),
        ("9" * 40, None),
        (float("nan"), None),
    ]:
        with pytest.raises(AmountError):
            money(said, currency)
    for said, currency in [
        ("twelve", None),
        ("1e5", None),
        ("1.2.3", None),
        ("12 50", None),
        (True, None),
        ("5", "XYZ"),
        ("$5", "EUR"),
        ("5k", None),
    ]:
        with pytest.raises(ValueError, match=r"`amount`|`currency`"):
            money(said, currency)


async def test_totals_are_exact_and_never_cross_currencies(hass, family):
    assert await family("log_expense", amount="0,10", category="Sweets") == (
        "I've logged 0.10 euros for Sweets today, Wednesday, March 10."
    )
    await family("log_expense", amount="0.20", category="sweet", day="monday")
    await family("log_expense", amount="1500", currency="JPY", category="lunch", note="ramen")
    await family("log_expense", amount="40", category="fuel", day="02-28", who="papa")
    for arguments, total in [
        (
            {"period": "this month"},
            "0.30 euros and 1,500 Japanese yen from Monday, March 1 to Wednesday, March 31",
        ),
        (
            {"period": "today", "category": "sweets"},
            "0.10 euros today, Wednesday, March 10 (sweets)",
        ),
        ({"period": "this week", "category": "ramen"}, "1,500 Japanese yen from Monday, March 8"),
        ({"period": "last month"}, "40 euros"),
        ({"period": "2027-02"}, "40 euros"),
        ({"period": "this year", "who": "Marc"}, "40 euros"),
        ({"period": "this year"}, "40.30 euros and"),
    ]:
        assert (await family("query_expenses", **arguments)).startswith(f"That's {total}")
    assert family.results[-1]["by_category"] == {
        "Sweets": "0.30 euros",
        "lunch": "1,500 Japanese yen",
        "fuel": "40 euros",
    }
    assert (await family("query_expenses", period="2026-12")).startswith("Nothing is logged")
    state = hass.states.get(SENSOR)
    assert (Decimal(state.state), state.attributes["unit_of_measurement"]) == (
        Decimal("0.3"),
        "EUR",
    )
    assert state.attributes["other_currencies"] == {"JPY": "1500"}


async def test_the_sensor_follows_undo_and_starts_again_with_the_homes_month(
    hass, family, say, freezer
):
    await family("log_expense", amount="5", category="tea")
    await family("log_expense", amount="7", category="tea")
    assert await say("undo that") == "Deleted 7 euros for tea today, Wednesday, March 10."
    await hass.async_block_till_done()
    assert hass.states.get(SENSOR).state == "5.00"
    await move_clock(hass, freezer, datetime(2027, 3, 31, 22, 0, 1, tzinfo=UTC))
    state = hass.states.get(SENSOR)
    assert (state.state, state.attributes["last_reset"]) == ("0", "2027-04-01T00:00:00+02:00")


async def test_i_spent_is_the_speakers_and_for_an_unknown_voice_the_households(family, say):
    await family("log_expense", amount="9", category="tea")
    question = {"period": "today", "who": "me", "category": "all"}
    assert (await family("query_expenses", **question)).startswith("That's 9 euros")
    say.result = None
    await family("log_expense", amount="5", category="tea", user=family.anna)
    assert (await family("query_expenses", user=family.anna, **question)).startswith(
        "That's 5 euros"
    )
    assert family.results[-1]["also_spent_by_unrecognised_voices"] == "9 euros"


async def test_two_coffees_in_one_breath_get_a_question(family, say):
    coffee = "log_expense", {"amount": "3.50", "category": "coffee"}
    assert (await family.asks(coffee, coffee)).endswith("Shall I log it a second time?")
    await say("yes")
    assert (await family("query_expenses", period="today")).startswith("That's 7 euros")


async def test_a_read_only_user_changes_nothing(family, say, hass_read_only_user):
    await family("log_expense", amount="9", category="tea")
    say.result = None
    assert "don't have permission" in await family("delete_expense", user=hass_read_only_user)


async def test_a_bad_argument_changes_nothing(family):
    for arguments, reason in [
        ({"amount": "-3"}, "I can't log -3 in that currency. How much was it?"),
        (
            {"amount": "3", "day": "tomorrow"},
            "That would be tomorrow, Thursday, March 11, which is",
        ),
        ({"amount": "3", "day": "02-30"}, "There's no such date."),
        ({"amount": "lots"}, "Sorry, I didn't get the details"),
    ]:
        assert (await family("log_expense", category="tea", **arguments)).startswith(reason)
    assert (
        await family("query_expenses", period="2027-13")
        == "There's no such date. Which day do you mean?"
    )
    assert await family("delete_expense") == "I can't find that expense."


async def test_the_same_expense_again_at_once_needs_a_yes(family, say):
    await family("log_expense", amount="3.50", category="coffee")
    assert (await family("log_expense", amount="3,5", category="Coffee")).endswith(
        "Shall I log it a second time?"
    )
    assert (await say("yes")).startswith("I've logged 3.50 euros")
    assert (await family("query_expenses", period="today")).startswith("That's 7 euros")


async def test_an_ambiguous_delete_returns_candidates(family, say):
    for category in ("lunch", "parking", "tea"):
        await family("log_expense", amount="2" if category == "tea" else "12.50", category=category)
    assert (await family("delete_expense", amount="12,50")).startswith(
        "Which one: 12.50 euros for parking"
    )
    assert (await say("the lunch one")).startswith("Deleted 12.50 euros for lunch")
    assert (await family("delete_expense")).startswith("Deleted 2 euros for tea")
    assert (await family("query_expenses", period="today")).startswith("That's 12.50 euros")
