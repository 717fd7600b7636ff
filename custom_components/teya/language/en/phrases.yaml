# failures: fixed sentences, synthesised ahead so that they play without the cloud.
failures:
  not_caught: Sorry, I didn't catch that.
  cannot_transcribe: Sorry, my speech recognition isn't working right now.
  no_key: Without a Mistral key I only know everyday things, like lists, timers and lights.
  wrong_key: Mistral doesn't accept my key, so please check it in Home Assistant.
  no_billing: My Mistral account needs billing before I can answer that.
  busy: Mistral is busy, so please ask me again in a moment.
  unreachable: Sorry, I can't reach Mistral right now.
  too_slow: Sorry, that is taking too long.
  too_long: That is too much for me at once, so please make it shorter.
  unfinished: That much is done, but I couldn't reach Mistral for anything more.
  still_working: That is taking a while, so please check it in a moment.
  bad_details: Sorry, I didn't get the details, so please tell me again.
  not_done: Sorry, I haven't changed anything just now, so please ask me again.
  not_the_rest: I haven't done the rest, so please ask me for that again.
  failed: Sorry, something went wrong on my side.

# How the commonest phrases begin. These are synthesised ahead too, and played while the rest is
# fetched. The nearer one is to three quarters of a second, the sooner it can start.
openings:
  [I've added, I've set, I've logged, I've cancelled, Timer set for, The shopping list, The timer for]

