# The file of this name in ../en explains each part.
# Names, items, weekdays, lengths and amounts arrive in the nominative, so no phrase may need them
# in another case. Teya speaks of herself in the feminine.
failures:
  not_caught: Извини, я не расслышала.
  cannot_transcribe: Извини, распознавание речи сейчас не работает.
  no_key: Без ключа Mistral я умею только простое, например списки, таймеры и свет.
  wrong_key: Mistral не принимает мой ключ, проверь его в Home Assistant.
  no_billing: Чтобы я могла ответить, в аккаунте Mistral нужно включить оплату.
  busy: Mistral перегружен, спроси ещё раз чуть позже.
  unreachable: Извини, сейчас нет связи с Mistral.
  too_slow: Извини, это занимает слишком много времени.
  too_long: Это слишком длинно, скажи покороче.
  unfinished: Это сделано, но для остального нет связи с Mistral.
  still_working: Это займёт время, проверь чуть позже.
  bad_details: Извини, я не разобрала подробности, повтори, пожалуйста.
  not_done: Извини, я сейчас ничего не меняла, попроси ещё раз.
  not_the_rest: Остальное я не сделала, попроси об этом ещё раз.
  failed: Извини, у меня что-то пошло не так.

openings:
  [Добавила в список, Убрала из списка, "Таймер запущен:", Я поставила, Я отменила, Добавила
   событие, "Записала расход:"]

