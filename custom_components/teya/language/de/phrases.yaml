# The file of this name in ../en explains each part.
failures:
  not_caught: Entschuldige, das habe ich nicht verstanden.
  cannot_transcribe: Entschuldige, meine Spracherkennung funktioniert gerade nicht.
  no_key: Ohne Mistral-Schlüssel kann ich nur Alltägliches wie Listen, Timer und Licht.
  wrong_key: Mistral lehnt meinen Schlüssel ab, bitte prüfe ihn in Home Assistant.
  no_billing: Dafür muss in meinem Mistral-Konto die Abrechnung eingerichtet sein.
  busy: Mistral ist ausgelastet, frag mich bitte gleich noch einmal.
  unreachable: Entschuldige, ich erreiche Mistral gerade nicht.
  too_slow: Entschuldige, das dauert zu lange.
  too_long: Das ist mir zu viel auf einmal, bitte fasse es kürzer.
  unfinished: Das ist erledigt, aber für mehr habe ich Mistral nicht erreicht.
  failed: Entschuldige, bei mir ist etwas schiefgegangen.

phrases:
  okay: Okay.
  which: "Was meinst du: {options}?"
  do_you_mean: "Meinst du {name}?"
  not_allowed: Dafür fehlt dir in Home Assistant die Berechtigung.
  not_saved: Ich konnte das nicht speichern, darum hat sich nichts geändert.
  door_refused: "{names} darf ich nicht öffnen, aufschließen oder unscharf schalten. Ein Admin kann das in meinen Einstellungen erlauben."

  shopping_list: Einkaufsliste
  named_list: Liste {name}
  added: Ich habe {items} auf die {list} gesetzt.
  already_there: Die {list} enthält schon {items}.
  removed: Ich habe {items} von der {list} genommen.
  ticked: Ich habe {items} auf der {list} abgehakt.
  not_there: Ich finde {items} nicht auf der {list}.
  list_has: Die {list} enthält {items}.
  more: "{count} weitere"
  list_empty: Die {list} ist leer.
  cleared: Ich habe die {list} geleert.
  list_failed: Ich konnte die {list} nicht ändern.
  list_unavailable: Die {list} ist gerade nicht erreichbar.
  no_such_list: Ich kenne keine Liste namens {name}.
  no_lists: Ich habe keine Liste. Bitte lege in Home Assistant eine an und gib sie für Assist frei.

  named_timer: Timer {label}
  plain_timer: Timer über {duration}
  timer_set: "Timer gestellt: {duration}."
  named_timer_set: "{timer} gestellt: {duration}."
  timer_notifies: Er meldet sich in den Benachrichtigungen.
  timer_left: Der {timer} läuft noch {duration}.
  timer_paused: Der {timer} ist angehalten, es bleiben {duration}.
  timer_cancelled: Der {timer} ist gelöscht.
  timers_cancelled: Alle {count} Timer sind gelöscht.
  timer_done: Der {timer} ist abgelaufen.
  timer_late: "Entschuldige die Verspätung. Der {timer} ist abgelaufen, das ist {duration} her."
  timer_too_short: Der {timer} läuft nur noch {duration}.
  timer_too_long: Ein Timer läuft höchstens {duration}.
  no_timers: Es läuft kein Timer.
  no_such_timer: Diesen Timer finde ich nicht.