phrases:
  okay: Okay.
  listening: Yes?
  one_moment: One moment.
  which: "Which one: {options}?"
  do_you_mean: "Do you mean {name}?"
  not_allowed: You don't have permission for that in Home Assistant.
  not_saved: I couldn't save that, so nothing has changed.
  door_refused: I won't open, unlock or disarm {names}. An admin can allow that in my settings.

  # {list} is one of the next two. A name that already has a `list` word stands alone.
  shopping_list: shopping list
  named_list: "{name} list"
  added: I've added {items} to the {list}.
  already_there: The {list} already has {items}.
  removed: Removed {items} from the {list}.
  ticked: Ticked off {items} on the {list}.
  not_there: I can't find {items} on the {list}.
  list_has: The {list} has {items}.
  more: "{count} more"
  list_empty: The {list} is empty.
  cleared: I've cleared the {list}.
  list_failed: I couldn't change the {list}.
  list_unavailable: The {list} isn't available right now.
  no_such_list: I don't know a list called {name}.
  no_lists: I have no list to use. Please add one in Home Assistant and expose it to Assist.

  # {timer} is one of the next two.
  named_timer: "{label} timer"
  plain_timer: timer for {duration}
  timer_set: Timer set for {duration}.
  named_timer_set: I've set the {timer} for {duration}.
  timer_notifies: It will show up in the notifications.
  timer_left: The {timer} has {duration} left.
  timer_paused: The {timer} is paused with {duration} left.
  timer_cancelled: The {timer} is cancelled.
  timers_cancelled: All {count} timers are cancelled.
  timer_done: The {timer} is done.
  timer_late: Sorry I'm late. The {timer} was done {duration} ago.
  timer_too_short: The {timer} only has {duration} left.
  timer_too_long: A timer can run for {duration} at most.
  no_timers: There's no timer running.
  no_such_timer: I can't find that timer.

  timer_over_by_now: The {timer} would be over by now.
  how_long: For how long?

  list_also_has: The {list} also has {items}.
  read_on: Shall I read the other {count}?
  put_back: Put {items} back on the {list}.

  # Days and times. {date} is the first of these, {day} one of the next four, and {when} is a day,
  # a moment, or either with how it repeats.
  date: "{weekday}, {date}"
  on_day: on {date}
  yesterday: yesterday, {date}
  today: today, {date}
  tomorrow: tomorrow, {date}
  moment: "{day}, at {time}"
  until: "{when}, until {date}"
  repeating: "{when}, and then {repeat}"
  daily: every day
  weekly: every week
  monthly: every month
  yearly: every year
  on_weekdays: on weekdays
  on_days: every {days}
  every_few: every {span}
  time_is: It's {time}.
  when: When?
  what_time: At what time?
  no_such_day: There's no such date. Which day do you mean?
  has_passed: That would be {when}, which has passed.
  in_the_past: That's in the past.
  ends_first: That would end before it begins. Which days do you mean?
  too_many_days: That's more than a year, which is too long for me.

  # The names of what set-up creates.
  new_calendar: Family
  new_shopping_list: Shopping list

  no_such_member: I don't know anyone called {name} in this household.
  no_such_room: I have no speaker in a room called {name}.

  # Voices. Each line takes two or three seconds to say, and a child can repeat it.
  who_is_speaking: Who's speaking?
  hello: Hello, {name}.
  you_are: I think you're {name}.
  voice_unknown: I don't recognise your voice.
  voice_lesson: "{name}, please say five lines after me. Here's the first."
  voice_again: I didn't hear enough, so once more.
  voice_line_1: The little brown dog is playing in the garden.
  voice_line_2: We would like pancakes and jam for breakfast.
  voice_line_3: Tomorrow we are going to the swimming pool.
  voice_line_4: Please put my yellow boots beside the door.
  voice_line_5: Three hungry sheep jumped over the old fence.
  voice_learnt: Thank you, {name}. Now I know your voice in every room.
  voice_was_learnt: "I've learnt {name}'s voice. If that wasn't {name}, delete it with the action teya.forget_voice."
  voice_not_learnt: I haven't learnt your voice. Please try again when it's quiet.
  voice_doubted: That doesn't sound like {name} to me, so I've kept nothing. An admin can teach me in Home Assistant.
  voice_busy: I'm already learning a voice in that room.
  voice_not_here: I can only learn a voice on one of my own satellites.
  voice_no_model: This satellite lacks its speaker model, so I can't learn voices here.
  voice_no_members: I only learn the voices of household members. An admin can add you in Home Assistant.
  voice_lesson_undone: I've forgotten that voice lesson.
  really_forget_voice: Shall I forget your voice for good, {name}?
  voice_forgotten: I've forgotten your voice, {name}.

  # Memory. {text} is a whole sentence.
  remembered: "I'll remember that: {text}"
  remembered_for: "I'll remember that just for {name}: {text}"
  remembered_instead: "I'll remember this instead: {text}"
  known_already: I know that already.
  memory_of_nobody: I don't know who you are, so I can't keep that just for you.
  too_many_memories: "I can keep {count} memories at most, so please have me forget some first."
  memory_undone: I've taken that back out of my memory.
  no_such_memory: I don't remember anything like that.
  closest_memory: "The closest I remember is: {text}"
  forget_this: "Shall I forget this: {text}?"
  forgotten: I've forgotten that.
  forgotten_for_good: I can only bring a memory back for ten minutes, so it's gone for good.
  memory_is_back: I remember it again.
  keeping_nothing: I'll keep nothing from this conversation.
  household_fact_gone: Someone has had me forget or change a household fact by voice. Home Assistant's notifications say which.
  household_fact_was: "Someone has had me forget or change this by voice: {text}"
  only_when_logged_in: You can only choose that under your own login, in the app or the dashboard.
  typed_is_spoken: What you type can now come up when I recognise your voice.
  typed_stays_typed: What you type won't come up when you talk to me.

  # {what} is one or several of the next five.
  alarm: an alarm {when}
  named_alarm: the {label} alarm {when}
  reminder: a reminder, {text}, {when}
  command: "a command, {text}, {when}"
  reminder_for: a reminder for {name}, {text}, {when}
  alert_set: I've set {what}.
  already_set: There's already {what}.
  alert_cancelled: I've cancelled {what}.
  alerts: There's {what}.
  too_many_alerts: I can keep {count} of those at most, so please cancel one first.
  to_your_phone: It will go to your phone.
  to_their_phone: It will go to {name}'s phone.
  to_phones: "It will go to the phones of {names}."
  to_notifications: It will show up in the notifications.
  in_quiet_hours: That's in the quiet hours.
  no_alarms: No alarm is set.
  no_such_alarm: I can't find that alarm.
  alarm_skipped: No alarm {day}. It next rings {when}.
  only_next_skipped: That alarm repeats, and I can only skip the next time or cancel it altogether.
  rings_next: Okay. It next rings {when}.
  alarm_rings: It's {time}.
  alarm_late: Sorry I'm late. The alarm was {when}.
  snoozed: Okay, again in {duration}.
  nothing_to_snooze: Nothing has gone off here just now.
  no_reminders: No reminder is set.
  private_reminders: "Private ones, which only their owners can see: {count}."
  no_such_reminder: I can't find that reminder.
  command_failed: "I didn't carry this out {when}: {text}."
  reminding: "Reminder: {text}."
  reminding_member: "Reminder for {name}: {text}."
  reminder_late: Sorry I'm late, it was due {when}.

  # {event} is one of the first two, and {events} is a list of titles and of the third.
  event_when: "{title} {when}"
  every_event: the whole series of {title}
  event_at: "{title} at {time}"
  event_of: "{title} for {name}"
  event_added: I've added {title} {when}.
  event_exists: The calendar already has {title} {when}.
  event_partly_exists: The calendar already has {title} {when}. Cancel that first, or tell me which days are missing.
  event_moved: "{title} is now {when}."
  only_that_one: The rest of the series stays as it was.
  event_cancelled: I've cancelled {event}.
  event_restored: I've put back {event}.
  clashes: It clashes with {events}.
  one_or_all: Just {event}, or all of them?
  no_such_event: I can't find {title} in the calendar.
  no_such_event_on: I can't find {title} {day}.
  agenda: "{day}: {events}."
  and_more: There are {count} more.
  nothing_on: There's nothing in the calendar {day}.
  free: There's time {spans}.
  free_span: "{when} until {end}"
  not_free: I can't find {duration} free then.
  add_for_good: I can't delete from the calendar {calendar}, so I couldn't undo this. Shall I still add {title} {when}?
  cancel_for_good: I couldn't bring it back. Shall I still cancel {event}?
  calendar_cannot_delete: The calendar {calendar} doesn't let me move or delete events, so please use its own app.
  calendar_read_only: I can't change the calendar {calendar}.
  calendar_failed: The calendar {calendar} didn't take that change.
  calendar_unreadable: I can't read the calendar {calendar} right now.
  no_such_calendar: I don't know a calendar called {name}.
  no_calendars: I have no calendar to use. Please choose one in my options in Home Assistant.

  # {expense} is the first. {period} is a {day}, or the second.
  expense: "{amount} for {category} {day}"
  period: from {first} to {last}
  expense_logged: I've logged {expense}.
  expense_deleted: Deleted {expense}.
  log_again: I've just logged {expense}. Shall I log it a second time?
  expense_in_future: That would be {day}, which is still to come. When was it spent?
  not_an_amount: I can't log {amount} in that currency. How much was it?
  no_such_expense: I can't find that expense.
  spent: That's {total} {period}.
  spent_nothing: Nothing is logged {period}.

  really_delete: That deletes {things}. Are you sure?
  nothing_to_undo: There's nothing to undo.
  taken_back: So I've taken back what I had just done.
  changed_nothing: That changed nothing. Say undo again to go further back.
  already_gone: That has changed since, so there was nothing to undo.
  cannot_undo: I can't undo that.
  cannot_undo_this: I can't undo that change to {names}.
  cannot_undo_device: I can't undo what I did to {names}, so just tell me how you want it.
  not_in_ledger: I won't be able to undo that.
  already_done: I had already done that.
  still_busy: I'm still busy with the last change, so I haven't done that.

# Regular expressions and their replacements, for grammar that depends on what was filled in.
corrections: {}
