# Parts of `sentences`, in hassil's template syntax. Names begin with teya_, apart from HA's own.
rules:
  teya_me: "(i'm|i am|this is|my name is|you're talking to)"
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
  TeyaLearnVoice:
    - "[<teya_me> {person} [and]] (learn|remember|record|train) my voice"
    - "(learn|remember|record|train) my voice <teya_me> {person}"
  TeyaForgetVoice:
    - "(forget|delete) my voice"
  TeyaKeepNothing:
    - "[but|actually|wait] (don't|do not) (remember|keep|save|note) ([any of] (this|that)|(this|our|that) (conversation|chat)|what i [just] said)"
    - "forget (this|our) [whole] (conversation|chat)"
    - "[this is|that's|that was|keep this] off the record"
  TeyaSpeakTyped:
    - "use what i type when i (talk|speak) [to you]"
  TeyaKeepTyped:
    - "((don't|do not) use|stop using) what i type when i (talk|speak) [to you]"
  TeyaIntroduce:
    - "[no|wait|sorry|actually|hello] <teya_me> [me] {person} [speaking|here] [[and] not {person:other}]"
    - "[no] (i'm not|i am not|this isn't|it's not) {person:other} <teya_me> {person}"
    - "[no] (it's|it is|it was|that was) {person} [and] not {person:other}"
    - "[no] (i'm not|i am not|this isn't|that wasn't) {person:other}"
  TeyaWhoAmI:
    - "(who am i|who is (speaking|talking)|do you know who i am|do you (know|recogni(s|z)e) (me|my voice))"
  HassNevermind:
    - "(stop [it|that|talking|ringing]|cancel|nothing|[be] quiet|silence|shut up|[that's] enough|forget (it|about it)|thanks|thank you)"

# Regular expressions for sentences that would match, and should go to the model.
never:
  - '^(i|we) (need|want) .* on .*\?$'
  - '^(what|when|where|who|why|is|are|does|did|will (?!you|u\b))\b(?!.*\btimers?\b).* (in|after) \S+ (hour|minute|second)s?\W*$'
  - '\b(give|put|place|get|need|want|like|have)\b.*\b(more|another \S+) (hours|minutes|seconds)\b'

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
  buddy dude perhaps updating sorting changing editing feels feel likes
  say says said think thinks thought know knows guess wonder hope told ask asks asked suppose believe
  see seems forgot forget remember bought got getting goes going went belongs came come comes
  somebody anybody nobody everybody anyone everyone whoever much many enough longer
