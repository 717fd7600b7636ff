# The file of this name in ../en explains each part.
openers: [hey, ey, oye, hola, teya, taya, tella, teia, eh, ah, em, ok, vale, bueno, pues, a ver, "y"]
courtesy: [por favor, porfa, gracias, muchas gracias, teya, pues, ah]

and: ["y", e]
compounds: [y medio, y media, y cuarto, sal y vinagre]
articles: [el, la, los, las, más, algo de, un poco de, también]

doubtful:
  [eso, esto, ese, esa, esos, esas, ello, lo, todo, todos, toda, todas, algo, nada, cosa, cosas,
   que, qué, cómo, cuál, ingredientes, "no", ni, mejor, si, cuando, luego, después, pero, porque, o,
   menos, excepto, salvo, yo, me, te, se, nos, mi, mis, a, al, para, por, lista, temporizador,
   alarma, añade, agrega, apunta, pon, quita, borra, elimina, enciende, apaga, recuérdame,
   recuerdame, comprar, otra, vez, último, ultimo, mismo, hoy, mañana, ya, quizá, quizás, perdón,
   espera, es, está, hay, eh, em]
not_labels:
  [un, una, otro, nuevo, primer, primero, segundo, tercer, tercero, último, siguiente, anterior,
   de, del, hora, horas, minuto, minutos, segundos]
not_reminders:
  [cuando, cuándo, cuanto, cuánto, cómo, dónde, donde, quién, cuál, qué, si, salvo, antes, después,
   despues, hasta, mientras, durante, dentro, cada, próximo, próxima, proximo, proxima, siguiente,
   pasado, luego, tarde, temprano, pronto, rato, mañana, mañanas, noche, madrugada, mediodía,
   mediodia, medianoche, finde, semana, semanas, mes, meses, año, años, día, días, dia, dias, hora,
   horas, minuto, minutos, cuarto, media, menos, pico, lunes, martes, miércoles, miercoles, jueves,
   viernes, sábado, sabado, domingo, enero, febrero, marzo, abril, mayo, junio, julio, agosto,
   septiembre, octubre, noviembre, diciembre, "y", vez, recuérdame, recuerdame, recuérdale,
   recordatorio, temporizador, alarma, lista, calendario, pon, añade, apunta, enciende, apaga,
   mejor, "no", perdón, espera, eh, em, algo]
dangling:
  [para, a, de, del, en, por, con, sobre, desde, hacia, "y", o, que, el, la, los, las, un, una, es,
   son, hay, tengo, tenemos, hacer]
list: [lista, listas]
shopping: [compra, compras, súper, super, supermercado, mandado]
timer: [temporizador, temporizadores]
alarm: [alarma, alarmas, despertador, despertadores, despertaré, despierto]
reminder: [recordatorio, recordatorios, recordaré]
calendar: [calendario, agenda, cita, citas, evento, eventos]
expense: [gasto, gastos]
voice: [voz]
memory: [memoria, recuerdos]
family: [familia, familiar, casa, hogar]
# Not "me", as "¿me dices qué hay hoy?" is about everyone.
myself: [yo, mí, mi, mis, tengo]
all_alarms: [todas, todos, alarmas, despertadores]

everyone: [todos, todas, todo el mundo, nosotros, nosotras, familia, la familia, toda la familia]

choosing: [el, la, los, las, lo, de, del, a, para, mi, ese, esa, por, favor, digo]
ordinals: [primero primera primer, segundo segunda, tercero tercera tercer]
agreeing:
  [sí, si, claro, claro que sí, vale, ok, okay, eso, eso es, seguro, segura, estoy seguro,
   estoy segura, de acuerdo, correcto, exacto, por supuesto, adelante, dale, hazlo, sigue, continúa,
   bórralo, bórrala, bórralos, bórralas, vacíala, añádelo, apúntalo]
declining:
  ["no", claro que no, mejor no, ahora no, qué va, para, basta, cancela, espera, déjalo, dejalo,
   déjala, déjalos, olvídalo, no lo hagas, no hace falta, ya está, es suficiente, nada]
introducing: [yo, soy, habla, me, llamo, mi, nombre, es, hola]
guest:
  [un invitado, una invitada, una visita, un amigo, una amiga, soy un invitado, soy una invitada, nadie, otra persona, da igual]
just_one:
  [solo, sólo, solamente, ese, esa, este, esta, uno, una, ese día, esa vez, esta vez, una vez,
   el próximo, la próxima]
whole_series: [todos, todas, todo, toda, la serie, la serie entera, la serie completa]
before_a_time: [a las, a, en]
acknowledging:
  [gracias, muchas gracias, entendido, hecho, listo, ya, ya está, voy, ya voy, ahora voy, lo sé,
   ya lo sé, bien, muy bien, bueno, perfecto, genial, para, basta, oído]
snoozing:
  [pospón, pospon, posponlo, posponer, aplaza, aplázalo, recuérdame, recuérdamelo, recuerdamelo,
   más tarde, luego, ahora no, otra vez en]

confirming:
  [he, ha, se, te, lo, está, un, una, el, la, los, las, de, a, en, tu, para, "y", ya, añadido,
   agregado, apuntado, puesto, puesta, quitado, hecho, listo, vale, claro]

asking:
  [qué, que hay, que tengo, cuál, cuáles, cual, cuándo, cuánto, cuánta, cuántos, cuántas, cuanto,
   quién, dónde, cómo, por qué, a qué, para qué, para cuándo, hay, tengo alguna, tengo algún,
   tengo algo, tengo una, tenemos algo, está, están, has, ya has, ya está, me has, lo has, la has,
   pusiste, añadiste, agregaste, apuntaste]
