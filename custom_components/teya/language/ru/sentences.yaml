# The file of this name in ../en explains each part.
rules:
  teya_me: "(я|это я|говорит|меня зовут)"
  teya_lead: "(давай|надо|нужно|можно|теперь|ещё|еще)"
  teya_shopping: "(покупок|продуктов)"
  teya_list: "[мой|наш] список [<teya_shopping>|{name}]"
  teya_to_list: "в (<teya_list>|покупки)"
  teya_from_list: "(из|со) ([моего|нашего] списка [<teya_shopping>|{name}]|покупок)"
  teya_in_list: "в [моём|моем|нашем] списке [<teya_shopping>|{name}]"
  teya_add: "(добав(ь|ить|им)|запи(ши|сать)|внес(и|ти)|впи(ши|сать)|закинь)"
  teya_remove: "(удали[ть]|убери|убрать|сотри)"
  teya_start: "(постав(ь|ить)|установи[ть]|запусти[ть]|включи[ть]|заведи|засеки)"
  teya_hours: "{timer_hours:hours} час[а|ов]"
  teya_minutes: "{timer_minutes:minutes} минут[у|ы]"
  teya_length: "([<teya_hours> [и]] <teya_minutes>|<teya_hours>|{timer_seconds:seconds} секунд[у|ы])"

sentences:
  HassListAddItem:
    - "[<teya_lead>] <teya_add> {item} <teya_to_list>"
    - "[<teya_lead>] <teya_add> в ([мой|наш] список (<teya_shopping>|{name})|покупки) {item} [пожалуйста]"
    - "в [мой|наш] список [<teya_shopping>] <teya_add> {item}"
    - "[у нас] [за]кончил(ся|ась|ось|ись) {item} <teya_add> [его|её|ее|их] <teya_to_list>"
  TeyaRemoveItem:
    - "[<teya_lead>] <teya_remove> {item} <teya_from_list>"
    - "[<teya_lead>] <teya_remove> из [моего|нашего] списка (<teya_shopping>|{name}) {item} [пожалуйста]"
  TeyaSwapItems:
    - "<teya_remove> {gone} <teya_from_list> и <teya_add> {item}"
    - "<teya_remove> {gone} и <teya_add> {item} <teya_to_list>"
    - "замени {gone} на {item} <teya_in_list>"
  HassListCompleteItem:
    - "вычеркн(и|уть) {item} (<teya_from_list>|<teya_in_list>)"
    - "вычеркн(и|уть) из [моего|нашего] списка (<teya_shopping>|{name}) {item} [пожалуйста]"
  TeyaReadList:
    - "что [у меня|у нас] [есть|осталось|записано] <teya_in_list>"
    - "(прочита(й|ть)|прочти|зачитай|покажи|назови) [мне|нам] <teya_list>"
    - "что [мне|нам] (нужно|надо) купить"
    # Home Assistant skips "ли", and would take the question for "нужно купить ...".
    - "нужно ли купить {item}"
  TeyaClearList:
    - "[<teya_lead>] очисти[ть] [весь] <teya_list>"
    - "[<teya_lead>] <teya_remove> (всё|все) <teya_from_list>"
  HassStartTimer:
    - "<teya_start> [мне] таймер для {label:name} на <teya_length>"
    - "<teya_start> [мне] таймер на <teya_length> для {label:name}"
  HassCancelTimer:
    - "(отмени|выключи|отключи|удали|убери|сбрось) [мой] таймер [для {label:name}]"
    - "(убери|сбрось) [мой] таймер на {timer_minutes:start_minutes} минут[у|ы]"
  HassIncreaseTimer:
    - "(добавь|прибавь) [ещё|еще] <teya_length> (к таймеру|на таймер|в таймер)"
    - "(добавь|прибавь) к таймеру [ещё|еще] <teya_length>"
    - "продли таймер [ещё|еще] на <teya_length>"
  HassTimerStatus:
    - "сколько [ещё|еще] [времени] осталось [до конца таймера]"
    - "сколько [ещё|еще] [времени] на таймере"
    - "сколько [времени] осталось (у таймера|на таймере) для {label:name}"
    - "какие [у меня|у нас] [есть|стоят] таймеры"
  TeyaUndo:
    - "[нет|ой|стой|подожди] (отмени[ть]|откати) (последнее [действие|изменение]|последнюю команду|[это] действие)"
    - "[нет|ой|стой|подожди] (верни|сделай) [всё|все] (как было|обратно|назад)"
  TeyaLearnVoice:
    - "[<teya_me> {person}] (запомни|выучи|сохрани) мой голос"
    - "(запомни|выучи|сохрани) мой голос <teya_me> {person}"
  TeyaForgetVoice:
    - "(забудь|удали) мой голос"
  TeyaKeepNothing:
    - "не (запоминай|сохраняй) (это|этого|этот разговор)"
    - "забудь (этот|наш) разговор"
  TeyaSpeakTyped:
    - "используй то что я пишу когда я говорю"
  TeyaKeepTyped:
    - "не используй то что я пишу когда я говорю"
  TeyaIntroduce:
    - "[нет|подожди|привет] <teya_me> {person} [[а] не {person:other}]"
    - "[нет] (я|это) не {person:other} (<teya_me>|а) {person}"
    - "[нет] это [был|была] {person} [а] не {person:other}"
    - "[нет] я не {person:other}"
  TeyaWhoAmI:
    - "(кто я|ты знаешь кто я|ты (меня узнаёшь|меня узнаешь|узнаёшь мой голос|узнаешь мой голос))"
  HassNevermind:
    - "[всё|все] (стоп|хватит|тихо|замолчи|перестань|достаточно|спасибо|ничего|не надо|не важно)"

