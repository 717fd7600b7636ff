# Dropped from the start of a request: the wake word as transcribers spell it, and fillers.
openers: [hey, hi, teya, taya, teja, tayah, here, ya, yeah, ah, uh, um, oh, ok, okay, and, also, so]
# Adds nothing to an answer, wherever it stands.
courtesy: [please, thanks, thank you, teya, oh, well, just, then]

# Between items, and the items that have such a word inside.
and: [and, plus]
compounds:
  [mac and cheese, macaroni and cheese, salt and vinegar, half and half, fish and chips,
   sweet and sour, cheese and onion, gin and tonic, head and shoulders, ben and jerry,
   and a half, and a quarter]
articles: [some, the, more, also]

# From here to `all_alarms`, each entry is a single word.
# An item or a label with one of these needs understanding, so the model gets the sentence.
doubtful:
  [it, that, this, them, those, these, everything, anything, something, all, what, whatever,
   ingredients, not, "no", "don't", actually, instead, if, when, then, but, or, i, we, you, me,
   to, from, for, list, timer, add, remove, set, turn, remind, last, same, sorry, wait,
   again, back, please, um, uh, right, too, maybe, just, "off", out, up, delete, put, take, is, are,
   my, our, "on", how, why, do, does, did, item, items, stuff, things, need, buy, get, "i'm"]
# "The other timer" has no label "other".
not_labels: [a, an, up, another, other, new, first, second, third, next, old, longer, shorter, my]
# The model gets a reminder with one of these, which may be a time, a condition or a second request.
not_reminders:
  [when, whenever, if, unless, before, after, until, till, while, once, every, each, next, last,
   later, soon, tonight, morning, afternoon, evening, night, noon, weekend, week, weeks, month,
   months, year, day, days, hour, hours, minute, minutes, january, february, march, april, june,
   july, august, september, october, november, december, time, lunchtime, bedtime, "o'clock",
   remind, reminder, timer, alarm, list, calendar, actually, instead, "no", sorry, wait, um, uh,
   something, anything, alarms, reminders, lists, timers, what, which, who, where, why, how]
# A text that ends on one of these has had its own time taken for the reminder's.
dangling: [for, at, "on", by, in, of, to, from, about, and, is, the, a, that, around, "it's"]
# Tells what a sentence is about.
list: [list]
shopping: [shopping, grocery, groceries]
timer: [timer]
alarm: [alarm, alarms, wake]
reminder: [reminder, reminders, remind]
calendar: [calendar, appointment, event]
expense: [expense, expenses, logged, spending]
voice: [voice]
memory: [memory, memories, forgotten]
family: [family, home, household]
myself: [me, myself, my, i]
device_verbs: [turn, switch, open, close, shut, lock, dim, pause, stop, start, activate]
all_alarms: [all, alarms]

everyone: [everyone, everybody, us, we, all, family, the family]

# Answers to Teya's questions.
choosing: [the, one, please, that, my, for, i, mean, "on", at]
ordinals: [first 1st, second 2nd, third 3rd]
agreeing:
  ["yes", yeah, yep, yup, sure, right, okay, ok, correct, alright, all right, of course, absolutely,
   definitely, go ahead, "go on", do it, please do, "i'm sure", i am sure, i am, i do, "that's right",
   delete them, delete it, clear it, add it, log it]
declining:
  ["no", nope, nah, "don't", do not, stop, cancel, never mind, leave it, keep them, keep it, wait,
   not now, "that's enough", "that's all"]
introducing: [i, "i'm", am, it, "it's", is, this, my, name, me, speaking, here, hi, hello]
guest:
  [a guest, guest, a visitor, a friend, "i'm a guest", just a guest, nobody, someone else, "doesn't matter", "it doesn't matter"]
just_one: [that one, this one, the one, the next one, next one, one, only, once, that day]
whole_series: [all, all of them, every one, everything, the series, the whole series, series]
# Tried in front of an answer such as "seven".
before_a_time: [at, in]
# Answers to a reminder, besides yes. The second are how a request to repeat it begins.
acknowledging:
  [thanks, thank you, got it, done, will do, i know, noted, stop, fine, great, good, cheers, "on it",
   coming, i will, i did, i heard]
snoozing: [snooze, remind me, later, not now, again in]

# A sentence of the model's with only these and Teya's confirmation in it is a repeat.
confirming:
  [it, it's, i, i've, have, has, is, are, been, a, an, the, your, our, to, "on", for, of, from, and,
   now, added, put, set, started, removed, done, all, okay, ok, sure, got]

# The check on the model's claims. A request that opens with one of these only asks.
asking:
  [did, do, does, have, has, is, are, was, were, what, "what's", when, "when's", which, who, where,
   why, how much, how many, how long, how do, how does]
