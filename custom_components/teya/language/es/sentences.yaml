# The file of this name in ../en explains each part.
rules:
  teya_me: "([yo] soy|habla|me llamo|mi nombre es)"
  teya_lead: "(quiero|necesito|necesitamos|hay que|tengo que|tenemos que|vamos a|ahora|me|nos)"
  teya_mine: "(la|mi|nuestra)"
  teya_list: "[<teya_mine>] lista [de [la] compra|de [las] compras|del (súper|super|supermercado|mandado)]"
  teya_any_list: "(<teya_list>|[<teya_mine>] lista [de|del|de la|de las|de los] {name})"
  teya_add: "(añad(e|es|ir|í|eme)|añádeme|agreg(a|as|ar|á|ame)|agrégame|apunt(a|as|ar|á|ame)|apúntame|anot(a|as|ar|á|ame)|anótame|pon[me|es|er|é]|met(e|er)|inclu(ye|ir))"
  teya_remove: "(quit(a|as|ar|á)|quítame|elimin(a|ar|á)|borr(a|as|ar|á)|sac(a|ar|á))"
  teya_too: "(también|tambien)"
  teya_what: "(qué|que)"
  teya_timer: "[el|mi] temporizador"
  teya_start: "[me] (pon[me|es|er|é]|inici(a|ar)|cre(a|ar)|program(a|ar)) [un|el|otro] temporizador"
  teya_length: "([<nb_hours> hora[s] [y]] <nb_minutes> minuto[s]|<nb_hours> hora[s]|<nb_seconds> segundo[s]|{timer_half:minutes} hora)"
  teya_please: "(por favor|porfa|gracias)"
  teya_must: "(que|de|de que|que (tengo|tenemos|tiene|hay) que|que (debo|debe))"

sentences:
  HassListAddItem:
    - "[<teya_lead>] [<teya_too>] <teya_add> {item} (a|en) <teya_any_list> [<teya_too>]"
    - "[<teya_lead>] [<teya_too>] <teya_add> (a|en) [<teya_mine>] lista (de [la] compra|de [las] compras|del (súper|super)) {item} [<teya_please>]"
    - "(no (queda[n]|hay|tenemos)|se [nos] (ha acabado|han acabado|acabó|acabaron)|(falta|faltan)) {item} [así que|y] (apúnta|añáde|agréga|anóta|pon)(lo|la|los|las) (a|en) <teya_any_list>"
  TeyaRemoveItem:
    - "[<teya_lead>] <teya_remove> {item} de <teya_any_list>"
    - "[<teya_lead>] <teya_remove> de [<teya_mine>] lista (de [la] compra|de [las] compras|del (súper|super)) {item} [<teya_please>]"
  TeyaSwapItems:
    - "<teya_remove> {gone} de <teya_any_list> y <teya_add> {item}"
    - "<teya_remove> {gone} y <teya_add> {item} (a|en) <teya_any_list>"
    - "(cambia|sustituye|reemplaza) {gone} por {item} en <teya_any_list>"
  HassListCompleteItem:
    - "tach(a|ar|á) {item} (de|en) <teya_any_list>"
  TeyaReadList:
    - "[dime|dinos|decir[me]] (<teya_what>|lo que) (hay|tengo|tenemos|queda|pone) [apuntado] en <teya_any_list>"
    - "[me] (lee[s|r|me|rme|nos]|léeme|léenos|dime|dinos|decir[me]|muéstrame|enséñame) <teya_any_list>"
    - "<teya_what> ((hay|tengo|tenemos) que|falta [por]|necesito|necesitamos) comprar"
  TeyaClearList:
    - "[<teya_lead>] (vacía|vacia[r]|limpia[r]|borra[r]) [toda] <teya_any_list> [entera]"
    - "[<teya_lead>] <teya_remove> todo (de|lo de|lo que hay en) <teya_any_list>"
  HassStartTimer:
    - "<teya_start> (de|para) {label:name} (de|por) <teya_length>"
    - "<teya_start> (de|por) <teya_length> para {label:name}"
  HassCancelTimer:
    - "(quit|apag)(a|ar|á) <teya_timer> [de {label:name}]"
    - "(quit|apag)(a|ar|á) <teya_timer> de (<nb_start_hours> hora[s]|<nb_start_minutes> minuto[s]|<nb_start_seconds> segundo[s]|{timer_half:start_minutes} hora)"
  HassCancelAllTimers:
    - "(quit|apag|borr|elimin)(a|ar|á) [todos] (los|mis) temporizadores"
  HassIncreaseTimer:
    - "(añade[le]|añádele|agrega[le]|agrégale|súmale|pon[le]) <teya_length> [más|mas] al temporizador [de {label:name}]"
  HassDecreaseTimer:
    - "(quítale|quitale|réstale|restale) <teya_length> al temporizador [de {label:name}]"
  HassTimerStatus:
    - "(cuánto|cuanto) [tiempo] (queda|falta) [en <teya_timer>]"
    - "<teya_what> temporizadores (hay|tengo|tenemos) [puestos|en marcha]"
  TeyaUndo:
    - "[no|uy|espera|perdona|perdón] (deshaz|deshacer|deshacé|revierte) [eso|esto|lo (último|ultimo)|lo que (has hecho|acabas de hacer|hiciste)|el (último|ultimo) cambio|la (última|ultima) (acción|accion|orden)]"
    - "[no|uy|espera|perdona|perdón] (deshazlo|deshacerlo|(déjalo|dejalo) como estaba)"
  TeyaLearnVoice:
    - "[<teya_me> {person} [y]] (aprende|recuerda|guarda) mi voz"
    - "(aprende|recuerda|guarda) mi voz <teya_me> {person}"
  TeyaForgetVoice:
    - "(olvida|borra|elimina) mi voz"
  TeyaKeepNothing:
    - "no (recuerdes|guardes) [nada de] (esto|eso|esta conversación)"
    - "olvida (esta|nuestra) conversación"
  TeyaSpeakTyped:
    - "usa lo que escribo cuando [te] (hablo|hable)"
  TeyaKeepTyped:
    - "no uses lo que escribo cuando [te] (hablo|hable)"
  TeyaIntroduce:
    - "[no] era {person} [y] no {person:other}"
    - "[yo] no soy {person:other}"
    - "no soy {person:other} (<teya_me>|sino) {person}"
    - "[no|espera|perdona|hola] <teya_me> {person} [[y] no {person:other}]"
  TeyaWhoAmI:
    - "([sabes] (quién|quien) soy [yo]|(me reconoces|reconoces mi voz))"
  HassNevermind:
    - "[ya] (para|basta|silencio|cállate|callate|calla|detente|stop|nada|gracias|muchas gracias) [ya]"
    - "(ya está|es suficiente|no nada|no gracias|da lo mismo)"

