import random
from itertools import pairwise

import pytest

from custom_components.teya.language.clauses import Clauses, split

CASES = [
    ("Hello there. How are you?", ["Hello there.", "How are you?"]),
    ("**Paris** is the _capital_ of `France`. 🇫🇷🎉", ["Paris is the capital of France."]),
    ("**Done.** Enjoy 👨‍👩‍👧 it! ❤️", ["Done.", "Enjoy it!"]),
    (
        "# Plan\n- eggs\n* ~~jam~~ tea\n\n1. Boil\n2. Eat\n---\n",
        ["Plan", "eggs", "jam tea", "Boil", "Eat"],
    ),
    ("See [Dr. Who. Now](https://example.org/a_b.c?d) today.", ["See Dr. Who. Now today."]),
    ("| a | b |\n|---|---|\n| 1 | 2 |", ["a, b", "1, 2"]),
    ("```python\nx\n```", ["x"]),
    ("It is 3.5 km. Dr. Ng knows.", ["It is 3.5 km.", "Dr. Ng knows."]),
    ("Am 3. Mai, z. B. früh.", ["Am 3. Mai, z. B. früh."]),
    ("6 * 7 is 42. It's -3°C.", ["6 × 7 is 42.", "It's -3°C."]),
    ("1. Mai ist frei.\n25. Dezember auch.", ["1. Mai ist frei.", "25. Dezember auch."]),
    ("2**3 &amp; $$\\frac{1}{2}$$[^1] :smile: <https://a.b>", ["2^3 & 1/2 https://a.b"]),
    ("42.", ["42."]),
    ("你好。今天很冷！", ["你好。", "今天很冷！"]),
    ("[emotion=happy] Yes.", ["Yes."]),
    ("🙂", []),
]


def spoken(chunks):
    clauses = Clauses()
    return [each for chunk in chunks for each in clauses.add(chunk)] + clauses.finish()


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_speaks_the_same_words_however_the_text_is_cut(text, expected):
    assert " ".join(split(text)) == " ".join(expected)
    chance = random.Random(0)
    cuts = [list(text), *([text[:at], text[at:]] for at in range(len(text)))]
    for _ in range(50):
        edges = [0, *sorted(chance.choices(range(len(text)), k=5)), None]
        cuts.append([text[start:end] for start, end in pairwise(edges)])
    for chunks in cuts:
        assert spoken(chunks) == split(text), chunks


def test_a_sentence_is_ready_as_soon_as_it_ends():
    assert Clauses().add("It is cold. Take") == ["It is cold."]
    assert Clauses().add("It is 3.") == []


def test_only_the_opening_is_cut_at_a_comma():
    sentence = "When the water boils in the pot, add the pasta"
    assert spoken([sentence, ". ", sentence, "."]) == [
        "When the water boils in the pot,",
        "add the pasta.",
        f"{sentence}.",
    ]


def test_text_without_punctuation_is_cut_before_it_passes_voxtrals_limit():
    clauses = spoken(["word " * 10] * 100)
    assert sum(len(each.split()) for each in clauses) == 1000
    assert max(len(each.split()) for each in clauses) < 300


@pytest.mark.parametrize("size", [1, 3])
def test_chinese_is_cut_at_its_own_marks(size):
    text = "今天北京的天气非常好，气温是3.5度。他说：“快走吧！”你去吗?好的……再见。"
    clauses, cut = Clauses(), []
    for start in range(0, len(text), size):
        cut += clauses.add(text[start : start + size])
    expected = "今天北京的天气非常好，|气温是3.5度。|他说：“快走吧！”|你去吗?|好的……|再见。"
    assert [*cut, *clauses.finish()] == expected.split("|")
