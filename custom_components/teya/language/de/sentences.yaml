# The file of this name in ../en explains each part.
rules:
  teya_me: "(ich bin|hier ist|hier spricht|ich heiße|mein name ist)"
  teya_lead: "((kannst|könntest|würdest) du|ich möchte) [mir|uns] [bitte] [mal] [noch]"
  teya_the: "(die|meine|unsere)"
  teya_of_the: "(der|meiner|unserer)"
  teya_list: "([einkaufs[ |-]]liste|[liste] {name}|{name}[s][ |-]liste)"
  teya_to_list: "(auf|in) ([<teya_the>] <teya_list>|(den|meinen|unseren) einkaufszettel)"
  teya_on_list: "(auf|in) ([<teya_of_the>] <teya_list>|(dem|meinem|unserem) einkaufszettel)"
  teya_from_list: "((von|aus) [<teya_of_the>] <teya_list>|(vom|von (dem|meinem|unserem)) einkaufszettel)"
  teya_whole_list: "([<teya_the>] [ganze|komplette|gesamte] <teya_list>|(den|meinen|unseren) [ganzen] einkaufszettel)"
  teya_add: "(setz[e]|schreib[e]|pack[e]|tu[e]|mach[e]|notier[e])"
  teya_remove: "(entfern[e]|lösch[e]|nimm)"
  teya_start: "(stell[e]|start[e]|setz[e]|mach[e]|erstell[e]) [mir|uns] [einen|den]"
  teya_length: "({timer_hours:hours} stunde[n] [[und] {timer_minutes:minutes} minute[n]]|{timer_minutes:minutes} minute[n]|{timer_seconds:seconds} sekunde[n])"
  teya_timer: "(timer|{timer_minutes:start_minutes}[ |-]minuten[ |-]timer|{label:name}[ |-]timer|timer für [die|den|das] {label:name})"
  teya_remind: "(erinner[e]|erinnerst du) (mich|uns|{member})"
  teya_about: "(an [den|die|das]|ans)"