timed_sentences:
  TeyaRemind:
    - "[<teya_please>] [[me|nos] (puedes|podrías|podés)] (recuérda(me|nos)|recuerda(me|nos)|recordame|recordar[me|nos]|(me|nos) recuerdas) [<teya_please>] [<teya_must>] {text} [<teya_please>]"
    - "(recuérdale|recuerdale|recuerda|recordarle) a {member} [<teya_must>] {text} [<teya_please>]"
    - "(avísame|avisame) (<teya_must>|para [que]) {text} [<teya_please>]"
    - "(pon[me|er]|crea[r]|añade) un recordatorio (<teya_must>|para [que]) {text} [<teya_please>]"

# The articles are left to each rule: "alarma a las siete" asks for one, "¿la alarma...?" may not.
asking_nicely: puedes podrías podrias podés puede podría me nos ahora oye

keywords:
  - intent: TeyaSetTimer
    needs:
      - temporizador timer cronómetro cronometro
      - &setting >-
        pon ponme ponnos pones poner ponerme poné poneme crea crear programa programar prográmame
        programame configura configurar establece quiero quisiera necesito
    allows: un el otro nuevo de en a por durante
  - intent: TeyaSetTimer
    needs: [temporizador timer]
    allows: un otro de por inicia iniciar empieza arranca activa
  - intent: TeyaSetTimer
    needs: [cuenta, atrás atras regresiva, *setting]
    allows: una de
  - intent: TeyaTellMeIn
    needs: [avísame avisame avísanos avisanos avisarme avisas cronometra]
  - intent: TeyaSnooze
    needs: [pospón pospon posponer posponla posponlo pospone aplaza aplazar aplázala aplázalo]
    allows: la el alarma despertador recordatorio otros más mas por
  - intent: TeyaSnooze
    needs: [recuérdame recuerdame, más mas luego vez nuevo]
    allows: tarde otra de
  - intent: TeyaSnooze
    needs: [recuérdamelo recuerdamelo]
    allows: más mas tarde luego otra vez de nuevo
  - intent: TeyaSetAlarm
    needs: [alarma despertador, *setting]
    allows: una un la el mi otra otro nueva
  - intent: TeyaSetAlarm
    needs: [alarma despertador, pongas, quiero necesito]
    allows: que una un la el
  - intent: TeyaSetAlarm
    needs: [alarma despertador]
    allows: una otra nueva
  - intent: TeyaWakeMe
    needs: [despiértame despiertame despiértanos despiertanos despertame despertarme despertarnos levántame levantame]
    allows: quiero necesito
  - intent: TeyaWakeMe
    needs: [despiertas despertar, me nos]
  - intent: TeyaWakeMe
    needs: [despiertes, quiero necesito]
    allows: que
  - intent: TeyaCancelAlarm
    needs:
      - alarma alarmas despertador despertadores
      - >-
        cancela cancelar cancelá quita quitar quitá quítame quitame borra borrar elimina eliminar
        anula anular apaga apagar apagá detén deten detener para parar sáltate saltate
    allows: la el las los mi mis todas todos de del ya
  # "Desactiva la alarma" is more often about the burglar alarm.
  - intent: TeyaCancelAlarm
    needs: [despertador despertadores, desactiva desactivar]
    allows: el los mi mis todos de del
  - intent: TeyaReadAlarms
    needs:
      - alarma alarmas despertador despertadores
      - qué que cuál cual cuáles cuales cuándo cuántas cuantas hay tengo tenemos dime lee léeme
    allows: >-
      a hora es son está esta están estan suena sonará la el las los mi mis un una alguna algún
      próxima proxima puesta puesto puestas puestos programada programadas
  - intent: TeyaReadReminders
    needs: [recordatorios recordatorio, qué que cuáles cuales hay tengo tenemos dime lee léeme]
    allows: son los mis todos algún algun puestos pendientes pendiente
  - intent: TeyaAgenda
    needs:
      - agenda calendario planes citas eventos previsto planeado programado agendado
      - qué que cuál cual cuáles cómo como hay tengo tenemos dime dices lee léeme leeme muéstrame
    allows: es son está esta algo la el las los mi mis nuestra nuestro en de del familiar
  - intent: TeyaAgenda
    needs: [agenda]
    allows: la mi de del
  - intent: TeyaAgenda
    needs: [qué que algo, hay tengo tenemos]
    allows: dime dices decir decirme yo
  - intent: TeyaTime
    needs: [hora horas, qué que, es son]
    allows: dime dices decir decirme sabes ya mismo
  - intent: TeyaTime
    needs: [hora, la, dime dices decir decirme tienes das]

