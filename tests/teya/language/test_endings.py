import pytest

from custom_components.teya.language.endings import Ending, ending_of, joined
from custom_components.teya.language.pacing import beginning
from custom_components.teya.language.wording import async_get_wording


@pytest.mark.parametrize(
    ("language", "text", "ending"),
    [
        ("en", "Yes, please.", Ending.FINAL),
        ("en", "Add milk and.", Ending.UNFINISHED),
        ("en", "What about the?", Ending.UNFINISHED),
        ("en", "Remind me to", Ending.UNFINISHED),
        ("en", "We need apples,", Ending.UNFINISHED),
        ("en", "What is yeast for?", Ending.OPEN),
        ("de", "Wir brauchen Milch und.", Ending.UNFINISHED),
        ("de", "Mach das Licht an.", Ending.OPEN),
        ("fr", "Ajoute du lait à.", Ending.UNFINISHED),
        ("es", "Añade leche y.", Ending.UNFINISHED),
        ("ru", "Добавь молоко и.", Ending.UNFINISHED),
        ("pl", "Co to.", Ending.OPEN),
        ("zh-CN", "我想要牛奶、", Ending.UNFINISHED),
    ],
)
async def test_how_words_end(hass, language, text, ending):
    assert ending_of(text, await async_get_wording(hass, language)) is ending


@pytest.mark.parametrize(
    ("pieces", "text"),
    [
        (["For ten minutes.", " And thirty seconds.", ""], "For ten minutes and thirty seconds."),
        (["Add milk.", "Eggs.", "To the list."], "Add milk, Eggs to the list."),
        (["Remind me to...", "...", "...call Anna"], "Remind me to call Anna"),
        (["Is it late?", "I am tired."], "Is it late? I am tired."),
    ],
)
async def test_pieces_become_one_request(hass, pieces, text):
    assert joined(pieces, await async_get_wording(hass, "en")) == text


@pytest.mark.parametrize(
    ("text", "share", "said"),
    [
        ("One two six ten.", 0.5, "One two"),
        ("In 1945 she wrote it.", 0.5, "In 1945"),
        ("今天天气很好。", 0.5, "今天天"),
        ("One two.", 0, ""),
    ],
)
def test_how_far_speech_has_got(text, share, said):
    assert beginning(text, share) == said