sentences:
  HassListAddItem:
    - "<teya_add> {item} [mit] <teya_to_list> [drauf]"
    - "<teya_add> <teya_to_list> {item}"
    - "füg[e] {item} (zur|zu <teya_of_the>|<teya_of_the>) <teya_list> hinzu"
    - "(notier[e]|ergänz[e]) {item} <teya_on_list>"
    - "trag[e] {item} (<teya_to_list>|<teya_on_list>) ein"
    - "[<teya_lead>] {item} [mit] <teya_to_list> (setzen|schreiben|packen|tun)"
    - "<teya_lead> {item} (zur|zu <teya_of_the>) <teya_list> hinzufügen"
    - "(wir brauchen|ich brauche) {item} <teya_on_list>"
  TeyaRemoveItem:
    - "<teya_remove> {item} [wieder] <teya_from_list> [runter|raus]"
    - "[<teya_lead>] {item} [wieder] <teya_from_list> (entfernen|löschen|[runter|raus]nehmen)"
  TeyaSwapItems:
    - "(ersetz[e]|tausch[e]) {gone} <teya_on_list> (durch|gegen) {item} [aus]"
    - "(ersetz[e]|tausch[e]) {gone} (durch|gegen) {item} <teya_on_list> [aus]"
    - "(ersetz[e]|tausch[e]) <teya_on_list> {gone} (durch|gegen) {item} [aus]"
  HassListCompleteItem:
    - "hak[e] {item} (<teya_on_list>|<teya_from_list>) ab"
    - "[<teya_lead>] {item} (<teya_on_list>|<teya_from_list>) abhaken"
  TeyaReadList:
    - "was (steht|ist|haben wir|hab[e] ich) [denn] [so] [alles|schon] <teya_on_list> [drauf|stehen]"
    - "(sag[e]|zeig[e]) [mir|uns] was [alles] <teya_on_list> (steht|ist)"
    - "lies [mir|uns] <teya_whole_list> vor"
    - "zeig[e] [mir|uns] <teya_whole_list>"
    - "<teya_whole_list> vorlesen"
    - "(schau|guck|sieh) <teya_to_list>"
    - "was (müssen wir|muss ich) [alles] [ein]kaufen"
  TeyaClearList:
    - "leer[e] <teya_whole_list>"
    - "mach[e] <teya_whole_list> leer"
    - "<teya_whole_list> (leeren|leer machen)"
    - "lösch[e] [die|meine|unsere] [ganze|komplette|gesamte] einkaufsliste"
    - "<teya_remove> (alles|alle einträge) (<teya_from_list>|<teya_on_list>)"
  HassStartTimer:
    - "<teya_start> {label:name}[ |-]timer [auf|für|über|von] <teya_length>"
    - "{label:name}[-]timer [auf|für] <teya_length>"
    - "[<teya_start>] timer [auf|für|über|von] <teya_length> für [die|den|das] {label:name}"
    - "[<teya_start>] timer für [die|den|das] {label:name} (auf|für|über) <teya_length>"
  HassCancelTimer:
    - "(beende|stopp[e]|lösch[e]|entfern[e]) [den|meinen|unseren] <teya_timer>"
    - "(brich|brech[e]) [den|meinen|unseren] <teya_timer> ab"
    - "(mach[e]|schalt[e]|stell[e]) [den|meinen|unseren] <teya_timer> (aus|ab)"
    - "[den|meinen|unseren] <teya_timer> (löschen|beenden|abbrechen|stoppen|stopp|ausmachen)"
  HassCancelAllTimers:
    - "(brich|mach[e]|schalt[e]) alle timer (ab|aus)"
    - "alle timer (löschen|beenden)"
  HassIncreaseTimer:
    - "verlänger[e] [den|meinen|unseren] <teya_timer> um <teya_length>"
    - "füg[e] (dem|zum) <teya_timer> <teya_length> hinzu"
    - "füg[e] <teya_length> zum <teya_timer> hinzu"
  HassDecreaseTimer:
    - "verkürz[e] [den|meinen|unseren] <teya_timer> um <teya_length>"
    - "zieh[e] <teya_length> vom <teya_timer> ab"
  HassPauseTimer:
    - "pausier[e] [den|meinen|unseren] <teya_timer>"
    - "halt[e] [den|meinen|unseren] <teya_timer> an"
  HassUnpauseTimer:
    - "setz[e] [den|meinen|unseren] <teya_timer> fort"
    - "lass[e] [den|meinen|unseren] <teya_timer> weiter[ ]laufen"
  HassTimerStatus:
    - "wie[ ]viel zeit (ist|bleibt) [auf dem timer] [übrig]"
    - "(welche timer laufen|läuft (ein|der) timer)"
  TeyaUndo:
    - "[nein|halt|ups|warte|moment] [mach[e] [das|es|den letzten (schritt|befehl)|die letzte (aktion|änderung)] [auch] [wieder]] rückgängig"
    - "[das|es|die letzte (aktion|änderung)] [wieder] rückgängig machen"
    - "[nein|halt|ups|warte|moment] nimm (das|es) [wieder] zurück"
  TeyaLearnVoice:
    - "[<teya_me> {person} [und]] (lern[e]|merk[e] dir|speicher[e]) meine stimme"
    - "(lern[e]|merk[e] dir|speicher[e]) meine stimme <teya_me> {person}"
  TeyaForgetVoice:
    - "(vergiss|lösch[e]) meine stimme"
  TeyaKeepNothing:
    - "merk[e] dir (das|dieses gespräch) nicht"
    - "(speicher[e]|behalt[e]) (das|dieses gespräch) nicht"
    - "vergiss (dieses|unser) gespräch"
  TeyaSpeakTyped:
    - "(nutze|verwende) was ich tippe [auch] wenn ich spreche"
  TeyaKeepTyped:
    - "(nutze|verwende) nicht was ich tippe wenn ich spreche"
  TeyaIntroduce:
    - "[nein|halt|moment|hallo] <teya_me> [der|die] {person} [[und] nicht {person:other}]"
    - "[nein] ich bin nicht {person:other} (<teya_me>|sondern) {person}"
    - "[nein] das war {person} [und] nicht {person:other}"
    - "[nein] (ich bin|das war) nicht {person:other}"
  TeyaWhoAmI:
    - "(wer bin ich|weißt du wer ich bin|(kennst|erkennst) du (mich|meine stimme))"
  HassNevermind:
    - "(stopp|stop|halt|ruhe|sei (still|ruhig|leise)|hör auf|aufhören|schluss|[das|es] reicht|genug|schon gut|lass (es|gut sein)|vergiss das|danke [schön]|dankeschön|vielen dank)"

timed_sentences:
  TeyaRemind:
    - "<teya_remind> (<teya_about>|daran|dran) {text}"
    - "<teya_remind> {text}"
    - "<teya_remind> [daran|dran] dass (ich|wir) {text} (muss|müssen|soll|sollen|wollte|wollten)"
    - "(mich|uns|{member}) <teya_about> {text} erinnern"
    - "(mich|uns|{member}) (daran|dran) erinnern {text}"
    - "(stell[e]|erstell[e]|setz[e]|mach[e]) [mir] eine erinnerung [für] <teya_about> {text}"

