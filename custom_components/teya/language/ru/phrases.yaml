# The file of this name in ../en explains each part.
# en.yaml explains each part. The phrases keep items and durations in the nominative.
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
  failed: Извини, у меня что-то пошло не так.

phrases:
  okay: Хорошо.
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
