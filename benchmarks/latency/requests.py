"""What is said in the latency benchmark, and what each side's model answers."""

from dataclasses import dataclass

from tests.standin import Call, Reply


@dataclass(frozen=True)
class Request:
    words: str
    teya: list[Reply]
    """The model's replies in turn, if it is asked."""
    stock: list[Reply]
    confirms: str = ""
    """What the reply must contain."""
    adds: str | None = None
    is_for_list: bool = True
    """Stock has no tool for events or reminders, so its model puts those on the list too."""
    switches: tuple[str, str] | None = None
    """An entity, and the state that it must be left in."""


SWITCHES = (
    *("desk lamp", "reading lamp", "coffee machine", "kettle", "night light"),
    *("fairy lights", "humidifier", "toaster", "fountain", "projector"),
)


def _addition(words: str, item: str, call: Call | None = None) -> Request:
    stock = Call("todo__HassListAddItem", {"item": item, "name": "Shopping List"})
    return Request(
        words,
        [Reply(calls=[call or Call("add_to_shopping_list", {"items": [item]})]), Reply(".")],
        [Reply(calls=[stock]), Reply(f"Added {item} to the shopping list.")],
        item,
        item,
        is_for_list=call is None,
    )


def _event(words: str, title: str, day: str, time: str) -> Request:
    return _addition(words, title, Call("add_event", {"title": title, "day": day, "time": time}))


def _reminder(words: str, text: str, day: str, time: str) -> Request:
    return _addition(words, text, Call("set_reminder", {"text": text, "day": day, "time": time}))


def _switch(words: str, name: str, state: str) -> Request:
    call = Call(f"intent__HassTurn{state.title()}", {"name": name})
    replies = [Reply(calls=[call]), Reply(f"The {name} is {state}.")]
    entity_id = f"input_boolean.{name.replace(' ', '_')}"
    return Request(words.format(name), replies, replies, switches=(entity_id, state))


def _timer(words: str, minutes: int) -> Request:
    stock = Call("intent__HassStartTimer", {"minutes": minutes})
    return Request(
        words.format(minutes),
        [Reply(calls=[Call("set_timer", {"seconds": minutes * 60})]), Reply(".")],
        [Reply(calls=[stock]), Reply(f"Timer set for {minutes} minutes.")],
        "timer",
    )


def _question(words: str, answer: str) -> Request:
    return Request(words, [Reply(answer)], [Reply(answer)], answer)


_ADDING = ("Add {} to the shopping list.", "Put {} on the shopping list.", "Add {} to my list.")
_TIMING = ("Set a timer for {} minutes.", "Start a {} minute timer.", "Set a {} minute timer.")
_ITEMS = ("milk", "apples", "butter", "rice", "soap", "eggs", "pasta", "salt", "tea", "yoghurt")

EVERYDAY = [
    request
    for number, item in enumerate(_ITEMS)
    for request in (
        _addition(_ADDING[number % 3].format(item), item),
        _timer(_TIMING[number % 3], 40 + number),
    )
]
CHOSEN_BY_MODEL = [
    _addition("Somebody finished the cheese.", "cheese"),
    _event("Leo has the dentist on Friday at three.", "Dentist", "friday", "15:00"),
    _addition("We should buy carrots.", "carrots"),
    _reminder("Nudge me about the bins tomorrow evening.", "the bins", "tomorrow", "19:00"),
    _addition("There is no coffee left.", "coffee"),
    _event("Grandma is coming for lunch on Sunday.", "Lunch with Grandma", "sunday", "12:00"),
    _addition("Don't let me forget the batteries.", "batteries"),
    _reminder(
        "I have to ring the school first thing tomorrow.", "ring the school", "tomorrow", "08:00"
    ),
    _addition("Leo wants bananas this week.", "bananas"),
    _event("Put football in the calendar for Saturday morning.", "Football", "saturday", "10:00"),
    _addition("The flour is nearly gone.", "flour"),
    _reminder("Make sure I pay the rent on Monday.", "pay the rent", "next monday", "09:00"),
    _addition("I need onions for tomorrow.", "onions"),
    _event("Parents' evening is next Tuesday at six.", "Parents' evening", "next tuesday", "18:00"),
    _addition("Make a note to get toothpaste.", "toothpaste"),
    _reminder(
        "The plants need watering tomorrow at noon.", "water the plants", "tomorrow", "12:00"
    ),
    _addition("Can we get some more honey?", "honey"),
    _event("Book the haircut in for Thursday at four.", "Haircut", "next thursday", "16:00"),
    _addition("I used the last lemon.", "lemons"),
    _reminder(
        "Tell me tomorrow morning to pack the swimsuit.", "pack the swimsuit", "tomorrow", "07:30"
    ),
]
DEVICE = [
    *(
        _switch(("Turn on the {}.", "Switch the {} on.")[n % 2], name, "on")
        for n, name in enumerate(SWITCHES)
    ),
    *(
        _switch(("Turn the {} off.", "Switch off the {}.")[n % 2], name, "off")
        for n, name in enumerate(SWITCHES)
    ),
]
OPEN = [
    _question("What is the capital of Australia?", "The capital of Australia is Canberra."),
    _question("How long do I boil an egg?", "About seven minutes. Ten if you like it hard."),
    _question(
        "Why is the sky blue?", "Air scatters blue light the most, so it comes from all over."
    ),
    _question("How many legs does a spider have?", "A spider has eight legs."),
    _question("What can I use instead of cream?", "Milk with a little butter works well."),
    _question("Who wrote Pippi Longstocking?", "Astrid Lindgren wrote it, in 1945."),
    _question("How far away is the moon?", "About 384,000 kilometres. Light takes a second."),
    _question("What is twelve times twelve?", "That makes 144."),
    _question("Do fish sleep?", "They do rest, though most of them have no eyelids to close."),
    _question("How do you say thank you in French?", "You say merci."),
    _question("Tell me a joke.", "Why did the banana see a doctor? It wasn't peeling well."),
    _question("How many grams are in an ounce?", "There are about 28 grams in an ounce."),
    _question("Can dogs eat grapes?", "No, grapes are poisonous to dogs, even a few of them."),
    _question("What do hedgehogs eat?", "Mostly beetles, worms and caterpillars."),
    _question("Give me an idea for dinner.", "How about a vegetable curry with rice?"),
    _question(
        "How do I get a stain out of cotton?", "Soak it in cold water, then rub in some soap."
    ),
    _question("Which planet is the biggest?", "Jupiter is the biggest by far."),
    _question("Spell necessary for me.", "It has one C and two of the letter S."),
    _question(
        "Where do penguins live?", "Nearly all of them live in the southern half of the world."
    ),
    _question(
        "Explain what a volcano is.", "It is a mountain where melted rock comes out of the ground."
    ),
]
