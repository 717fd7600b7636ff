# The file of this name in ../en explains each part.
openers: [hey, hi, hallo, teya, taya, teja, thea, ja, äh, ähm, ach, oh, ok, okay, und, also]
courtesy: [bitte, danke, danke schön, dankeschön, vielen dank, teya, mal, doch, einfach, dann, ach, na]

and: [und, sowie]
compounds: [und ein halb, und eine halbe, head and shoulders]
articles: [etwas, der, die, das, den, mehr, bitte, uns, mir, noch, auch]

# Home Assistant takes whatever stands before "auf die Liste" for an item, so this has many verbs.
doubtful:
  [es, dies, dieses, diese, sie, ihn, alles, alle, was, irgendwas, zutaten, sachen, nicht, nichts,
   nie, niemals, kein, keine, keinen, nein, statt, anstatt, sondern, außer, wenn, falls, sobald,
   ob, weil, dass, dann, aber, oder, vielleicht, ich, wir, du, man, mir, mich, für, von, vom, liste,
   einkaufsliste, timer, wecker, stell, stelle, mach, mache, schalte, schalt, setz, setze, schreib,
   schreibe, pack, packe, füg, füge, tu, nimm, lösch, lösche, entferne, streich, streiche, erinnere,
   muss, müssen, soll, sollen, sollte, kann, darf, kommt, kommen, gehört, gehören, schau, guck,
   sieh, zeig, geh, wieder, zurück, äh, ähm, mal, bitte, steht, stehen, ist, sind, war, hast, hat,
   habe, haben, brauche, brauchen, wie, warum, wieso, wer, wann, welche, heute, morgen, später,
   letzte, letzten, eintrag, einträge]
not_labels:
  [ein, einen, einem, den, meinen, unseren, uns, neuer, neuen, anderer, andere, anderen, weiteren,
   erste, erster, ersten, zweite, zweiter, zweiten, dritten, letzte, letzten, nächste, nächsten,
   alten, beide, jeden, diesen, noch, kurz, schnell, einfach, stunde, stunden, minute, minuten,
   sekunde, sekunden, viertelstunde, uhr, der, dem, mein, unser, läuft, ändere, änder, ändern,
   verlängere, verlänger, verkürze, verkürz, erhöhe, reduziere, verringere, pausiere, beende, stopp,
   stoppe, starte, wiederhole]
not_reminders:
  [wenn, falls, sobald, bevor, nachdem, während, bis, ab, vor, nach, gegen, ob, dass, was, wie,
   wann, wo, wer, jeden, jede, jedes, alle, immer, nächste, nächsten, nächstes, kommende, kommenden,
   letzten, später, nachher, bald, nochmal, nochmals, einmal, erneut, wieder, früh, vormittag,
   mittag, mittags, nachmittag, abend, nacht, nachts, mitternacht, wochenende, woche, wochen,
   wöchentlich, monat, monate, monaten, monatlich, jahr, jahren, jährlich, stündlich, tag, tage,
   tagen, stunde, stunden, minute, minuten, uhr, halb, viertel, januar, februar, märz, april, mai,
   juni, juli, august, september, oktober, november, dezember, weihnachten, ostern, erinnere,
   erinnern, erinnerung, timer, wecker, liste, einkaufsliste, kalender, und, oder, aber, sondern,
   statt, nicht, nie, nein, äh, ähm, etwas, an, ans, daran, dran, denken, noch, mal, doch, jetzt,
   gleich, einfach, dann, danke,
   fünf, zehn, fünfzehn, zwanzig, fünfundzwanzig, dreißig, fünfunddreißig, vierzig,
   fünfundvierzig, fünfzig, fünfundfünfzig]
dangling: [für, um, am, an, auf, in, im, von, vom, zu, zum, bis, ab, und, ist, der, die, das, den, so]
list: [liste, einkaufsliste, einkaufszettel]
shopping: [einkauf, einkäufe, einkaufen, einkaufsliste, einkaufszettel]
timer: [timer]
alarm: [wecker, weckers, alarm, wecke, wecken]
reminder: [erinnerung, erinnerungen, erinnere, erinnern]
calendar: [kalender, termin, termine]
expense: [ausgabe, ausgaben, haushaltsbuch]
voice: [stimme]
memory: [gedächtnis, gemerkt]
family: [familie, familienkalender, zuhause, haushalt]
myself: [ich, mich, mein, meine, meinem, meinen]
all_alarms: [alle, sämtliche]

everyone: [alle, jeder, jeden, uns, wir, familie, die familie, die ganze familie]

