# The file of this name in ../en explains each part.
openers: [hey, hé, eh, dis-moi, dis, teya, taya, théa, euh, ah, oh, bon, ok, okay, et, alors]
courtesy:
  [s'il te plaît, s'il te plait, s'il vous plaît, stp, merci, merci beaucoup, teya, ah, oh, bah,
   ben, alors, donc, juste]

and: [et]
compounds: [et demi, et quart, sel et vinaigre, fish and chips]
articles: ["de l'", "l'", du, de la, des, le, la, les, aussi]

# An elided word and the next count as one, so "l'alarme" is listed beside "alarme".
doubtful:
  [ça, cela, ceci, tout, tous, toutes, ce, ces, cet, cette, quoi, rien, quelque, chose, choses,
   trucs, ingrédients, article, articles, ne, pas, plus, jamais, non, plutôt, sauf, lieu, si, s'il,
   quand, puis, ensuite, mais, ou, que, qu'il, qui, je, j'ai, "on", nous, tu, il, moi, pour, liste,
   minuteur, réveil, ajoute, rajoute, mets, enlève, retire, supprime, allume, éteins, rappelle,
   est, sont, encore, même, dernier, dernière, demain, euh, pardon]
not_labels:
  [un, une, d'un, d'une, autre, l'autre, nouveau, premier, deuxième, second, troisième, dernier,
   prochain, précédent, petit, heure, heures, d'heure, minute, minutes, seconde, secondes, dans,
   pause, cours, marche, route]
not_reminders:
  [quand, lorsque, lorsqu'il, dès, si, s'il, avant, après, pendant, jusqu'à, jusqu'au, vers, quoi,
   qui, où, quel, quelle, combien, chaque, tous, toutes, prochain, prochaine, dernier, tard, tôt,
   bientôt, l'heure, matin, matinée, midi, soir, soirée, nuit, minuit, week, weekend, semaine,
   semaines, mois, an, ans, l'an, année, l'année, jour, jours, heure, heures, d'heure, minute,
   minutes, moins, demie, quart, janvier, février, mars, avril, mai, juin, juillet, août, septembre,
   octobre, novembre, décembre, noël, pâques, rentrant, arrivant, partant, rappelle, rappel,
   minuteur, réveil, alarme, liste, agenda, l'agenda, calendrier, et, ou, puis, mais, plutôt, non,
   pardon, euh, nouveau, chose]