# So does one that ends in a question mark, unless it has one of these.
requesting: [can, could, would, will, please, mind]
# What a reply may open with before it says anything.
interjections:
  [sure, sure thing, okay, ok, alright, all right, of course, certainly, absolutely, got it, great,
   no problem, no worries, "yes", right, perfect, and, also, there you go]
# Regular expressions, tried on each sentence. These say that Teya did something, or will.
did:
  - '(^|, |\b(and|so) )i(''ll| will)( now| also| definitely)* (remember|forget|keep (that|this|it) in mind)\b(?!.*\b(if|once|as soon as) you\b)'
  - '(^|, |\b(and|so) )i(''ve| have)( just| now| also)* (memori[sz]ed|forgotten (that|it|about))\b'
  - '^(all )?(done|added|logged|noted|removed|deleted|cancell?ed|scheduled|booked|saved|undone|sorted|all set|consider it done|will do)([.!,:]| [-–—]|$)'
  - '^(added|logged|removed|deleted|cancell?ed|scheduled|cleared|snoozed|turned (on|off)|switched (on|off)) (?!sugars?\b)\w'
  - '^(adding|setting|logging|removing|deleting|cancell?ing|scheduling|starting|turning|switching) .{0,60}\b(now|for you|list|timer|alarm|reminder|calendar)[.!]?$'
  - '^(setting|starting) (a|an|the|your) .{0,20}(timer|alarm|reminder) (for|at)\b'
  - '(^|, |\b(and|so) )i(''ve| have)?( just| now| also| already| gone ahead and| went ahead and)* (added|put|set|started|created|scheduled|booked|logged|recorded|noted|saved|written|wrote|removed|deleted|cancell?ed|cleared|moved|rescheduled|changed|updated|paused|resumed|snoozed|ticked|crossed|undone|undid|turned|switched|dimmed|locked|closed|opened|sent|made (a|an) (note|reminder)|taken .{1,40} off|took .{1,40} off)\b'
  - '(^|, |\b(and|so) )i(''ll| will|''m going to|''m| am)( now| also| be sure to| make sure to)* (remind|wake|add|log|schedule|remove|delete|cancel|turn|switch|set|put|adding|setting|putting|logging|removing|cancell?ing|turning)\b(?!.*\b(if|once|as soon as) you\b)'
  - '^.{1,40}(has|have|''s|''ve) (now )?been (added|set|started|scheduled|logged|removed|deleted|cancell?ed|cleared|moved|turned (on|off))[^,;]{0,40}[.!]?$'
# These say how things stand, which after a request for a change is the same claim.
is_so:
  - '\b(timer|alarm|reminder|appointment|event|expense)s?\b.{0,40}\b(is|are|''s) (now |all )?(set|running|started|cancell?ed|scheduled|logged|moved|deleted|gone)\b'
  - '^(\S+ ){0,3}(timer|alarm|reminder|event|expense) (set|started|added|cancell?ed|logged|created)\b'
  - '(\bis|\bare|''s|''re) (now |all )?(on|in|off) (the|your|our) (\w+ )?(list|calendar)\b'
  - '^(?!.*(not|n''t)\b)(\S+ ){1,5}added to (the|your|our) (\w+ )?(list|calendar)\b'
  - '\b(is|are) now (on|off|empty|locked|closed)[.!]?$'
  - '\blights? (is|are) (on|off)( now)?[.!]?$'
# A sentence that has got this far may yet become a claim, so none of it is spoken before its end.
may_claim: ['^(your|the) .{0,20}(timer|alarm|reminder|appointment)']

# A request that has got as far as one of these is unfinished.
never_last:
  [and, or, but, plus, because, if, a, an, the, my, our, your, their, um, uh, er, erm]
# So is one that ends on one of these, unless it is a question or an everyday sentence.
seldom_last:
  [to, for, of, at, in, "on", with, from, by, about, into, onto, until, than, as, that, so, then,
   is, are, was, "what's", "it's", can, could, would, will, should, do, does, i, we, "i'd", some,
   any, every, next, also, like, called, add, put, set, remind, tell, need, want, buy, get, make,
   turn, what, when, where, how]
# What a listener says to let a speaker go on, besides "mm-hm". Transcribers hear a cough as "you".
murmurs:
  ["yes", yeah, yep, okay, ok, right, all right, alright, sure, i see, got it, wow, cool, nice,
   great, good, ahem, achoo, you]
# Regular expressions for the start of a word. A request with one gets the tools for devices.
home:
  [light, lamp, heat, temperature, thermostat, degree, warm, cold, cool, bright, dark, dim, blind,
   shutter, curtain, window, door, garage, gate, lock, turn, switch, music, radio, tv, television,
   volume, loud, quiet, mute, play, pause, skip, song, 'fans?\b', vacuum, plug, scene, weather, rain,
   forecast, outside, humid, battery, 'home\b']
