from functools import partial

import pytest

from tests.teya.language.understanding import meaning_in

NAMES = {"name": ["Chores", "to do", "shopping"], "area": [], "member": ["Anna"]}


def timer(seconds, **more):
    return [("set_timer", {"seconds": seconds, **more})]


def add(*items, **more):
    return [("add_to_shopping_list", {"items": [*items], **more})]


def remove(*items, **more):
    return [("remove_from_shopping_list", {"items": [*items], **more})]


# The calls, or the name of the question that Teya asks.
UNDERSTOOD = {
    "I was wondering if you could set a timer for 12 minutes": timer(720),
    "Would you mind starting a timer for three minutes?": timer(180),
    "Launch a countdown timer for 50 seconds": timer(50),
    "I'm boiling pasta, so set a timer for 9 minutes.": timer(540),
    "Set a timer for 20 minutes so I don't forget the oven": timer(1200),
    "I need a timer, can you set one for 3 minutes?": timer(180),
    "Set a timer for 6 minutes and tell me when it's done": timer(360),
    "Give me a heads up in 5 minutes": timer(300),
    "Can I get a timer for the pizza, 12 minutes": timer(720, label="pizza"),
    "Would you be so kind as to set a timer": "how_long",
    "Start a timer for the noodles": "how_long",
    "Start a timer for the noodles 4 minutes": timer(240, label="noodles"),
    "I'd appreciate it if you added limes to my shopping list": add("limes"),
    "We're out of Earl Grey, so please add it to the list.": add("Earl Grey"),
    "Add ketchup to my list because we don't have any left": add("ketchup"),
    "If leeks aren't on my shopping list, add them": add("leeks"),
    "Check if tofu is on the list, and if not add it": add("tofu"),
    "Shopping list: add figs, 2% milk and M&Ms": add("figs", "2% milk", "M&Ms"),
    "Add apples to the shopping list, and also add pears": add("apples", "pears"),
    "Don't forget to add salt and vinegar crisps to the list": add("salt and vinegar crisps"),
    "I already bought eggs, so take them off the shopping list": remove("eggs"),
    "If beer is on my shopping list, remove it": remove("beer"),
    "I want chips taken off of my grocery list": remove("chips"),
    "We have plenty of rice, so cross it off the list": remove("rice", done=True),
    "On my grocery list, replace beef with chicken": remove("beef") + add("chicken"),
    "Add tea to my shopping list and take coffee off": remove("coffee") + add("tea"),
    "Tick jam off the list and add honey": remove("jam", done=True) + add("honey"),
    "On the chores list, add ironing": add("ironing", list="Chores"),
    "Add pick up the parcel to my chores list": add("pick up the parcel", list="Chores"),
    "Add mow the lawn to my chores list": add("mow the lawn", list="Chores"),
    "Remove put the bins out from the to do list": remove("put the bins out", list="to do"),
    "Could a timer for 14 minutes be started?": timer(840),
    "Our timer has to be set to 18 minutes": timer(1080),
    "Make sure a timer gets started for 13 minutes": timer(780),
    "I'd appreciate some help with starting a timer": "how_long",
    "Pull up a timer": "how_long",
    "Enter 16 minutes into the timer": timer(960),
    "17 minutes is what I need on the timer": timer(1020),
    "I want to time something": "how_long",
    "Time the rice for 18 minutes": timer(1080, label="rice"),
    "I want 40 seconds counted down": timer(40),
    "Wait 3 minutes and then tell me": timer(180),
    "Start a timer so I know when 14 minutes have passed": timer(840),
    "Start a timer for 3 hours from right now": timer(10800),
    "Could limes be added to the end of the list?": add("limes"),
    "Mustard belongs on the grocery list": add("Mustard"),
    "See that oats end up on the list": add("oats"),
    "Let's get plums on the list": add("plums"),
    "Put kale as a new item on the list": add("kale"),
    "Add the following to my list: figs and dates": add("figs", "dates"),
    "Put foil on my list of things to get at the store": add("foil"),
    "The list should be updated with capers": add("capers"),
    "The honey ran out, so how about putting it on the list": add("honey"),
    "Can limes be taken off the list?": remove("limes"),
    "Tofu doesn't have to be on the list any more": remove("Tofu"),
    "Our list no longer needs jam": remove("jam"),
    "The list still has figs on it, delete them": remove("figs"),
    "We have oats at home, so take them off the list": remove("oats"),
    "Mark leeks as purchased on the list": remove("leeks", done=True),
    "Set an alarm to go off at 7 am": [("set_alarm", {"time": "07:00"})],
}

DOUBTFUL = [
    # Questions and reports
    "Did you add leeks to my shopping list?",
    "Check if leeks are on my shopping list",
    "List fruits on my list",
    "I added leeks to my shopping list",
    "Have you set a timer for 10 minutes?",
    "I set a timer for 10 minutes",
    "Have I set an alarm?",
    "Will the shop close in 10 minutes?",
    "Tell me the time in 5 minutes",
    "Will the timer ring in 4 minutes?",
    "The timer will go off in 4 minutes",
    "The timer should be running",
    "Leeks could be on the list",
    "Leeks are on the list",
    "Mum says leeks should go on the list",
    # Negations, and reasons that speak against the action
    "I don't want you to add leeks to my shopping list",
    "I don't need a timer",
    "We need leeks, take them off the list",
    "If leeks are on my shopping list, add them",
    "Alarm off",
    # Real conditions
    "Add eggs to the list if they are on sale",
    "If leeks aren't on my shopping list, add onions",
    "When the water boils, set a timer for 8 minutes",
    # Other lists, and lists themselves
    "Add Thriller to my workout list",
    "Add socks in packing list",
    "Delete Christmas list",
    "Check off grocery list",
    "Add leeks to the shopping list and add ironing to the chores list",
    # A second request
    "Add leeks to my list and call mum",
    "Add leeks to the list and take the day off",
    "Add leeks to the list and remove bread and feed the cat",
    "Set a timer for 5 minutes and play jazz",
    # No item, or not only an item
    "Remove the first one from the list",
    "Take the rest off the list",
    "Add leeks tomorrow to the shopping list",
    "Add eggs to my shopping list as well as bacon",
    "My shopping list needs work",
    "My shopping list needs variety",
    "My list no longer needs sorting",
    "I want an overview on my shopping list",
    "Let's get started on the shopping list",
    "Add an item to the list real fast",
    "Put buy leeks on my shopping list",
    "Add take it out to my chores list",
    # The day belongs to the match, and skipping is not cancelling.
    "Remind me at 7 pm to buy tickets for the match on Saturday",
    "Skip my alarm",
    # Not a new timer
    "Give the timer 5 more minutes",
    "I need 4 more minutes on the timer",
    "Pull up my timer",
    "Set a timer for five",
]


meaning = partial(meaning_in, "en", NAMES)


@pytest.mark.freeze_time("2026-10-05 09:00:00-07:00")
@pytest.mark.usefixtures("freezer")
def test_understands_everyday_sentences():
    assert {sentence: meaning(sentence) for sentence in UNDERSTOOD} == UNDERSTOOD


def test_leaves_doubtful_sentences_to_the_model():
    assert [sentence for sentence in DOUBTFUL if meaning(sentence) is not None] == []
