from unittest.mock import patch

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.todo.const import DATA_COMPONENT
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.exceptions import HomeAssistantError
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.teya.conftest import add_entry, items

pytestmark = pytest.mark.usefixtures("keyless_teya")


async def add_list(hass, name):
    await add_entry(hass, "local_todo", {"todo_list_name": name})


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("add milk to the shopping list", ["milk"]),
        ("Add milk to the shopping list.", ["milk"]),
        ("  ADD  milk to the\nShopping List!", ["milk"]),
        ("Hey Teya, please put some milk on our list", ["milk"]),
        ("ya, add milk to the shopping list", ["milk"]),
        ("add two and a half lemons to the list", ["two and a half lemons"]),
        ("add Ben & Jerry’s to the list", ["Ben & Jerry's"]),
        ("add milk, eggs, and bread to the list", ["milk", "eggs", "bread"]),
        ("add mac and cheese and peas to the list", ["mac and cheese", "peas"]),
        ("add 1.5 kg flour and 2 Kinder eggs to the list", ["1.5 kg flour", "2 Kinder eggs"]),
        ("add crème fraîche to the grocery list", ["crème fraîche"]),
        ("add milk and Milk to the list", ["milk"]),
    ],
)
async def test_adds_what_people_say(hass, say, sentence, expected):
    await say(sentence)
    assert await items(hass) == expected


@pytest.mark.parametrize(
    "sentence",
    [
        "add it to the shopping list",
        "add Dr. Pepper to the shopping list",
        "add milk, um, eggs to the list",
        "put milk back on the list",
        "we're out of time",
        "add the ingredients for pancakes to the list",
        "add milk, no, oat milk to the list",
        "don't add milk to the shopping list",
        "add milk to the list and set a timer for ten minutes",
        "add passports to the packing list",
    ],
)
async def test_leaves_doubtful_sentences_to_the_model(hass, say, sentence):
    assert "Without a Mistral key" in await say(sentence)
    assert await items(hass) == []


async def test_confirms_reads_and_notices_duplicates(hass, say):
    assert await say("what is on the shopping list") == "The shopping list is empty."
    assert await say("add eggs to the list") == "I've added eggs to the shopping list."
    assert await say("add egg and jam to the list") == (
        "I've added jam to the shopping list. The shopping list already has eggs."
    )
    assert await say("what's on the list?") == "The shopping list has eggs and jam."


async def test_similar_words_are_different_items(hass, say):
    await say("add pea and pear and oat milk and milk to the list")
    assert await items(hass) == ["pea", "pear", "oat milk", "milk"]
    assert await say("remove milk from the list") == "Removed milk from the shopping list."
    assert await items(hass) == ["pea", "pear", "oat milk"]


async def test_removes_ticks_off_and_clears(hass, say):
    await say("add tea, jam and rice to the list")
    assert await say("take tea and soap off the shopping list") == (
        "Removed tea from the shopping list. I can't find soap on the shopping list."
    )
    assert await say("check off jam from the list") == "Ticked off jam on the shopping list."
    assert await items(hass, status="completed") == ["jam"]
    assert await say("clear the shopping list") == "I've cleared the shopping list."
    assert await items(hass) + await items(hass, status="completed") == []


async def test_asks_which_item_and_takes_the_answer(hass, say):
    await say("add oat milk and goat milk to the list")
    assert await say("remove milk from the list") == "Which one: oat milk or goat milk?"
    assert say.result.continue_conversation
    assert await say("The goat milk.") == "Removed goat milk from the shopping list."
    assert await items(hass) == ["oat milk"]


async def test_asks_before_deleting_something_that_only_sounds_alike(hass, say):
    await say("add milk chocolate and pâté and pâtes to the list")
    assert await say("take milk off the list") == "Do you mean milk chocolate?"
    assert await items(hass) == ["milk chocolate", "pâté", "pâtes"]
    assert await say("Yes, please.") == "Removed milk chocolate from the shopping list."


@pytest.mark.parametrize(
    ("language", "sentence", "expected"),
    [
        ("de", "schau auf die Einkaufsliste", []),
        ("de", "Milch muss auf die Einkaufsliste", []),
        ("de", "schreib uns Milch auf die Liste", ["Milch"]),
        ("fr", "ajoute aussi du lait à la liste de courses", ["lait"]),
        ("es", "añade también leche a la lista de la compra", ["leche"]),
    ],
)
async def test_no_filler_becomes_an_item(hass, say, language, sentence, expected):
    await say(sentence, language)
    assert await items(hass) == expected


