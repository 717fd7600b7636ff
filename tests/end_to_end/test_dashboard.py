"""Home Assistant's own frontend, in Chromium."""

import json
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.standin import Call, Fault, Reply

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
async def page(home):
    url = home.hass.url
    tokens = {
        "access_token": home.hass.token,
        "hassUrl": url,
        "clientId": f"{url}/",
        "expires": 9e15,
    }
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=QUIET
        )
        page = await browser.new_page(base_url=url, viewport={"width": 1100, "height": 950})
        await page.add_init_script(f"localStorage.hassTokens = {json.dumps(json.dumps(tokens))}")
        yield page
        await browser.close()


async def test_the_assist_dialog_talks_to_teya(home, mistral, page):
    mistral.replies += [
        Reply(calls=[Call("add_to_shopping_list", {"items": ["milk"]})]),
        Reply("Cows sleep standing."),
    ]
    await page.goto("/lovelace?conversation=1")
    field = page.locator("ha-assist-chat").get_by_role("textbox")
    await field.fill("We need milk, and a fact about cows")
    await field.press("Enter")
    chat = page.locator("ha-assist-chat")
    await expect(
        chat.get_by_text("I've added milk to the shopping list. Cows sleep")
    ).to_be_visible()
    assert await home.items() == ["milk"]

    mistral.faults["chat"].append(Fault.tier_not_allowed())
    await field.fill("And one about sheep")
    await field.press("Enter")
    await expect(chat.locator(".error")).to_be_visible()
    for once in ("I've added milk", "Cows sleep", "something went wrong"):
        await expect(chat.locator("ha-markdown").get_by_text(once)).to_have_count(1)
