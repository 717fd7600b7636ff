# The file of this name in ../en explains each part.
rules:
  teya_me: "(je suis|moi c'est|ici|je m'appelle)"
  teya_lead: "(je (veux|voudrais)|j'aimerais|il faut|pourrais(-| )tu|tu pourrais)"
  teya_list: "(la|ma|notre) liste [(de|des) (course[s]|commissions)|d'achat[s]|d'épicerie|[de|des|du] {name}]"
  teya_to_list: "((à|a|sur|dans) <teya_list>|aux courses)"
  teya_add: "([r]ajoute[r]|met[s]|mettre|note[r]|inscris|inscrire|écris|écrire)[(-| )(moi|nous)]"
  teya_remove: "(retire[r]|enlève|enlever|supprime[r]|efface[r])"
  teya_some: "(du |de la |des |de l'|le |la |les |l')"
  teya_start: "(met[s]|mettre|lance[r]|démarre[r]|règle|régler|programme[r]|crée[r]|fais)[(-| )(moi|nous)] (un|une|le|la)"
  teya_length: "({timer_hours:hours} heure[s] [[et] {timer_minutes:minutes} minute[s]]|{timer_minutes:minutes} minute[s]|{timer_seconds:seconds} seconde[s])"
  teya_timer: "(minuteur|minuterie|timer|compte à rebours) [[pour|de] [<teya_some>]{label:name}]"
  teya_please: "(s'il (te|vous) (plaît|plait)|merci)"
  teya_remind: "(rappelle(-| )(moi|nous)|(me|nous) rappeler|(rappelle|rappeler) à {member})"

sentences:
  HassListAddItem:
    - "[<teya_lead>] <teya_add> [aussi] [<teya_some>]{item} <teya_to_list>"
    - "[<teya_lead>] <teya_add> (à|sur|dans) (la|ma|notre) liste (de|des) courses [<teya_some>]{item}"
    - "(sur|dans|à) <teya_list> <teya_add> [<teya_some>]{item}"
    - "(il (n'y|y) a plus|on [n']a plus|il (manque|faut)|il nous faut) (de |d'|<teya_some>){item} ([r]ajoute(s-en|-en|-le|-la|-les)|mets(-en|-le|-la|-les)) <teya_to_list>"
  TeyaRemoveItem:
    - "[<teya_lead>] <teya_remove> [<teya_some>]{item} ((de|sur|dans) <teya_list>|des courses)"
  TeyaSwapItems:
    - "[<teya_lead>] remplace[r] [<teya_some>]{gone} par [<teya_some>]{item} (sur|dans) <teya_list>"
  HassListCompleteItem:
    - "[<teya_lead>] (coche[r]|raye[r]|barre[r]) [<teya_some>]{item} (de|sur|dans) <teya_list>"
  TeyaReadList:
    - "(qu'y a-t-il|qu'est-ce qu'il y a|[ce] qu'il y a|[il] y a quoi|qu'est-ce qu'on a|qu'est-ce que j'ai|on a quoi|j'ai quoi) (sur|dans) <teya_list>"
    - "((lis|montre|donne)[(-| )(moi|nous)]|[me|nous] (lire|montrer|donner)|que contient|c'est quoi) <teya_list>"
    - "(qu'est-ce qu'(il faut|on doit)|qu'est-ce que je dois|que faut-il|que dois-je) acheter"
  TeyaClearList:
    - "[<teya_lead>] (vide[r]|efface[r]) [toute] <teya_list>"
    - "[<teya_lead>] <teya_remove> (tout|tous les articles) (de|sur|dans) <teya_list>"
  HassStartTimer:
    - "[<teya_start>] (minuteur|minuterie|timer) [pour] [<teya_some>]{label:name} (de|sur|à|pour) <teya_length>"
    - "[<teya_start>] (minuteur|minuterie|timer) [de|sur|à] <teya_length> pour [<teya_some>]{label:name}"
  HassCancelTimer:
    - "(annule[r]|supprime[r]|arrête[r]|stop|stoppe[r]|coupe[r]|éteins|enlève) (le|la|mon|ma) <teya_timer>"
  HassIncreaseTimer:
    - "[r]ajoute[r] <teya_length> (au|à la|sur le) <teya_timer>"
    - "prolonge[r] (le|la|mon|ma) <teya_timer> de <teya_length>"
  HassDecreaseTimer:
    - "(enlève|enlever|retire[r]) <teya_length> (au|du|à la|sur le) <teya_timer>"
    - "(raccourcis|réduis) (le|la|mon|ma) <teya_timer> de <teya_length>"
  HassPauseTimer:
    - "(met[s]|mettre) (le|la|mon|ma) <teya_timer> en pause"
    - "((met[s]|mettre) en pause|suspends|pause) (le|la|mon|ma) <teya_timer>"
  HassUnpauseTimer:
    - "(reprends|reprendre|continue[r]) (le|la|mon|ma) <teya_timer>"
  HassTimerStatus:
    - "(combien de temps (reste-t-il|il reste)|il reste combien [de temps]) [(au|sur le) <teya_timer>]"
    - "où en est (le|la|mon|ma) <teya_timer>"
  # "Annule" alone is Home Assistant's "never mind".
  TeyaUndo:
    - "[non|oups|attends|pardon] (annule[r]|défais|défaire) (ça|cela|(la|ma|ta) dernière (action|modification|commande|demande)|le dernier changement|ce que tu viens de faire) [aussi]"
    - "[non|oups|attends|pardon] (reviens|revenir|retour) en arrière"
  TeyaLearnVoice:
    - "[<teya_me> {person} [et]] (apprends|retiens|enregistre) ma voix"
    - "(apprends|retiens|enregistre) ma voix <teya_me> {person}"
  TeyaForgetVoice:
    - "(oublie|supprime|efface) ma voix"
  TeyaKeepNothing:
    - "ne (retiens|garde|mémorise) (pas|rien de) (ça|cela|cette conversation)"
    - "oublie (cette|notre) conversation"
  TeyaSpeakTyped:
    - "utilise ce que j'écris quand je [te] parle"
  TeyaKeepTyped:
    - "n'utilise (pas|plus) ce que j'écris quand je [te] parle"
  TeyaIntroduce:
    - "[non|attends|pardon|bonjour] <teya_me> {person} [[et] pas {person:other}]"
    - "[non] (je [ne] suis pas|ce n'est pas|c'est pas) {person:other} <teya_me> {person}"
    - "[non] (c'est|c'était) {person} [et] pas {person:other}"
    - "[non] je [ne] suis pas {person:other}"
  TeyaWhoAmI:
    - "(qui suis(-| )je|tu sais qui je suis|tu (me reconnais|reconnais ma voix))"
  HassNevermind:
    - "(stop|arrête [ça|de (parler|sonner)]|arrête-toi|ça suffit|assez|laisse tomber|oublie ça|c'est bon|merci [beaucoup])"

