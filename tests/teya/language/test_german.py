from functools import partial

import pytest

from tests.teya.language.understanding import is_caught_in, meaning_in

NAMES = {"name": ["Urlaub"], "area": [], "member": ["Anna"]}
ADD, REMOVE = "add_to_shopping_list", "remove_from_shopping_list"

# The calls, or the name of the question that Teya asks. No calls at all is "never mind".
UNDERSTOOD = {
    "Stell mir bitte einen 5-Minuten-Timer.": [("set_timer", {"seconds": 300})],
    "Stell die Eieruhr auf zweieinhalb Minuten": [("set_timer", {"seconds": 150})],
    "Kannst du einen Timer für eine Dreiviertelstunde stellen?": [("set_timer", {"seconds": 2700})],
    "Stell mir einen Timer auf 1 Stunde und 5 Minuten": [("set_timer", {"seconds": 3900})],
    "Stell einen Nudeltimer auf 8 Minuten": [("set_timer", {"seconds": 480, "label": "Nudel"})],
    "Sag mir in 10 Minuten Bescheid": [("set_timer", {"seconds": 600})],
    "Stell einen Timer": "how_long",
    "Brich den Nudeltimer ab": [("cancel_timer", {"label": "Nudel"})],
    "Lösch den 7-Minuten-Timer": [("cancel_timer", {"set_for_seconds": 420})],
    "Verlänger den Timer um 2 Minuten": [("change_timer", {"add_seconds": 120})],
    "Wie viel Zeit ist noch übrig?": [("read_timers", {})],
    "Schreib Eier und Brot auf den Einkaufszettel": [(ADD, {"items": ["Eier", "Brot"]})],
    "Kannst du bitte noch Butter auf die Einkaufsliste setzen?": [(ADD, {"items": ["Butter"]})],
    "Setz Socken auf die Urlaubsliste": [(ADD, {"items": ["Socken"], "list": "Urlaub"})],
    "Nimm die Milch wieder von der Liste": [(REMOVE, {"items": ["Milch"]})],
    "Hak Milch auf der Liste ab": [(REMOVE, {"items": ["Milch"], "done": True})],
    "Ersetze Reis durch Mais auf der Liste": [
        (REMOVE, {"items": ["Reis"]}),
        (ADD, {"items": ["Mais"]}),
    ],
    "Was müssen wir noch einkaufen?": [("read_shopping_list", {})],
    "Weck mich morgen um halb acht.": [("set_alarm", {"time": "07:30", "day": "tomorrow"})],
    "Weck mich um halb zwölf": [("set_alarm", {"time": "11:30"})],
    "Weck mich morgen früh um 6:30 Uhr": [("set_alarm", {"time": "06:30", "day": "tomorrow"})],
    "Weck mich heute Morgen um 10": [("set_alarm", {"time": "10:00", "day": "today"})],
    "Weck mich Samstag Morgen um neun": [("set_alarm", {"time": "09:00", "day": "saturday"})],
    "Stell den Wecker auf 7 Uhr 30": [("set_alarm", {"time": "07:30"})],
    "Stell den Wecker auf sieben Uhr dreißig ein": [("set_alarm", {"time": "07:30"})],
    "Wecker für 6.45 Uhr": [("set_alarm", {"time": "06:45"})],
    "Stell einen Wecker für Viertel vor sieben": [("set_alarm", {"time": "06:45"})],
    "Weck mich um zehn nach sechs": [("set_alarm", {"time": "06:10"})],
    "Wecker für heute Abend um 8": [("set_alarm", {"time": "20:00", "day": "today"})],
    "Weck mich jeden Morgen um 7": [("set_alarm", {"time": "07:00", "repeat": "daily"})],
    "Weck mich werktags um 6 Uhr 15": [("set_alarm", {"time": "06:15", "repeat": "weekdays"})],
    "Weck mich montags und freitags um 7": [
        ("set_alarm", {"time": "07:00", "repeat": "monday, friday"})
    ],
    "Weck mich in zwanzig Minuten": [("set_alarm", {"in_seconds": 1200})],
    "Stell einen Wecker": "what_time",
    "Lösch den 7-Uhr-Wecker": [("cancel_alarm", {"time": "07:00"})],
    "Mach den Wecker für morgen aus": [("cancel_alarm", {"day": "tomorrow"})],
    "Stell den Wecker ab": [("cancel_alarm", {})],
    "Lösche alle Wecker": [("cancel_alarm", {"all": True})],
    "Ist der Wecker auf 7 Uhr gestellt?": [("read_alarms", {})],
    "Schlummern": [("snooze", {})],
    "Erinnere mich in 5 Minuten noch mal": [("snooze", {"seconds": 300})],
    "Erinnere mich um 19 Uhr 30 an den Müll.": [
        ("set_reminder", {"text": "Müll", "time": "19:30"})
    ],
    "Erinnere mich um 6 daran, Oma anzurufen": [
        ("set_reminder", {"text": "Oma anzurufen", "time": "18:00"})
    ],
    "Erinnere mich um 20 Uhr einen Tee zu kochen": [
        ("set_reminder", {"text": "einen Tee zu kochen", "time": "20:00"})
    ],
    "Erinnere Anna in einer Stunde ans Training": [
        ("set_reminder", {"text": "Training", "who": "Anna", "in_seconds": 3600})
    ],
    "Erinnere mich an den Müll": "when",
    "Welche Erinnerungen habe ich?": [("read_reminders", {})],
    "Was steht heute an?": [("get_events", {"day": "today"})],
    "Welche Termine habe ich morgen?": [("get_events", {"day": "tomorrow", "who": "me"})],
    "Hey Teya, wie spät ist es?": [("tell_time", {})],
    "Nein, mach das bitte wieder rückgängig.": [("undo", {})],
    "Stopp": [],
    "Schon gut": [],
}