timed_sentences:
  TeyaRemind:
    - "[пожалуйста] [[ты] можешь] [мне|нам] напомни[ть|-ка] [мне|нам] [пожалуйста] [мне] [что (надо|нужно)|не забыть] {text} [пожалуйста]"
    - "(постав(ь|ить)|созда(й|ть)|добавь|сделай) [мне] напоминание [на] {text} [пожалуйста]"

asking_nicely: можешь можно ты мне нам давай будь добра

keywords:
  - intent: TeyaSetTimer
    needs: [таймер]
    allows: >-
      поставь поставить установи установить запусти запустить включи включить заведи завести засеки
      создай сделай задай нужен хочу новый на
  - intent: TeyaSetTimer
    needs: [таймер, ещё еще, один]
    allows: поставь поставить установи запусти заведи на
  - intent: TeyaSetTimer
    needs: [засеки засечь отсчитай]
    allows: время на
  - intent: TeyaSnooze
    needs: [отложи отложить]
    allows: будильник напоминание его это ещё еще на
  - intent: TeyaSnooze
    needs: [напомни, позже попозже потом снова раз]
    allows: ещё еще об этом чуть
  - intent: TeyaSnooze
    needs: [напомни, об, этом]
  - intent: TeyaSetAlarm
    needs: [будильник]
    allows: >-
      поставь поставить установи установить заведи завести включи включить создай сделай добавь
      нужен хочу новый на
  - intent: TeyaSetAlarm
    needs: [будильник, ещё еще, один]
    allows: поставь поставить установи заведи добавь на
  - intent: TeyaWakeMe
    needs: [разбуди разбудить разбудишь буди подними, меня нас]
  - intent: TeyaWakeMe
    needs: [разбуди]
  - intent: TeyaCancelAlarm
    needs:
      - будильник будильники
      - >-
        отмени отменить удали удалить убери убрать выключи выключить отключи отключить останови сними
        пропусти стоп
    allows: мой мои все на
  - intent: TeyaReadAlarms
    needs:
      - будильник будильники будильников
      - какие какой когда сколько есть стоит стоят покажи назови перечисли список
    allows: >-
      скажи у меня нас мой мои все на во ли время какое следующий ближайший поставлен поставлены
      установлен установлены заведён заведен зазвонит прозвенит сработает
  - intent: TeyaReadReminders
    needs: [напоминания напоминаний, какие есть покажи назови прочитай перечисли список]
    allows: скажи у меня нас мои все ли стоят
  - intent: TeyaAgenda
    needs:
      - календаре календарю календарь расписание расписании планы планах плану дела события встречи запланировано
      - что какие какое есть покажи прочитай расскажи
    allows: скажи у меня нас в по на ли мой моё мое мои моём моем наши нашем нибудь
  - intent: TeyaAgenda
    needs: [планы расписание]
    allows: мои моё мое наши на
  - intent: TeyaAgenda
    needs: [что, у, меня нас]
    allows: скажи на
  - intent: TeyaTime
    needs: [который, час]
    allows: скажи подскажи сейчас
  - intent: TeyaTime
    needs: [сколько, времени время]
    allows: скажи подскажи сейчас
  - intent: TeyaTime
    needs: [скажи подскажи, время]
    allows: точное

weekdays:
  ['понедельник(?:ам)?', 'вторник(?:ам)?', 'сред(?:ам|а|у)', 'четверг(?:ам)?', 'пятниц(?:ам|а|у)',
   'суббот(?:ам|а|у)', 'воскресень(?:ям|е)']