choosing: [der, die, das, den, dem, bitte, für, über, ich, meine, am, um, von, vom, uhr]
ordinals: [erste ersten erster erstes, zweite zweiten zweiter zweites, dritte dritten dritter drittes]
agreeing:
  [ja, jawohl, jo, jep, genau, richtig, stimmt, okay, ok, klar, alles klar, sicher, ganz sicher,
   natürlich, gern, gerne, in ordnung, einverstanden, auf jeden fall, mach das, mach es, weiter,
   ich bin sicher, ich bin mir sicher, bin ich, lösch sie, lösch es, lösch alles, löschen,
   trag es ein]
declining:
  [nein, nee, ne, nö, nicht, lieber nicht, besser nicht, nicht löschen, nicht nötig, jetzt nicht,
   auf keinen fall, stopp, stop, halt, warte, abbrechen, lass, lass es, lass das, vergiss es,
   das reicht, reicht, genug]
introducing: [ich, bin, "bin's", es, hier, ist, spricht, heisse, mein, name, der, die, hallo]
guest:
  [ein gast, gast, besuch, ich bin ein gast, ich bin zu besuch, niemand, jemand anders, egal, ist egal]
just_one:
  [nur, diesen, dieser, diesen einen, den einen, den nächsten, nur den, nur der, einen, einmal,
   dieses mal, diesmal, termin]
whole_series: [alle, alles, alle termine, die serie, die ganze serie, ganze serie, serie]
before_a_time: [um, in]
acknowledging:
  [danke, danke schön, dankeschön, vielen dank, erledigt, schon erledigt, verstanden, mach ich,
   mache ich, wird gemacht, ich weiß, weiß ich, gut, super, prima, stopp, stop, ich komme, hab ich]
snoozing: [schlummern, snooze, erinnere mich, erinner mich, später, jetzt nicht, nochmal, noch mal]

confirming:
  [ich, habe, hab, es, ist, sind, wurde, wurden, steht, stehen, jetzt, nun, ein, eine, einen, der,
   die, das, den, dein, deine, deinen, deiner, dir, dich, zu, zur, auf, für, von, in, im, und,
   hinzugefügt, gesetzt, gestellt, gestartet, eingetragen, notiert, entfernt, gelöscht, erledigt,
   okay, ok, alles, klar, gern, gerne]

asking:
  [was, wann, wie, wieviel, wo, wer, warum, wieso, wofür, welche, welcher, welches, welchen, ist,
   sind, war, waren, hast, hat, habe, hab, haben, steht, stehen, gibt, läuft, laufen, klingelt,
   wurde, wurden, um wie viel, um wieviel, auf wann, für wann, auf wie viel]
interjections:
  [klar, alles klar, na klar, okay, ok, gern, gerne, sehr gern, sehr gerne, natürlich, sicher,
   selbstverständlich, in ordnung, verstanden, kein problem, gut, super, prima, perfekt, ja, und, so]
# The verb and "nicht" may stand anywhere, so most of these first rule out a negation or an offer.
did:
  - '^(?!.*\b(nicht|nichts|wenn|falls)\b).*\b(merke ich mir|ich merke (es |das )?mir|(habe? ich mir|ich habe? (es |das )?mir)( das| es)? gemerkt)\b'
  - '^(alles |schon |ist |wird )?(erledigt|gemacht|notiert|hinzugefügt|eingetragen|gespeichert|gestellt|gelöscht|entfernt|verschoben|rückgängig gemacht|mache? ich)([.!,:]| [-–—]|$)'
  - '^(?!.*\b(nicht|nichts|nie|kein\w*)\b).*(\bich habe?|\bhabe? ich|^habe?)\b(?!.*\b(dass|ob|frage|vor|gehört|gelesen)\b).*\b(hinzugefügt|gesetzt|gestellt|eingestellt|gestartet|erstellt|angelegt|eingerichtet|eingetragen|aufgeschrieben|notiert|vermerkt|erfasst|gebucht|verbucht|gespeichert|entfernt|gelöscht|gestrichen|abgesagt|abgebrochen|geleert|verschoben|verlegt|geändert|verlängert|verkürzt|pausiert|angehalten|gestoppt|fortgesetzt|abgehakt|erledigt|rückgängig gemacht|(ein|an|aus)ge(schaltet|macht)|gedimmt|abgeschlossen|geschlossen|geöffnet|gesendet|geschickt|(liste|zettel) (geschrieben|gepackt|genommen))([.!,:;]| und\b| [-–—]|$)'
  - '^(?!.*\b(nicht|nichts|nie|kein\w*|gerne?|(wenn|falls|sobald) du)\b).*\b(ich (erinnere|wecke) (dich|euch)\b(?! (nur )?(daran)?, dass)|(erinnere|wecke) ich (dich|euch)\b|(ich werde|werde ich)\b.*\b(erinnern|wecken|hinzufügen|eintragen|notieren|löschen|entfernen|(ein|aus)schalten|(timer|wecker)\b.*stellen)\b)'
  - '^(?!.*\b(nicht|nichts|nie|kein\w*|gerne?|(wenn|falls|sobald) du)\b)(ich (stelle|starte|setze|schreibe|füge|trage|lösche|entferne|notiere)\b.*(timer|wecker|erinnerung|liste|kalender|termin)\b|ich schalte\b.*\b(ein|an|aus)[.!]?$)'
  - '^(?!.*\b(nicht|nichts|nie|kein\w*)\b)(?=.*(timer|wecker|erinnerung|liste|kalender|termin|ausgabe|licht)\b).*\bwurden?\b.*\b(hinzugefügt|gesetzt|gestellt|eingestellt|gestartet|erstellt|eingetragen|notiert|erfasst|gespeichert|entfernt|gelöscht|geleert|verschoben|(ein|aus)geschaltet)[.!]?$'
