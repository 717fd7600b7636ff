from datetime import datetime
from functools import partial

from homeassistant.util import dt as dt_util

from tests.teya.conftest import items
from tests.teya.language.understanding import is_caught_in, meaning_in

NAMES = {"name": ["Viaje"], "area": ["Cocina"], "member": ["Ana"]}


def call(tool, **arguments):
    return [(tool, arguments)]


SENTENCES = {
    "Ponme un temporizador de un cuarto de hora.": call("set_timer", seconds=900),
    "temporizador de hora y media": call("set_timer", seconds=5400),
    "Avísame en veinte minutos": call("set_timer", seconds=1200),
    "pon un temporizador de 8 minutos para pasta": call("set_timer", seconds=480, label="pasta"),
    "Pon un temporizador": "how_long",
    "¿Cuánto queda?": call("read_timers"),
    "añádele 5 minutos al temporizador": call("change_timer", add_seconds=300),
    "quita el temporizador de media hora": call("cancel_timer", set_for_seconds=1800),
    "Apunta leche y pan en la lista.": call("add_to_shopping_list", items=["leche", "pan"]),
    "No queda aceite, apúntalo en la lista": call("add_to_shopping_list", items=["aceite"]),
    "anota gafas en la lista de viaje": call("add_to_shopping_list", items=["gafas"], list="Viaje"),
    "saca la leche de la lista del súper": call("remove_from_shopping_list", items=["leche"]),
    "¿Qué hay que comprar?": call("read_shopping_list"),
    "borra todo de la lista": call("clear_shopping_list"),
    "Pon una alarma a las siete y media.": call("set_alarm", time="07:30"),
    "pon el despertador a las ocho menos cuarto": call("set_alarm", time="07:45"),
    "pon una alarma al cuarto para las ocho": call("set_alarm", time="07:45"),
    "¿Puedes poner una alarma para las 7, por favor?": call("set_alarm", time="07:00"),
    "pon una alarma a las siete y treinta y cinco": call("set_alarm", time="07:35"),
    "pon una alarma a las 19 horas": call("set_alarm", time="19:00"),
    "alarma a las 7.30 p. m.": call("set_alarm", time="19:30"),
    "pon una alarma a las 3 de la mañana": call("set_alarm", time="03:00"),
    "pon una alarma para dentro de media hora": call("set_alarm", in_seconds=1800),
    "despiértame mañana por la mañana a las 6:45": call("set_alarm", time="06:45", day="tomorrow"),
    "despiértame a las 7 de lunes a viernes": call("set_alarm", time="07:00", repeat="weekdays"),
    "despiertame los sabados a las nueve": call("set_alarm", time="09:00", repeat="saturday"),
    "despiértame mañana": "what_time",
    "para la alarma": call("cancel_alarm"),
    "Cancela la alarma de las siete.": call("cancel_alarm", time="07:00"),
    "quita la alarma de mañana": call("cancel_alarm", day="tomorrow"),
    "borra todas las alarmas": call("cancel_alarm", all=True),
    "¿A qué hora suena el despertador?": call("read_alarms"),
    "¿Tengo una alarma a las 7?": call("read_alarms"),
    "pospón la alarma diez minutos": call("snooze", seconds=600),
    "recuérdamelo más tarde": call("snooze"),
    "Recuérdame llamar al banco mañana a las cinco de la tarde.": call(
        "set_reminder", text="llamar al banco", time="17:00", day="tomorrow"
    ),
    "recuérdame en media hora que tengo que tender, por favor": call(
        "set_reminder", text="tender", in_seconds=1800
    ),
    "recuérdale a Ana que riegue el viernes a las 10": call(
        "set_reminder", text="riegue", who="Ana", time="10:00", day="friday"
    ),
    "recuérdame comprar pan": "when",
    "¿Qué recordatorios tengo?": call("read_reminders"),
    "¿Qué tengo hoy?": call("get_events", day="today", who="me"),
    "¿Qué tenemos para mañana?": call("get_events", day="tomorrow"),
    "¿Me dices qué hay pasado mañana?": call("get_events", day="day after tomorrow"),
    "Oye, Teya, ¿qué hora es?": call("tell_time"),
    "Deshaz eso.": call("undo"),
    "déjalo como estaba": call("undo"),
    "Para.": [],
    "olvídalo": [],
}
DOUBTFUL = [
    "no pongas una alarma a las 7",
    "¿has puesto la alarma a las 7?",
    "¿Por qué me despiertas a las 7?",
    "si llueve, despiértame a las 7",
    "pon una alarma a las 7 y a las 8",
    "pon la alarma de las 10 para las 8",
    "la alarma a las 7 para mañana",
    "pon una alarma a las doce de la mañana",
    "quita la alarma de la mañana",
    "desactiva la alarma",
    "para el temporizador de un cuarto de hora",
    "quita el temporizador de la pasta de 5 minutos",
    "añade leche a la lista y pon un temporizador de 5 minutos",
    "recuérdame la capital de Perú",
    "recuérdame reservar mesa para mañana a las nueve",
    "recuérdame comprar pan al salir",
    "recuérdame en una hora caminar diez minutos",
    "recuérdame a las 5 llamar a mamá y sube el volumen",
    "¿qué hay para cenar hoy?",
]
CLAIMS = [
    "He añadido leche a la lista.",
    "¡Claro! Ya te he puesto la alarma.",
    "Vale, agregué los huevos.",
    "¡Listo!",
    "Te lo recordaré mañana.",
    "Te despierto a las siete.",
    "Se ha cancelado la cita.",
    "Tu alarma está puesta para las siete.",
    "Temporizador de 5 minutos en marcha.",
    "La leche ya está en la lista de la compra.",
]
NOT_CLAIMS = [
    "No he añadido nada.",
    "Lo siento, todavía no lo he apuntado.",
    "¿Quieres que ponga una alarma?",
    "Entonces, ¿lo apunto para mañana por la tarde, o para el viernes?",
    "Si quieres, te lo apunto.",
    "Puedo añadirlo a la lista.",
    "La alarma no está puesta.",
    "Te recuerdo que mañana es fiesta.",
    "El gazpacho está hecho con tomate.",
    "La Alhambra está en la lista de la Unesco.",
]
ALARM = "una alarma para mañana, martes 5 de enero, a las 7:30"
FIVE = "leche, pan, huevos, arroz y sal"
CONVERSATION = [
    ("Pon una alarma para mañana", "¿A qué hora?"),
    ("Siete y media.", f"He puesto {ALARM}. Aparecerá en las notificaciones."),
    ("¿Qué alarmas tengo?", f"Tienes {ALARM}."),
    ("Cancela la alarma", f"He cancelado {ALARM}."),
    ("Recuérdame llamar a mamá", "¿Cuándo?"),
    (
        "A las cinco.",
        "He puesto un recordatorio, llamar a mamá, para hoy, lunes 4 de enero, a las 17:00."
        " Aparecerá en las notificaciones.",
    ),
    ("¿Qué tenemos mañana?", "No hay nada en el calendario mañana, martes 5 de enero."),
    (f"Añade {FIVE} a la lista", f"He añadido {FIVE} a la lista de la compra."),
    ("Vacía la lista", f"Eso borra {FIVE}. ¿Seguro?"),
    ("Sí, por favor.", "He vaciado la lista de la compra."),
    ("Deshaz eso", f"He vuelto a poner {FIVE} en la lista de la compra."),
]


def monday_morning(freezer):
    freezer.move_to(datetime(2027, 1, 4, 10, tzinfo=dt_util.get_default_time_zone()))


meaning = partial(meaning_in, "es", NAMES)
is_caught = partial(is_caught_in, "es")


async def test_understands_everyday_sentences(freezer):
    monday_morning(freezer)
    assert {sentence: meaning(sentence) for sentence in SENTENCES} == SENTENCES


async def test_leaves_doubtful_sentences_to_the_model():
    assert [sentence for sentence in DOUBTFUL if meaning(sentence) is not None] == []


async def test_tells_claims_from_other_replies():
    assert [reply for reply in [*CLAIMS, *NOT_CLAIMS] if await is_caught(reply)] == CLAIMS


async def test_holds_a_conversation_without_a_key(hass, freezer, keyless_teya, say):
    monday_morning(freezer)
    assert [(said, await say(said, "es")) for said, _ in CONVERSATION] == CONVERSATION
    assert await items(hass) == ["leche", "pan", "huevos", "arroz", "sal"]