weekdays: [lunes, martes, 'mi[eé]rcoles', jueves, viernes, 's[aá]bados?', 'domingos?']

times:
  # "Las doce de la mañana" is noon, and "las once del mediodía" is before it.
  - {say: '(12|doce)\b.{0,20} la mañana|(la|esta|cada|las) mañanas?\b.* las (12|doce)(\W\d\d)?', doubtful: true}
  - {say: '(10|11|diez|once)\b.{0,20} del mediod[ií]a', doubtful: true}

  # The clock comes first, as "a las siete horas" is no length.
  - {say: '((a|al|faltando) )?(un )?cuarto para las? <hour>', before: 15}
  - {say: '(a las|a|faltando) (?=(5|10|20|25|cinco|diez|veinte|veinticinco) )<before>( minutos)? para las? <hour>'}
  - {say: '(a |(?<=de )|(?<=para ))las? <hour> y media', minute: 30}
  - {say: '(a |(?<=de )|(?<=para ))las? <hour> y cuarto', minute: 15}
  - {say: '(a |(?<=de )|(?<=para ))las? <hour> y 5( minutos)?', minute: 5}
  - {say: '(a |(?<=de )|(?<=para ))las? <hour> menos cuarto', before: 15}
  - {say: '(a |(?<=de )|(?<=para ))las? <hour> menos <before>( minutos)?'}
  - {say: '(a |(?<=de )|(?<=para ))las? <hour>([:.]<minute>)? ?a\.? ?m\.?', part: am}
  - {say: '(a |(?<=de )|(?<=para ))las? <hour>([:.]<minute>)? ?p\.? ?m\.?', part: pm}
  - {say: '(a |(?<=de )|(?<=para ))las? <hour>(( horas)?([:.]| (y|con|cero) (?!un)| (?=\d|diez|quince|veint|trein|cuaren|cincuen))<minute>( minutos)?)?( horas| ?h| en punto)?'}
  - {say: '<hour>:<minute>'}
  - {say: 'del mediod[ií]a', part: pm}
  - {say: '(al? |(?<=para )el )mediod[ií]a', hour: 12, part: pm}

  - {say: '<hours> horas? y media', minutes: 30}
  - {say: '<hours> horas? y cuarto', minutes: 15}
  - {say: '<minutes> minutos? y medio', seconds: 30}
  - {say: 'hora y media', minutes: 90}
  - {say: 'minuto y medio', seconds: 90}
  - {say: '(tres|3) cuartos de hora', minutes: 45}
  - {say: '(un )?cuarto de hora', minutes: 15}
  - {say: 'media hora', minutes: 30}
  - {say: 'medio minuto', seconds: 30}
  - {say: '<hours> ?(horas?|h)'}
  - {say: '<minutes> ?(minutos?|minutitos?|min)'}
  - {say: '<seconds> ?(segundos?|seg)'}
  - {say: '(en|dentro de|de aqu[ií] a) <length>', ahead: true}

  - {say: 'todos los d[ií]as (laborables|h[aá]biles|de diario|entre semana)|(los )?d[ií]as (laborables|h[aá]biles)|entre semana|de lunes a viernes', repeat: weekdays}
  - {say: 'todos los d[ií]as|cada d[ií]a|a diario|diariamente', repeat: daily}
  - {say: 'todas las mañanas|cada mañana', repeat: daily, part: am}
  - {say: 'todas las tardes|cada tarde', repeat: daily, part: pm}
  - {say: 'todas las noches|cada noche', repeat: daily, part: night}
  - {say: '(todos )?los fines de semana|cada fin de semana', repeat: weekends}
  - {say: '(y )?((todos )?los|cada) <weekday>', repeat: weekly}
  # "Mañana" is the morning after "la" or "esta", and otherwise tomorrow.
  - {say: 'esta mañana', day: today, part: am}
  - {say: 'esta tarde', day: today, part: pm}
  - {say: 'esta noche', day: today, part: night}
  - {say: '(de|por|en|a) la (mañana|madrugada)', part: am}
  - {say: '(de|por|en|a) la tarde', part: pm}
  - {say: '(de|por|en|a) la noche', part: night}
  - {say: 'pasado mañana', day: day after tomorrow}
  - {say: '(?<!la )mañana', day: tomorrow}
  - {say: 'hoy', day: today}
  - {say: '(el |(?<=del ))pr[oó]ximo <weekday>', day: next}
  - {say: '(el |(?<=del ))<weekday> (que viene|pr[oó]ximo)', day: next}
  - {say: '(el |este |(?<=del ))<weekday>'}

  # "Para" is "for" and "stop". It stays in the sentence as "stop", or before an infinitive. In
  # "reservar mesa para las siete" the time is not the reminder's, so that one is `loose`.
  - {say: '((?<=hay )|(?<=tengo )|(?<=tenemos )|(?<=algo )|(?<=agenda )|(?<=calendario )|(?<=planes )|(?<=previsto )|(?<=recordatorio ))para(?! \w)'}
  - {say: 'para(?!( ya)?( tod[ao]s)?( (el|l[ao]s?|mis?|est?[ae]))? (alarma|despertador|temporizador|timer|cron[oó]metro|cuenta)| que\b| \w+[aeií]r([mts]e|l[aeo]s?)?\b)', loose: true}
  - {say: '(?<=alarma )de(?= <length>)'}
  - {say: 'al (?!(taller|bar|mar|alquiler|hogar)\b)\w+[aei]r([mts]e|nos)?', doubtful: true}  # "Al llegar"
  # "Recuérdame la capital de Perú" is a question. A reminder goes on with "que" or an infinitive.
  - {say: '(recu[eé]rda(me|nos|s)|recordame|recordar(me|nos)?)(?=(\W+(por favor|porfa))*+\W+(?!(que|de|m[aá]s|luego|otra|\w*[aeií]r([mts]e|nos)?(l[aeo]s?)?)\b)\w)', doubtful: true}

never:
  - '^cambi\w+ .*temporizador'