timed_sentences:
  TeyaRemind:
    - "[<teya_lead>] <teya_remind> (de |d'|qu'il faut |que je dois |qu'on doit ){text} [<teya_please>]"
    - "[<teya_lead>] (fais(-| )(moi|nous)|(me|nous) faire) penser à {text} [<teya_please>]"
    - "[<teya_lead>] (met[s]|mettre|crée[r]|ajoute[r]|programme[r])[(-| )moi] un rappel (pour |de |d'){text} [<teya_please>]"

# "Est-ce que" is allowed only beside a verb that asks for something, or in a question.
asking_nicely: tu peux pourrais pouvez vous un une le la les mon ma mes notre nos pour maintenant

keywords:
  - intent: TeyaSetTimer
    needs: [minuteur minuterie timer décompte rebours]
    allows: >-
      mets met lance démarre règle programme crée fais moi nous je veux voudrais j'aimerais
      de sur à compte nouveau autre petit
  - intent: TeyaSetTimer
    needs: [besoin, d'un d'une, minuteur minuterie timer]
    allows: j'ai de
  - intent: TeyaSetTimer
    needs: [minuteur minuterie timer décompte rebours, mettre lancer démarrer régler programmer créer faire]
    allows: est ce que me nous de sur à compte nouveau autre petit
  - intent: TeyaTellMeIn
    needs: [préviens avertis prévenir, moi nous me]
    allows: est ce que
  - intent: TeyaSnooze
    needs: [snooze resonne]
    allows: réveil l'alarme de encore
  - intent: TeyaSnooze
    needs: [rappelle rappeler réveille, encore nouveau tard]
    allows: moi nous me ça à de plus
  # "Mets l'alarme" arms the house, and "un réveil de deux heures" may be a nap.
  - intent: TeyaSetAlarm
    needs: [réveil]
    allows: >-
      mets met règle programme crée ajoute fais sonner moi nous je veux voudrais j'aimerais sur
      nouveau autre
  - intent: TeyaSetAlarm
    needs: [alarme, une mon]
    allows: mets met règle programme crée ajoute moi nous je veux voudrais j'aimerais sur nouvelle autre
  - intent: TeyaSetAlarm
    needs: [réveil alarme, mettre régler programmer créer ajouter]
    allows: est ce que me nous sur nouveau nouvelle autre
  - intent: TeyaSetAlarm
    needs: [besoin, d'un d'une, réveil alarme]
    allows: j'ai
  - intent: TeyaWakeMe
    needs: [réveille réveillez, moi nous]
  - intent: TeyaWakeMe
    needs: [réveiller, me nous, peux pourrais pouvez]
    allows: est ce que
  - intent: TeyaCancelAlarm
    needs:
      - réveil réveils alarme alarmes l'alarme
      - annule annuler supprime supprimer efface effacer arrête arrêter stop stoppe
    allows: est ce que tous toutes de du
  - intent: TeyaCancelAlarm
    needs: [réveil réveils, éteins éteindre coupe couper désactive désactiver enlève enlever retire]
    allows: est ce que tous de du
  - intent: TeyaReadAlarms
    needs:
      - réveil réveils alarme alarmes
      - quel quels quelle quelles quand combien est sont j'ai ai y liste montre
    allows: >-
      ce que qu'il il a t je à heure de moi tous toutes sonne mis mise réglé réglée programmé
      programmée programmés programmées prochain prochaine bien des
  - intent: TeyaReadReminders
    needs: [rappels, quels j'ai ai y liste montre lis donne quoi]
    allows: est ce que qu'il c'est il a t je sont moi tous des programmés prévus
  - intent: TeyaAgenda
    needs:
      - agenda l'agenda calendrier programme planning prévu prévus rendez
      - quel quels quoi que qu'est qu'y qu'ai qu'avons lis montre donne ai
    allows: est ce c'est qui qu'il qu'on il y a t on j'ai je nous sont des de du dans sur à au moi quelque chose
  - intent: TeyaAgenda
    needs: [quoi qu'est qu'ai qu'avons, j'ai je on qu'on nous]
    allows: ce que a
  - intent: TeyaTime
    needs: [quelle, heure]
    allows: est il ce qu'il sais me dire
  - intent: TeyaTime
    needs: [l'heure]
    allows: as t'as donne donner dire moi me qu'il est ce que

weekdays: ['lundis?', 'mardis?', 'mercredis?', 'jeudis?', 'vendredis?', 'samedis?', 'dimanches?']

times:
  - {say: '(d.)?(une )?demie?[ -]heure', minutes: 30}
  - {say: '(d.)?(une )?demie?[ -]minute', seconds: 30}
  - {say: '(trois|3) quarts? d.heure', minutes: 45}
  - {say: '(d.)?(un|1) quart d.heure', minutes: 15}
  # "Deux heures" is a length after "dans" or a word for a timer, and otherwise on the clock.
  - say: >-
      ((?<=dans )|(?<=minuteur )|(?<=minuterie )|(?<=timer )|(?<=rebours )|(?<=décompte ))(de |d['’]|pour |sur )?<hours> ?(heures?|h)( ?(et )?<minutes>( ?(minutes?|min|mn))?(?! ?sec))?
  - {say: '(d[''’])?<minutes> ?(minutes?|min|mn) et demie?', seconds: 30}
  - {say: '<length> et demie?', minutes: 30}
  - {say: '<length> et quart', minutes: 15}
  - {say: '(d[''’])?<seconds> ?(secondes?|sec)'}
  - {say: '(d[''’])?<minutes> ?(minutes?|min|mn)( (?!une?\b)<seconds>)?'}
  - {say: 'dans <length>', ahead: true}
  - {say: '<length>'}

  - {say: '((?<=heures )|(?<=heure )|(?<=h )|(?<=midi ))et demie?', minute: 30}
  - {say: '((?<=heures )|(?<=heure )|(?<=h )|(?<=midi ))et quart', minute: 15}
  - {say: '((?<=heures )|(?<=heure )|(?<=h )|(?<=midi ))moins (le |un )?quart', before: 15}
  - {say: '((?<=heures )|(?<=heure )|(?<=h )|(?<=midi ))moins <before>'}
  - {say: '[àa] <hour> ?(heures?|h)( ?(?!une?\b)<minute>)?( pile)?'}
  - {say: '[àa] <hour>:<minute>'}
  - {say: '<hour> ?(heures?|h)( ?(?!une?\b)<minute>)?( pile)?', loose: true}
  - {say: '<hour>:<minute>', loose: true}
  - {say: '([àa] )?(?<!après )midi( (?!une?\b)<minute>)?', hour: 12, part: pm}
  - {say: 'à (?!une?\b)<hour>(?=\W*$)', loose: true}

  - {say: 'tous les jours (de (la )?semaine|ouvrés)|en semaine|du lundi au vendredi', repeat: weekdays}
  - {say: 'tous les jours|chaque jour', repeat: daily}
  - {say: 'tous les matins|chaque matin', repeat: daily, part: am}
  - {say: 'tous les soirs|chaque soir', repeat: daily, part: night}
  - {say: '(tous les|chaque|les?) week[ -]?ends?', repeat: weekends}
  - {say: '(le )?<weekday> prochain', day: next}
  - {say: '(et )?(tous les|chaque|les?) <weekday>', repeat: weekly}
  - {say: '(ce )?<weekday>'}
  - {say: '(d.)?après[ -]demain', day: day after tomorrow}
  - {say: 'demain', day: tomorrow}
  - {say: '(d.)?aujourd.hui', day: today}
  - {say: 'ce matin', day: today, part: am}
  - {say: 'cet(te)? après[ -]midi', day: today, part: pm}
  - {say: 'ce soir', day: today, part: night}
  # "Du soir" belongs to a time just before it, and not to "le repas".
  - {say: '((?<!\w )(du|le|au) )?matins?', part: am}
  - {say: '((de )?l.)?après[ -]midi', part: pm}
  - {say: '((?<!\w )(du|le|au) )?soirs?', part: night}

never:
  - '^\w+ (à|sur|dans) (la|ma|notre) liste de (?!courses)'  # Where does the list's name end?
