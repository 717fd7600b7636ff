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
  still_working: Das dauert etwas, bitte sieh gleich noch einmal nach.
  bad_details: Entschuldige, die Einzelheiten habe ich nicht verstanden, sag es bitte noch einmal.
  not_done: Entschuldige, ich habe gerade nichts geändert, sag es mir bitte noch einmal.
  not_the_rest: Den Rest habe ich nicht erledigt, sag ihn mir bitte noch einmal.
  failed: Entschuldige, bei mir ist etwas schiefgegangen.

openings:
  [Ich habe, "Timer gestellt:", "Gestellt:", "Eingetragen:", "Notiert:", "Gelöscht:", Die
   Einkaufsliste]

phrases:
  okay: Okay.
  listening: Ja?
  one_moment: Einen Moment.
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

  timer_over_by_now: Der {timer} wäre inzwischen abgelaufen.
  how_long: Für wie lange?

  list_also_has: Die {list} enthält außerdem {items}.
  read_on: Soll ich die übrigen {count} vorlesen?
  put_back: Ich habe {items} wieder auf die {list} gesetzt.

  date: "{weekday}, {date}"
  on_day: am {date}
  yesterday: gestern, {date}
  today: heute, {date}
  tomorrow: morgen, {date}
  moment: "{day}, um {time} Uhr"
  until: "{when}, bis {date}"
  repeating: "{when}, und danach {repeat}"
  daily: jeden Tag
  weekly: jede Woche
  monthly: jeden Monat
  yearly: jedes Jahr
  on_weekdays: montags bis freitags
  on_days: jeden {days}
  every_few: alle {span}
  time_is: Es ist {time} Uhr.
  when: Wann?
  what_time: Um wie viel Uhr?
  no_such_day: Dieses Datum gibt es nicht. Welchen Tag meinst du?
  has_passed: Das wäre {when}, und das ist schon vorbei.
  in_the_past: Das liegt in der Vergangenheit.
  ends_first: Dann läge das Ende vor dem Anfang. Welche Tage meinst du?
  too_many_days: Das ist mehr als ein Jahr und damit zu lang für mich.

  new_calendar: Familie
  new_shopping_list: Einkaufsliste

  no_such_member: Ich kenne in diesem Haushalt niemanden namens {name}.
  no_such_room: Ich habe keinen Lautsprecher in einem Raum namens {name}.

  who_is_speaking: Wer spricht da?
  hello: Hallo, {name}.
  you_are: Ich glaube, du bist {name}.
  voice_unknown: Ich erkenne deine Stimme nicht.
  voice_lesson: "{name}, sprich mir bitte fünf Sätze nach. Hier ist der erste."
  voice_again: Ich habe nicht genug gehört, also noch einmal.
  voice_line_1: Der kleine braune Hund spielt draußen im Garten.
  voice_line_2: Zum Frühstück möchten wir Pfannkuchen mit Marmelade.
  voice_line_3: Morgen gehen wir alle zusammen ins Schwimmbad.
  voice_line_4: Bitte stell meine gelben Stiefel neben die Tür.
  voice_line_5: Drei hungrige Schafe springen über den alten Zaun.
  voice_learnt: Danke, {name}. Jetzt kenne ich deine Stimme in jedem Raum.
  voice_was_learnt: "Ich habe die Stimme von {name} gelernt. Wenn das nicht {name} war, lösche sie mit der Aktion teya.forget_voice."
  voice_not_learnt: Ich habe deine Stimme nicht gelernt. Versuch es bitte noch einmal, wenn es leise ist.
  voice_doubted: Das klingt für mich nicht nach {name}, deshalb habe ich nichts gespeichert. Ein Admin kann es mir in Home Assistant beibringen.
  voice_busy: In diesem Raum lerne ich schon eine Stimme.
  voice_not_here: Stimmen kann ich nur an einem meiner eigenen Satelliten lernen.
  voice_no_model: Diesem Satelliten fehlt das Sprechermodell, deshalb kann ich hier keine Stimmen lernen.
  voice_no_members: Ich lerne nur die Stimmen von Haushaltsmitgliedern. Ein Admin kann dich in Home Assistant hinzufügen.
  voice_lesson_undone: Ich habe diese Stimmprobe vergessen.
  really_forget_voice: Soll ich deine Stimme endgültig vergessen, {name}?
  voice_forgotten: Ich habe deine Stimme vergessen, {name}.

  remembered: "Das merke ich mir: {text}"
  remembered_for: "Das merke ich mir nur für {name}: {text}"
  remembered_instead: "Ich merke mir stattdessen: {text}"
  known_already: Das weiß ich schon.
  memory_of_nobody: Ich weiß nicht, wer du bist, und kann es mir darum nicht nur für dich merken.
  too_many_memories: "Ich kann mir höchstens {count} Dinge merken. Lass mich bitte erst etwas vergessen."
  memory_undone: Das habe ich wieder aus meinem Gedächtnis genommen.
  no_such_memory: An so etwas erinnere ich mich nicht.
  closest_memory: "Am ehesten weiß ich dazu: {text}"
  forget_this: "Soll ich das vergessen: {text}?"
  forgotten: Das habe ich vergessen.
  forgotten_for_good: Vergessenes kann ich nur zehn Minuten lang zurückholen. Es ist endgültig weg.
  memory_is_back: Jetzt weiß ich es wieder.
  keeping_nothing: Von diesem Gespräch behalte ich nichts.
  household_fact_gone: Jemand hat mich per Stimme etwas über den Haushalt vergessen oder ändern lassen. Was, steht in den Benachrichtigungen von Home Assistant.
  household_fact_was: "Jemand hat mich das per Stimme vergessen oder ändern lassen: {text}"
  only_when_logged_in: Das kannst du nur mit deiner eigenen Anmeldung wählen, in der App oder im Dashboard.
  typed_is_spoken: Was du tippst, kann jetzt zur Sprache kommen, wenn ich deine Stimme erkenne.
  typed_stays_typed: Was du tippst, kommt nicht zur Sprache, wenn du mit mir redest.

  # Names have no article and follow a colon, so that they need no case and the verb comes first.
  alarm: Wecker {when}
  named_alarm: Wecker {label} {when}
  reminder: Erinnerung, {text}, {when}
  command: "Befehl, {text}, {when}"
  command_failed: "Das habe ich {when} nicht ausgeführt: {text}."
  reminder_for: Erinnerung für {name}, {text}, {when}
  alert_set: "Gestellt: {what}."
  already_set: "Das gibt es schon: {what}."
  alert_cancelled: "Gelöscht: {what}."
  alerts: "Das ist gestellt: {what}."
  too_many_alerts: Davon kann ich mir höchstens {count} merken, bitte lösche erst etwas.
  to_your_phone: Ich melde mich auf deinem Handy.
  to_their_phone: Ich melde mich auf dem Handy von {name}.
  to_phones: "Ich melde mich auf den Handys von {names}."
  to_notifications: Ich melde mich in den Benachrichtigungen.
  in_quiet_hours: Das liegt in der Ruhezeit.
  no_alarms: Es ist kein Wecker gestellt.
  no_such_alarm: Diesen Wecker finde ich nicht.
  alarm_skipped: Kein Wecker {day}. Er klingelt wieder {when}.
  only_next_skipped: Dieser Wecker wiederholt sich. Ich kann nur das nächste Mal auslassen oder ihn ganz löschen.
  rings_next: Okay. Er klingelt wieder {when}.
  alarm_rings: Es ist {time} Uhr.
  alarm_late: Entschuldige die Verspätung. Der Wecker war {when}.
  snoozed: Okay, in {duration} noch einmal.
  nothing_to_snooze: Hier hat gerade nichts geklingelt.
  no_reminders: Es gibt keine Erinnerung.
  private_reminders: "Private, die nur ihre Besitzer sehen: {count}."
  no_such_reminder: Diese Erinnerung finde ich nicht.
  # {text} may be "Müll", "Oma anrufen" or "Oma anzurufen".
  reminding: "Ich soll dich erinnern: {text}."
  reminding_member: "{name}, ich soll dich erinnern: {text}."
  reminder_late: Entschuldige die Verspätung, fällig war das {when}.

  event_when: "{title} {when}"
  every_event: die ganze Serie {title}
  event_at: "{title} um {time} Uhr"
  event_of: "{title} für {name}"
  event_added: "Eingetragen: {title} {when}."
  event_exists: Im Kalender steht schon {title} {when}.
  event_partly_exists: Im Kalender steht schon {title} {when}. Lösche das zuerst, oder sag mir, welche Tage fehlen.
  event_moved: "{title} ist jetzt {when}."
  only_that_one: Der Rest der Serie bleibt, wie er war.
  event_cancelled: "Gelöscht: {event}."
  event_restored: "Wieder eingetragen: {event}."
  clashes: Das überschneidet sich mit {events}.
  one_or_all: Nur {event}, oder die ganze Serie?
  no_such_event: Ich finde {title} nicht im Kalender.
  no_such_event_on: Ich finde keinen Termin {title} {day}.
  agenda: "{day}: {events}."
  and_more: Und noch {count} mehr.
  nothing_on: Es gibt keine Termine {day}.
  free: Zeit ist {spans}.
  free_span: "{when} bis {end} Uhr"
  not_free: Da finde ich keine Lücke von {duration}.
  add_for_good: Aus dem Kalender {calendar} kann ich nichts löschen, ich könnte das also nicht rückgängig machen. Soll ich {title} {when} trotzdem eintragen?
  cancel_for_good: Das könnte ich nicht rückgängig machen. Soll ich {event} trotzdem löschen?
  calendar_cannot_delete: Im Kalender {calendar} kann ich Termine weder verschieben noch löschen, nimm dafür bitte seine eigene App.
  calendar_read_only: Den Kalender {calendar} kann ich nicht ändern.
  calendar_failed: Der Kalender {calendar} hat die Änderung nicht angenommen.
  calendar_unreadable: Den Kalender {calendar} kann ich gerade nicht lesen.
  no_such_calendar: Ich kenne keinen Kalender namens {name}.
  no_calendars: Ich habe keinen Kalender. Bitte wähle in Home Assistant in meinen Optionen einen aus.

  expense: "{amount} für {category} {day}"
  period: von {first}, bis {last}
  expense_logged: "Notiert: {expense}."
  expense_deleted: "Gelöscht: {expense}."
  log_again: "Das habe ich gerade schon notiert: {expense}. Soll ich es ein zweites Mal notieren?"
  expense_in_future: Das wäre {day}, also in der Zukunft. Wann war die Ausgabe?
  not_an_amount: In dieser Währung kann ich {amount} nicht notieren. Wie viel war es?
  no_such_expense: Diese Ausgabe finde ich nicht.
  spent: Das macht {total} {period}.
  spent_nothing: Es gibt keine Ausgaben {period}.

  really_delete: "Damit lösche ich Folgendes: {things}. Bist du sicher?"
  nothing_to_undo: Es gibt nichts rückgängig zu machen.
  taken_back: Deshalb habe ich das von eben zurückgenommen.
  changed_nothing: Das hat nichts geändert. Sag noch einmal rückgängig, um weiter zurückzugehen.
  already_gone: Das hat sich inzwischen geändert, darum gab es nichts rückgängig zu machen.
  cannot_undo: Das kann ich nicht rückgängig machen.
  cannot_undo_this: "Das kann ich nicht rückgängig machen: {names}."
  cannot_undo_device: Bei {names} kann ich das nicht rückgängig machen, sag mir einfach, wie du es haben möchtest.
  not_in_ledger: Das werde ich nicht rückgängig machen können.
  already_done: Das hatte ich schon erledigt.
  still_busy: Ich bin noch mit der letzten Änderung beschäftigt, darum habe ich das nicht gemacht.
