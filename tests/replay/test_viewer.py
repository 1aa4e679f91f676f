"""The page, in headless Chromium: the one on the PATH, or the one that CHROMIUM names."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from support.replays import NAMES, recorded

from nemesis_env import GAMES
from nemesis_env.replay import replay_html
from nemesis_env.replay.witness import account

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="install chromium, or set CHROMIUM")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        # With no host names, the browser's own services cannot reach out either.
        flags = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"]
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
        yield browser
        browser.close()


@pytest.fixture
def show(browser, tmp_path):
    """Opens a replay. Afterwards the page must have made no complaint and no request."""
    page, trouble, path = browser.new_page(), [], tmp_path / "game.html"
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", trouble.append)
    page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda ask: ask.url == path.as_uri() or trouble.append(ask.url))

    def show(replay, seat=None):
        path.write_text(replay_html(replay, seat), encoding="utf-8")
        page.goto(path.as_uri())
        return page

    yield show
    page.close()
    assert trouble == []


def place(page):
    return int(page.text_content("#place").split()[0]) - 1


def log(page):
    return page.locator("#log li:not([hidden])").all_text_contents()


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    return place(page)


@pytest.mark.parametrize("name", GAMES)
def test_stepping_scrubbing_rounds_and_playing(name, show):
    _, replay = recorded(name)
    page, last = show(replay), len(replay.overview) - 1
    first_board = page.inner_html("#board")
    assert press(page, "ArrowLeft") == 0
    assert press(page, "ArrowRight", "ArrowRight") == 2
    page.click("#next")
    assert place(page) == 3
    assert replay.overview[3].decision.choice in page.text_content("#choice")
    assert len(log(page)) == replay.overview[3].events

    assert press(page, "End") == last
    assert "game over" in page.text_content("#board")
    assert log(page)[-1].endswith(replay.events[-1].text)
    assert press(page, "Home") == 0
    assert page.inner_html("#board") == first_board

    second = [n for n, event in enumerate(replay.events) if event.kind == "round"][1]
    frame = next(n for n, frame in enumerate(replay.overview) if frame.events > second)
    assert press(page, "PageDown", "PageDown") == frame
    assert page.input_value("#round").startswith("Round 2")
    page.locator("#scrub").fill(str(last - 6))
    assert place(page) == last - 6
    page.select_option("#round", index=2)
    assert place(page) == frame
    assert press(page, "PageUp", "PageUp") == 0

    page.locator("#scrub").fill(str(last - 4))
    page.select_option("#speed", "120")
    page.click("#play")
    expect(page.locator("#place")).to_have_text(f"{last + 1} / {last + 1}")
    expect(page.locator("#play")).to_have_text("Play")
    press(page, "Space")
    expect(page.locator("#play")).to_have_text("Pause")


@pytest.mark.parametrize("name", GAMES)
def test_switching_seat_changes_the_board_and_the_log_and_keeps_the_place(name, show):
    game, replay = recorded(name)
    page = show(replay)
    page.locator("#scrub").fill("40")
    page.select_option("#witness", index=3)
    assert "As seat 2 knows it" in page.text_content("#board")
    assert "unseen" in page.text_content("#board")
    assert press(page, "a") == 40
    assert "unseen" not in page.text_content("#board")
    press(page, "End", "2")
    assert len(log(page)) == len(game.history(2)) < len(game.history(None))
    whole = page.inner_html("#board"), log(page)

    page = show(replay, 2)
    assert page.locator("#witness option").all_text_contents() == ["Seat 2: third"]
    assert press(page, "a", "0", "End") == len(account(replay, 2).frames) - 1
    assert (page.inner_html("#board"), log(page)) == whole


def test_names_are_shown_as_text_and_opinions_as_figures(show):
    _, replay = recorded("lockdown")
    page = show(replay)
    assert NAMES[0] in page.locator("#board text").all_text_contents()
    assert f"Seat 1: {NAMES[1]}" in page.locator("#witness option").all_text_contents()
    assert page.locator("script").count() == 2
    assert page.text_content("#odds") == ""
    press(page, "ArrowRight")  # To seat 1's draft, between two Characters.
    assert page.locator("#odds td:last-child").all_text_contents() == ["50.0%", "25.0%"]
    assert page.text_content("#value") == "Value 0.625"