times:
  # "12 утра" may be noon, and "11 дня" is before it.
  - {say: '(12|двенадцать|\w*первого)\b.{0,20} утр(а|ом)|утром\b.* (12|двенадцать)(\W\d\d)?', doubtful: true}
  - {say: '(в|на) (10|11|десять|одиннадцать)\b.{0,20} дн(я|[её]м)', doubtful: true}

  # Hours are a length only after these words, or as a whole answer. Elsewhere "на 7 часов" is the
  # clock, and "на час" or "на два часа" could be either.
  - {say: '<hours> с половиной час(а|ов)', minutes: 30}
  - {say: '((?<=через )|(?<=таймер )|(?<=таймер на )|(?<=засеки )|(?<=отложи на ))<hours> час(а|ов)?'}
  - {say: '((?<=через )|(?<=таймер на )|(?<=засеки )|(?<=отложи на ))час(ик)?', hours: 1}
  - {say: '^(на )?<hours> час(а|ов)?(?=\W*$)'}
  - {say: '^(на )?час(?=\W*$)', hours: 1}
  - {say: 'в <hour> час(а|ов)?( <minute>( минут[уы]?)?)?'}
  - {say: 'на <hour> (часов|часа?(?= (утра|дня|вечера)))( <minute>( минут[уы]?)?)?', loose: true}
  - {say: 'в час', hour: 1}
  - {say: 'на час(?= дня)', hour: 1, loose: true}
  - {say: '((в|на) )?без четверти <hour>', before: 15}
  - {say: '((в|на) )?без (?=\d+ |\w+и )<before>( минут)? <hour>'}
  # "Полвосьмого" is half an hour into the eighth.
  - {say: '(в )?(пол[ -]?|половин[аеу] )первого', hour: 12, minute: 30}
  - {say: '(в )?(пол[ -]?|половин[аеу] )второго', hour: 1, minute: 30}
  - {say: '(в )?(пол[ -]?|половин[аеу] )третьего', hour: 2, minute: 30}
  - {say: '(в )?(пол[ -]?|половин[аеу] )четв[её]ртого', hour: 3, minute: 30}
  - {say: '(в )?(пол[ -]?|половин[аеу] )пятого', hour: 4, minute: 30}
  - {say: '(в )?(пол[ -]?|половин[аеу] )шестого', hour: 5, minute: 30}
  - {say: '(в )?(пол[ -]?|половин[аеу] )седьмого', hour: 6, minute: 30}
  - {say: '(в )?(пол[ -]?|половин[аеу] )восьмого', hour: 7, minute: 30}
  - {say: '(в )?(пол[ -]?|половин[аеу] )девятого', hour: 8, minute: 30}
  - {say: '(в )?(пол[ -]?|половин[аеу] )десятого', hour: 9, minute: 30}
  - {say: '(в )?(пол[ -]?|половин[аеу] )одиннадцатого', hour: 10, minute: 30}
  - {say: '(в )?(пол[ -]?|половин[аеу] )двенадцатого', hour: 11, minute: 30}

  - {say: 'полтора часа', minutes: 90}
  - {say: 'полторы минуты', seconds: 90}
  - {say: '<minutes> с половиной минуты?', seconds: 30}
  - {say: 'пол[ -]?час(ик)?а', minutes: 30}
  - {say: 'пол[ -]?минуты', seconds: 30}
  - {say: 'четверть часа', minutes: 15}
  - {say: '<minutes> (минут[ауы]?|минуток|мин)'}
  - {say: '<seconds> (секунд[ауы]?|сек)'}
  - {say: 'минуту', minutes: 1}
  - {say: 'через <length>', ahead: true}

  # A number in words counts only in the nominative: "в двух словах" and "в семью" are no times.
  - {say: 'в (?=\d|(один|два|три|четыре|\w+ь)\b)<hour>(([:.-]| ноль | (?=\d|\w+(ать|сять|сят)\b|сорок\b))<minute>)?'}
  - {say: 'на (?=\d|(один|два|три|четыре|\w+ь)\b)<hour>(([:.-]| ноль | (?=\d|\w+(ать|сять|сят)\b|сорок\b))<minute>)?', loose: true}
  - {say: '<hour>:<minute>'}
  - {say: '(в )?полдень', hour: 12, part: pm}

  - {say: 'по будням|по (будним|рабочим) дням|(в|на) будни(е дни)?|каждый (будний|рабочий) день|с понедельника по пятницу', repeat: weekdays}
  - {say: 'каждый день|ежедневно', repeat: daily}
  - {say: 'каждое утро|по утрам', repeat: daily, part: am}
  - {say: 'каждый вечер|по вечерам', repeat: daily, part: night}
  - {say: 'по выходным|каждые выходные', repeat: weekends}
  - {say: '(и )?(по|кажд(ый|ую|ое)) <weekday>', repeat: weekly}
  - {say: 'послезавтра', day: day after tomorrow}
  - {say: 'завтра', day: tomorrow}
  - {say: 'сегодня', day: today}
  - {say: '(в |(?<=на ))следующ(ий|ую|ее) <weekday>', day: next}
  - {say: '(во? |(?<=на ))(эт(от|у|о) )?<weekday>'}
  # "Утра" and "дня" tell the part of the day only after a time, unlike in "с утра" or "два дня".
  - {say: '(?<=\W )утра|утром', part: am}
  - {say: '(?<=\W )дня|дн[её]м(?! рожд)', part: pm}
  - {say: '(?<=\W )(вечера|ночи)|вечером|ночью', part: night}

  # "Напомни рецепт" is a question, and "напомни папе" has a name that is declined. A reminder that
  # is safe to take goes on with an infinitive or "про".
  - {say: 'напомни(ть|-ка)?(?=(\W+(мне|нам|пожалуйста)\b)*+\W+(?!((?!\w*ост[ьи]\b)\w+(ть|ти|чь)(ся|сь)?|об?|про|что (надо|нужно)|не забыть|позже|попозже|чуть|потом|снова|ещ[её] раз)\b)\w)', doubtful: true}

never:
  - '^(нам |мне )?(нужно|надо) (?!ли ).*\?$'