is_so:
  - '^(?!.*\b(nicht|kein\w*|wenn|falls|sobald)\b).*(timer|wecker|erinnerung(en)?|termine?|ausgaben?)\b.{0,40}\b(ist|sind)\b.{0,60}\b(gestellt|eingestellt|gestartet|eingerichtet|eingetragen|notiert|erfasst|gespeichert|gelöscht|abgesagt|verschoben)\b'
  - '^(?!.*\b(nicht|kein\w*)\b)(\S+ ){0,2}(timer|wecker|erinnerung|termin|ausgabe)\b[^,]{0,40} (gestellt|gestartet|erstellt|eingetragen|hinzugefügt|notiert|gelöscht)([.!:]|$)'
  - '^(der|dein|euer) \S*(timer\b[^,]{0,30} läuft( jetzt| ab jetzt)?[.!]?$|wecker klingelt (?!.*\bnicht\b).*\bum \d)'
  - '^(?!.*\b(nicht|nichts|kein\w*|was|wenn|falls)\b).*\b(steht|stehen|ist|sind)\b[^,]{0,40}\b(auf (der|deiner|eurer) \w*liste(?! de[rs] )|(im|in deinem|in eurem) \w*kalender)\b'
  - '^(?!.*\b(nicht|nichts|kein\w*)\b)(\S+ ){1,5}(zur|auf die) \w*liste (hinzugefügt|gesetzt)\b'
  - '\b(ist|sind) (jetzt|nun) (an|aus|leer|(ein|aus)geschaltet|abgeschlossen|geschlossen)[.!]?$'
  - '\b(licht|lichter|lampen?) (ist|sind) (an|aus|(ein|aus)geschaltet)[.!]?$'
  # What is left of a claim when the full stop in "am 6. Oktober" has ended the sentence.
  - '^(?!.*\b(nicht|nichts|kein\w*)\b)(januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember)\b.*\b(eingetragen|hinzugefügt|notiert|(wecker|erinnerung|uhr) (gestellt|erstellt|verschoben))[.!]?$'
may_claim: ['\bich hab|\bhabe? ich\b|\bwurden?\b|\b(Wecker|Timer|Erinnerung|Termin)\b']
requesting:
  [kannst, könntest, würdest, magst, bitte, stellst, setzt, machst, erinnerst, weckst, trägst, schreibst]
device_verbs:
  [schalte, schalt, mach, mache, öffne, schließe, schließ, ausschalten, einschalten, anschalten, ausmachen, anmachen, öffnen, schließen, aus, an, starte, stoppe, aktiviere]

never_last:
  [und, oder, aber, sowie, weil, dass, wenn, ob, der, den, dem, des, einen, einem, einer, eine,
   mein, meinen, meinem, meiner, unseren, unserer, zum, zur, im, am, vom, beim, ins, für, von, äh,
   ähm]
seldom_last:
  [die, das, ein, meine, unsere, in, um, mit, bei, bis, nach, über, auf, zu, ist, sind, mir, mich,
   noch, auch, setze, setz, stell, stelle, füge, schreib, erinnere, bitte]
murmurs:
  [ja, jo, okay, ok, genau, gut, aha, ach so, ah ja, stimmt, verstehe, alles klar, echt, oh, cool]
home:
  [licht, lampe, leuchte, heizung, heiz, temperatur, thermostat, grad, warm, kalt, hell, dunkel,
   dimm, rollladen, rollo, jalousie, vorhang, fenster, tür, garage, schloss, schließ, schalt, musik,
   radio, fernseher, lautstärke, lauter, leiser, spiel, lüfter, ventilator, sauger, steckdose,
   szene, wetter, regn, akku, batterie, zuhause, zu hause]
