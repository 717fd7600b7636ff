# The file of this name in ../en explains each part.
failures:
  not_caught: Pardon, je n'ai pas compris.
  cannot_transcribe: Pardon, ma reconnaissance vocale ne fonctionne pas pour le moment.
  no_key: Sans clé Mistral, je ne gère que le quotidien, comme les listes, les minuteurs et les lumières.
  wrong_key: Mistral refuse ma clé, il faut la vérifier dans Home Assistant.
  no_billing: Il faut activer la facturation de mon compte Mistral pour que je puisse répondre.
  busy: Mistral est surchargé, redemande-moi dans un instant.
  unreachable: Pardon, je n'arrive pas à joindre Mistral.
  too_slow: Pardon, cela prend trop de temps.
  too_long: C'est trop long pour moi, essaie plus court.
  unfinished: C'est fait, mais je n'ai pas pu joindre Mistral pour la suite.
  failed: Pardon, quelque chose n'a pas marché de mon côté.

phrases:
  okay: D'accord.
  which: "Tu veux dire {options} ?"
  do_you_mean: "Tu veux dire {name} ?"
  not_allowed: Tu n'as pas cette autorisation dans Home Assistant.
  not_saved: Je n'ai pas pu l'enregistrer, donc rien n'a changé.
  door_refused: Je n'ai pas le droit d'ouvrir, de déverrouiller ou de désarmer {names}. Un administrateur peut l'autoriser dans mes réglages.

  shopping_list: liste de courses
  named_list: liste {name}
  added: J'ai ajouté {items} à la {list}.
  already_there: La {list} contient déjà {items}.
  removed: J'ai retiré {items} de la {list}.
  ticked: J'ai coché {items} sur la {list}.
  not_there: Je ne trouve pas {items} sur la {list}.
  list_has: La {list} contient {items}.
  more: "{count} de plus"
  list_empty: La {list} est vide.
  cleared: J'ai vidé la {list}.
  list_failed: Je n'ai pas pu modifier la {list}.
  list_unavailable: La {list} n'est pas disponible pour le moment.
  no_such_list: Je ne connais pas de liste {name}.
  no_lists: Je n'ai aucune liste. Il faut en créer une dans Home Assistant et l'exposer à Assist.

  named_timer: minuteur {label}
  plain_timer: minuteur de {duration}
  timer_set: Minuteur réglé sur {duration}.
  named_timer_set: Le {timer} est réglé sur {duration}.
  timer_notifies: Il apparaîtra dans les notifications.
  timer_left: Il reste {duration} au {timer}.
  timer_paused: Le {timer} est en pause, il reste {duration}.
  timer_cancelled: Le {timer} est annulé.
  timers_cancelled: Les {count} minuteurs sont annulés.
  timer_done: Le {timer} est terminé.
  timer_late: Pardon pour le retard. Le {timer} s'est terminé il y a {duration}.
  timer_too_short: Il ne reste que {duration} au {timer}.
  timer_too_long: Un minuteur dure {duration} au plus.
  no_timers: Aucun minuteur n'est en cours.
  no_such_timer: Je ne trouve pas ce minuteur.
