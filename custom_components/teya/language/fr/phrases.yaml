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
  still_working: Cela prend un peu de temps, vérifie dans un instant.
  bad_details: Pardon, je n'ai pas saisi les détails, redis-le-moi.
  not_done: Pardon, je n'ai rien changé à l'instant, redemande-le-moi.
  not_the_rest: Je n'ai pas fait le reste, redemande-le-moi.
  failed: Pardon, quelque chose n'a pas marché de mon côté.

openings:
  ["J'ai ajouté", "J'ai programmé", "J'ai noté", "J'ai annulé", "J'ai retiré", Minuteur réglé sur,
   Le minuteur, La liste de courses]

phrases:
  okay: D'accord.
  listening: Oui ?
  one_moment: Un instant.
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

  timer_over_by_now: Le {timer} serait déjà terminé.
  how_long: Pour combien de temps ?

  list_also_has: La {list} contient aussi {items}.
  read_on: Je te lis les {count} autres ?
  put_back: J'ai remis {items} sur la {list}.

  date: "{weekday} {date}"
  on_day: le {date}
  yesterday: hier, {date}
  today: aujourd'hui, {date}
  tomorrow: demain, {date}
  moment: "{day}, à {time}"
  until: "{when}, jusqu'au {date}"
  repeating: "{when}, puis {repeat}"
  daily: tous les jours
  weekly: toutes les semaines
  monthly: tous les mois
  yearly: tous les ans
  on_weekdays: du lundi au vendredi
  on_days: chaque {days}
  # "Tous les" would have to agree with the unit.
  every_few: à {span} d'intervalle
  time_is: Il est {time}.
  when: Quand ?
  what_time: À quelle heure ?
  no_such_day: Cette date n'existe pas. Tu veux dire quel jour ?
  has_passed: Ce serait {when}, et c'est déjà passé.
  in_the_past: C'est dans le passé.
  ends_first: La fin serait avant le début. Tu veux dire quels jours ?
  too_many_days: Cela fait plus d'un an, c'est trop long pour moi.

  new_calendar: Famille
  new_shopping_list: Liste de courses

  no_such_member: Je ne connais personne qui s'appelle {name} dans ce foyer.
  no_such_room: Je n'ai pas d'enceinte dans une pièce appelée {name}.

  who_is_speaking: Qui parle ?
  hello: Bonjour, {name}.
  you_are: Je crois que tu es {name}.
  voice_unknown: Je ne reconnais pas ta voix.
  voice_lesson: "{name}, répète cinq phrases après moi. Voici la première."
  voice_again: Je n'en ai pas assez entendu, alors encore une fois.
  voice_line_1: Le petit chien marron joue dans le jardin.
  voice_line_2: Nous voudrions des crêpes et de la confiture.
  voice_line_3: Demain nous allons tous ensemble à la piscine.
  voice_line_4: Pose mes bottes jaunes à côté de la porte.
  voice_line_5: Trois moutons affamés sautent la vieille barrière.
  voice_learnt: Merci, {name}. Maintenant je connais ta voix dans toutes les pièces.
  voice_was_learnt: "J'ai appris la voix de {name}. Si ce n'était pas {name}, supprime-la avec l'action teya.forget_voice."
  voice_not_learnt: Je n'ai pas appris ta voix. Réessaie quand ce sera calme.
  voice_doubted: Ça ne ressemble pas à la voix de {name}, alors je n'ai rien gardé. Un administrateur peut me l'apprendre dans Home Assistant.
  voice_busy: J'apprends déjà une voix dans cette pièce.
  voice_not_here: Je ne peux apprendre une voix que sur l'un de mes propres satellites.
  voice_no_model: Ce satellite n'a pas son modèle de voix, alors je ne peux pas apprendre de voix ici.
  voice_no_members: Je n'apprends que les voix des membres du foyer. Un administrateur peut t'ajouter dans Home Assistant.
  voice_lesson_undone: J'ai oublié cet apprentissage de voix.
  really_forget_voice: Dois-je oublier ta voix pour de bon, {name} ?
  voice_forgotten: J'ai oublié ta voix, {name}.

  remembered: "Je retiens : {text}"
  remembered_for: "Je retiens, seulement pour {name} : {text}"
  remembered_instead: "Je retiens ceci à la place : {text}"
  known_already: Je le sais déjà.
  memory_of_nobody: Je ne sais pas qui tu es, donc je ne peux pas le garder juste pour toi.
  too_many_memories: "Je peux garder {count} souvenirs au plus. Fais-m'en d'abord oublier quelques-uns."
  memory_undone: Je l'ai retiré de ma mémoire.
  no_such_memory: Je ne me souviens de rien de tel.
  closest_memory: "Ce que je sais de plus proche : {text}"
  forget_this: "Dois-je oublier ceci : {text} ?"
  forgotten: C'est oublié.
  forgotten_for_good: Je ne peux retrouver un souvenir que pendant dix minutes. Il est perdu pour de bon.
  memory_is_back: Je m'en souviens de nouveau.
  keeping_nothing: Je ne garderai rien de cette conversation.
  household_fact_gone: Quelqu'un m'a fait oublier ou modifier à la voix un fait sur la maison. Les notifications de Home Assistant disent lequel.
  household_fact_was: "Quelqu'un m'a fait oublier ou modifier ceci à la voix : {text}"
  only_when_logged_in: Tu ne peux choisir cela qu'avec ton propre compte, dans l'appli ou le tableau de bord.
  typed_is_spoken: Ce que tu écris peut maintenant servir quand je reconnais ta voix.
  typed_stays_typed: Ce que tu écris ne servira pas quand tu me parles.

  alarm: un réveil {when}
  named_alarm: le réveil {label} {when}
  reminder: un rappel, {text}, {when}
  command: "une commande, {text}, {when}"
  command_failed: "Je n'ai pas exécuté ceci {when} : {text}."
  reminder_for: un rappel pour {name}, {text}, {when}
  alert_set: J'ai programmé {what}.
  already_set: Il y a déjà {what}.
  alert_cancelled: J'ai annulé {what}.
  alerts: Il y a {what}.
  too_many_alerts: Je peux en garder {count} au plus, il faut d'abord en annuler un.
  to_your_phone: Tu le recevras sur ton téléphone.
  to_their_phone: "{name} le recevra sur son téléphone."
  to_phones: "{names} le recevront sur leur téléphone."
  to_notifications: Il apparaîtra dans les notifications.
  in_quiet_hours: C'est pendant les heures calmes.
  no_alarms: Aucun réveil n'est programmé.
  no_such_alarm: Je ne trouve pas ce réveil.
  alarm_skipped: Pas de réveil {day}. Il sonnera de nouveau {when}.
  only_next_skipped: Ce réveil se répète, je peux seulement sauter la prochaine fois ou l'annuler complètement.
  rings_next: D'accord. Il sonnera de nouveau {when}.
  alarm_rings: Il est {time}.
  alarm_late: Pardon pour le retard. Le réveil était prévu {when}.
  snoozed: D'accord, je recommence dans {duration}.
  nothing_to_snooze: Rien ne vient de sonner ici.
  no_reminders: Aucun rappel n'est programmé.
  private_reminders: "Rappels privés, visibles de leur seul propriétaire : {count}."
  no_such_reminder: Je ne trouve pas ce rappel.
  reminding: "Rappel : {text}."
  reminding_member: "Rappel pour {name} : {text}."
  reminder_late: Pardon pour le retard, c'était prévu {when}.

  event_when: "{title} {when}"
  every_event: toute la série {title}
  event_at: "{title} à {time}"
  event_of: "{title} pour {name}"
  event_added: J'ai ajouté {title} {when}.
  event_exists: L'agenda contient déjà {title} {when}.
  event_partly_exists: L'agenda contient déjà {title} {when}. Annule-le d'abord, ou dis-moi quels jours manquent.
  event_moved: "{title}, c'est maintenant {when}."
  only_that_one: Le reste de la série ne change pas.
  event_cancelled: J'ai annulé {event}.
  event_restored: J'ai remis {event}.
  clashes: Cela tombe en même temps que {events}.
  one_or_all: Seulement {event}, ou toute la série ?
  no_such_event: Je ne trouve pas {title} dans l'agenda.
  no_such_event_on: Je ne trouve pas {title} {day}.
  agenda: "{day} : {events}."
  and_more: Il y en a {count} de plus.
  nothing_on: Il n'y a rien dans l'agenda {day}.
  free: Il y a un créneau {spans}.
  free_span: "{when} jusqu'à {end}"
  not_free: Je ne trouve pas {duration} de libre à ce moment-là.
  add_for_good: Je ne peux rien supprimer de l'agenda {calendar}, donc je ne pourrais pas revenir en arrière. J'ajoute quand même {title} {when} ?
  cancel_for_good: Je ne pourrais pas revenir en arrière. J'annule quand même {event} ?
  calendar_cannot_delete: L'agenda {calendar} ne me laisse ni déplacer ni supprimer d'événements, il faut passer par son application.
  calendar_read_only: Je ne peux pas modifier l'agenda {calendar}.
  calendar_failed: L'agenda {calendar} n'a pas accepté cette modification.
  calendar_unreadable: Je n'arrive pas à lire l'agenda {calendar} pour le moment.
  no_such_calendar: Je ne connais pas d'agenda {name}.
  no_calendars: Je n'ai aucun agenda. Il faut en choisir un dans mes options, dans Home Assistant.

  expense: "{amount} pour {category} {day}"
  period: du {first} au {last}
  expense_logged: J'ai noté {expense}.
  expense_deleted: J'ai supprimé {expense}.
  log_again: Je viens de noter {expense}. Je note cette dépense une deuxième fois ?
  expense_in_future: Ce serait {day}, donc dans le futur. De quand date cette dépense ?
  not_an_amount: Je ne peux pas noter {amount} dans cette devise. C'était combien ?
  no_such_expense: Je ne trouve pas cette dépense.
  spent: Cela fait {total} {period}.
  spent_nothing: Aucune dépense n'est notée {period}.

  really_delete: Cela supprime {things}. Tu confirmes ?
  nothing_to_undo: Il n'y a rien à annuler.
  taken_back: J'ai donc annulé ce que je venais de faire.
  changed_nothing: Cela n'a rien changé. Redemande-le pour revenir plus loin en arrière.
  already_gone: Cela a changé entre-temps, il n'y avait donc rien à annuler.
  cannot_undo: Je ne peux pas revenir là-dessus.
  cannot_undo_this: "Je ne peux pas revenir sur ceci : {names}."
  cannot_undo_device: Je ne peux pas revenir en arrière pour {names}, dis-moi simplement ce que tu veux.
  not_in_ledger: Je ne pourrai pas revenir là-dessus.
  already_done: Je l'avais déjà fait.
  still_busy: La modification précédente est encore en cours, donc je ne l'ai pas fait.

corrections:
  '(?<=di )1(?= )|(?<=dimanche )1(?= )': 1er