interjections:
  [claro que sí, claro, vale, ok, de acuerdo, por supuesto, perfecto, genial, muy bien, entendido,
   sin problema, sí, bueno, "y", además]
did:
  - '^(?!.*(¿|\b(no|si|cuando)\b)).*\b(lo tendré en cuenta|me acordaré|lo he (olvidado|memorizado))\b'
  - '^¡?(ya |todo )?(está |queda )?(hecho|listo|(añadid|agregad|apuntad|anotad|guardad|borrad|eliminad|cancelad|programad)[oa]s?|deshecho|dalo por hecho)([.!,:]| [-–—]|$)'
  - '^¡?(añadid|agregad|apuntad|anotad|borrad|eliminad|quitad)[oa]s? .{0,60}\b(lista|calendario|agenda|gastos?)\b'
  - '^[^¿]*(^¡?|, |\b(y|así que) )((ya|también|ahora|yo|te|os|les?|se|l[oa]s?) )*he (añadido|agregado|puesto|apuntado|anotado|creado|programado|agendado|configurado|iniciado|registrado|guardado|quitado|borrado|eliminado|cancelado|vaciado|movido|cambiado|actualizado|pausado|reanudado|pospuesto|tachado|marcado|deshecho|encendido|apagado|activado|desactivado|cerrado|abierto|enviado|vuelto a (poner|añadir|apuntar))\b'
  - '^[^¿]*(^¡?|, |\b(y|así que) )((ya|también|yo|te|os|les?|se|l[oa]s?) )*(añadí|agregué|puse|apunté|anoté|creé|programé|agendé|configuré|registré|guardé|quité|borré|eliminé|cancelé|vacié|moví|pospuse|taché|encendí|apagué|acabo de (añadir|agregar|poner|apuntar|anotar|crear|programar|registrar|quitar|borrar|eliminar|cancelar|mover|encender|apagar)(l[oa]s?)?)\b'
  - '^(?!.*(¿|\b(si|cuando|en cuanto|dime|dices)\b)).*(^¡?|, |\b(y|así que) )((ya|también|ahora|mismo|enseguida|yo|te|os|les?|se|l[oa]s?) )*(recordaré|avisaré|despertaré|añadiré|agregaré|pondré|apuntaré|quitaré|borraré|cancelaré|añado|agrego|pongo|apunto|anoto|borro|cancelo|enciendo|apago|(te|os) (lo recuerdo|(aviso|despierto) (a las?|en|mañana))|(voy a|estoy) (añad|agreg|pon|apunt|program|quit|borr|cancel|recordártel|despert)\w+)\b(?! (que|un ejemplo))'
  - '^(?!.*(¿|\bno\b))(?=.*\b(lista|temporizador|alarma|recordatorio|calendario|cita|gasto)s?\b).*\b(se han?|han? sido|han? quedado) (añadid|agregad|puest|apuntad|cread|programad|registrad|quitad|borrad|eliminad|cancelad)[oa]s?\b'
is_so:
  - '^(?!.*(¿|\b(no|ningún|ninguna|si)\b)).*\b(temporizador|alarma|despertador|recordatorio|cita|evento|gasto)(e?s)?\b.{0,40}\b(está|queda)n? (ya )?((puest|programad|configurad|activad|cancelad|apuntad|registrad|borrad|list)[oa]s?|en marcha)\b'
  - '^¡?(temporizador|alarma|despertador|recordatorio|cita|evento|gasto) (de (\S+ ){1,4})?((puest|programad|configurad|cread|añadid|iniciad|cancelad|apuntad|registrad)[oa]|en marcha)\b'
  - '^(?!.*(¿|\b(no|si)\b)).*\b(está|queda)n? (ya |ahora )?(apuntad[oa]s? )?en (el|la|tu|vuestra) (lista|calendario|agenda)\b(?! de (?!(la |las )?compras?\b))'
  - '^(?!.*(¿|\bno\b))(\S+ ){1,5}(añadid|agregad)[oa]s? (a (la|tu)|al) (lista|calendario|agenda)\b'
  - '^(?!.*(¿|\bno\b)).*\b(luz|luces)\b.{0,30}\b(está|queda)n? (encendida|apagada)s?[.!]?$'
may_claim: ['^(tu|el|la) (alarma|temporizador|recordatorio|cita)']
requesting:
  [puedes, podrías, podés, favor, importa, pones, añades, apuntas, recuerdas, despiertas]
device_verbs:
  [enciende, encender, apaga, apagar, prende, abre, abrir, cierra, cerrar, activa, activar, desactiva, desactivar, sube, baja]

never_last:
  ["y", e, o, pero, porque, el, los, las, unos, unas, un, mi, mis, nuestra, de, del, al, a, en, con,
   eh, em]
seldom_last:
  [la, una, para, por, sin, sobre, que, si, es, son, también, añade, pon, recuérdame, apunta]
murmurs:
  [sí, ya, vale, ok, okay, claro, ajá, bueno, bien, entiendo, ah, oh]
home:
  [luz, luces, lámpara, calefacción, temperatura, termostato, grado, calor, frío, oscuro, persiana,
   cortina, ventana, puerta, garaje, cerradura, enciend, encend, apag, música, radio, tele, volumen,
   más alto, más bajo, reproduc, ventilador, aspirador, enchufe, escena, qué tiempo, llov, llue,
   batería, casa]
