"""The page in real Chromium, at a phone's size. Set SHOTS to a folder to keep screenshots."""

import json
import os
import re
import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright
from rig.games.switch.replay import replay
from rig.party.switch.kind import SWITCH
from rig.party.switch.mode import SwitchMode

from rig.api.cards import DECK
from rig.party.inputs import HOST
from tests.games.switch.deals import scripted
from tests.phones.table import LiveTable
from tests.phones.wire import wait_until
from tests.tools import needs

pytestmark = needs("chromium")
expect.set_options(timeout=30_000)

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
CARD = re.compile(r'"((?:10|[2-9AJQK])[CDHS])"')
NAMES = {1: "Aoife", 2: "<img src=x>", 3: "سلمى"}


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture
def table():
    with closing(LiveTable(seed=3, table={"hands": "phones"})) as table:
        table.tap(1)
        yield table


@pytest.fixture
def phone(browser):
    contexts, errors = [], []

    def phone(url, width=390, height=664):
        size = {"width": width, "height": height}
        contexts.append(browser.new_context(viewport=size, is_mobile=True, has_touch=True))
        page = contexts[-1].new_page()
        page.heard = []
        page.on("pageerror", errors.append)
        page.on("console", lambda said: "Content Security" in said.text and errors.append(said.text))
        page.on("websocket", lambda socket: socket.on("framereceived", lambda text: page.heard.append(text)))
        page.goto(url)
        return page

    yield phone
    for context in contexts:
        context.close()
    assert errors == []


