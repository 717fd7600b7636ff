from functools import partial

import pytest

from tests.teya.language.understanding import is_caught_in, meaning_in

NAMES = {"name": ["Vacances"], "area": [], "member": ["Anna"]}
ADD, REMOVE = "add_to_shopping_list", "remove_from_shopping_list"

# The calls, or the name of the question that Teya asks. No calls at all is "never mind".
UNDERSTOOD = {
    "Lance un minuteur d'une heure et demie": [("set_timer", {"seconds": 5400})],
    "Mets un minuteur de 1h30": [("set_timer", {"seconds": 5400})],
    "Minuteur d'un quart d'heure": [("set_timer", {"seconds": 900})],
    "Mets-moi un minuteur de 2 minutes 30": [("set_timer", {"seconds": 150})],
    "Est-ce que tu peux lancer un minuteur de deux heures ?": [("set_timer", {"seconds": 7200})],
    "Minuteur de 8 minutes pour les pâtes": [("set_timer", {"seconds": 480, "label": "pâtes"})],
    "Préviens-moi dans 10 minutes": [("set_timer", {"seconds": 600})],
    "Mets un minuteur": "how_long",
    "Annule le minuteur des pâtes": [("cancel_timer", {"label": "pâtes"})],
    "Prolonge le minuteur de 2 minutes": [("change_timer", {"add_seconds": 120})],
    "Où en est le minuteur ?": [("read_timers", {})],
    "Note des œufs et du pain sur la liste des courses.": [(ADD, {"items": ["œufs", "pain"]})],
    "Rajoute de l'huile sur la liste": [(ADD, {"items": ["huile"]})],
    "Il n'y a plus de café, ajoute-le à la liste": [(ADD, {"items": ["café"]})],
    "Mets des tongs sur la liste des vacances": [(ADD, {"items": ["tongs"], "list": "Vacances"})],
    "Enlève le lait de la liste": [(REMOVE, {"items": ["lait"]})],
    "Raye le pain de la liste": [(REMOVE, {"items": ["pain"], "done": True})],
    "Remplace le riz par du blé sur la liste": [
        (REMOVE, {"items": ["riz"]}),
        (ADD, {"items": ["blé"]}),
    ],
    "Qu'est-ce qu'il faut acheter ?": [("read_shopping_list", {})],
    "Réveille-moi demain à 7h30.": [("set_alarm", {"time": "07:30", "day": "tomorrow"})],
    "Réveille-moi à huit heures moins le quart": [("set_alarm", {"time": "07:45"})],
    "Réveille-moi à sept heures et demie": [("set_alarm", {"time": "07:30"})],
    "Tu peux me réveiller à 6 h 45 ?": [("set_alarm", {"time": "06:45"})],
    "Réveille-moi à 7 heures": [("set_alarm", {"time": "07:00"})],
    "Réveille-moi dans 7 heures": [("set_alarm", {"in_seconds": 25200})],
    "Mets un réveil pour 7h": [("set_alarm", {"time": "07:00"})],
    "Mets une alarme à 8 heures du soir": [("set_alarm", {"time": "20:00"})],
    "Mets un réveil à midi moins dix": [("set_alarm", {"time": "11:50"})],
    "Réveille-moi samedi matin à 9h": [("set_alarm", {"time": "09:00", "day": "saturday"})],
    "Réveille-moi tous les jours à 7h": [("set_alarm", {"time": "07:00", "repeat": "daily"})],
    "Réveille-moi en semaine à 6h25": [("set_alarm", {"time": "06:25", "repeat": "weekdays"})],
    "Réveille-moi le lundi et le jeudi à 7h": [
        ("set_alarm", {"time": "07:00", "repeat": "monday, thursday"})
    ],
    "Mets un réveil": "what_time",
    "Annule le réveil de 7h": [("cancel_alarm", {"time": "07:00"})],
    "Annule mon réveil de demain": [("cancel_alarm", {"day": "tomorrow"})],
    "Supprime tous les réveils": [("cancel_alarm", {"all": True})],
    "Est-ce que le réveil est à 7h ?": [("read_alarms", {})],
    "Rappelle-moi plus tard": [("snooze", {})],
    "Rappelle-moi à nouveau dans 5 minutes": [("snooze", {"seconds": 300})],
    "Rappelle-moi de sortir le chien à 18h.": [
        ("set_reminder", {"text": "sortir le chien", "time": "18:00"})
    ],
    "Rappelle-moi à midi d'appeler mamie s'il te plaît": [
        ("set_reminder", {"text": "appeler mamie", "time": "12:00"})
    ],
    "Fais-moi penser à arroser dans une demi-heure": [
        ("set_reminder", {"text": "arroser", "in_seconds": 1800})
    ],
    "Rappelle à Anna à 16h de goûter": [
        ("set_reminder", {"text": "goûter", "who": "Anna", "time": "16:00"})
    ],
    "Rappelle-moi de sortir le chien": "when",
    "Quels sont mes rappels ?": [("read_reminders", {})],
    "Qu'est-ce qui est prévu demain ?": [("get_events", {"day": "tomorrow"})],
    "Qu'est-ce que j'ai aujourd'hui ?": [("get_events", {"day": "today", "who": "me"})],
    "Dis Teya, quelle heure est-il ?": [("tell_time", {})],
    "Non, reviens en arrière": [("undo", {})],
    "Stop": [],
    "Laisse tomber": [],
}

