"""Several tabs of one browser, in Chromium."""

from playwright.sync_api import expect

from tests.games.switch.playing import deal
from tests.phones.browser import button, hand_of, seated, shoot, sit
from tests.tools import needs

pytestmark = needs("chromium")


def another_tab(page, url):
    tab = page.context.new_page()
    tab.goto(url)
    return tab


def test_each_tab_keeps_its_player_and_a_new_tab_shows_nobodys_hand(table, phone):
    url = table.url
    (first,) = seated(table, phone, "Aoife")
    second = another_tab(first, url)
    expect(second.get_by_text("You are in seat 1")).to_be_visible()
    button(first, "Join as another player").tap()
    expect(sit(first, "Bo", 2).get_by_text("You are in seat 2")).to_be_visible()
    deal(table, "9C", "5C", "AD")

    second.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    for tab, name, card in ((second, "Aoife", "5 of clubs"), (first, "Bo", "ace of diamonds")):
        tab.reload()
        expect(tab.get_by_role("heading", name=f"{name}’s hand")).to_be_visible()
        assert hand_of(tab) == [card]
    shoot(second, "whose-hand")
    expect(another_tab(first, url).get_by_label("Your name")).to_have_value("")
