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
  failed: Perdona, algo ha fallado por mi parte.

phrases:
  okay: Vale.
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
