# Parts of `sentences`, in hassil's template syntax. Names begin with teya_, apart from HA's own.
rules:
  teya_lead: "((i|we) (need|want|have) [[for] you] to|[i would like|i'd like] you to|i would like to|go ahead and|make sure (to|you)|be sure to|do me a favo[u]r and|[maybe] we (can|should)|can (we|i|u)|will you|let's|lets|now|just|help me|remember to|update <teya_list>[ and|:| to])"
  teya_mine: "(my|our|the)"
  teya_list: "[<teya_mine>] ([shopping|grocery|groceries|food] list|list (for|of) (shopping|groceries|things to buy|stuff to buy)|shopping (cart|basket))"
  teya_any_list: "(<teya_list>|[<teya_mine>] {name} [list])"
  teya_add: "(add|put|write [down]|stick|include|throw|place|jot [down]|pop|insert)"
  teya_to: "[down] (to|on|onto|on to|in|into)"
  teya_remove: "(remove|delete|erase|drop|scratch|strike|cancel|take [off|away|out]|get rid of|cross out)"
  teya_from: "(from|off [of]|out of|on)"
  teya_it: "(it|them|that|those|some|more)"
  teya_out: "(i|we|i'm|im|we're|i am|we are|i've|we've) [just] [all|completely|almost] (out|ran out|run out|low|running low|running out)"
  teya_why: "([because|cause|since|as] (<teya_out> [(of|on) <teya_it>]|(i|we) need <teya_it>)|as well|too|also|now|today|thanks|thank you|<teya_unless>)"
  teya_unless: "(if (it's|its|it is|they're|they are) not|if (it isn't|they aren't)|unless (it's|it is|they're|they are)) [already] [there|on (it|there)|listed] [already|yet]"

# On top of Home Assistant's own list and timer sentences.
sentences:
  HassListAddItem:
    - "[<teya_lead>] <teya_add> {item} <teya_to> <teya_any_list> [<teya_why>]"
    - "[<teya_lead>] <teya_add> {item} <teya_unless> (on|in) <teya_any_list> [already|yet]"
    - "[<teya_lead>] (make sure|ensure|see) [that] {item} (is|are|get[s]) [added|put] <teya_to> <teya_any_list> [<teya_why>]"
    - "[<teya_lead>] (get|have) {item} (added|put) <teya_to> <teya_any_list> [<teya_why>]"
    - "(i|we) (need|want) {item} [[to be] (added|put)] <teya_to> <teya_any_list> [<teya_why>]"
    - "{item} (needs|need|has|have) to (go|be [added|put]) <teya_to> <teya_any_list>"
    - "[<teya_lead>] (on|to|for) <teya_list> <teya_add> {item} [<teya_why>]"
    - "[<teya_lead>] <teya_add> <teya_to> <teya_list> {item}"
    - "update <teya_list> (with|to include|[and] add|by adding) {item}"
    - "<teya_list> (needs|should have) {item} [added|on it]"
    - "(<teya_out> (of|on)|(i|we) need [to (buy|get)]) {item} [so|and] <teya_add> [<teya_it>] <teya_to> <teya_any_list>"
    - "(is|are|do (i|we) have) {item} [already|listed] (on|in) <teya_any_list> [already] (if not [<teya_lead>] <teya_add> [<teya_it>] [on [it|there]|<teya_to> <teya_list>]|<teya_add> [<teya_it>] (if not|<teya_unless>))"
  TeyaRemoveItem:
    - "[<teya_lead>] <teya_remove> {item} <teya_from> <teya_any_list> [<teya_why>]"
    - "[<teya_lead>] (get|have) {item} (removed|deleted|taken) <teya_from> <teya_any_list>"
    - "(i|we) (need|want) {item} (removed|deleted|taken) <teya_from> <teya_any_list>"
    - "(i|we) (no longer|don't|do not) (need|want) {item} [anymore] (on <teya_any_list> [anymore]|[so] <teya_remove> <teya_it> <teya_from> <teya_any_list>)"
    - "[<teya_lead>] (on|from) <teya_list> <teya_remove> {item}"
    - "update <teya_list> [and|to] <teya_remove> {item}"
  # {gone} is removed and {item} added.
  TeyaSwapItems:
    - "[<teya_lead>] <teya_remove> {gone} <teya_from> <teya_any_list> [and] [then] (<teya_add>|replace <teya_it> with) {item} [instead|(to|on) it]"
    - "[<teya_lead>] <teya_remove> {gone} and <teya_add> {item} <teya_to> <teya_any_list>"
    - "[<teya_lead>] <teya_add> {item} <teya_to> <teya_any_list> [and] [then] <teya_remove> {gone} [off|(from|off) it]"
    - "[<teya_lead>] <teya_add> {item} and <teya_remove> {gone} <teya_from> <teya_any_list>"
    - "[<teya_lead>] on <teya_list> <teya_remove> {gone} and <teya_add> {item}"
    - "[<teya_lead>] (replace|swap) {gone} (with|for) {item} on <teya_any_list>"
  HassListCompleteItem:
    - "[<teya_lead>] (tick|cross|check) (off {item}|{item} off) [on|from|of] <teya_any_list>"
  TeyaReadList:
    - "[tell (me|us)] (what is|what's|whats|what do (i|we) have|what have (i|we) got) on <teya_any_list>"
    - "(read|tell|show) [me|us] [out] [what is on|what's on] <teya_any_list>"
    - "what do (i|we) need to buy"
  TeyaClearList:
    - "[<teya_lead>] (clear|empty|wipe) [out] [my|our|the] [whole|entire] ([shopping|grocery] list|{name} [list])"
    - "[<teya_lead>] (remove|delete|erase) (everything|all [the] items) (from|on) <teya_any_list>"
  HassStartTimer:
    - "(set|start) [a|an|the] {label:name} timer for [{timer_hours:hours} hour[s] [and]] {timer_minutes:minutes} minute[s]"
    - "(set|start) [a|an|the] {label:name} timer for {timer_seconds:seconds} second[s]"
    - "(set|start) [a|an|the] {label:name} timer for {timer_hours:hours} hour[s]"
    - "(set|start) [a|the] timer for {timer_minutes:minutes} minute[s] for {label:name}"
  HassTimerStatus:
    - "how (much time|long) [is] left"
    - "how much longer [on the timer]"
  TeyaUndo:
    - "[no|oops|wait|sorry|actually] (undo|revert|reverse) [that|it|this|[the|my|your|that] last (one|thing|action|change|command|request)] [again|too]"
    - "[no|oops|wait|sorry|actually] (take (that|it) back|scratch that)"
  HassNevermind:
    - "(stop [it|that|talking|ringing]|cancel|nothing|[be] quiet|silence|shut up|[that's] enough|forget (it|about it)|thanks|thank you)"

