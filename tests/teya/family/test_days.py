from datetime import UTC, date, datetime, time, timedelta
from itertools import islice, pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.teya.family.days import (
    NoSuchDayError,
    coming,
    instant,
    parse_time,
    resolve_day,
)
from custom_components.teya.family.repeats import occurrences, rule_for

WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
# Changes of an hour, of half an hour and at midnight, and the two ends of the date line.
ZONES = [
    ZoneInfo(name)
    for name in (
        "Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "America/Santiago",
        "Asia/Kathmandu", "Pacific/Kiritimati", "Pacific/Pago_Pago",
    )
]  # fmt: skip
HARD_DAYS = ["2027-03-14", "2027-03-28", "2027-04-04", "2027-09-05", "2027-10-03", "2027-10-31",
             "2027-11-07", "2027-12-31", "2028-02-29"]  # fmt: skip

thoroughly = settings(max_examples=400, deadline=None, derandomize=True, database=None)
days = st.dates(date(2026, 1, 1), date(2033, 1, 1))
clock_times = st.builds(
    time, st.sampled_from([0, 1, 2, 3, 7, 12, 23]), st.sampled_from([0, 15, 30, 59])
)
moments = st.builds(
    lambda day, minutes, zone: (
        datetime.combine(day, time(), UTC) + timedelta(minutes=minutes)
    ).astimezone(zone),
    st.sampled_from(HARD_DAYS).map(date.fromisoformat) | days,
    st.integers(-36 * 60, 36 * 60),
    st.sampled_from(ZONES),
)


@thoroughly
@given(days, st.sampled_from(WEEKDAYS))
def test_weekdays(today, name):
    this, following, last = (resolve_day(f"{each}{name}", today) for each in ("", "next ", "last "))
    past = resolve_day(name.title(), today, past=True)
    assert {f"{each:%A}".lower() for each in (this, following, last, past)} == {name}
    assert 0 <= (this - today).days <= 6
    assert 0 <= (today - past).days <= 6
    assert 1 <= (today - last).days <= 7
    assert following.isocalendar()[:2] == (today + timedelta(7)).isocalendar()[:2]


@thoroughly
@given(days, st.dates(date(2028, 1, 1), date(2028, 12, 31)))
def test_a_month_and_day_is_the_nearest_there_is(today, wanted):
    for past, step in ((False, 1), (True, -1)):
        walk = (today + timedelta(step * count) for count in range(1500))
        nearest = next(
            each for each in walk if (each.month, each.day) == (wanted.month, wanted.day)
        )
        assert resolve_day(f"{wanted:%m-%d}", today, past=past) == nearest


@thoroughly
@given(moments, clock_times)
def test_a_time_alone_is_the_next_that_the_clock_shows_or_skips(now, at):
    wall = coming(None, at, now)
    due = instant(wall, now.tzinfo)
    assert wall.time() == at
    assert timedelta() < due - now.astimezone(UTC) <= timedelta(hours=26)
    assert instant(wall - timedelta(1), now.tzinfo) <= now.astimezone(UTC)
    shown = due.astimezone(now.tzinfo).replace(tzinfo=None)
    skipped = (due - timedelta(hours=1)).astimezone(now.tzinfo).utcoffset() < due.astimezone(
        now.tzinfo
    ).utcoffset()
    assert shown == wall or (skipped and timedelta() < shown - wall <= timedelta(hours=1))


@thoroughly
@given(moments, clock_times, st.sampled_from(WEEKDAYS))
def test_days_are_the_homes_and_not_the_servers(now, at, name):
    today = date(now.year, now.month, now.day)
    for word, offset in (
        ("today", 0),
        ("Tomorrow", 1),
        ("yesterday", -1),
        ("in 3 days", 3),
        ("in 2 weeks", 14),
    ):
        assert coming(word, at, now) == datetime.combine(today + timedelta(offset), at)
    wall = coming(name, at, now)
    assert f"{wall:%A}".lower() == name
    assert (
        instant(wall - timedelta(7), now.tzinfo) <= now.astimezone(UTC) < instant(wall, now.tzinfo)
    )


@thoroughly
@given(days)
def test_a_monthly_repeat_misses_no_month(first):
    rule, _ = rule_for("monthly", first)
    dates = [*islice(occurrences(rule, datetime.combine(first, time(7))), 14)]
    assert dates[0].date() == first
    assert all((later.month - earlier.month) % 12 == 1 for earlier, later in pairwise(dates))
    assert all(each.day == first.day or (each + timedelta(1)).day == 1 for each in dates)


def test_what_is_no_day():
    today = date(2027, 3, 10)
    for word in ("02-31", "2027-02-29", "13-01", "0001-01-01", "9999-12-31", "00-00"):
        with pytest.raises(NoSuchDayError):
            resolve_day(word, today)
    for word in ("soon", "", "s", "next month", "3 days", "in 3 days ago", "14.03.2027"):
        with pytest.raises(ValueError, match="A day is one of"):
            resolve_day(word, today)


def test_times():
    for said, hour in {
        "07:00": 7,
        "7": 7,
        "19:00:00": 19,
        "7 PM": 19,
        "12am": 0,
        "12 p.m.": 12,
    }.items():
        assert parse_time(said) == time(hour)
    for said in ("25:00", "7:60", "13 pm", "-1:00", "seven", "7:5"):
        with pytest.raises(ValueError, match=r"HH:MM|must be in"):
            parse_time(said)


def test_repeats():
    wednesday = date(2027, 3, 10)
    for said, (rule, day) in {
        "none": (None, 10),
        "every day": ("FREQ=DAILY", 10),
        "Weekdays": ("FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR", 10),
        "weekends": ("FREQ=WEEKLY;BYDAY=SA,SU", 13),
        "weekly": ("FREQ=WEEKLY;BYDAY=WE", 10),
        "every other week on Tuesdays and thu": ("FREQ=WEEKLY;INTERVAL=2;BYDAY=TU,TH", 11),
        "every other friday": ("FREQ=WEEKLY;INTERVAL=2;BYDAY=FR", 12),
        "every 3 months": ("FREQ=MONTHLY;INTERVAL=3", 10),
    }.items():
        assert rule_for(said, wednesday) == (rule, date(2027, 3, day))
    for said in ("hourly", "every", "monthly on friday", "every 0 days", "first monday"):
        with pytest.raises(ValueError, match="is one of"):
            rule_for(said, wednesday)
