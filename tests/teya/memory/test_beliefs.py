from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from custom_components.teya.family.memory.audience import EVERYTHING
from custom_components.teya.family.memory.beliefs import is_duplicate, outdates
from custom_components.teya.family.memory.fading import has_faded, strengthened, vividness
from custom_components.teya.family.memory.index import Index
from custom_components.teya.storage.memories import Memory

THEN = datetime(2027, 1, 1, tzinfo=UTC)
EPISODE = Memory("1", "", "episode", None, False, False, THEN, THEN)


@pytest.fixture(autouse=True)
def isolated():
    """Nothing here needs Home Assistant."""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Leo likes peas", "Leo doesn't like peas any more"),
        ("Leo loves peas.", "Leo no longer likes peas"),
        ("Leo likes peas", "Leo hates peas now"),
        ("Leo doesn’t like peas", "Leo really likes peas"),
        ("Leo can't swim", "Leo can swim now"),
        ("Leo plays football on Tuesdays", "Leo has stopped playing football"),
        ("Leo's favourite colour is blue", "Leo's favourite colour is green"),
        ("The wifi password is tulip7", "The wifi password is rose8"),
        ("Leo mag Erbsen", "Leo mag keine Erbsen mehr"),
        ("Léo aime les petits pois", "Léo n'aime plus les petits pois"),
        ("A Leo le gustan los guisantes", "A Leo ya no le gustan los guisantes"),
        ("Лео любит горох", "Лео больше не любит горох"),
        ("小明喜欢豌豆", "小明不再喜欢豌豆了"),
    ],
)
def test_a_change_outdates_the_old_belief(old, new):
    assert outdates(new, old, is_one_off=False)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Leo is allergic to nuts", "Leo is allergic to cats"),
        ("Leo is allergic to nuts", "Leo is not allergic to cats"),
        ("Leo likes pears", "Leo doesn't like peas any more"),
        ("Anna likes peas", "Leo doesn't like peas any more"),
        ("Leo likes peas and carrots", "Leo doesn't like peas any more"),
        ("Leo likes apple juice", "Leo doesn't like apples any more"),
        ("Leo's friend Max likes peas", "Leo doesn't like peas any more"),
        ("Leo's teacher is Mrs Berg", "Leo's teacher is now on leave"),
        ("Leo's favourite colour is blue", "Leo's favourite food is pizza"),
        ("Anna owes Marc money", "Marc doesn't owe Anna money"),
        ("Leo likes peas", "Leo likes carrots"),
        ("The code is 9876 for the alarm", "The code is 1234 for the shed"),
        ("The wifi password is hunter2", "The wifi password is too long"),
        ("Leo is allergic to eggs as well as nuts", "Leo isn't allergic to eggs any more"),
        ("Leo plays football on Tuesdays, piano on Fridays", "Leo doesn't play football any more"),
        ("小明喜欢豌豆", "小明不喜欢豆腐"),
    ],
)
def test_anything_else_stands_beside_it(old, new):
    assert not outdates(new, old, is_one_off=False)


def test_an_exception_leaves_the_habit_alone():
    assert not outdates(
        "Leo has no swimming on Friday", "Leo has swimming on Friday", is_one_off=True
    )


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Leo likes peas.", "  LEO likes  peas!", True),
        ("Zoë's café", "Zoe’s cafe\u0301", True),
        ("Пётр любит мёд", "петр любит мед.", True),
        ("小明对花生过敏。", "小明 对 花生 过敏", True),
        ("ＬＥＯ　７", "leo 7", True),
        ("Лео любит горох", "Анна любит чай", False),
        ("小明对花生过敏", "小明对鸡蛋过敏", False),
        ("राम को दाल पसंद है", "राम को दिल पसंद है", False),
        ("The dose is 1.5 ml", "The dose is 15 ml", False),
        ("Leo's blood is A+", "Leo's blood is A-", False),
        ("🐶", "🐱", False),
    ],
)
def test_duplicates_in_any_script(one, other, same):
    assert is_duplicate(one, other) == same


@pytest.mark.parametrize(
    ("kind", "days"), [("episode", 3), ("preference", 45), ("routine", 120), ("fact", 3650)]
)
def test_half_lives(kind, days):
    assert vividness(replace(EPISODE, kind=kind), THEN + timedelta(days)) == pytest.approx(0.5)


def test_use_makes_a_memory_last_and_what_was_asked_for_never_fades():
    weekly = EPISODE
    for week in range(1, 53):
        assert not has_faded(weekly, THEN + timedelta(weeks=week))
        weekly = strengthened(weekly, THEN + timedelta(weeks=week))
    assert has_faded(EPISODE, THEN + timedelta(13))
    assert has_faded(strengthened(EPISODE, THEN + timedelta(1)), THEN + timedelta(20))
    assert not has_faded(replace(EPISODE, asked=True), THEN + timedelta(days=36500))


MEMORIES = [
    "Leo is allergic to peanuts",
    "The spare keys are under the flower pot",
    "У Лео аллергия на кошек и пыльцу",
    "Бабушка живёт в Казани",
    "小明对花生过敏",
    "奶奶住在北京",
    "Oma mag Erbsensuppe",
]


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("what allergy does he have?", 0),
        ("where's the spare key", 1),
        ("где живет бабушка?", 3),
        ("у кого аллергия на пыльцу", 2),
        ("谁不能吃花生？", 4),
        ("奶奶住哪里", 5),
        ("Wer mag Erbsen?", 6),
        ('keys" OR NEAR(x* ^terms:', 1),
    ],
)
def test_words_find_a_memory(query, best):
    index = Index()
    index.update([(replace(EPISODE, id=str(n)), text) for n, text in enumerate(MEMORIES)], [])
    assert index.search(query, None, EVERYTHING, 5)[0].id == str(best)
    index.update([], [str(best)])
    assert str(best) not in [hit.id for hit in index.search(query, None, EVERYTHING, 5)]