asking_nicely: kannst könntest würdest du mir uns ein eine einen den der die das mein meine meinen unser unsere unseren für jetzt schnell kurz

keywords:
  - intent: TeyaSetTimer
    needs: [timer countdown eieruhr kurzzeitwecker küchenwecker]
    allows: >-
      stell stelle stellen einstellen starte start starten setz setze setzen mach mache machen
      erstelle erstellen ich wir brauche brauchen möchte will hätte gern gerne auf über von mit an
      neuen neuer weiteren zweiten
  - intent: TeyaTellMeIn
    needs: [bescheid, sag sage sagen gib geben]
    allows: nach wenn um vorbei rum sind ist
  - intent: TeyaSnooze
    needs: [schlummern schlummer schlummermodus snooze snoozen]
    allows: wecker noch weitere lass
  - intent: TeyaSnooze
    needs: [erinnere erinner erinnern weck wecke wecken klingel klingle, nochmal nochmals erneut wieder später]
    allows: mich daran dran
  - intent: TeyaSnooze
    needs: [erinnere erinner erinnern weck wecke wecken, noch, mal einmal]
    allows: mich daran dran
  - intent: TeyaSetAlarm
    needs: [wecker]
    allows: >-
      stell stelle stellen einstellen setz setze setzen mach mache erstelle erstellen ich wir
      brauche brauchen möchte will hätte gern gerne auf neuen neuer weiteren zweiten
  # "Der Alarm" may be the burglar alarm.
  - intent: TeyaSetAlarm
    needs: [alarm, einen meinen]
    allows: stell stelle stellen setz setze erstelle auf
  - intent: TeyaWakeMe
    needs: [weck wecke wecken aufwecken, mich uns]
    allows: auf
  - intent: TeyaWakeMe
    needs: [geweckt, werden, möchte möchten will wollen muss]
    allows: ich wir
  - intent: TeyaCancelAlarm
    needs: [wecker alarm, lösch lösche löschen entferne entfernen streich streiche stopp stop stoppe stoppen]
    allows: alle sämtliche von
  - intent: TeyaCancelAlarm
    needs: [wecker, aus ausmachen ausschalten abstellen abschalten abbrechen deaktiviere deaktivieren]
    allows: mach mache schalt schalte stell stelle alle sämtliche von
  - intent: TeyaCancelAlarm
    needs: [wecker, ab, stell stelle schalt schalte brich]
    allows: alle sämtliche von
  - intent: TeyaReadAlarms
    needs: [wecker, wann welche welcher welchen wie wieviel ist sind habe hab haben gibt zeig zeige nenne]
    allows: ich wir es auf um viel viele uhr spät klingelt geht steht gestellt eingestellt nächste nächster alle denn schon noch
  - intent: TeyaReadReminders
    needs: [erinnerungen, welche was habe hab haben gibt zeig zeige nenne lies]
    allows: ich wir es sind stehen an vor gestellt alle denn noch
  - intent: TeyaAgenda
    needs:
      - kalender termine terminplan programm plan
      - was welche wie habe hab haben gibt zeig zeige nenne lies sag steht
    allows: ich wir es ist sind stehen sieht aus an vor im in auf dem meinem unserem etwas alles denn so noch von
  - intent: TeyaAgenda
    needs: [termine]
    allows: von
  - intent: TeyaAgenda
    needs: [was etwas, an ansteht anliegt vor los geplant]
    allows: steht liegt ist habe hab haben ich wir sag alles denn so noch
  - intent: TeyaTime
    needs: [wie, spät]
    allows: ist es haben wir denn gerade eigentlich sag sagen weißt
  - intent: TeyaTime
    needs: [uhr, viel wieviel]
    allows: wie ist es haben wir denn gerade eigentlich sag sagen weißt
  - intent: TeyaTime
    needs: [uhrzeit]
    allows: sag sagen wie was welche ist es haben wir aktuelle

weekdays: ['montags?', 'dienstags?', 'mittwochs?', 'donnerstags?', 'freitags?', 'samstags?|sonnabends?', 'sonntags?']