def shoot(page, name):
    if folder := os.environ.get("SHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def sit(table, page, seat):
    page.get_by_label("Your name").fill(NAMES[seat])
    shoot(page, "join")
    button(page, "Take a seat").tap()
    expect(page.get_by_text("Slap your button!")).to_be_visible()
    shoot(page, "slap")
    assert table.eyes.view.notice == f"{NAMES[seat]}: slap your button to take your seat."
    table.tap(seat)
    expect(page.get_by_text(f"You are in seat {seat}")).to_be_visible()
    return page


def deal(table, top, *hands):
    table.do(lambda: table.table.swap(SwitchMode(table.table, SWITCH, scripted(top, *hands))))
    table.tap(8)  # any input makes the party look again


def hand_of(page):
    cards = page.get_by_role("group", name="Your hand").get_by_role("button")
    return [label.split(",")[0] for label in cards.evaluate_all("all => all.map((c) => c.ariaLabel)")]


def take_a_turn(page):
    playable = button(page, re.compile(", playable$"))
    if playable.count():
        playable.first.tap()
    button(page, re.compile("^(Play|Pick up)")).first.tap()


def test_three_phones_play_a_whole_game_and_none_hears_of_anothers_cards(table, phone):
    table.choose("Switch")
    pages = {seat: sit(table, phone(table.url), seat) for seat in NAMES}
    shoot(pages[1], "seated")
    table.choose("Play")
    game, secrets = table.table.game, {}
    while (state := game.game.state).winner is None:
        moves, page = len(game.game.history), pages[state.turn]
        views = {seat: game.private_view(seat) for seat in NAMES}
        secrets[views[1].version] = {
            seat: {*map(str, view.hand.cards), str(view.top)} for seat, view in views.items()
        }
        wait_until(
            lambda p=page, v=views[1].version: p.evaluate("1") and f'"version": {v}' in "".join(p.heard[-3:])
        )
        expect(page.get_by_role("status")).to_contain_text("Your turn")
        if moves == 4:
            hand = hand_of(page)
            page.reload()
            expect(page.get_by_role("status")).to_contain_text("Your turn")
            assert hand_of(page) == hand
            shoot(page, "turn")
            shoot(pages[state.turn % 3 + 1], "waiting")
        take_a_turn(page)
        wait_until(lambda before=moves: table.do(lambda: len(game.game.history)) > before)
    for page in pages.values():
        expect(page.get_by_text(f"{NAMES[state.winner]} wins!")).to_be_visible()
        assert page.locator("img").count() == 0
    assert replay(table.record).finished
    checked = 0
    for seat, page in pages.items():
        for text in page.heard:
            version = (json.loads(text).get("game") or {}).get("version")
            if version is None or version in secrets:
                assert set(CARD.findall(text)) <= secrets.get(version, {}).get(seat, set())
                checked += version is not None
    assert checked > 2 * len(secrets)


def test_several_cards_in_order_and_naming_a_suit(table, phone):
    table.choose("Switch")
    one, two = (sit(table, phone(table.url), seat) for seat in (1, 2))
    deal(table, "9C", "5C 5D 5H KS 3S", "AD 4S 6S")
    button(one, "king of spades").tap()
    expect(one.get_by_role("alert")).to_have_text("The king of spades cannot go now.")
    for card in ("5 of clubs", "5 of hearts", "5 of diamonds"):
        button(one, f"{card}, playable").tap()
    shoot(one, "several")
    button(one, "Play 3 cards").tap()
    button(two, "ace of diamonds, playable").tap()
    shoot(two, "naming")
    button(two, "Play and name spades").tap()
    expect(button(one, "king of spades, playable")).to_be_visible()
    assert table.record[1:] == [
        {"event": "play", "seat": 1, "cards": ["5C", "5H", "5D"]},
        {"event": "play", "seat": 2, "cards": ["AD"], "suit": "S"},
    ]


@pytest.mark.parametrize(("width", "height"), [(390, 664), (320, 568)])
def test_a_hand_of_25_fits_a_thumb_and_sorts(table, phone, width, height):
    table.choose("Switch")
    page = sit(table, phone(table.url, width, height), 1)
    deal(table, "9C", " ".join([str(card) for card in DECK if str(card) != "9C"][:50:2]), "KS")
    cards = page.get_by_role("group", name="Your hand").get_by_role("button")
    expect(cards).to_have_count(25)
    shoot(page, f"25-cards-{width}")
    boxes = [card.bounding_box() for card in cards.all()]
    tops = sorted({round(box["y"] / 20) * 20 for box in boxes})
    assert all(box["width"] >= 44 and box["x"] >= 0 and box["x"] + box["width"] <= width for box in boxes)
    assert tops[-1] + 44 <= button(page, "Sort by rank").bounding_box()["y"] <= height - 44
    by_suit = hand_of(page)
    button(page, "Sort by rank").tap()
    assert sorted(by_suit) == sorted(hand_of(page))
    assert by_suit[1].endswith("clubs")
    assert hand_of(page)[1].startswith("ace")


def test_a_phone_that_sleeps_comes_back_and_one_that_dies_is_replaced(table, phone):
    table.choose("Switch")
    url = table.url
    old = sit(table, phone(url), 1)
    deal(table, "9C", "5C KS", "4S 6S")
    expect(button(old, "5 of clubs, playable")).to_be_visible()
    with old.expect_websocket():
        old.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(button(old, "5 of clubs, playable")).to_be_visible()

    new = phone(url)
    new.get_by_label("Your name").fill("Aoife")
    shoot(new, "takeover")
    button(new, "Aoife").tap()
    expect(new.get_by_text("Slap button 1")).to_be_visible()
    table.tap(1)
    expect(new.get_by_text("Now press the host button")).to_be_visible()
    assert not CARD.findall("".join(new.heard))
    table.tap(HOST)
    expect(button(new, "5 of clubs, playable")).to_be_visible()
    expect(old.get_by_text("Seat taken over")).to_be_visible()


def test_setting_up_from_a_phone(table, phone):
    table.choose("More", "Set up from a phone")
    page = phone(table.url)
    button(page, "Set up").tap()
    expect(page.get_by_text("Now press the host button")).to_be_visible()
    table.tap(HOST)
    page.get_by_label("Name, seat 2").fill("Oisín")
    page.get_by_label("Say it as, seat 2").fill("Usheen")
    button(page, "Pub").tap()
    expect(button(page, "Pub")).to_have_attribute("aria-pressed", "true")
    shoot(page, "setup")
    page.get_by_text("Snap rules").tap()
    expect(page.get_by_role("combobox", name="Pairs")).to_have_value("On")
    page.get_by_role("combobox", name="Pace").select_option("2 s")
    shoot(page, "options")
    button(page, "Done").tap()
    expect(button(page, "Set up")).to_be_visible()
    settings = table.table.settings
    assert (settings.players[2].name, settings.players[2].say_as, settings.snap.pace_ms) == (
        "Oisín",
        "Usheen",
        2000,
    )


def test_a_wrong_code_is_told_to_scan_again(table, phone):
    table.choose("Switch")
    expect(phone(table.url[:-1] + "!").get_by_text("Scan the code again")).to_be_visible()
