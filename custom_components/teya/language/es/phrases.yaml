# The file of this name in ../en explains each part.
failures:
  not_caught: Perdona, no te he entendido.
  cannot_transcribe: Perdona, mi reconocimiento de voz no funciona ahora mismo.
  no_key: Sin una clave de Mistral solo sé hacer cosas de diario, como listas, temporizadores y luces.
  wrong_key: Mistral no acepta mi clave, revísala en Home Assistant.
  no_billing: Para responder a eso, mi cuenta de Mistral necesita tener la facturación activada.
  busy: Mistral está saturado, pregúntame de nuevo en un momento.
  unreachable: Perdona, ahora mismo no puedo conectar con Mistral.
  too_slow: Perdona, esto está tardando demasiado.
  too_long: Es demasiado de una vez, dímelo más corto.
  unfinished: Eso ya está, pero no he podido conectar con Mistral para nada más.
  still_working: Está tardando un poco, compruébalo en un momento.
  bad_details: Perdona, no he entendido los detalles, dímelo otra vez.
  not_done: Perdona, ahora mismo no he cambiado nada, pídemelo otra vez.
  not_the_rest: El resto no lo he hecho, pídemelo otra vez.
  failed: Perdona, algo ha fallado por mi parte.

openings:
  [He añadido, He puesto, He apuntado, He cancelado, He quitado, Temporizador de, El temporizador,
   La lista de la compra]

