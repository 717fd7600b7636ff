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
  failed: Sorry, something went wrong on my side.

phrases:
  okay: Okay.
  which: "Which one: {options}?"
  do_you_mean: "Do you mean {name}?"
  not_allowed: You don't have permission for that in Home Assistant.
  not_saved: I couldn't save that, so nothing has changed.
  door_refused: I won't open, unlock or disarm {names}. An admin can allow that in my settings.

  # {list} is one of the next two. A name that already has a `list` word stands alone.
  shopping_list: shopping list
  named_list: "{name} list"
  added: Added {items} to the {list}.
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
  named_timer_set: The {timer} is set for {duration}.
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

words:
  # Dropped from the start of a request: the wake word as transcribers spell it, and fillers.
  openers:
    [hey, hi, teya, taya, teja, tayah, here, ya, yeah, ah, uh, um, oh, ok, okay, and, also, so]
  # Between items, and the items that have such a word inside.
  and: [and, plus]
  compounds:
    [mac and cheese, macaroni and cheese, salt and vinegar, half and half, fish and chips,
     sweet and sour, cheese and onion, gin and tonic, head and shoulders, ben and jerry,
     and a half, and a quarter]
  articles: [some, the, more, also]
  # An item or a label with one of these needs understanding, so the model gets the sentence.
  doubtful:
    [it, that, this, them, those, these, everything, anything, something, all, what, whatever,
     ingredients, not, "no", "don't", actually, instead, if, when, then, but, or, i, we, you, me,
     to, from, for, list, timer, add, remove, set, turn, remind, last, same, sorry, wait,
     again, back, please, um, uh, right, too, maybe, just, "off", out, up]
  # "The other timer" has no label "other".
  not_labels:
    [a, an, up, another, other, new, first, second, third, next, old, longer, shorter]
  # What may stand around the answer to "which one?", and what means yes.
  choosing: [the, one, please, that, my, for, i, mean]
  agreeing: ["yes", yeah, yep, sure, right, okay]
  # A sentence of the model's with only these and Teya's confirmation in it is a repeat.
  confirming:
    [it, it's, i, i've, have, has, is, are, been, a, an, the, your, our, to, "on", for, of, from, and,
     now, added, put, set, started, removed, done, all, okay, ok, sure, got]
  list: [list]
  shopping: [shopping, grocery, groceries]
  timer: [timer]

# In hassil's template syntax, on top of Home Assistant's own list and timer sentences.
sentences:
  HassShoppingListAddItem:
    - "(add|put|write|stick) {item} (to|on|onto|in) [my|our|the] [shopping|grocery] list"
  HassListAddItem:
    - "(add|put|write|stick) {item} (to|on|onto|in) [my|our|the] {name} [list]"
  TeyaRemoveItem:
    - "(remove|delete|take|drop) {item} (from|off [of]) [my|our|the] ([shopping|grocery] list|{name} [list])"
    - "take off {item} from [my|our|the] ([shopping|grocery] list|{name} [list])"
  HassListCompleteItem:
    - "(tick|cross|check) (off {item}|{item} off) [on|from|of] [my|our|the] ([shopping|grocery] list|{name} [list])"
  TeyaReadList:
    - "(what is|what's|whats|what do (i|we) have|what have (i|we) got) on [my|our|the] ([shopping|grocery] list|{name} [list])"
    - "(read|tell|show) [me|us] [out] [what is on|what's on] [my|our|the] ([shopping|grocery] list|{name} [list])"
    - "what do (i|we) need to buy"
  TeyaClearList:
    - "(clear|empty|wipe) [out] [my|our|the] [whole|entire] ([shopping|grocery] list|{name} [list])"
    - "(remove|delete) everything (from|on) [my|our|the] ([shopping|grocery] list|{name} [list])"
  HassStartTimer:
    - "(set|start) [a|an|the] {label:name} timer for [{timer_hours:hours} hour[s] [and]] {timer_minutes:minutes} minute[s]"
    - "(set|start) [a|an|the] {label:name} timer for {timer_seconds:seconds} second[s]"
    - "(set|start) [a|an|the] {label:name} timer for {timer_hours:hours} hour[s]"
    - "(set|start) [a|the] timer for {timer_minutes:minutes} minute[s] for {label:name}"
    - "(set [up]|start) (a [new|second]|another) timer for {timer_minutes:minutes} minute[s]"
  HassTimerStatus:
    - "how (much time|long) [is] left"
    - "how much longer [on the timer]"
  HassNevermind:
    - "(stop [it]|cancel|nothing|quiet|be quiet|thanks|thank you)"