times:
  # "Ab morgen" is not "stell ab".
  - {say: 'ab(?= (?!bitte|danke)\w)', doubtful: true}

  - {say: '(anderthalb|eineinhalb) stunden?', minutes: 90}
  - {say: '(anderthalb|eineinhalb) minuten?', seconds: 90}
  - {say: '<hours> ?einhalb stunden', minutes: 30}
  - {say: '<minutes> ?einhalb minuten', seconds: 30}
  - {say: '(einer? )?halben? stunde', minutes: 30}
  - {say: '(einer? )?halben? minute', seconds: 30}
  - {say: '(einer? )?drei ?viertel ?stunden?', minutes: 45}
  - {say: '(einer? )?viertel ?stunde', minutes: 15}
  - {say: '<hours>[ -]?(stunden?|std)'}
  - {say: '<minutes>[ -]?(minuten?|min)'}
  - {say: '<seconds>[ -]?(sekunden?|sek)'}
  - {say: 'in <length>', ahead: true}
  - {say: '<length>'}

  # "Halb acht" is 7:30. "Für" and "auf" stay, since "für 19 Uhr einen Tisch" is no reminder's time.
  - {say: '(um )?halb (zwölf|12)( uhr)?', hour: 11, minute: 30}
  - {say: '(um )?(viertel vor|drei ?viertel) (zwölf|12)( uhr)?', hour: 11, minute: 45}
  - {say: '(um )?(?<!vor )(?<!nach )halb (?!eine)<hour>( uhr)?', before: 30}
  - {say: '(um )?(viertel vor|drei ?viertel) (?!eine)<hour>( uhr)?', before: 15}
  - {say: '(um )?viertel nach (?!eine)<hour>( uhr)?', minute: 15}
  - {say: '(um )?(?!ein)<before> vor (?!eine|zwölf|12)<hour>( uhr)?'}
  - {say: '(um )?(5|fünf) nach (?!eine)<hour>( uhr)?', minute: 5}
  - {say: '(um )?(?!ein)<minute> nach (?!eine)<hour>( uhr)?'}
  - {say: '(um )?(?=(12|zwölf|1|eins?|2|zwei)\b)<hour>( uhr)? mittags', part: pm}
  - {say: '(um )?<hour>[:.]<minute>[ -]?uhr'}
  - {say: '(um )?<hour>:<minute>'}
  # "Um 8 Uhr 20 Euro mitzunehmen" has no minutes, so only a few words may follow them.
  - say: >-
      (um |(?=\w+ uhr))<hour>( uhr)? (?!eine?[nrsm]?\b)<minute>(?! (?!(an|ans|daran|dran|dass|den|die|das|am|für|auf|ein|aus|ab|bitte|heute|morgen|früh|jeden|wecken|wecker|stellen|löschen|geweckt|\w+(tags|wochs|ends|gens))\b)\w)
  - {say: '(um )?<hour>[ -]?uhr'}
  - {say: 'um (?!eine?[nrsm]?\b)<hour>(\.<minute>)?(?! (vor|nach)\b)'}
  - {say: '(auf|für) (?!eine?[nrsm]?\b)<hour>([. ](?!ein)<minute>)?', loose: true}

  # "Morgen" is the morning after "heute", "jeden", "am" or a weekday, and otherwise tomorrow.
  - {say: 'jeden tag|täglich', repeat: daily}
  - {say: 'jeden morgen', repeat: daily, part: am}
  - {say: 'jeden abend', repeat: daily, part: night}
  - {say: '(immer )?(werktags|wochentags|unter der woche|an (werk|wochen)tagen|jeden (werk|wochen)tag|(von )?montags? bis freitags?)', repeat: weekdays}
  - {say: 'jedes wochenende|immer am wochenende|an (den )?wochenenden', repeat: weekends}
  - {say: '(jeden|immer( am)?) <weekday> ?(morgen|früh|vormittag)', repeat: weekly, part: am}
  - {say: '(jeden|immer( am)?) <weekday> ?abend', repeat: weekly, part: night}
  - {say: '(jeden|immer( am)?) <weekday>', repeat: weekly}
  - {say: '<weekday>(?<=s)', repeat: weekly}
  - {say: '(am )?nächsten <weekday>', day: next}
  - {say: '(am |diesen )?<weekday> ?(morgen|früh|vormittag)', part: am}
  - {say: '(am |diesen )?<weekday> ?nachmittag', part: pm}
  - {say: '(am |diesen )?<weekday> ?abend', part: night}
  - {say: '(am |diesen )?<weekday>'}
  - {say: 'heute morgen', day: today, part: am}
  - {say: 'am morgen|morgens|(in der )?früh|(am )?vormittag|vormittags', part: am}
  - {say: '(am )?nachmittag|nachmittags', part: pm}
  # As `night`, "zwölf Uhr abends" is not taken for noon.
  - {say: '(am )?abend|abends', part: night}
  - {say: 'übermorgen', day: day after tomorrow}
  - {say: 'morgen|morgigen?', day: tomorrow}
  - {say: 'heute|heutigen?', day: today}