phrases:
  okay: Хорошо.
  listening: Да?
  one_moment: Секунду.
  which: "Что именно: {options}?"
  do_you_mean: "Ты имеешь в виду «{name}»?"
  not_allowed: У тебя нет на это прав в Home Assistant.
  not_saved: Не получилось сохранить, поэтому ничего не изменилось.
  door_refused: "Мне нельзя открывать, отпирать или снимать с охраны: {names}. Администратор может разрешить это в моих настройках."

  shopping_list: покупок
  named_list: «{name}»
  added: "Добавила в список {list}: {items}."
  already_there: "В списке {list} уже есть: {items}."
  removed: "Убрала из списка {list}: {items}."
  ticked: "Вычеркнула из списка {list}: {items}."
  not_there: "Не нашла в списке {list}: {items}."
  list_has: "В списке {list}: {items}."
  more: ещё {count}
  list_empty: Список {list} пуст.
  cleared: Я очистила список {list}.
  list_failed: Не получилось изменить список {list}.
  list_unavailable: Список {list} сейчас недоступен.
  no_such_list: Я не знаю списка «{name}».
  no_lists: У меня нет ни одного списка. Создай его в Home Assistant и открой для Assist.

  named_timer: «{label}»
  plain_timer: «{duration}»
  timer_set: "Таймер запущен: {duration}."
  named_timer_set: "Таймер {timer} запущен: {duration}."
  timer_notifies: Он появится в уведомлениях.
  timer_left: На таймере {timer} ещё {duration}.
  timer_paused: Таймер {timer} на паузе, на нём ещё {duration}.
  timer_cancelled: Таймер {timer} отменён.
  timers_cancelled: Все таймеры отменены, их было {count}.
  timer_done: Таймер {timer} сработал.
  timer_late: "Извини, таймер {timer} сработал с опозданием: {duration}."
  timer_too_short: На таймере {timer} всего {duration}.
  timer_too_long: "Самый долгий таймер: {duration}."
  no_timers: Сейчас нет ни одного таймера.
  no_such_timer: Я не нашла такой таймер.

  timer_over_by_now: Таймер {timer} уже закончился бы.
  how_long: На сколько?

  list_also_has: "Ещё в списке {list}: {items}."
  read_on: Осталось ещё {count}. Читать дальше?
  put_back: "Вернула в список {list}: {items}."

  # "6 января" stands after any preposition, and the weekday stays out of the sentence.
  date: "{date} ({weekday})"
  on_day: "{date}"
  yesterday: вчера, {date}
  today: сегодня, {date}
  tomorrow: завтра, {date}
  moment: "{day}, в {time}"
  until: "{when}, по {date}"
  repeating: "{when}, а потом {repeat}"
  daily: каждый день
  weekly: каждую неделю
  monthly: каждый месяц
  yearly: каждый год
  on_weekdays: по будням
  on_days: каждую неделю ({days})
  every_few: раз в {span}
  time_is: Сейчас {time}.
  when: Когда?
  what_time: Во сколько?
  no_such_day: Такой даты нет. Какой день ты имеешь в виду?
  has_passed: Получается {when}, а это время уже прошло.
  in_the_past: Эта дата уже прошла.
  ends_first: Получается, что конец раньше начала. Какие дни ты имеешь в виду?
  too_many_days: Это больше года, для меня слишком долго.

  new_calendar: Семья
  new_shopping_list: Список покупок

  no_such_member: Я не знаю в этом доме никого по имени {name}.
  no_such_room: У меня нет колонки в комнате «{name}».

  who_is_speaking: Кто говорит?
  hello: Привет, {name}.
  you_are: По-моему, ты {name}.
  voice_unknown: Я не узнаю твой голос.
  voice_lesson: "{name}, повтори за мной пять фраз. Вот первая."
  voice_again: Я услышала слишком мало, давай ещё раз.
  voice_line_1: Маленькая рыжая собака играет в саду.
  voice_line_2: На завтрак мы хотим блинчики с вареньем.
  voice_line_3: Завтра мы все вместе пойдём в бассейн.
  voice_line_4: Поставь мои жёлтые сапоги возле двери.
  voice_line_5: Три голодные овцы прыгают через старый забор.
  voice_learnt: Спасибо, {name}. Теперь я знаю твой голос в любой комнате.
  voice_was_learnt: "Я запомнила голос: {name}. Если это ошибка, удали его действием teya.forget_voice."
  voice_not_learnt: Я не запомнила твой голос. Попробуй ещё раз, когда будет тихо.
  voice_doubted: По-моему, это не {name}, поэтому я ничего не сохранила. Администратор может научить меня в Home Assistant.
  voice_busy: В этой комнате я уже запоминаю голос.
  voice_not_here: Я могу запомнить голос только на своём сателлите.
  voice_no_model: На этом сателлите нет модели голосов, поэтому здесь я не могу их запоминать.
  voice_no_members: Я запоминаю только голоса членов семьи. Администратор может добавить тебя в Home Assistant.
  voice_lesson_undone: Я забыла этот образец голоса.
  really_forget_voice: "{name}, забыть твой голос насовсем?"
  voice_forgotten: "{name}, я забыла твой голос."

  remembered: "Запомню: {text}"
  remembered_for: "Запомню, и это личное ({name}): {text}"
  remembered_instead: "Запомню вместо прежнего: {text}"
  known_already: Это я уже знаю.
  memory_of_nobody: Я не знаю, кто ты, поэтому не могу запомнить это только для тебя.
  too_many_memories: "Больше воспоминаний не поместится, предел — {count}. Сначала попроси что-нибудь забыть."
  memory_undone: Я убрала это из памяти.
  no_such_memory: Ничего такого я не помню.
  closest_memory: "Ближе всего вот что: {text}"
  forget_this: "Забыть вот это: {text}?"
  forgotten: Я это забыла.
  forgotten_for_good: Вернуть забытое можно только в течение десяти минут. Оно пропало насовсем.
  memory_is_back: Я снова это помню.
  keeping_nothing: Из этого разговора я ничего не сохраню.
  household_fact_gone: Кто-то голосом попросил забыть или изменить факт о семье. Какой именно, написано в уведомлениях Home Assistant.
  household_fact_was: "Кто-то голосом попросил забыть или изменить вот это: {text}"
  only_when_logged_in: Это можно выбрать только под своей учётной записью, в приложении или на панели.
  typed_is_spoken: Теперь то, что ты пишешь, может прозвучать, когда я узнаю твой голос.
  typed_stays_typed: То, что ты пишешь, не прозвучит в разговоре.

  alarm: будильник на {when}
  named_alarm: будильник «{label}» на {when}
  reminder: напоминание «{text}» на {when}
  command: отложенное действие «{text}» на {when}
  command_failed: "Я не выполнила команду «{text}», {when}."
  reminder_for: напоминание «{text}» (получатель — {name}) на {when}
  alert_set: Я поставила {what}.
  already_set: Уже есть {what}.
  alert_cancelled: Я отменила {what}.
  alerts: Есть {what}.
  too_many_alerts: Больше {count} я хранить не могу, сначала отмени что-нибудь.
  to_your_phone: Уведомление придёт тебе на телефон.
  to_their_phone: "{name} получит уведомление на телефон."
  to_phones: "{names} получат уведомление на телефон."
  to_notifications: Это появится в уведомлениях.
  in_quiet_hours: Это попадает на часы тишины.
  no_alarms: Будильников нет.
  no_such_alarm: Я не нашла такой будильник.
  alarm_skipped: Будильник не зазвонит {day}. Следующий раз — {when}.
  only_next_skipped: Этот будильник повторяется, и я могу только пропустить ближайший раз или отменить его совсем.
  rings_next: Хорошо. Следующий раз — {when}.
  alarm_rings: Сейчас {time}.
  alarm_late: Извини за опоздание. Будильник должен был зазвонить {when}.
  snoozed: Хорошо, отложила. До повтора {duration}.
  nothing_to_snooze: Здесь сейчас ничего не звонило.
  no_reminders: Напоминаний нет.
  private_reminders: "Личных, которые видят только их владельцы: {count}."
  no_such_reminder: Я не нашла такое напоминание.
  reminding: "Напоминаю: {text}."
  reminding_member: "{name}, напоминаю: {text}."
  reminder_late: Извини за опоздание, нужно было напомнить {when}.

  event_when: «{title}» {when}
  every_event: все повторы события «{title}»
  event_at: «{title}» в {time}
  event_of: "{title} ({name})"
  event_added: Добавила событие «{title}» на {when}.
  event_exists: В календаре уже есть «{title}» {when}.
  event_partly_exists: В календаре уже есть «{title}» {when}. Сначала отмени это или скажи, каких дней не хватает.
  event_moved: Перенесла событие «{title}» на {when}.
  only_that_one: Остальные повторы не изменились.
  event_cancelled: "Отменила: {event}."
  event_restored: "Вернула в календарь: {event}."
  clashes: "На это же время уже есть: {events}."
  one_or_all: Только {event} или все повторы?
  no_such_event: Я не нашла в календаре событие «{title}».
  no_such_event_on: Я не нашла событие «{title}» на {day}.
  agenda: "{day}: {events}."
  and_more: И ещё {count}.
  nothing_on: В календаре ничего нет на {day}.
  free: Свободное время есть {spans}.
  free_span: "{when}, до {end}"
  not_free: Свободного окна длиной {duration} в это время нет.
  add_for_good: Из календаря «{calendar}» я удалять не могу, так что отменить не получится. Всё равно добавить событие «{title}» на {when}?
  cancel_for_good: "Вернуть потом не получится. Всё равно отменить: {event}?"
  calendar_cannot_delete: Календарь «{calendar}» не даёт мне переносить и удалять события, сделай это в его приложении.
  calendar_read_only: Я не могу изменять календарь «{calendar}».
  calendar_failed: Календарь «{calendar}» не принял это изменение.
  calendar_unreadable: Сейчас я не могу прочитать календарь «{calendar}».
  no_such_calendar: Я не знаю календаря «{name}».
  no_calendars: У меня нет ни одного календаря. Выбери его в моих настройках в Home Assistant.

  expense: "{amount}, {category}, {day}"
  period: с {first} по {last}
  expense_logged: "Записала расход: {expense}."
  expense_deleted: "Удалила расход: {expense}."
  log_again: "Я только что записала такой расход: {expense}. Записать ещё раз?"
  expense_in_future: Получается {day}, а этот день ещё не наступил. Когда был расход?
  not_an_amount: Я не могу записать сумму {amount} в этой валюте. Сколько это было?
  no_such_expense: Я не нашла такой расход.
  spent: "Расходы {period}: {total}."
  spent_nothing: Расходов {period} не записано.

  really_delete: "Будет удалено: {things}. Точно удалить?"
  nothing_to_undo: Отменять нечего.
  taken_back: Поэтому я отменила то, что только что сделала.
  changed_nothing: Это ничего не изменило. Попроси ещё раз, чтобы отменить предыдущее.
  already_gone: С тех пор это уже изменилось, так что отменять нечего.
  cannot_undo: Это я отменить не могу.
  cannot_undo_this: "Вот это я отменить не могу: {names}."
  cannot_undo_device: "Команды устройствам я отменять не умею: {names}. Просто скажи, как нужно сделать."
  not_in_ledger: Отменить это я не смогу.
  already_done: Я это уже сделала.
  still_busy: Я ещё занята прошлым изменением, поэтому этого не сделала.
