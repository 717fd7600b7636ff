import pytest

from tests.teya.household import WEDNESDAY, member_flow

pytestmark = WEDNESDAY


async def remind(family, who, **where):
    return await family("set_reminder", text=f"hello {who}", who=who, time="18:00", **where)


async def test_names_match_despite_case_accents_and_mishearing(family):
    await family.add(name="Zoë Berg")
    heard = {
        "Marc": ["MARC", "Mark", "Marc's", "Papa", "pappa", "Марк"],
        "Anna": ["ana", "Hannah", "Mamma"],
        "Leo": ["Léo", "Lio"],
        "Zoë Berg": ["zoe", "Zoe Berg"],
    }
    for name, spellings in heard.items():
        for who in spellings:
            assert f"a reminder for {name}, " in await remind(family, who), who


async def test_a_stranger_is_refused_and_a_near_name_gets_a_question(family, say):
    assert (
        await remind(family, "Grandpa") == "I don't know anyone called Grandpa in this household."
    )
    assert await remind(family, "Leon") == "Do you mean Leo?"
    assert await say("no") == "Okay."
    assert await family("read_reminders") == "No reminder is set."
    await remind(family, "Leon")
    assert "a reminder for Leo" in await say("Yes.")


async def test_two_close_matches_get_a_question(family, say):
    await family.add(name="Anne", nicknames=["mama"])
    assert "a reminder for Anne" in await remind(family, "anne")
    assert await remind(family, "mama") == "Which one: Anna or Anne?"
    assert await remind(family, "Ana") == "Which one: Anna or Anne?"
    assert "a reminder for Anne" in await say("the second one")


async def test_the_model_knows_who_is_typing_and_when_it_may_be_a_child(
    hass, family, hass_read_only_user
):
    prompt = await family.prompt(user=family.anna)
    assert "Household: Anna (mama), Marc (papa), Leo (a child)" in prompt
    assert "You are talking to Anna." in prompt
    assert "unsuitable for a child" not in prompt

    family.say.result = None
    assert "It may be a child: use simple words" in await family.prompt()
    hass.states.async_set("person.mia", "home", {"user_id": hass_read_only_user.id})
    await family.add(
        name="Mia", child=True, person="person.mia", phone="+49 30 1234", email="m@example.org"
    )
    family.say.result = None
    prompt = await family.prompt(user=hass_read_only_user)
    assert "You are talking to Mia.\nThey are a child" in prompt
    assert "1234" not in prompt
    assert "example.org" not in prompt


@pytest.mark.parametrize(
    ("form", "errors"),
    [
        ({"name": " anna "}, {"name": "name_taken"}),
        ({"name": "  ", "nicknames": ["?"]}, {"name": "not_a_name", "nicknames": "not_a_name"}),
        (
            {"name": "Mia", "person": "person.anna", "phone": "call me", "email": "a@b.de, c@d.de"},
            {"person": "person_taken", "phone": "not_a_number", "email": "not_an_address"},
        ),
    ],
)
async def test_the_form_names_each_problem(hass, family, form, errors):
    assert (await member_flow(hass, family.entry, form))["errors"] == errors


async def test_a_member_is_tidied_edited_and_removed_without_a_reload(hass, family):
    await family.add(
        name=" Mia  Berg ",
        nicknames=["mimi, Mouse", ""],
        phone="+49 (0)30 123-456",
        email=" m@x.de",
    )
    *_, mia = family.entry.subentries.values()
    assert (mia.title, mia.data) == (
        "Mia Berg",
        {"nicknames": ["mimi", "Mouse"], "phone": "+4930123456", "email": "m@x.de"},
    )
    await member_flow(
        hass, family.entry, {"name": "Mia Berg", "nicknames": ["bean"]}, mia.subentry_id
    )
    assert mia.data == {"nicknames": ["bean"]}
    assert "for Mia Berg" in await remind(family, "bean")
    hass.config_entries.async_remove_subentry(family.entry, mia.subentry_id)
    assert "I don't know anyone" in await remind(family, "bean")