DOUBTFUL = [
    "Weck mich morgen nicht um 7",
    "Weckst du mich morgen um 7?",
    "Wie lösche ich den Wecker?",
    "Stell den Wecker von 7 auf 8",
    "Stell den Wecker ab morgen auf 7",
    "Weck mich um 7, wenn es nicht regnet",
    "Weck mich um 7 und mach das Licht aus",
    "Weck mich um fünf vor halb acht",
    "Weck mich um 5 Uhr nachts",
    "Weck mich am 7. Oktober um 8",
    "Schalte den Alarm ein",
    "Erinnere mich um 8 Uhr 20 Euro mitzunehmen",
    "Erinnere mich daran, für 19 Uhr einen Tisch zu reservieren",
    "Erinnere mich um 8 an den Müll und stell einen Timer",
    "Setz keine Milch auf die Liste",
    "Soll ich Milch auf die Liste setzen?",
    "Verkürze Timer auf 5 Minuten",
    "Läuft der Timer 5 Minuten?",
    "Guten Morgen",
    "Lösch alle Termine morgen",
    "Mach das nicht rückgängig",
]

CLAIMS = [
    "Ich habe Milch zur Einkaufsliste hinzugefügt.",
    "Klar! Ich hab dir einen Wecker für 7 Uhr gestellt.",
    "Den Termin habe ich eingetragen.",
    "Ich habe den Termin am 6. Oktober eingetragen.",
    "Alles klar, erledigt.",
    "Ich erinnere dich um 18 Uhr daran.",
    "Ich werde dich morgen wecken.",
    "Ich setze Brot auf die Einkaufsliste.",
    "Die Ausgabe wurde gespeichert.",
    "Dein Wecker ist auf 7 Uhr gestellt.",
    "Timer gestellt: 5 Minuten.",
    "Milch steht jetzt auf der Einkaufsliste.",
    "Das Licht ist jetzt aus.",
]

NOT_CLAIMS = [
    "Ich habe den Wecker nicht gestellt.",
    "Ich habe keinen Termin eingetragen.",
    "Soll ich Milch auf die Liste setzen?",
    "Ich kann dir einen Wecker stellen.",
    "Wenn du möchtest, erinnere ich dich daran.",
    "Es ist kein Wecker gestellt.",
    "Milch steht nicht auf der Einkaufsliste.",
    "Ich habe gehört, dass der Laden geschlossen hat.",
    "Ich erinnere mich an die Geschichte.",
    "Ich stelle mir das schön vor.",
    "Die Mauer wurde 1989 geöffnet.",
    "Der Kölner Dom steht auf der Liste des Welterbes.",
]

CONVERSATION = [
    ("Stell einen Wecker", "Um wie viel Uhr?"),
    (
        "Morgen um halb acht",
        "Gestellt: Wecker morgen, Dienstag, 6. Oktober, um 07:30 Uhr. Ich melde mich in den "
        "Benachrichtigungen.",
    ),
    (
        "Wann klingelt mein Wecker?",
        "Das ist gestellt: Wecker morgen, Dienstag, 6. Oktober, um 07:30 Uhr.",
    ),
    ("Lösch den Wecker", "Gelöscht: Wecker morgen, Dienstag, 6. Oktober, um 07:30 Uhr."),
    ("Erinnere mich an den Müll", "Wann?"),
    (
        "Sechs",
        "Gestellt: Erinnerung, Müll, heute, Montag, 5. Oktober, um 18:00 Uhr. Ich melde mich in "
        "den Benachrichtigungen.",
    ),
    ("Was steht morgen an?", "Es gibt keine Termine morgen, Dienstag, 6. Oktober."),
    (
        "Setz Milch, Eier, Brot, Reis und Tee auf die Liste",
        "Ich habe Milch, Eier, Brot, Reis und Tee auf die Einkaufsliste gesetzt.",
    ),
    (
        "Leere die Einkaufsliste",
        "Damit lösche ich Folgendes: Milch, Eier, Brot, Reis und Tee. Bist du sicher?",
    ),
    ("Ja, bitte.", "Ich habe die Einkaufsliste geleert."),
    (
        "Mach das rückgängig",
        "Ich habe Milch, Eier, Brot, Reis und Tee wieder auf die Einkaufsliste gesetzt.",
    ),
]


meaning = partial(meaning_in, "de", NAMES)
is_caught = partial(is_caught_in, "de")


def test_understands_everyday_sentences_and_no_doubtful_ones(freezer):
    freezer.move_to("2026-10-05 09:00:00-07:00")
    assert {sentence: meaning(sentence) for sentence in UNDERSTOOD} == UNDERSTOOD
    assert [sentence for sentence in DOUBTFUL if meaning(sentence) is not None] == []


async def test_tells_claims_from_other_replies():
    assert [reply for reply in [*CLAIMS, *NOT_CLAIMS] if await is_caught(reply)] == CLAIMS


@pytest.mark.freeze_time("2026-10-05 09:00:00-07:00")
@pytest.mark.usefixtures("freezer", "keyless_teya")
async def test_holds_a_conversation_without_a_model(say):
    assert [(text, await say(text, "de")) for text, _ in CONVERSATION] == CONVERSATION
