# Parts of `sentences`, in hassil's template syntax. Names begin with teya_, apart from HA's own.
rules:
  teya_lead: "((i|we) (need|want|have) [[for] you] to|[i would like|i'd like] you to|i would like to|go ahead and|make sure (to|you)|be sure to|do me a favo[u]r and|[maybe] we (can|should)|can (we|i|u)|will you|let's|lets|now|just|help me|remember to)"
  teya_mine: "(my|our|the)"
  teya_list: "[<teya_mine>] ([shopping|grocery|groceries|food] list|list (for|of) (shopping|groceries|things to buy|stuff to buy)|shopping (cart|basket))"
  teya_any_list: "(<teya_list>|[<teya_mine>] {name} [list])"
  teya_add: "(add|put|write [down]|stick|include|throw|place|jot [down]|pop|insert)"
  teya_to: "[down] (to|on|onto|on to|in|into)"
  teya_remove: "(remove|delete|erase|drop|scratch|strike|cancel|take [off|away|out]|get rid of|cross out)"
  teya_from: "(from|off [of]|out of|on)"

# On top of Home Assistant's own list and timer sentences.
sentences:
  HassListAddItem:
    - "[<teya_lead>] <teya_add> {item} <teya_to> <teya_any_list>"
  TeyaRemoveItem:
    - "[<teya_lead>] <teya_remove> {item} <teya_from> <teya_any_list>"
  HassListCompleteItem:
    - "[<teya_lead>] (tick|cross|check) (off {item} (on|from|of)|{item} off [on|from|of]) <teya_any_list>"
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
  - '^(what|when|where|who|why|is|are|does|did|will (?!you|u\b))\b(?!.*\btimers?\b).* (in|after) \S+ (hour|minute|second)s?\W*$'
  - '\b(give|put)\b.*\b(more|another \S+) (hours|minutes|seconds)\b'

# No item or label has one of these words, or a `doubtful` one. They are the words that hold a
# sentence together, so finding one means that the item has run into another clause.
not_in_items: >-
  he she they him her his their your u us its it's that's there there's here mine myself someone
  we're we've we'd we'll i've i'd i'll you're you've they're am was were be been being has have had
  will would could should shall must might isn't aren't wasn't doesn't didn't haven't can't won't
  never none nothing any every each both either other others another else rest usual previous which
  who where whether whenever because cause cuz since as so unless until while before after once than
  though although however except without onto into about now today tomorrow tonight yesterday later
  soon next already anymore yet still always sometime asap away thanks thank thx pls plz ok okay
  needs needed want wants wanted added adding removed removing deleted thing entry duplicates lists
  timers alarm alarms reminder reminders calendar appointment meeting playlist song volume
  taken placed included written crossed erased dropped listed missing left gone updated called named
  titled content contents name names order orders seconds minutes hours
  monday tuesday wednesday thursday friday saturday
# Nor does it match one of these regular expressions.
not_items:
  - '^(and|plus|of|with|in|at|by)\b|\b(and|plus|of|with|in|at|by|the|an|some|more|also|well|down)$'
  - '^(a|an|the|some|more|(a )?(few|couple|lot|bit|bunch)|(the |a )?(new|old|first|second|top|bottom)( ones?)?|ones?|(the |a )?(shopping|grocery|day|night|week|weekend))$'
  - '\b(in|at|by) (the|a|an)\b|\band \w+ the\b|\b(real quick|(a|the) (note|line|word))\b'
  - '\b(?!(jelly|belly|family|curly|chilly|friendly|lolly|jolly|holly|supply|daily|lily)\b)\w{2,}ly\b'
  - '(^|\band )(call|text|email|send|tell|read|show|play|order|make|let|give|go|start|stop|cancel|erase|check|find|lock|switch|dim|keep|leave)\b'
# On a list that is not for shopping an item may be a task, of which only the object is checked.
tasks:
  - '(take|put|pick|drop|clean|clear|throw|hang|fill|sort|tidy|wash|wipe|sweep|bring|set|turn|back|pack|lock|send|give|check) (out|up|off|on|away|down|back) (my |our )?(?P<object>.+)'
  - '(take|put|pick|drop|throw|hang|bring|turn) (my |our )?(?P<object>.+) (out|up|away|back)'
  - '(go to|buy|get|do|take|set|call|text|email|send|read|order|make|cancel|check|find|lock|clean|wash|fix|walk|feed|pay|water|tidy) (my |our )?(?P<object>.+)'