# Nor does it match one of these regular expressions.
not_items:
  - '^(and|plus|of|with|in|at|by)\b|\b(and|plus|of|with|in|at|by|the|an|some|more|also|well|down)$'
  - '^(a|an|the|some|more|(a )?(few|couple|lot|bit|bunch)|(the |a )?(new|old|first|second|top|bottom)( ones?)?|ones?|(the |a )?(shopping|grocery|day|night|week|weekend))$'
  # What one wants on a list, or is out of, may be nothing to buy.
  - '(^|\b(a|an|the|some|more|new|few|real) )(time|money|room|space|luck|ideas?|work|help|advice|attention|input|feedback|suggestions?|info|information|details?|status|updates?|changes?|edits?|total|overview|rundown|summary|report|count|price|prices|cost|number|amount|quantity|title|date|started|working|moving|cracking|busy|quick|fast)$'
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
      <we> [really|just|also|still|do|now] (need|want|require|wish|desire|request|would like|would love|would appreciate|could use)
      |(i'd|we'd) [really|also|just] (like|love|appreciate)|(i'll|we'll|<we> will|<we_are> going to|<we_are> gonna) need
      |<we_are> (needing|wanting|in need of)|need|want|would like
    may_we: (can|could|may) <we> [please] (get|have)
    obtain: <wish> [for]|get|have|<may_we>
    ensure: (make (sure|certain)|be sure|ensure|see to it) [that]|see that
    is: is|are
    is_not: isn't|aren't|<is> not
    it_is: it's|they're|that's|(it|that|they) <is>
    it_is_not: <it_is> not|(it|that|they) (isn't|aren't)
    have_not: <we> (don't|do not) [already] have|<we> haven't got
    must: "[also|now] ((needs|need|has|have|ought|is|are) to|should|must) [also|now]"
    should: <must>|(can|could) [also|now]
    no_more: anymore|any more|any longer|after all
    buy: buy|get|pick up|purchase|restock|grab|shop for
    store: (at|from) the [grocery] (store|shop|supermarket|market)
    shopping: shopping|grocery|groceries|food|supermarket|store|market|grocery store|grocery shopping|food shopping|to buy|to-buy
    list: >-
      [<the>] [current|existing|weekly|usual|regular|main|family|running|ongoing] {usual}
      ([<shopping>] list|shoppinglist|(shopping|grocery) (cart|basket)
      |list (of|for) [the] (<shopping> [items]|(things|items|stuff|food|groceries|what) [[that] <we> (need|have|want)] (to <buy> [<store>]|to be (bought|purchased)|for shopping|<store>))
      |list (of|for) (things|items|stuff|groceries|what) [that] <we> need|list for when <we> (shop|go shopping|go to the store)
      |list to (buy|shop))
      |[<the>] {name} list
    # Where something is: on the list, or on what another clause has named.
    there: (on|in) (<list>|it|there)|there|listed|included|on
    to: "[down] (to|on to|on|onto|in to|in|into) [the (end|bottom) of]"
    from: from|off of|off from|off|out of|out from|on|in
    an_item: (a|an|another|one more|the following|this) [new] (item|entry|thing)|the following [items]
    what: "(<it>|[the (item|items|word)|(the|an|a new) (item|entry) (for|called|named)] {item}) [as (a|an) [new] (item|entry)|as something to <buy>]"
    add: >-
      add [on|in]|put [down|in]|write [down|in]|jot [down]|note [down]|mark down|make a note of|include|insert|append
      |enter|record|stick|throw|toss|chuck|slap|tack|place|pop|save|input|type [in]|pencil in|attach
    adding: adding|putting|including|placing|writing [down]|inserting|if <you> (added|put|included|placed|wrote)
    remove: >-
      remove|delete|erase|drop|scratch [off|out]|strike [off|out]|cancel|take (off|away|out)|get rid of|cross out
      |eliminate|omit|exclude|nix|ditch|scrap|lose|cut|clear|wipe|axe|discard|subtract|purge|expunge|withdraw|do away with
    removing: removing|deleting|erasing|dropping|eliminating|getting rid of|taking (off|out)|if <you> (removed|deleted|erased)
    added: added [on]|put [down]|placed|included|written [down]|entered|inserted|noted|jotted down
    removed: removed|deleted|erased|dropped|taken [off|out]|scratched|struck|crossed out|eliminated|cleared|cut|omitted|gone
    tick: tick|cross|check|mark
    start: >-
      set [up]|setup|start [up]|create|make|begin|run|put [on]|activate|enable|initiate|launch|program|configure
      |establish|schedule|prepare|turn on|switch on|fire up|kick off|throw on|pop|open [up]|use|add|do
      |whip up|start off|trigger|initialize|engage|commence|generate|arrange|build|provide [me with]|place
    starting: setting [up]|starting [up]|creating|making|activating|putting [on]|turning on|if <you> (started|created|made|ran)
    started: set [up]|started|created|made|activated|initiated|scheduled|programmed|put on|turned on
    a_timer: "(new|brand|quick|little|short|simple|{length} [long])* ([countdown|count down] timer|countdown [clock]|count down|count-down|{label} (timer|countdown))"
    one_timer: (a|an|<the>) <a_timer> [(for|of|lasting) {length}]
    tell: tell|alert|notify|warn|ping|buzz|beep|signal|inform|remind
    tell_me: >-
      <tell> (me|us)|let (me|us) know|give (me|us) (a|an) (heads up|heads-up|shout|buzz|beep|nudge|alert|notification|warning|signal)
      |<wish> to (know|be (told|alerted|notified|warned))|(sound|play|make|ring|send me|<wish>|<may_we>) (a|an) (alert|sound|noise|beep|chime|bell|buzzer|notification)
    ring: go off|goes off|going off|ring|rings|sound [off]|sounds|beep|beeps|buzz|buzzes|chime|ding|end|ends|ending|expire|expires|finish|finishes|(run|runs) out|be (done|up)
    over: >-
      [<is>|has|have|has been|have been] (up|over|done|finished|passed|past|elapsed|gone [by]|ended|expired|run out)
      |pass|passes|elapse|elapses|(go|goes) (by|off)|ends|finishes|expires|rings|runs out
    once: when|once|after|as soon as|the moment
    count: count [down|off|out]|countdown|time|measure|keep (track of|time)
    roughly: about|around|exactly|precisely|approximately|roughly|just|only|like|the next|a total of

  # Courtesy and joints, which may stand anywhere.
  aside:
    - "and|so|then|also|too|as well|now|right (now|away)|just|quickly|real quick|immediately|asap|hurry up and"
    - "please|pls|plz|kindly|(thanks|thank you|thx) [so much|very much|a lot|in advance]|for (me|us)|ok|okay|alright|all right"
    - "hello|hey|hi|yo|well|good (morning|afternoon|evening)|excuse me|teya|alexa|siri|google|ai|assistant|computer|by the way"
    - "(can|could|would|will) <you> [possibly|maybe]|(can|could|may) <we>|[maybe|i think] (we|you) (can|could|should)|let's|let us|why don't (you|we)|how about [you|we]"
    - "(<wish> [[for] you]|(<we>|you) (have|need)|<we_have> got|[it's|it is] time) to|[<we>] (gotta|wanna|must)|i think i should"
    - "go ahead [and]|(be|make) sure (to|you|and)|(remember|don't forget|do not forget) to|help [me|us] [out] [to|with|by]|assist me (in|with|by)|<wish> [your|some] help [to|with]|try (to|and)|do me (a|the) (favor|favour|solid) [of|by]|be a dear|<we_are> (asking|telling) you to|<we> (ask|request) that you"
    - "if (<you> (can|could|would|will|please|don't mind|wouldn't mind)|possible|<it_is> (ok|okay|possible|not too much trouble))|(when|if) <you> (get|have) a (chance|moment|sec)"
    - "(would|do) <you> mind|(would|could) <you> be (so kind as|kind enough|able) to|are <you> able to|(is it|would it be) (possible|ok|okay|too much trouble) [for you] to|(can|could) i (get|ask|trouble) you to|would <you> care to|do <you> think <you> (can|could)"
    - "(i was (wondering if|hoping)|i wonder if|is there any (way|chance)) <you> (can|could|would)|may i (ask|suggest) [that] (you [to]|we)"
    - "((i'd|i would) [really|greatly] (appreciate|like|love) (it|that)|((it|that) would|that'd|it'd) (help [me]|be [really] (great|nice|helpful|good|awesome|wonderful|appreciated))|(i'd|i would) be (grateful|happy)) [if <you>]"

  # One clause must name the list. `lacking` goes only with adding, and `having` only with removing.
  list:
    add:
      - "(<add>|<adding>|make (a note|an entry) (for|to <buy>)) [<what>] (<to> <list>|(to|on|onto|in) (it|there))"
      - "(add|include|(put|write|jot|note) down) <what> (for|as part of) <list>"
      - "(add|adding|include) [<what>] [on|in] [instead]"
      - "(<add>|<adding>) [<an_item>] <to> <list> [called|named|that <we> need [to <buy>]] {item}"
      - "and {item} added"
      - "(put|write|jot|throw|stick) <it> (on|down|in)"
      - "put {item} on instead|write {item} down"
      - "<obtain> <what> [to (be|get)] <added> [<to> (<list>|it)]"
      - "(<wish> [for|to have]|<may_we>|let's (get|have)|please have) <what> [to (be|go|appear|show up)] (on|onto|in) <list>"
      - "<ensure> (<what> (<is>|get|gets|goes|go|makes it|has been|(end|ends|show|shows) up|appears)|<it_is>|<we> (have|add|put) {item}) [<added>] <to> (<list>|it|there)"
      - "<ensure> <list> (has|includes|contains) {item} [<added>] [(on|in|to) it]"
      - "(<what> <should>|(can|could) <what> [please]) (go|(be|get) <added>) <to> (<list>|it|there)"
      - "<what> (<must> be|goes|belong|belongs|<is> needed|needs (adding|added)) <to> <list>|{item} <is> (something|what|an item) <wish> [to add|<added>] <to> <list>"
      - "<list> (<must> (have|include|contain)|is (missing|lacking)) {item} [<added>] [(on|to|in) it]"
      - "<list> ([also] needs|could use) {item} (<added> [(on|to) it]|(on|in) it)"
      - "<obtain> <list> to (have|include|contain) {item} [on it]|(update|edit|change|modify) <list> (to have {item} on it|so [that] it (includes {item}|has {item} on it))"
      - "(update <list>|(<obtain> <list> [to be]|<list> <should> be) updated) (with|to include) {item}"
      - "(replace|swap [out]|switch [out]|exchange) {gone} [(on|in) <list>] (with|for) {item} [(on|in) <list>]"
      - "change {gone} to {item} (on|in) <list>"
      - "<add> {item} <to> <list> (instead|in place) of {gone}"
      - "(<remove>|take) {gone} <from> <list> [and] replace <it> with {item}"
    remove:
      - "(<remove>|<removing>) <what> <from> (<list>|it|there)"
      - "(take|taking|if <you> took|knock|pull|leave|kick) <what> (off [of|from]|out (of|from)|[away] from) <list>"
      - "(remove|delete|erase|eliminate|get rid of|take (off|out)|cross out|scratch (off|out)|<removing>) <what>"
      - "(take|scratch|strike) <what> off [[of] (it|there)]"
      - "(cross|take) <it> out|and {item} (removed|deleted|taken off)"
      - "<remove> [<an_item>] <from> <list> {item}"
      - "<obtain> <what> [to (be|get|come)] (<removed> [<from> (<list>|it)]|(off [of]|out of) <list>)"
      - "(<what> <should>|(can|could) <what> [please]) (come|go|(be|get) [<removed>]) (from|off [of]) <list>"
      - "<what> <should> (be|get) (removed|deleted|taken off)|<list> (needs|<should> have) {item} (removed|deleted|taken off) [[from|of] it]"
      - "<ensure> <what> ((<is>|gets|get) (<removed> <from>|off [of])|(comes|come) off [of]|<is> no longer (on|in)) <list>"
      - "<we> (no longer|don't|do not) (need|want) [to have] {item} [<no_more>] [to be] (on|in) <list> [<no_more>]"
      - "{item} ((<is> no longer|<is_not>) (needed|necessary|required|wanted)|(no longer|doesn't|does not|don't|do not) (need|needs|have|has) to be|(should (not|no longer)|shouldn't) be|no longer belongs) (on|in) <list> [<no_more>]"
      - "<list> (no longer needs [to (have|include)] {item} [on it]|(doesn't|does not) need [to (have|include)] {item} (on it [<no_more>]|<no_more>))"
    tick:
      - "<tick> (off <what> [(on|from|off|of) <list>]|<what> off [[on|from|of] <list>])"
      - "(<obtain> <what> [to be]|<what> <should> be|(can|could) <what> be) (ticked|crossed|checked|marked) off [[on|from|of] <list>]"
      - "mark <what> [(on|in) <list>] as (bought|purchased|done|complete|completed) [(on|in) <list>]"
    context:
      - "(on|for|in|^) <list>"
      - "(update|updating|edit|change|modify|amend|revise|adjust|alter|fix|open [up]|access|go (to|into|in|on)|(pull|bring) up|check|look at|(make|<wish>) (a change|an update|an edit|an addition) to) <list> [to|by]"
      - "(<list> <should> be|<wish> <list> [to be]) (updated|changed|edited) [to|by]"
      - "(<is> [there]|do <we> [already] have|did <we> [already] (put|add)|have <we> got) [any] {item} [already|listed|currently] (on|in|to) <list> [already|yet]"
      - "does <list> [already] (have|include|contain) {item} [on it] [already|yet]"
      - "(check [to see]|[look and] see) (if|whether) ({item} <is> [already]|<we> have {item}) <there> [already]"
      - "check <list> for {item}"
      - "<we> changed (my|our) mind|<we_are> going (shopping|to the store)|today|for (today|later|(this|the) week|next time|<the> next [shopping|grocery] trip [to the store])"
      - "(because|cause|cuz|since|as|but|(looks|seems) like|i think|i [just] (noticed|realized|realised) [that])"
    lacking:
      - "to <list>"
      - "(<we_are>|<we_have>|<we>) (just|all|completely|totally|almost|nearly|about to|getting|fresh)* (out|(ran|run|running) (out|low)|low|short) [(of|on) <what>]"
      - "(out of|low on|(ran|running) (low on|out of)) {item}"
      - "<wish> [to <buy>] <what> [<store>]"
      - "(<we> (have|need) to|<we_have> got to|<we> (must|should|gotta)|remind me to|(remember|don't forget) to) <buy> <what> [<store>|by]"
      - "(<we>|<we_have>) [just] (used [up]|finished [off]|ate|drank) [up] [(the last|all|the rest) [of]] [my|our] (<what>|the last one)"
      - "(<have_not> [any]|<we_have> no|(there's|there <is>) no|there (isn't|aren't) any) [<what>] [left]"
      - "([my|our] {item} <is>|<it_is>) (all gone|almost (gone|out|empty|finished)|(running|getting) (low|out)|needed|used up)|[my|our] {item} [has|have] (ran|run) out"
      - "<we> [almost] forgot [to <buy>] <what>|<we> forgot to (add|put) {item} <to> <list>|<list> (doesn't|does not) have {item} [on it] [yet]"
      - "so [that] <we> (don't|do not|won't) forget [<it>|to <buy> <it>]|before <we> forget|so [that] <we> [can|will] (remember [<it>|to <buy> <it>]|<buy> <it>)"
      - "(if|in case) (not|<it_is_not>|<we> (don't|haven't|have not|didn't)|it (doesn't|does not)|<have_not> <what> <there>) [already] [<there>] [already|yet]"
      - "[if|in case] ({item} <is_not>|<it_is_not>) [already|yet|currently] <there> [already|yet]"
      - "if (<it_is>|{item} <is>) missing [from <list>]|if <list> (doesn't|does not) [already] (have|include) <what> [on it]"
      - "unless <it_is> [already] <there> [already]"
    having:
      - "from <list>"
      - "(<we>|<we_have>) [already|just] (bought|got|purchased|picked up|found) <what> [already]"
      - "<we> ([already|still] have (enough|plenty|lots|too (much|many)) [of] [<what>]|(already|still) have <what>|have <what> (already|now|at home)|have <it>) [at home]"
      - "(<we> (no longer|don't|do not|won't|will not) [really] (need|want|be needing)|<we> decided (not|against)) [to <buy>] [any] <what> [<no_more>]"
      - "(<it_is> no longer|<it_is_not>|{item} (<is> no longer|<is_not>)) (needed|necessary) [<no_more>]|<we> changed (my|our) mind (about|on) {item}"
      - "<list> [still] has {item} on it|(there's|there <is>) {item} on <list>|{item} <is> [still] on <list>"
      - "if (so|yes|<it_is>|<we> do|it does|(<it_is>|{item} <is>) [still] <there>|<list> has {item} [on it])"

  # One clause must be `set` or `tell`. Asking and reporting show in how a clause begins, so the
  # beginnings are fixed, and the `detail` that follows may come in any order.
  timer:
    set:
      - "(<start>|<starting>|give|gimme|<wish> [for]|get|<may_we>) [[for] (me|us)] [up [with]] [a|an|another|<the>] <a_timer>"
      - "(let me|let's|<wish> to|please) have [a|an] <a_timer>"
      - "(bring up|pull up|set off|how about|hit me with|[it's|it is] time for|what <wish> is|all <wish> is) (a|an) <a_timer>"
      - "have <one_timer> (<started>|running|going|<ring> [after] {length}|(run|<count>) [for|from] {length})|(can|could) <one_timer> [please] (be|get) <started>"
      - "<ensure> ((a|an) <a_timer> [for {length}] (is|gets)|<one_timer> gets) <started>|<wish> there to be (a|an) <a_timer>"
      - "(<one_timer>|<a_timer>) (<should> (be|get) <started>|needs (setting|starting)|[is] (needed|required)|is what <wish>|would (help|be (great|nice|good|helpful|useful|perfect|appreciated)))"
      - "[a|an] [new] (timer|countdown) [for] {length}|[a|an] {length} (timer|countdown)|[a|new] timer please|timer (start|set)"
      - "(put|set|get|place|start|run|enter|input|program|<wish>|<may_we>|give me|<count>) {length} [set|put] (on|as|in|into|with|using) (a|<the>) timer"
      - "(put|set|get|place|<wish>|<may_we>|give me) {length} on (a|the) clock|start (a|the) clock for {length}"
      - "{length} is (how long|what|the (time|length)) <wish> [on|for] (a|<the>) timer|(<wish>|help me) [to] time something|time something"
    tell:
      - "<tell_me> ([after|at the end of] {length}|at the {length} mark|<once> ({length} <over>|(it's|it has) been {length}|(we|you|it) (reach|reaches|hit|hits) {length}))"
      - "[after|wait [for]] {length} [and] [then] <tell_me>|<once> {length} <over> <tell_me>"
      - "<tell_me> (that|when) [<the>] (time is|time's) up {length}"
      - "(beep|ring|buzz|chime|go off) [after] {length}"
      - "(time (me|us|this|it|something|<the> {label} for)|clock|(start|begin) (timing [me]|counting [down]|the clock)|<count>) [for|from] [<roughly>] {length} [[and] <tell_me> <once> (<it_is>|[<the>] time|time's) <over>]"
      - "<obtain> {length} [to be] (timed|counted [down])"
    detail:
      - "[for|of|to|at|with|on|after|lasting [for]|(to|that|which|that will) (last|lasts|run|runs|go|goes|counts [down]|<count>) [for|from]|counting down [for|from]|that is|that's|it <should> (be|last|run for)|<wish> it (to (be|last)|for)|(with|for|of|in) (a|the) (duration|length|period|time [period|limit|frame]|span|amount) of] [<roughly>] {length} [long|time|in (length|duration)|on it|on the clock|should do|from now]"
      - "(for|called|named|labeled|labelled) [<the>] {label}"
      - "[to be|to|that is|that's] (<started>|running|going|ready|go|start|begin|run|on|up)|(starting|beginning) [right|from] (now|immediately)"
      - "(set|start|make|run|have|let|get|program) (it|one) [up]"
      - "[to|that|which|that will|which will|that'll|so [that] it [will]|it should|(have|make) it] (<ring>|(alerts|notifies|reminds) me|<tell_me>) [after|at] [<roughly>] {length} [<over>]"
      - "([to|that will] <tell_me>|so [that] (i|i'll|i will) know|[to|that will] <ring>) <once> ((<it_is>|it|[<the>] time|time's|the timer|{length}) <over>|(it's|it has) been {length})|(to|that will) <tell_me>"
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
      - '\bmore\b|\banother .* on\b|^(the|my|our) timer (up|going|goes|will|would)\b|^will (the|my|our|a)\b'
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
  - {say: '(in |for )?<length> from (right )?now|in <length>', ahead: true}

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