phrases:
  okay: Vale.
  listening: ¿Sí?
  one_moment: Un momento.
  which: "¿Cuál: {options}?"
  do_you_mean: "¿Te refieres a {name}?"
  not_allowed: No tienes permiso para eso en Home Assistant.
  not_saved: No he podido guardarlo, así que no ha cambiado nada.
  door_refused: No puedo abrir, desbloquear ni desarmar {names}. Un administrador puede permitirlo en mis ajustes.

  shopping_list: lista de la compra
  named_list: lista {name}
  added: He añadido {items} a la {list}.
  already_there: La {list} ya tiene {items}.
  removed: He quitado {items} de la {list}.
  ticked: He tachado {items} de la {list}.
  not_there: No encuentro {items} en la {list}.
  list_has: La {list} tiene {items}.
  more: "{count} más"
  list_empty: La {list} está vacía.
  cleared: He vaciado la {list}.
  list_failed: No he podido cambiar la {list}.
  list_unavailable: La {list} no está disponible ahora mismo.
  no_such_list: No conozco ninguna lista llamada {name}.
  no_lists: No tengo ninguna lista. Crea una en Home Assistant y exponla a Assist.

  named_timer: temporizador {label}
  plain_timer: temporizador de {duration}
  timer_set: Temporizador de {duration} en marcha.
  named_timer_set: El {timer} sonará en {duration}.
  timer_notifies: Aparecerá en las notificaciones.
  timer_left: El {timer} sonará en {duration}.
  timer_paused: El {timer} está en pausa a falta de {duration}.
  timer_cancelled: El {timer} está cancelado.
  timers_cancelled: Los {count} temporizadores están cancelados.
  timer_done: El {timer} ha terminado.
  timer_late: Perdona el retraso. El {timer} terminó hace {duration}.
  timer_too_short: El {timer} sonará en solo {duration}.
  timer_too_long: Un temporizador dura {duration} como máximo.
  no_timers: No hay ningún temporizador en marcha.
  no_such_timer: No encuentro ese temporizador.

  timer_over_by_now: El {timer} ya habría terminado.
  how_long: ¿De cuánto tiempo?

  list_also_has: La {list} también tiene {items}.
  read_on: Quedan {count} más. ¿Sigo leyendo?
  put_back: He vuelto a poner {items} en la {list}.

  date: "{weekday} {date}"
  on_day: el {date}
  yesterday: ayer, {date}
  today: hoy, {date}
  tomorrow: mañana, {date}
  moment: "{day}, a las {time}"
  until: "{when}, hasta el {date}"
  repeating: "{when}, y después {repeat}"
  daily: todos los días
  weekly: todas las semanas
  monthly: todos los meses
  yearly: todos los años
  on_weekdays: de lunes a viernes
  on_days: cada {days}
  every_few: cada {span}
  time_is: Son las {time}.
  when: ¿Cuándo?
  what_time: ¿A qué hora?
  no_such_day: Esa fecha no existe. ¿Qué día quieres decir?
  has_passed: Eso sería {when}, y ya ha pasado.
  in_the_past: Esa fecha ya ha pasado.
  ends_first: Así terminaría antes de empezar. ¿Qué días quieres decir?
  too_many_days: Es más de un año, demasiado tiempo para mí.

  new_calendar: Familia
  new_shopping_list: Lista de la compra

  no_such_member: No conozco a nadie en casa que se llame {name}.
  no_such_room: No tengo altavoz en ninguna habitación llamada {name}.

  who_is_speaking: ¿Quién habla?
  hello: Hola, {name}.
  you_are: Creo que eres {name}.
  voice_unknown: No reconozco tu voz.
  voice_lesson: "{name}, repite cinco frases después de mí. Esta es la primera."
  voice_again: No he oído lo suficiente, así que otra vez.
  voice_line_1: El perrito marrón está jugando en el jardín.
  voice_line_2: Queremos tortitas con mermelada para desayunar.
  voice_line_3: Mañana vamos a ir todos juntos a la piscina.
  voice_line_4: Deja mis botas amarillas al lado de la puerta.
  voice_line_5: Tres ovejas hambrientas saltan la valla vieja.
  voice_learnt: Gracias, {name}. Ahora conozco tu voz en todas las habitaciones.
  voice_was_learnt: "He aprendido la voz de {name}. Si no era {name}, bórrala con la acción teya.forget_voice."
  voice_not_learnt: No he aprendido tu voz. Inténtalo de nuevo cuando haya silencio.
  voice_doubted: Eso no me suena a {name}, así que no he guardado nada. Un administrador puede enseñármelo en Home Assistant.
  voice_busy: Ya estoy aprendiendo una voz en esa habitación.
  voice_not_here: Solo puedo aprender una voz en uno de mis propios satélites.
  voice_no_model: A este satélite le falta el modelo de voces, así que aquí no puedo aprenderlas.
  voice_no_members: Solo aprendo las voces de los miembros de la casa. Un administrador puede añadirte en Home Assistant.
  voice_lesson_undone: He olvidado esa muestra de voz.
  really_forget_voice: ¿Olvido tu voz para siempre, {name}?
  voice_forgotten: He olvidado tu voz, {name}.

  remembered: "Lo recordaré: {text}"
  remembered_for: "Lo recordaré solo para {name}: {text}"
  remembered_instead: "Recordaré esto en su lugar: {text}"
  known_already: Eso ya lo sé.
  memory_of_nobody: No sé quién eres, así que no puedo guardarlo solo para ti.
  too_many_memories: "Puedo guardar {count} recuerdos como mucho. Haz que olvide alguno primero."
  memory_undone: Lo he quitado de mi memoria.
  no_such_memory: No recuerdo nada parecido.
  closest_memory: "Lo más parecido que recuerdo es: {text}"
  forget_this: "¿Olvido esto: {text}?"
  forgotten: Lo he olvidado.
  forgotten_for_good: Solo puedo recuperar un recuerdo durante diez minutos. Se ha perdido para siempre.
  memory_is_back: Ya lo recuerdo de nuevo.
  keeping_nothing: No guardaré nada de esta conversación.
  household_fact_gone: Alguien me ha hecho olvidar o cambiar por voz un dato de la casa. Las notificaciones de Home Assistant dicen cuál.
  household_fact_was: "Alguien me ha hecho olvidar o cambiar esto por voz: {text}"
  only_when_logged_in: Eso solo puedes elegirlo con tu propia cuenta, en la app o en el panel.
  typed_is_spoken: Lo que escribes ya puede salir cuando reconozca tu voz.
  typed_stays_typed: Lo que escribes no saldrá cuando me hables.

  alarm: una alarma para {when}
  named_alarm: la alarma «{label}» para {when}
  reminder: un recordatorio, {text}, para {when}
  command: "una orden, {text}, {when}"
  command_failed: "No he ejecutado esto {when}: {text}."
  reminder_for: un recordatorio para {name}, {text}, {when}
  alert_set: He puesto {what}.
  already_set: Ya tienes {what}.
  alert_cancelled: He cancelado {what}.
  alerts: Tienes {what}.
  too_many_alerts: Puedo guardar {count} como máximo, así que primero hay que cancelar algo.
  to_your_phone: El aviso llegará a tu teléfono.
  to_their_phone: El aviso llegará al teléfono de {name}.
  to_phones: "El aviso llegará a los teléfonos de {names}."
  to_notifications: Aparecerá en las notificaciones.
  in_quiet_hours: Cae dentro de las horas de silencio.
  no_alarms: No hay ninguna alarma puesta.
  no_such_alarm: No encuentro esa alarma.
  alarm_skipped: La alarma no sonará {day}. Volverá a sonar {when}.
  only_next_skipped: Esa alarma se repite, y solo puedo saltarme la próxima vez o cancelarla del todo.
  rings_next: Vale. Volverá a sonar {when}.
  alarm_rings: Son las {time}.
  alarm_late: Perdona el retraso. La alarma era para {when}.
  snoozed: Vale, vuelvo a avisar en {duration}.
  nothing_to_snooze: Aquí no acaba de sonar nada.
  no_reminders: No hay ningún recordatorio.
  private_reminders: "Privados, que solo ven sus dueños: {count}."
  no_such_reminder: No encuentro ese recordatorio.
  reminding: "Recordatorio: {text}."
  reminding_member: "Recordatorio para {name}: {text}."
  reminder_late: Perdona el retraso, era para {when}.

  event_when: "{title} {when}"
  every_event: toda la serie de {title}
  event_at: "{title} a las {time}"
  event_of: "{title} para {name}"
  event_added: He apuntado {title} {when}.
  event_exists: El calendario ya tiene {title} {when}.
  event_partly_exists: El calendario ya tiene {title} {when}. Cancela eso primero o dime qué días faltan.
  event_moved: "{title} queda para {when}."
  only_that_one: El resto de la serie sigue igual.
  event_cancelled: He cancelado {event}.
  event_restored: He vuelto a apuntar {event}.
  clashes: Coincide con {events}.
  one_or_all: ¿Solo {event}, o toda la serie?
  no_such_event: No encuentro {title} en el calendario.
  no_such_event_on: No encuentro {title} {day}.
  agenda: "{day}: {events}."
  and_more: Hay {count} más.
  nothing_on: No hay nada en el calendario {day}.
  free: Hay hueco {spans}.
  free_span: "{when}, hasta las {end}"
  not_free: No encuentro un hueco de {duration} para entonces.
  add_for_good: No puedo borrar nada del calendario {calendar}, así que no podría deshacerlo. ¿Apunto de todos modos {title} {when}?
  cancel_for_good: No podría recuperarlo. ¿Cancelo de todos modos {event}?
  calendar_cannot_delete: El calendario {calendar} no me deja mover ni borrar eventos, hazlo en su propia aplicación.
  calendar_read_only: No puedo cambiar el calendario {calendar}.
  calendar_failed: El calendario {calendar} no ha aceptado ese cambio.
  calendar_unreadable: Ahora mismo no puedo leer el calendario {calendar}.
  no_such_calendar: No conozco ningún calendario llamado {name}.
  no_calendars: No tengo ningún calendario. Elige uno en mis opciones de Home Assistant.

  expense: "{amount} en {category} {day}"
  period: del {first} al {last}
  expense_logged: He apuntado un gasto de {expense}.
  expense_deleted: He borrado el gasto de {expense}.
  log_again: Acabo de apuntar un gasto de {expense}. ¿Lo apunto otra vez?
  expense_in_future: Eso sería {day}, que aún no ha llegado. ¿Cuándo fue el gasto?
  not_an_amount: No puedo apuntar {amount} en esa moneda. ¿Cuánto fue?
  no_such_expense: No encuentro ese gasto.
  spent: En total, {total} {period}.
  spent_nothing: No hay gastos apuntados {period}.

  really_delete: Eso borra {things}. ¿Seguro?
  nothing_to_undo: No hay nada que deshacer.
  taken_back: Así que he deshecho lo que acababa de hacer.
  changed_nothing: Eso no cambió nada. Pídemelo otra vez para deshacer lo anterior.
  already_gone: Eso ya había cambiado, así que no había nada que deshacer.
  cannot_undo: Eso no lo puedo deshacer.
  cannot_undo_this: "No puedo deshacer esto: {names}."
  cannot_undo_device: No puedo deshacer lo que hice con {names}, así que dime cómo lo quieres.
  not_in_ledger: No podré deshacerlo.
  already_done: Eso ya lo había hecho.
  still_busy: Sigo con el último cambio, así que eso no lo he hecho.

corrections:
  'Son las(?= 1:)': Es la
  '\blas(?= 1:)': la
