from datetime import datetime
from functools import partial

from homeassistant.util import dt as dt_util

from tests.teya.conftest import items
from tests.teya.language.understanding import is_caught_in, meaning_in

NAMES = {"name": ["Дача"], "area": ["Кухня"], "member": ["Анна"]}


def call(tool, **arguments):
    return [(tool, arguments)]


SENTENCES = {
    "Поставь таймер на полчаса.": call("set_timer", seconds=1800),
    "засеки десять минут": call("set_timer", seconds=600),
    "заведи таймер на два часа": call("set_timer", seconds=7200),
    "поставь еще один таймер на полторы минуты": call("set_timer", seconds=90),
    "поставь таймер для пасты на 8 минут": call("set_timer", seconds=480, label="пасты"),
    "поставь таймер": "how_long",
    "Сколько осталось?": call("read_timers"),
    "продли таймер на 5 минут": call("change_timer", add_seconds=300),
    "убери таймер на 5 минут": call("cancel_timer", set_for_seconds=300),
    "Запиши хлеб и яйца в список.": call("add_to_shopping_list", items=["хлеб", "яйца"]),
    "добавь в список покупок сыр, пожалуйста": call("add_to_shopping_list", items=["сыр"]),
    "внеси уголь в список дача": call("add_to_shopping_list", items=["уголь"], list="Дача"),
    "убери из списка покупок хлеб": call("remove_from_shopping_list", items=["хлеб"]),
    "Нужно ли купить молоко?": call("read_shopping_list"),
    "удали всё из списка": call("clear_shopping_list"),
    "Поставь будильник на 7 утра.": call("set_alarm", time="07:00"),
    "поставь будильник на 7 часов": call("set_alarm", time="07:00"),
    "разбуди меня в 7 часов": call("set_alarm", time="07:00"),
    "разбуди меня через 7 часов": call("set_alarm", in_seconds=25200),
    "поставь будильник на 2 часа дня": call("set_alarm", time="14:00"),
    "будильник на семь тридцать": call("set_alarm", time="07:30"),
    "будильник на семь ноль пять": call("set_alarm", time="07:05"),
    "заведи будильник на полвосьмого": call("set_alarm", time="07:30"),
    "поставь будильник на половину седьмого вечера": call("set_alarm", time="18:30"),
    "Разбуди меня без четверти восемь": call("set_alarm", time="07:45"),
    "поставь будильник на завтра на 6.45": call("set_alarm", time="06:45", day="tomorrow"),
    "разбуди меня в 7 по будням": call("set_alarm", time="07:00", repeat="weekdays"),
    "буди меня по средам в 6:30": call("set_alarm", time="06:30", repeat="wednesday"),
    "разбуди меня завтра": "what_time",
    "выключи будильник": call("cancel_alarm"),
    "отмени будильник на 7 утра": call("cancel_alarm", time="07:00"),
    "отмени будильник на завтра": call("cancel_alarm", day="tomorrow"),
    "удали все будильники": call("cancel_alarm", all=True),
    "На сколько стоит будильник?": call("read_alarms"),
    "отложи будильник на 10 минут": call("snooze", seconds=600),
    "напомни позже": call("snooze"),
    "Напомни мне позвонить маме завтра в 5 вечера.": call(
        "set_reminder", text="позвонить маме", time="17:00", day="tomorrow"
    ),
    "Напомни, пожалуйста, через полчаса выключить духовку": call(
        "set_reminder", text="выключить духовку", in_seconds=1800
    ),
    "напомни каждый день в 8 утра про таблетки": call(
        "set_reminder", text="про таблетки", time="08:00", repeat="daily"
    ),
    "напомни купить хлеб": "when",
    "Какие у меня напоминания?": call("read_reminders"),
    "Что у меня сегодня?": call("get_events", day="today", who="me"),
    "Какие планы на завтра?": call("get_events", day="tomorrow"),
    "что у нас в календаре на пятницу": call("get_events", day="friday"),
    "Тея, который час?": call("tell_time"),
    "отмени последнее действие": call("undo"),
    "верни как было": call("undo"),
    "Стоп!": [],
    "не надо": [],
}
DOUBTFUL = [
    "не ставь будильник на 7",
    "ты поставила будильник на 7?",
    "если будет дождь, разбуди меня в 7",
    "поставь будильник на 7 и на 8",
    "перенеси будильник на 8",
    "поставь будильник на два часа",
    "поставь будильник на 11 дня",
    "разбуди меня в 10 минут восьмого",
    "разбуди маму в 7",
    "поставь таймер ещё на 5 минут",
    "выключи таймер через 5 минут",
    "не нужно купить молоко",
    "напомни рецепт блинов",
    "напомни папе купить хлеб в 5",
    "напомни забронировать столик на завтра на 7",
    "напомни купить хлеб, когда я приду домой",
    "напомни через час погулять 20 минут",
    "напомни в 5 позвонить маме и включи свет",
    "что у нас сегодня на ужин",
]
CLAIMS = [
    "Я добавила молоко в список.",
    "Конечно! Поставила будильник на семь.",
    "Хорошо, я уже всё записала.",
    "Готово!",
    "Напомню тебе завтра.",
    "Я разбужу тебя в семь.",
    "Будильник установлен на 7:00.",
    "Встреча отменена.",
    "Молоко добавлено в список покупок.",
    "Хлеб уже в списке.",
]
NOT_CLAIMS = [
    "Я не добавила молоко.",
    "Извини, я ещё ничего не записала.",
    "Поставить будильник?",
    "Я правильно поставила будильник?",
    "Если хочешь, я добавлю это в список.",
    "Могу поставить таймер.",
    "Я бы добавила немного соли.",
    "Будильник не установлен.",
    "Напомню, что завтра выходной.",
    "Маша пришла домой и поставила чайник.",
]
ALARM = "будильник на завтра, 5 января (вторник), в 07:30"
FIVE = "молоко, хлеб, яйца, рис и соль"
CONVERSATION = [
    ("Поставь будильник на завтра", "Во сколько?"),
    ("Семь тридцать.", f"Я поставила {ALARM}. Это появится в уведомлениях."),
    ("Какие у меня будильники?", f"Есть {ALARM}."),
    ("Отмени будильник", f"Я отменила {ALARM}."),
    ("Напомни позвонить маме", "Когда?"),
    (
        "В пять.",
        "Я поставила напоминание «позвонить маме» на сегодня, 4 января (понедельник), в 17:00."
        " Это появится в уведомлениях.",
    ),
    ("Что у нас завтра?", "В календаре ничего нет на завтра, 5 января (вторник)."),
    (f"Добавь {FIVE} в список", f"Добавила в список покупок: {FIVE}."),
    ("Очисти список", f"Будет удалено: {FIVE}. Точно удалить?"),
    ("Да, давай.", "Я очистила список покупок."),
    ("Верни как было", f"Вернула в список покупок: {FIVE}."),
]


def monday_morning(freezer):
    freezer.move_to(datetime(2027, 1, 4, 10, tzinfo=dt_util.get_default_time_zone()))


meaning = partial(meaning_in, "ru", NAMES)
is_caught = partial(is_caught_in, "ru")


async def test_understands_everyday_sentences(freezer):
    monday_morning(freezer)
    assert {sentence: meaning(sentence) for sentence in SENTENCES} == SENTENCES


async def test_leaves_doubtful_sentences_to_the_model():
    assert [sentence for sentence in DOUBTFUL if meaning(sentence) is not None] == []


async def test_tells_claims_from_other_replies():
    assert [reply for reply in [*CLAIMS, *NOT_CLAIMS] if await is_caught(reply)] == CLAIMS


async def test_holds_a_conversation_without_a_key(hass, freezer, keyless_teya, say):
    monday_morning(freezer)
    assert [(said, await say(said, "ru")) for said, _ in CONVERSATION] == CONVERSATION
    assert await items(hass) == ["молоко", "хлеб", "яйца", "рис", "соль"]