# Regular expressions for sentences that would match, and should go to the model.
never:
  - '^(i|we) (need|want) .* on .*\?$'

# Matched after the `times` have been taken out.
timed_sentences:
  TeyaRemind:
    - "[will you] remind (me|us|{member}) (to|about|that) {text}"
    - "(set [up]|add|create|make) [me] a reminder [for (me|{member})] (to|about|that) {text}"

# A sentence fits a rule if, without its `times`, it has a word from each line of `needs`, and no
# word but those, the ones it `allows`, these and `courtesy`. Any other word leaves it to the model.
asking_nicely: can could would will you u me us for the a an my our now kindly go ahead hey

keywords:
  - intent: TeyaSetTimer
    needs: [timer countdown]
    allows: >-
      set start create make run put give get begin have schedule initiate i i'd i'll we let's lets
      need want like wish must gotta really to up on in of with at that goes off going ring new
      brand another quick starting right
  - intent: TeyaSetTimer
    needs: [count counting, down]
    allows: start from
  - intent: TeyaTellMeIn
    needs: [alert tell notify know ping buzz time, me]
    allows: let when is are up has have passed elapsed gone by been it it's after over
  - intent: TeyaSnooze
    needs: [snooze]
    allows: it that alarm reminder another more hit
  - intent: TeyaSnooze
    needs: [again later, remind]
  - intent: TeyaSetAlarm
    needs: [alarm]
    allows: >-
      set create make give get schedule add i i'd i'll need want like have to up at off ring new
      another clock
  - intent: TeyaWakeMe
    needs: [wake, me us]
    allows: up i need to
  - intent: TeyaCancelAlarm
    needs: [alarm alarms, cancel delete remove stop clear dismiss skip]
    allows: all of set clock
  - intent: TeyaCancelAlarm
    needs: [alarm alarms, turn switch shut, "off"]
    allows: all of clock
  - intent: TeyaReadAlarms
    needs: [alarm alarms, what what's which when when's any list show tell]
    allows: is are do does i we have set there time next all got
  - intent: TeyaReadReminders
    needs: [reminders, what which any list show tell read]
    allows: are do i we have set there all got
  - intent: TeyaAgenda
    needs:
      - calendar agenda schedule diary plans planned events appointments scheduled
      - what what's whats anything any read tell show check how's how
    allows: is are there on in do does i we have got look looking like family
  - intent: TeyaAgenda
    needs: [what what's whats anything, on have got doing]
    allows: is are am do i we there
  - intent: TeyaTime
    needs: [time, what what's whats tell]
    allows: is it current right do know

# Regular expressions for Monday to Sunday.
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]

# Regular expressions, tried in order on whole words. Each takes what it matches out of the
# sentence and gives the values beside it.
# - <hours>, <minutes> and <seconds> are numbers that make a length. <length> is one that an
#   earlier line has taken, and `ahead` makes it a time from now.
# - <hour> and <minute> are a time on the clock, and <before> is minutes to the hour. `part` is am,
#   pm or night. `loose` marks a number that is a time only in a sentence about an alarm.
# - `doubtful` leaves the sentence to the model.
# - <weekday> is one or several. `day` and `repeat` are the tools' own English words.
times:
  - {say: '(an|one) hour and a half', minutes: 90}
  - {say: '(a|one) minute and a half', seconds: 90}
  - {say: '<hours> and a half hours?', minutes: 30}
  - {say: '<minutes> and a half minutes?', seconds: 30}
  - {say: 'half an hour|(a )?half[ -]hour', minutes: 30}
  - {say: 'half a minute', seconds: 30}
  - {say: '(a )?quarter of an hour', minutes: 15}
  - {say: '<hours>[ -]?(hours?|hrs?)'}
  - {say: '<minutes>[ -]?(more )?(minutes?|mins?)'}
  - {say: '<seconds>[ -]?(seconds?|secs?)'}
  - {say: 'an hour', hours: 1}
  - {say: 'a minute', minutes: 1}
  - {say: '(in |for )?<length> from now|in <length>', ahead: true}

  - {say: '((at|for) )?half past <hour>', minute: 30}
  - {say: '((at|for) )?(a )?quarter past <hour>', minute: 15}
  - {say: '((at|for) )?(a )?quarter to <hour>', before: 15}
  - {say: '((at|for) )?<hour>([:. -]?<minute>)? ?(o.clock )?a\.?m\.?', part: am}
  - {say: '((at|for) )?<hour>([:. -]?<minute>)? ?(o.clock )?p\.?m\.?', part: pm}
  - {say: '((at|for) )?<hour>(:<minute>| o.clock)'}
  - {say: '((at|for) )?(noon|midday)', hour: 12, part: pm}
  - {say: 'at <hour>([. -]<minute>)?'}
  - {say: 'for <hour>([. -]<minute>)?', loose: true}
  - {say: '<hour>([. -]<minute>)?(?= (in the (morning|afternoon|evening)|alarm))'}

  - {say: 'every (single )?day|daily', repeat: daily}
  - {say: 'every morning', repeat: daily, part: am}
  - {say: 'every (evening|afternoon)', repeat: daily, part: pm}
  - {say: 'every night', repeat: daily, part: night}
  - {say: 'every weekday|((on|for) )?weekdays|monday (to|through) friday', repeat: weekdays}
  - {say: 'every weekend|((on|at|for) )?weekends', repeat: weekends}
  - {say: 'every <weekday>', repeat: weekly}
  - {say: '((on|for) )?<weekday>s', repeat: weekly}
  - {say: '(for )?(the )?day after tomorrow', day: day after tomorrow}
  - {say: "tomorrow('s)?", day: tomorrow}
  - {say: "today('s)?", day: today}
  - {say: 'this morning', day: today, part: am}
  - {say: 'this (afternoon|evening)', day: today, part: pm}
  - {say: 'tonight', day: today, part: night}
  - {say: 'next <weekday>', day: next}
  - {say: '((on|this) )?<weekday>'}
  - {say: '(in the )?morning', part: am}
  - {say: '(in the )?(afternoon|evening)', part: pm}
  - {say: '(at )?night', part: night}