@pytest.mark.parametrize(
    "answer", ["not the goat milk", "keep the goat milk", "is goat milk there?"]
)
async def test_mentioning_a_choice_is_not_choosing_it(hass, say, answer):
    await say("add oat milk and goat milk to the list")
    await say("remove milk from the list")
    await say(answer)
    assert await items(hass) == ["oat milk", "goat milk"]


async def test_reads_a_long_list_in_parts(hass, say):
    for number in range(40):
        item = {"entity_id": "todo.shopping_list", "item": f"thing {number}"}
        await hass.services.async_call("todo", "add_item", item, blocking=True)
    assert (await say("read the shopping list")).endswith("thing 11. Shall I read the other 28?")
    assert (await say("yes")).startswith("The shopping list also has thing 12, ")
    assert (await say("go on")).endswith("thing 35. Shall I read the other 4?")
    assert await say("No, thanks.") == "Okay."


@pytest.mark.parametrize("name", ["Packing", "Packing list", "Mum's (packing) [list]"])
async def test_uses_a_list_by_name(hass, say, name):
    await add_list(hass, name)
    [other] = set(hass.states.async_entity_ids("todo")) - {"todo.shopping_list"}
    await say(f"add socks to the {name}")
    await say("add milk to the list")
    assert (await items(hass, other), await items(hass)) == (["socks"], ["milk"])


async def test_christmas_shopping_is_not_the_shopping_list(hass, say):
    await add_list(hass, "Christmas shopping")
    await say("add milk to the shopping list")
    await say("add socks to the Christmas shopping list")
    assert await items(hass) == ["milk"]
    assert await items(hass, "todo.christmas_shopping") == ["socks"]


async def test_asks_which_list_when_none_is_for_shopping(hass, say):
    async_expose_entity(hass, "conversation", "todo.shopping_list", False)
    assert "I have no list to use" in await say("add milk to the list")
    await add_list(hass, "Aldi")
    await add_list(hass, "Chores")
    assert await say("add milk to the list") == "Which one: Aldi or Chores?"
    assert await say("Aldi") == "I've added milk to the Aldi list."
    assert await items(hass) == []


async def test_says_what_was_written_before_a_failure(hass, say):
    entity = hass.data[DATA_COMPONENT].get_entity("todo.shopping_list")
    create = entity.async_create_todo_item

    async def fail_on_jam(item):
        if item.summary == "jam":
            raise HomeAssistantError
        await create(item)

    with patch.object(entity, "async_create_todo_item", fail_on_jam):
        assert await say("add tea and jam to the list") == (
            "I've added tea to the shopping list. I couldn't change the shopping list."
        )


async def test_a_read_only_user_cannot_write(hass, say, hass_read_only_user):
    assert "permission" in await say("add milk to the list", user=hass_read_only_user)
    assert await items(hass) == []


async def test_no_service_call_carries_the_words_to_the_recorder(hass, say):
    calls = async_capture_events(hass, EVENT_CALL_SERVICE)
    assert await say("add milk to the list") == "I've added milk to the shopping list."
    assert calls == []


@pytest.mark.parametrize(
    ("language", "add", "read", "reply"),
    [
        ("de", "Setze Milch und Eier auf die Einkaufsliste", "Was steht auf der Einkaufsliste?",
         "Die Einkaufsliste enthält Milch und Eier."),
        ("fr-FR", "Ajoute du lait et des œufs à la liste de courses", "Lis la liste de courses",
         "La liste de courses contient lait et œufs."),
        ("es", "Añade leche y pan a la lista de la compra", "¿Qué hay en la lista de la compra?",
         "La lista de la compra tiene leche y pan."),
        ("ru", "Добавь молоко и хлеб в список покупок", "Что в списке покупок?",
         "В списке покупок: молоко и хлеб."),
    ],
)  # fmt: skip
async def test_speaks_the_language_of_the_request(say, language, add, read, reply):
    await say(add, language)
    assert await say(read, language) == reply


async def test_other_languages_get_home_assistants_own_words(hass, say):
    reply = await say("voeg melk toe aan de boodschappenlijst", "nl")
    assert await items(hass) == ["melk"]
    assert reply == "Melk toegevoegd"
    await hass.services.async_call("teya", "undo", blocking=True)
    assert await items(hass) == []
