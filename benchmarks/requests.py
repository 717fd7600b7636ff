"""What is said in the latency benchmark, and what each side's model answers."""

from dataclasses import dataclass

from tests.standin import Call, Reply


@dataclass(frozen=True)
class Request:
    words: str
    teya: list[Reply]
    """The model's replies in turn, if it is asked."""
    stock: list[Reply]
    adds: str | None = None
    """What must be on the shopping list afterwards."""


def _addition(words: str, item: str) -> Request:
    stock = Call("todo__HassListAddItem", {"item": item, "name": "Shopping List"})
    return Request(
        words,
        [Reply(calls=[Call("add_to_shopping_list", {"items": [item]})]), Reply(".")],
        [Reply(calls=[stock]), Reply(f"Added {item} to the shopping list.")],
        item,
    )


def _timer(minutes: int) -> Request:
    stock = Call("intent__HassStartTimer", {"minutes": minutes})
    return Request(
        f"Set a timer for {minutes} minutes.",
        [Reply(calls=[Call("set_timer", {"seconds": minutes * 60})]), Reply(".")],
        [Reply(calls=[stock]), Reply(f"Timer set for {minutes} minutes.")],
    )


def _question(words: str, answer: str) -> Request:
    return Request(words, [Reply(answer)], [Reply(answer)])


EVERYDAY = [
    request
    for item, minutes in (("milk", 40), ("apples", 45), ("butter", 50), ("rice", 55), ("soap", 90))
    for request in (_addition(f"Add {item} to the shopping list.", item), _timer(minutes))
]
CHOSEN_BY_MODEL = [
    _addition("Somebody finished the cheese.", "cheese"),
    _addition("We should buy carrots.", "carrots"),
    _addition("There is no coffee left.", "coffee"),
    _addition("Don't let me forget the batteries.", "batteries"),
    _addition("Leo wants bananas this week.", "bananas"),
    _addition("The flour is nearly gone.", "flour"),
    _addition("I need onions for tomorrow.", "onions"),
    _addition("Make a note to get toothpaste.", "toothpaste"),
    _addition("Can we get some more honey?", "honey"),
    _addition("I used the last lemon.", "lemons"),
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
]
