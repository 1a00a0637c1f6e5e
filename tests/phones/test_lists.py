"""Bringing in a list of names, on the real page."""

from contextlib import closing

import pytest

from rig.party.inputs import HOST
from tests.lists.messy import NAMES, messy_workbook
from tests.phones.browser import button, expect, shoot
from tests.phones.table import LiveTable
from tests.phones.wire import wait_until
from tests.tools import needs

pytestmark = needs("chromium")


@pytest.fixture
def table():
    with closing(LiveTable()) as table:
        table.tap(HOST)
        table.choose("Phones")
        yield table


@pytest.fixture
def page(table, phone):
    page = phone(table.url)
    button(page, "Set up").tap()
    expect(page.get_by_text("Say yes on the box.")).to_be_visible()
    table.choose("Yes")
    page.get_by_text("Tournament", exact=True).tap()
    return page


def known(table):
    return table.do(lambda: sorted(person.name for person in table.table.people.recent_first()))


def upload(page, name, data):
    page.get_by_label("A file of names").set_input_files({"name": name, "mimeType": "", "buffer": data})


def test_a_paste_is_shown_and_put_right_before_anything_is_saved(table, page):
    table.do(lambda: table.table.roster.person_named("Zoe"))
    chat = "Friday Snap\n1. Zoë\n2. Sam\n3. Sam\n4.\n5. Wolfeschlegelsteinhausen\n6. Bne\n7. Up for it"
    page.get_by_label("Names to enter").fill(chat)
    expect(page.get_by_text("2 names need putting right")).to_be_visible()
    page.get_by_text("Found 5 people").evaluate("(title) => title.scrollIntoView()")
    shoot(page, "list-to-correct")
    button(page, "Enter them").tap()
    fields = page.get_by_label("Name in the list")
    expect(fields.nth(3)).to_be_focused()
    assert known(table) == ["Zoe"]
    fields.nth(3).fill("Sam L")
    fields.nth(4).fill("Wolf")
    button(page, "Add 7. Up for it").tap()
    fields.nth(5).fill("Uma")
    page.get_by_label("The same person as Zoe").check()
    button(page, "Enter them").tap()
    expect(page.get_by_text("6 entered")).to_be_visible()
    assert known(table) == ["Bne", "Sam", "Sam L", "Uma", "Wolf", "Zoë"]

    fields.nth(2).fill("Ben")
    button(page, "Leave out").nth(5).tap()
    button(page, "Enter them").tap()
    expect(page.get_by_text("5 entered")).to_be_visible()
    shoot(page, "list-entered")
    assert known(table) == ["Ben", "Sam", "Sam L", "Wolf", "Zoë"]


def test_a_messy_spreadsheet_enters_forty_and_a_wrong_file_says_why(table, page):
    shoot(page, "list-empty")
    upload(page, "large.csv", b"Al\n" * 400_000)
    expect(page.get_by_text("larger than the limit of 1 MB")).to_be_visible()
    upload(page, "cut.xlsx", messy_workbook()[:3000])
    expect(page.get_by_text("cannot be read as a spreadsheet")).to_be_visible()
    upload(page, "sign-ups.xlsx", messy_workbook())
    expect(page.get_by_text("That name is in the list already")).to_be_visible()
    page.get_by_text("Short for Maximilian").evaluate("(note) => note.scrollIntoView()")
    shoot(page, "list-spreadsheet")
    button(page, "Leave out").last.tap()
    button(page, "Enter them").tap()
    expect(page.get_by_text("40 entered")).to_be_visible()
    assert known(table) == sorted(NAMES)


POST = """async ([path, bytes]) => {
  const { recall } = await import("./memory.js");
  const headers = { Authorization: `Bearer ${recall("token")}` };
  return (await (await fetch(path, { method: "POST", headers, body: "a".repeat(bytes) })).json()).reason;
}"""


def test_the_box_takes_uploads_only_from_the_host_and_within_its_limits(table, page, phone):
    guest = phone(table.url)
    expect(guest.get_by_label("Your name")).to_be_visible()
    for path in ("list", "say"):
        assert "locked" in guest.evaluate(POST, [path, 2])
    assert "limit of 1 MB" in page.evaluate(POST, ["list", 1_000_001])
    assert "too many names" in page.evaluate(POST, ["say", 70_000])


def test_correcting_a_seats_name_asks_whether_to_rename(table, page):
    field = page.get_by_label("Name, seat 1", exact=True)
    for name in ("Zoe", "Zoë"):
        field.fill(name)
        field.blur()
    expect(button(page, "Zoë is somebody else")).to_be_visible()
    shoot(page, "list-rename")
    button(page, "Rename").tap()
    wait_until(lambda: known(table) == ["Zoë"])
    field.fill("Zoey")
    field.blur()
    button(page, "Zoey is somebody else").tap()
    wait_until(lambda: known(table) == ["Zoey", "Zoë"])