dangling: [pour, à, au, de, du, des, dans, en, sur, par, et, est, le, la, les, un, une, que, c'est]
list: [liste]
shopping: [courses, course, achats, d'achats, commissions, épicerie, d'épicerie]
timer: [minuteur, minuteurs, minuterie]
alarm: [réveil, réveils, alarme, alarmes, l'alarme, réveille, réveiller, réveillerai]
reminder: [rappel, rappels, rappeler, rappellerai]
calendar: [agenda, l'agenda, calendrier, rendez, événement, l'événement]
expense: [dépense, dépenses]
voice: [voix]
memory: [mémoire, souvenir, souvenirs]
family: [famille, familial, maison, foyer]
myself: [moi, je, j'ai, ai, mon, ma, mes]
all_alarms: [tous, toutes, réveils, alarmes]

everyone: [tout le monde, tous, nous, "on", famille, la famille, toute la famille]

choosing: [le, la, les, du, de, des, celui, celle, à, pour, s'il, te, plaît]
ordinals: [premier première 1er, deuxième second seconde 2e, troisième 3e]
agreeing:
  [oui, ouais, d'accord, ok, okay, bien sûr, tout à fait, exactement, absolument, c'est ça, voilà,
   volontiers, je veux bien, vas-y, fais-le, continue, je confirme, confirme, je suis sûr,
   je suis sûre, supprime-les, supprime tout, ajoute-le]
declining:
  [non, nan, surtout pas, pas du tout, pas maintenant, pas la peine, stop, arrête, attends, annule,
   laisse, laisse tomber, garde-les, ça suffit, c'est tout, ça ira]
introducing: [je, suis, "c'est", moi, ici, "m'appelle", bonjour, salut]
guest:
  [un invité, une invitée, un ami, une amie, je suis un invité, je suis une invitée, personne, "quelqu'un d'autre", peu importe]
just_one:
  [seulement, uniquement, celui-là, celui-ci, celle-là, celle-ci, cette fois, cette fois-ci,
   ce jour-là, le prochain, un seul, une seule, une fois]
whole_series: [tous, toutes, tout, la série, toute la série, série]
before_a_time: [à, dans]
acknowledging:
  [merci, merci beaucoup, c'est fait, c'est noté, c'est bon, compris, entendu, je sais, j'y vais,
   j'arrive, je m'en occupe, ça marche, très bien, parfait, super, stop]
snoozing: [rappelle-moi, rappelle-le-moi, redis-le-moi, plus tard, pas maintenant, encore, snooze]

confirming:
  [j'ai, je, l'ai, t'ai, c'est, est, sont, a, ont, été, bien, maintenant, un, une, le, la, les, du,
   des, de, à, au, ton, ta, votre, sur, dans, pour, et, ajouté, ajoutés, ajoutée, ajoutées, mis,
   réglé, lancé, programmé, noté, retiré, supprimé, annulé, fait, voilà, d'accord, ok]

# "Est-ce que" alone is not here, as it also opens "est-ce que tu peux".
asking:
  [quel, quelle, quels, quelles, quand, combien, comment, pourquoi, où, qui, que, qu'est-ce, qu'y,
   qu'ai-je, qu'as-tu, qu'avons-nous, à quelle, c'est quoi, c'est quand, ai-je, as-tu, avons-nous,
   tu as, t'as, y a-t-il, il y a, il reste, j'ai quoi, on a quoi, est-ce qu'il, est-ce qu'on a,
   est-ce que j'ai, est-ce que tu as, est-ce que le, est-ce que la, est-ce que les, est-ce que mon,
   est-ce que ma, est-ce que mes, est-ce que l'alarme]
interjections:
  [d'accord, ok, okay, bien sûr, très bien, entendu, bien entendu, compris, ça marche, parfait,
   super, avec plaisir, volontiers, pas de problème, pas de souci, oui, voilà, et, alors]
did:
  - '^(?!.*\b(si|quand) (tu|vous)\b).*\b(je m''en souviendrai|je (le )?retiendrai|c''est (retenu|oublié))\b'
  - '^(c''est (bien )?)?(fait|noté|ajouté|enregistré|programmé|réglé|lancé|supprimé|annulé|effacé)( ?[.!,:]| [-–—]|$)'
  - '(^|, |\b(et|donc) )(j''ai|je (te |vous )?(l''ai|les ai)|je t''ai|je vous ai)( bien| aussi| déjà| donc| également| tout)* (r?ajouté|mis(?! (du|un peu de|trop de) temps)|remis|réglé|lancé|démarré|créé|programmé|planifié|noté(?! qu)|inscrit|enregistré|retiré|enlevé|supprimé|effacé|annulé|vidé|déplacé|décalé|reporté|modifié|prolongé|arrêté|relancé|coché|rayé|allumé|éteint|activé|désactivé|verrouillé|fermé|ouvert|envoyé)e?s?\b'
  - '^(?!.*\b(si|dès que|quand) (tu|vous)\b).*\bje (viens d(e |'')|vais )(te |vous |t''|l''|le |la |les )*(r?ajouter|mettre|régler|lancer|créer|programmer|noter|enregistrer|retirer|enlever|supprimer|annuler|allumer|éteindre|réveiller|rappeler(?! (qu|les|la)))\b'
  - '^(?!.*\b(si|dès que|quand) (tu|vous)\b).*\bje (te|vous) (le )?(rappellerai|réveillerai|réveille|préviendrai|rappelle (de|à|dans|demain|ça))\b'
  - '^(?!.*\b(si|dès que|quand) (tu|vous)\b)(j''(allume|éteins)\b|(j''(ajoute|enlève|annule)|je (te |vous )?(l''ajoute|mets|règle|lance|programme|note|retire|supprime))\b(?! qu).*\b(liste|minuteur|réveil|alarme|rappel|agenda|calendrier)\b)'
  - '^(?!.*\b(aucune?|rien)\b)(?=.*\b(liste|minuteur|réveil|alarme|rappel|agenda|calendrier|rendez-vous|événement|dépense|lumière)s?\b).*(?<!n'')\b(a|ont) (bien )?été (ajouté|mis|réglé|lancé|créé|programmé|noté|enregistré|retiré|supprimé|annulé|vidé|déplacé|allumé|éteint)e?s?\b'
is_so:
  - '^(?!.*\b(aucune?|si|quand)\b).*\b(minuteur|réveil|alarme|rappel|rendez-vous|événement|dépense)s?\b.{0,40}(?<!n'')(?<!ne )\b(est|sont) (bien |maintenant |désormais )?((mis|réglé|lancé|programmé|noté|enregistré|supprimé|annulé|déplacé)e?s?|en (route|marche))\b'
  - '^(minuteur|réveil|alarme|rappel|rendez-vous|événement|dépense)\b(?!.*\b(pas|non)\b).{0,30} (mis|réglé|lancé|créé|programmé|ajouté|noté|enregistré|supprimé|annulé)e?\b'
  - '^(?!.*\b(ce qui|si)\b).*(?<!n'')(?<!ne )\b(est|sont) (bien |maintenant |désormais )?(sur|dans) ((la|ta|votre) liste(?! d(u|es) (?!courses))|(l''|ton |votre )agenda|(le|ton|votre) calendrier)\b'
  - '^(?!.*\b(pas|rien|aucune?)\b)(\S+ ){1,5}ajoutée?s? à (la|ta|votre) liste\b(?! d(u|es) (?!courses))'
  - '\b(est|sont) (maintenant|désormais) (allumé|éteint|vide|verrouillé|fermé)e?s? ?[.!]?$'
  - '\b(lumière|lampe)s? (est|sont) (allumé|éteint)es? ?[.!]?$'
may_claim: ['^(ton|votre|le) (réveil|minuteur|rappel|rendez-vous)']
requesting:
  [peux, pourrais, pouvez, veux, voudrais, plaît, mets, ajoutes, rappelles, réveilles]
device_verbs:
  [allume, allumer, éteins, éteindre, ouvre, ouvrir, ferme, fermer, active, activer, désactive, désactiver, arrête, arrêter, lance, lancer, verrouille]

never_last:
  [et, ou, mais, parce, si, des, du, de, au, aux, à, mon, ma, mes, notre, nos, sur, dans, pour, euh]
seldom_last:
  [le, la, les, un, une, en, avec, chez, sans, vers, que, qui, est, sont, moi, aussi, ajoute, mets,
   rappelle, règle]
murmurs:
  [oui, ouais, ok, okay, "d'accord", ah bon, je vois, bien, voilà, ah, oh, super]
home:
  [lumière, lampe, chauffage, chauffe, température, thermostat, degré, chaud, froid, sombre, tamis,
   volet, store, rideau, fenêtre, porte, garage, verrou, allum, étein, musique, radio, télé, volume,
   plus fort, moins fort, joue, ventilateur, aspirateur, prise, scène, météo, quel temps, pleu,
   batterie, maison]