DOUBTFUL = [
    "Me réveille pas à 7h",
    "Je me réveille à 7h",
    "Mets un réveil de 2 heures",
    "Mets l'alarme",
    "Désactive l'alarme",
    "Comment annuler le réveil ?",
    "Décale le réveil de 7h à 8h",
    "Réveille-moi à 7h s'il fait beau",
    "Réveille-moi à 7h et allume la lumière",
    "Réveille-moi le 7 octobre à 8h",
    "J'ai un minuteur de 5 minutes ?",
    "Ajoute une demi-heure à la minuterie",
    "Arrête le minuteur dans 5 minutes",
    "Rappelle-moi de courir une heure",
    "Rappelle-moi de réserver une table pour 20h",
    "Rappelle-moi à 6h de préparer le repas du soir",
    "Rappelle-moi d'appeler Paul quand je rentre",
    "Ajoute pas de lait à la liste",
    "Est-ce que le lait est sur la liste ?",
    "Annule mes rendez-vous de demain",
    "N'annule pas ça",
]

CLAIMS = [
    "J'ai ajouté du lait à la liste de courses.",
    "Bien sûr ! Je t'ai mis un réveil à 7h.",
    "Je l'ai bien supprimé.",
    "D'accord, c'est noté !",
    "Je viens de lancer le minuteur.",
    "Je te rappellerai d'appeler mamie.",
    "Je te réveille demain à 7h.",
    "J'ajoute du pain à ta liste.",
    "La dépense a bien été enregistrée.",
    "Ton réveil est réglé pour 7h.",
    "Minuteur lancé pour 5 minutes.",
    "Le lait est maintenant sur la liste.",
    "La lumière est éteinte.",
]

NOT_CLAIMS = [
    "Je n'ai pas ajouté le lait.",
    "Le rappel n'a pas été enregistré.",
    "Aucun réveil n'est programmé.",
    "Veux-tu que j'ajoute du lait à la liste ?",
    "Je peux te mettre un réveil.",
    "Si tu veux, je te réveille à 7h.",
    "Le lait n'est pas sur la liste.",
    "Je te rappelle que Paris est en France.",
    "C'est fait avec de la farine.",
    "Le pont a été construit en 1889.",
    "Le Mont-Saint-Michel est sur la liste du patrimoine mondial.",
]

CONVERSATION = [
    ("Mets un réveil", "À quelle heure ?"),
    (
        "Demain à sept heures et demie",
        "J'ai programmé un réveil demain, mardi 6 octobre, à 07:30. Il apparaîtra dans les "
        "notifications.",
    ),
    ("À quelle heure sonne mon réveil ?", "Il y a un réveil demain, mardi 6 octobre, à 07:30."),
    ("Annule le réveil", "J'ai annulé un réveil demain, mardi 6 octobre, à 07:30."),
    ("Rappelle-moi de sortir le chien", "Quand ?"),
    (
        "18h",
        "J'ai programmé un rappel, sortir le chien, aujourd'hui, lundi 5 octobre, à 18:00. Il "
        "apparaîtra dans les notifications.",
    ),
    ("Qu'est-ce qui est prévu demain ?", "Il n'y a rien dans l'agenda demain, mardi 6 octobre."),
    (
        "Ajoute du lait, des œufs, du pain, du riz et du thé à la liste",
        "J'ai ajouté lait, œufs, pain, riz et thé à la liste de courses.",
    ),
    ("Vide la liste de courses", "Cela supprime lait, œufs, pain, riz et thé. Tu confirmes ?"),
    ("Oui, vas-y.", "J'ai vidé la liste de courses."),
    ("Annule ça", "J'ai remis lait, œufs, pain, riz et thé sur la liste de courses."),
]


meaning = partial(meaning_in, "fr", NAMES)
is_caught = partial(is_caught_in, "fr")


def test_understands_everyday_sentences_and_no_doubtful_ones(freezer):
    freezer.move_to("2026-10-05 09:00:00-07:00")
    assert {sentence: meaning(sentence) for sentence in UNDERSTOOD} == UNDERSTOOD
    assert [sentence for sentence in DOUBTFUL if meaning(sentence) is not None] == []


async def test_tells_claims_from_other_replies():
    assert [reply for reply in [*CLAIMS, *NOT_CLAIMS] if await is_caught(reply)] == CLAIMS


@pytest.mark.freeze_time("2026-10-05 09:00:00-07:00")
@pytest.mark.usefixtures("freezer", "keyless_teya")
async def test_holds_a_conversation_without_a_model(say):
    assert [(text, await say(text, "fr")) for text, _ in CONVERSATION] == CONVERSATION