# A timer's label is no number and says nothing of how the timer should run.
not_label: '\d|\b(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|half|quarter|few|couple|several|minute|hour|second|mins?|secs?|hrs?|days?|weeks?|time|long|longer|short|more|less|extra|new|brand|quick|little|simple|countdown|count|down|recurring|repeating|silent|running|going|started|sure|a|an|the|and|of|in|at|with|x)\b'

# Requests that no single sentence above fits are cut into clauses, each of which must have a role.
# The templates are of whole words, without regard to punctuation. (…)* repeats, ^ is the start.
# {item} is acted on, {gone} is replaced by it, and {thing} is passed over. {name} is a list's name,
# {usual} marks the shopping list, and {length} is where the `times` have taken one out.
clauses:
  rules:
    we: i|we
    we_are: i'm|we're|i am|we are
    we_have: i've|we've|<we> have
    you: you|u|ya
    the: the|my|our
    it: it|them|that|those|these|this|one|some|more|some more|that item|this item
    wish: >-
      <we> [really|just|also|still|do|now] (need|want|require|wish|would like|would love)
      |(i'd|we'd) [really|also|just] (like|love)|(i'll|we'll|<we> will|<we_are> going to|<we_are> gonna) need
      |need|want|would like
    is: is|are
    is_not: isn't|aren't|<is> not
    it_is: it's|they're|that's|(it|that|they) <is>
    it_is_not: <it_is> not|(it|that|they) (isn't|aren't)
    have_not: <we> (don't|do not) [already] have|<we> haven't got
    should: (needs|need|has|have|ought|is|are) to|should|must|can|could
    shopping: shopping|grocery|groceries|food|supermarket|store|market|grocery store|grocery shopping|food shopping|to buy|to-buy
    list: >-
      [<the>] [current|existing|weekly|usual|regular|main|family] {usual}
      ([<shopping>] list|shoppinglist|(shopping|grocery) (cart|basket)
      |list (of|for) [the] (<shopping> [items]|(things|items|stuff|food|groceries|what) [[that] <we> need] (to (buy|get|purchase|pick up|shop for)|for shopping))
      |list to (buy|shop))
      |[<the>] {name} list
    # Where something is: on the list, or on what another clause has named.
    there: (on|in) (<list>|it|there)|there|listed|included|on
    to: "[down] (to|on to|on|onto|in to|in|into)"
    from: from|off of|off from|off|out of|out from|on|in
    what: "<it>|[the (item|items|word)] {item}"
    add: >-
      add [on|in]|put [down|in]|write [down|in]|jot [down]|note [down]|mark down|make a note of|include|insert|append
      |enter|record|stick|throw|toss|chuck|slap|tack|place|pop|save|input
    remove: >-
      remove|delete|erase|drop|scratch [off|out]|strike [off|out]|cancel|take (off|away|out)|get rid of|cross out
      |eliminate|omit|exclude|nix|ditch|scrap|lose|cut|clear|wipe|axe|discard|subtract
    added: added|put|placed|included|written [down]
    removed: removed|deleted|erased|dropped|taken [off|out]|scratched|struck|crossed out
    tick: tick|cross|check|mark
    start: >-
      set [up]|setup|start [up]|create|make|begin|run|put [on]|activate|enable|initiate|launch|program|configure
      |establish|schedule|prepare|turn on|switch on|fire up|kick off|throw on|pop|open [up]|use|add|do
    starting: setting [up]|starting|creating|making|putting [on]|turning on|if <you> (started|created)
    a_timer: "(new|brand|quick|little|short|simple|{length} [long])* ([countdown|count down] timer|countdown|count down|count-down|{label} (timer|countdown))"
    tell: tell|alert|notify|warn|ping|buzz|beep|signal|inform|remind
    tell_me: >-
      <tell> (me|us)|let (me|us) know|give (me|us) (a|an) (heads up|heads-up|shout|buzz|beep|nudge|alert|notification|warning|signal)
      |<wish> to (know|be (told|alerted|notified|warned))|(sound|play|make) (a|an) (alert|sound|noise|beep|chime)
    ring: go off|goes off|ring|rings|sound|beep|beeps|buzz|chime|end|ends|expire|expires|finish|run out
    over: >-
      [<is>|has|have|has been|have been] (up|over|done|finished|passed|past|elapsed|gone [by]|ended|expired|run out)
      |pass|passes|elapse|elapses|(go|goes) (by|off)|ends|finishes|expires|rings|runs out
    once: when|once|after|as soon as
    roughly: about|around|exactly|precisely|approximately|roughly|just|only|like|the next|a total of

  # Courtesy and joints, which may stand anywhere.
  aside:
    - "and|so|then|also|too|as well|now|right (now|away)|just|quickly|real quick|immediately|asap|hurry up and"
    - "please|pls|plz|kindly|(thanks|thank you|thx) [so much|very much|a lot|in advance]|for (me|us)|ok|okay|alright|all right"
    - "hello|hey|hi|yo|well|good (morning|afternoon|evening)|excuse me|teya|alexa|siri|google|ai|assistant|computer|by the way"
    - "(can|could|would|will) <you> [possibly|maybe]|(can|could|may) <we>|[maybe|i think] (we|you) (can|could|should)|let's|let us|why don't you|how about you"
    - "(<wish> [[for] you]|(<we>|you) (have|need)|<we_have> got|[it's|it is] time) to|[<we>] (gotta|wanna|must)|i think i should"
    - "go ahead [and]|(be|make) sure (to|you|and)|(remember|don't forget|do not forget) to|help [me|us] [to]|try (to|and)|do me a (favor|favour)|be a dear"
    - "if (<you> (can|could|would|will|please|don't mind|wouldn't mind)|possible|<it_is> (ok|okay|possible|not too much trouble))|(when|if) <you> (get|have) a (chance|moment|sec)"
    - "(would|do) <you> mind|(would|could) <you> be (so kind as|kind enough|able) to|are <you> able to|(is it|would it be) possible [for you] to|do <you> think <you> (can|could)"
    - "(i was (wondering if|hoping)|i wonder if|is there any (way|chance)) <you> (can|could|would)|may i (ask|suggest) [that] (you [to]|we)"
    - "((i'd|i would) [really] (appreciate|like|love) (it|that)|(it|that) would (help|be (great|nice|helpful|good))) [if <you>]"

  # One clause must name the list. `lacking` goes only with adding, and `having` only with removing.
  list:
    add:
      - "(<add>|adding|putting|including|if <you> (added|put)) [<what>] (<to> <list>|(to|on|onto|in) (it|there))"
      - "(add|adding|include) [<what>] [on|in] [instead]"
      - "(<add>|adding) <to> <list> {item}"
      - "and {item} added"
      - "(put|write|jot|throw|stick) <it> (on|down|in)"
      - "put {item} on instead|write {item} down"
      - "(<wish>|get|have|(can|could|may) <we> (get|have)) <what> [to (be|get)] <added> [<to> (<list>|it)]"
      - "(<wish>|(can|could|may) <we> (get|have)) <what> [to (be|go)] (on|onto|in) <list>"
      - "(make (sure|certain)|be sure|ensure|see to it) [that] (<what> (<is>|get|gets|goes|go|makes it|has been)|<it_is>|<we> have {item}) [<added>] <to> (<list>|it|there)"
      - "(make (sure|certain)|ensure) [that] <list> (has|includes|contains) {item} [on it]"
      - "<what> <should> (go|(be|get) [<added>]) <to> <list>"
      - "<list> (should (have|include)|needs to (have|include)|is missing) {item} [<added>] [(on|to|in) it]"
      - "<list> needs {item} (<added> [(on|to) it]|on it)"
      - "<wish> <list> (to (have|include)|[to be] updated (with|to include)) {item} [on it]"
      - "update <list> with {item}"
      - "(replace|swap [out]|switch [out]|exchange) {gone} [(on|in) <list>] (with|for) {item} [(on|in) <list>]"
      - "change {gone} to {item} (on|in) <list>"
      - "<add> {item} <to> <list> (instead|in place) of {gone}"
      - "(<remove>|take) {gone} <from> <list> [and] replace <it> with {item}"
    remove:
      - "(<remove>|removing|deleting|if <you> removed) <what> <from> (<list>|it|there)"
      - "(take|taking|if <you> took|knock|pull|leave) <what> (off [of|from]|out of|[away] from) <list>"
      - "(remove|removing|delete|deleting|erase|get rid of|take (off|out)|cross out|scratch (off|out)) <what>"
      - "(take|scratch|strike) <what> off [[of] (it|there)]"
      - "(cross|take) <it> out|and {item} (removed|deleted|taken off)"
      - "<remove> <from> <list> {item}"
      - "(<wish>|get|have|(can|could|may) <we> (get|have)) <what> [to be] (<removed> [<from> <list>]|off [of] <list>)"
      - "<what> <should> (come|be [<removed>]) (from|off [of]) <list>"
      - "make sure [that] {item} (<is>|gets|get) (<removed> <from>|off [of]) <list>"
      - "<we> (no longer|don't|do not) (need|want) {item} [anymore] (on|in) <list> [anymore|any more|any longer]"
    tick:
      - "<tick> (off <what> [(on|from|off|of) <list>]|<what> off [[on|from|of] <list>])"
      - "(<wish>|get|have) <what> (ticked|crossed|checked) off [on|from|of] <list>"
    context:
      - "(on|for|in|^) <list>"
      - "(update|updating|edit|change|modify|amend|revise|adjust|open [up]|go (to|into)|pull up|check|look at) <list> [to|by]"
      - "(<is> [there]|do <we> [already] have|did <we> [already] (put|add)|have <we> got) [any] {item} [already|listed|currently] (on|in|to) <list> [already|yet]"
      - "does <list> [already] (have|include|contain) {item} [on it] [already|yet]"
      - "(check [to see]|[look and] see) (if|whether) ({item} <is> [already]|<we> have {item}) <there> [already]"
      - "check <list> for {item}"
      - "<we> changed (my|our) mind|<we_are> going (shopping|to the store)|today|for (today|later|(this|the) week|next time|<the> next [shopping] trip)"
      - "(because|cause|cuz|since|as|but|(looks|seems) like|i think|i [just] (noticed|realized|realised) [that])"
    lacking:
      - "to <list>"
      - "(<we_are>|<we_have>|<we>) (just|all|completely|totally|almost|nearly|about to|getting|fresh)* (out|(ran|run|running) (out|low)|low|short) [(of|on) <what>]"
      - "(out of|low on|running (low on|out of)) {item}"
      - "<wish> [to (buy|get|pick up|purchase|restock|grab)] <what> [(at|from) the store]"
      - "(<we> (have|need) to|<we> (must|should|gotta)|remind me to) (buy|get|pick up|purchase) <what> [by]"
      - "(<we>|<we_have>) [just] (used [up]|finished [off]|ate|drank) [up] [(the last|all|the rest) [of]] [my|our] (<what>|the last one)"
      - "(<have_not> [any]|<we_have> no|(there's|there <is>) no|there (isn't|aren't) any) [<what>] [left]"
      - "[my|our] {item} <is> (all gone|almost gone|running (low|out))"
      - "<we> forgot [to (buy|get)] <what>|<we> forgot to (add|put) {item} <to> <list>"
      - "so [that] <we> (don't|do not|won't) forget [<it>|to (buy|get) <it>]|before <we> forget|so [that] <we> [can] remember [<it>|to (buy|get) <it>]"
      - "(if|in case) (not|<it_is_not>|<we> (don't|haven't|have not|didn't)|it (doesn't|does not)|<have_not> <what> <there>) [already] [<there>] [already|yet]"
      - "[if|in case] ({item} <is_not>|<it_is_not>) [already|yet|currently] <there> [already|yet]"
      - "if (<it_is>|{item} <is>) missing [from <list>]|if <list> (doesn't|does not) [already] (have|include) <what> [on it]"
      - "unless <it_is> [already] <there> [already]"
    having:
      - "from <list>"
      - "(<we>|<we_have>) [already|just] (bought|got|purchased|picked up|found) <what> [already]"
      - "<we> ([already] have (enough|plenty|lots) [of] [<what>]|already have <what>|have <what> already|have <it>)"
      - "<we> (no longer|don't|do not|won't) (need|want) [to (buy|get)] [any] <what> [anymore|any more|any longer|after all]"
      - "if (so|yes|<it_is>|<we> do|it does|(<it_is>|{item} <is>) [still] <there>|<list> has {item} [on it])"

  # One clause must be `set` or `tell`. Asking and reporting show in how a clause begins, so the
  # beginnings are fixed, and the `detail` that follows may come in any order.
  timer:
    set:
      - "(<start>|<starting>|get|give|gimme|<wish>) [me|us] [up] [a|an|another|<the>] <a_timer>"
      - "((can|could|may) <we>|let me|let's|<wish> to|please) have [a|an] <a_timer>"
      - "(<we> could use|how about|hit me with|time for) (a|an) <a_timer>"
      - "have (a|an|the) <a_timer> (set|running|going|started|go off|ring)"
      - "[a|an|the] <a_timer> (<should> be (set|started)|[is] needed|would (help|be (great|nice|good|helpful)))"
      - "[a|an] [new] (timer|countdown) [for] {length}|[a|an] {length} (timer|countdown)|[a|new] timer please|timer (start|set)"
      - "(put|set|get) {length} on (a|the) clock|set {length} on (a|<the>) timer"
    tell:
      - "<tell_me> ([after] {length}|<once> ({length} <over>|(it's|it has) been {length}))"
      - "[after] {length} <tell_me>|<once> {length} <over> <tell_me>"
      - "<tell_me> (that|when) [<the>] (time is|time's) up {length}"
      - "(beep|ring|buzz|chime|go off) [after] {length}"
      - "(time [me|us|this|it]|clock|(start|begin) (timing [me]|counting [down]|the clock)|count [down|off]|keep (track of|time)) [for|from] [<roughly>] {length}"
    detail:
      - "[for|of|to|at|with|on|after|lasting [for]|(to|that|which|that will) (last|lasts|run|runs|count down) [for|from]|(that is|that's)|(with|for) a (duration|length|period|time) of] [<roughly>] {length} [long|on it|should do|from now]"
      - "(for|called|named|labeled|labelled) [<the>] {label}"
      - "[to be|to] (set [up]|started|going|running|ready|go|start|begin|on|up)|starting [right] now"
      - "(set|start|make|run|have) (it|one) [up]"
      - "[to|that|which|that will|which will|that'll|so it|it should|(have|make) it] (<ring>|(alert|alerts|notify|warn|remind) me) [after|at] {length}"
      - "[to|that will] <tell_me> <once> (<it_is>|it|[<the>] time|time's|the timer) <over>|(to|that will) <tell_me>"
    reason:
      - "[because|cause|since|as|while] <we_are> [about to|going to|gonna] (cooking|baking|boiling|making|grilling|roasting|steeping|cook|bake|boil|make|(take|taking) a (nap|break|shower)|napping|studying|exercising|working out|meditating) [my|our] [{thing}]"
      - "[because|since] ([my|our] {thing} <is>|(<we> [just] put|<we_have> [got]) {thing}) (in the oven|on the (stove|grill))"
      - "so [that] <we> (don't|do not|won't) (forget [about]|burn|overcook) [my|our] [{thing}|it]"
      - "[because|since] <we> (need|have|want) to (time (something|this|[my] {thing})|leave [soon]|check [on] [my] {thing})"

# Matched after the `times` have been taken out.
timed_sentences:
  TeyaRemind:
    - "[will you] remind (me|{member}) (to|about|that) {text}"
    - "(set [up]|add|create|make) [me] a reminder [for (me|{member})] (to|about|that) {text}"

# A sentence fits a rule if, without its `times`, it has a word from each line of `needs`, and no
# word but those, the ones it `allows`, these and `courtesy`. Any other word leaves it to the model,
# and so does a regular expression under `unless`.
asking_nicely: can could would will you u me us for the a an my our now kindly go ahead hey

keywords:
  - intent: TeyaSetTimer
    needs: [timer countdown]
    allows: >-
      set start create make run put give get begin have schedule initiate i i'd i'll we let's lets
      need want like wish must gotta really to up on in of with at that goes off going ring new
      brand another quick starting right
    unless:
      # The same words ask whether one is set, say that it is, or change one that is running.
      - &asks_or_reports '^(have (i|we|you|u)|(i|we|you) (just )?(set|put|have(?! to)|got(?! to)))\b'
      - &switches_off '^(?!.*\b(go|goes|going) off\b).*\boff\b'
      - '\bmore\b|\banother .* on\b|^(the|my|our) timer (up|going|goes)\b'
  - intent: TeyaSetTimer
    needs: [count counting, down]
    allows: start from
  - intent: TeyaTellMeIn
    needs: [alert tell notify know ping buzz time, me]
    allows: let when is are up has have passed elapsed gone by been it it's after over
    unless: ['\bthe time\b(?! is up)']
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
    unless: [*asks_or_reports, *switches_off, '^(the |my |an )?alarm( clock)?\W*$']
  - intent: TeyaWakeMe
    needs: [wake, me us]
    allows: up i need to
  - intent: TeyaCancelAlarm
    needs: [alarm alarms, cancel delete remove stop clear dismiss skip]
    allows: all of set clock
    unless: ['^(?!.*(tomorrow|day)).*\bskip\b']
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
