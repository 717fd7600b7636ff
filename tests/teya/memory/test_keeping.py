"""Members who leave, exports, backups, and a database that cannot be used."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component

from custom_components.teya.backup import async_post_backup, async_pre_backup
from custom_components.teya.family.members import members
from tests.teya.conftest import set_up_teya
from tests.teya.household import WEDNESDAY, move_clock

pytestmark = WEDNESDAY


def database(hass):
    return Path(hass.config.path(".storage", "teya.db"))


def repairs(hass):
    return [issue for (domain, _), issue in ir.async_get(hass).issues.items() if domain == "teya"]


async def remove_marc(hass, home, teya):
    await home("remember", text="Marc wants a canoe", about="papa")
    await home("remember", text="Marc does the school run")
    hass.config_entries.async_remove_subentry(teya, members(hass)[1].id)
    await home.settled()
    assert await async_setup_component(hass, "repairs", {})
    [issue] = repairs(hass)
    assert (issue.translation_placeholders, b"canoe" in home.on_disk()) == ({"name": "Marc"}, True)
    assert "canoe" not in await home.asks_afresh(user=home.marc)
    await home.act("dream")
    assert ("school run" in home.sent(), "canoe" in home.sent()) == (True, False)
    return issue


async def fix(hass, issue, **answer):
    flows = repairs_flow_manager(hass)
    form = await flows.async_init("teya", data={"issue_id": issue.issue_id})
    assert (await flows.async_configure(form["flow_id"], answer))["type"] == "create_entry"
    assert repairs(hass) == []


async def test_a_removed_members_memories_go_after_asking(hass, home, teya):
    await fix(hass, await remove_marc(hass, home, teya))
    assert (await home.texts(), b"canoe" in home.on_disk()) == (["Marc does the school run"], False)


async def test_a_member_who_is_added_again_gets_them_back(hass, home, teya):
    issue = await remove_marc(hass, home, teya)
    await home.family.add(name="Marc", person="person.marc")
    await fix(hass, issue, heir=members(hass)[-1].id)
    assert "canoe" in await home.asks_afresh(user=home.marc)


async def test_an_export_restores_a_new_home(hass, home, teya, freezer):
    await home("remember", text="Marc wants a canoe", about="papa")
    await home("remember", text="Лео любит горох", about="Leo")
    await home("log_expense", amount="12.50", category="lunch", who="papa")
    await home("set_reminder", text="bins", who="papa", time="19:00", repeat="daily")
    await home("set_reminder", text="over by then", who="papa", time="19:00")
    before = await home.act("list_memories")
    with pytest.raises(Unauthorized):
        await home.act("export_data", home.marc)
    file = Path((await home.act("export_data"))["file"])
    assert (file.stat().st_mode & 0o777, "горох" in file.read_text()) == (0o600, True)
    with pytest.raises(ServiceValidationError, match="exists"):
        await home.act("export_data")

    await hass.config_entries.async_remove(teya.entry_id)
    database(hass).unlink()
    await move_clock(hass, freezer, days=1)
    home.family.entry = (await set_up_teya(hass, {}))["result"]
    await home.family.add(name="marc", person="person.marc")
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes())  # As Notepad saves it.
    added = await home.act("import_data")
    assert {name: count for name, count in added.items() if count} == {
        "members": 2,
        "memories": 2,
        "expenses": 1,
        "alerts": 1,
    }
    assert await home.texts() == [each["text"] for each in before["memories"]]
    assert await home.texts(home.marc) == ["Marc wants a canoe"]
    assert (await home.act("query_expenses", period="this month", who="Marc"))["count"] == 1
    assert (any((await home.act("import_data")).values()), repairs(hass)) == (False, [])


async def test_a_bad_import_names_the_cause_and_changes_nothing(hass, home):
    await home("remember", text="Leo likes peas")
    file = Path((await home.act("export_data"))["file"])
    good = json.loads(file.read_text())
    new = good["memories"][0] | {"id": "new"}

    def with_row(**wrong):
        return json.dumps(good | {"memories": [new, new | {"id": "other"} | wrong]})

    for text, cause in (
        ("{", "not an export"),
        ("[]", "not an export"),
        (json.dumps(good | {"teya": 2}), "not an export"),
        (json.dumps(good | {"members": [{"id": "1", "name": ""}]}), "name"),
        (with_row(used_at="yesterday"), "row 2 of memories"),
        (with_row(used_at="2027-01-01T10:00"), "row 2 of memories"),
        (with_row(kind="secret"), "row 2 of memories"),
        (with_row(uses=[1]), "row 2 of memories"),
        (with_row(text=None), "row 2 of memories"),
        (json.dumps(good | {"expenses": [{}]}), "row 1 of expenses"),
    ):
        file.write_text(text)
        with pytest.raises(ServiceValidationError, match=cause):
            await home.act("import_data")
    with pytest.raises(ServiceValidationError, match="No such file"):
        await home.act("import_data", file="missing.json")
    with pytest.raises(Exception, match=r"a name such as teya\.json"):
        await home.act("export_data", file="www/teya.json")
    with closing(sqlite3.connect(database(hass))) as opened:
        assert (opened.execute("SELECT count(*) FROM memories").fetchone(), repairs(hass)) == (
            (1,),
            [],
        )


async def test_a_backup_is_consistent_while_teya_goes_on(hass, home, tmp_path_factory):
    await home("remember", text="Leo likes peas")
    await async_pre_backup(hass)
    frozen = database(hass).read_bytes()
    await home("remember", text="Marc wants a canoe")
    await home("remember", text="Anna plays chess")
    assert database(hass).read_bytes() == frozen
    log = database(hass).with_name("teya.db-wal").read_bytes()
    counts = []
    for length in (0, len(log) // 2 + 7, len(log)):  # However much of it the backup has got.
        copy = Path(shutil.copy(database(hass), tmp_path_factory.mktemp("backup")))
        copy.with_name("teya.db-wal").write_bytes(log[:length])
        with closing(sqlite3.connect(copy)) as restored:
            assert restored.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            counts += restored.execute("SELECT count(*) FROM memories").fetchone()
    assert (counts[0], counts[-1]) == (1, 3)
    await home("forget", query="canoe", user=home.anna)
    await async_post_backup(hass)
    assert (len(await home.texts()), b"canoe" in home.on_disk()) == (2, False)


@pytest.mark.parametrize("harm", ["newer", "a page", "not a database"])
async def test_a_file_that_cannot_be_used_is_left_untouched(hass, home, teya, harm):
    await home("remember", text="Leo likes peas")
    await hass.config_entries.async_unload(teya.entry_id)
    del hass.data["teya_database"]  # As after a restart.
    content = bytearray(database(hass).read_bytes())
    if harm == "newer":
        content[60:64] = (999).to_bytes(4)
    else:
        start = content.index(b"Leo likes peas") // 4096 * 4096 if harm == "a page" else 0
        content[start : start + 100] = b"x" * 100
    database(hass).write_bytes(content)
    await hass.config_entries.async_setup(teya.entry_id)
    assert "couldn't save" in await home("remember", text="Anna plays chess")
    assert "couldn't save" in await home("log_expense", amount="3", category="tea")
    assert await home.family.say("Name a fish") == "All right."
    await async_pre_backup(hass)
    await async_post_backup(hass)
    assert database(hass).read_bytes() == content
    assert [each.issue_id for each in repairs(hass)] == ["storage_failed"]
