"""Between games, through the simulated buttons."""

from itertools import pairwise

import pytest
from rig.games.snap.replay import replay
from rig.party.snap.mode import Phase

from rig.party.catalogue import GAMES
from rig.party.effects import Abandoned, Recorded, SettingsChanged, Stop
from rig.party.inputs import SECOND, Notice
from rig.party.options import GROUPS
from rig.party.results import Memory
from rig.party.resuming import resumable
from rig.party.view import AttractScene, LobbyScene, PageScene
from tests.party.box import Box
from tests.party.harness import Evening


def kinds(table):
    return {seat.seat: seat.kind for seat in table.view.seats if seat.kind != "empty"}


def test_a_slap_joins_lights_the_lamp_and_is_greeted_by_name():
    table = Box([3], names={3: "Niamh"})
    table.wait(400)
    assert (kinds(table), table.lit, table.said[-1]) == ({1: "computer", 3: "person"}, {3}, "Welcome, Niamh")


def test_a_hold_shows_a_ring_and_a_tap_does_not():
    table = Box([1])
    table.press(1)
    table.wait(100)
    assert not table.view.hold
    table.wait(100)
    assert table.view.hold.seat == 1


def test_people_leave_and_join_between_games():
    table = Box([1, 2, 3])
    table.choose("More", "Leave the table", "Player 2")
    assert kinds(table) == {1: "person", 3: "person"}
    table.choose("Irish Snap")
    table.tap(5)
    table.play_snap(lambda seat: 200 * seat)
    table.wait(2000)
    table.tap(5)
    table.tap(1)
    assert list(table.record[0]["hands"]) == ["1", "3", "5"]


def test_every_option_can_be_set_from_the_buttons_and_is_saved():
    table = Evening([1])
    table.choose("More", "Options")
    for title, options in GROUPS.items():
        table.choose(title)
        for option in options:
            value, label = next(
                each for each in option.choices if each[0] != option.get(table.table.settings)
            )
            table.choose(option.label, *[label] * (len(option.choices) > 2))
            saved = [each for each in table.effects if isinstance(each, SettingsChanged)][-1]
            assert option.get(saved.settings) == value
        table.host()


def test_presets():
    table = Box([1])
    table.choose("More", "Style", "Kids")
    snap, hands = table.table.settings.snap, table.table.settings.table.hands
    assert (snap.pace_ms, snap.forgive_first_false_slap, hands) == (2000, True, "open")
    table.choose("Style", "Pub")
    snap = table.table.settings.snap
    assert (snap.pace_ms, snap.pairs, snap.rising_tempo) == (1200, True, True)
    table.choose("Style", "Classic")
    assert table.table.settings == Box().table.settings


def test_the_screen_can_lie_flat():
    table = Box([1])
    table.choose("More", "Options", "Table", "Screen")
    assert table.view.tabletop


@pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)
def test_how_to_play_is_shown_and_spoken(kind):
    table = Box([1])
    table.choose("How to play", kind.title)
    for _ in range(table.scene.count):
        assert table.said[-1] == " ".join(table.scene.paragraphs)
        table.tap(1)
    assert not isinstance(table.scene, PageScene)


def test_how_to_play_follows_the_house_rules():
    def text(key, **settings):
        pages = GAMES[key].pages(Evening(**settings).table.settings)
        return " ".join(line.text for page in pages for line in page.lines)

    assert "same rank in a row" in text("snap", snap={"pairs": True})
    assert "same rank in a row" not in text("snap")
    assert "adds two more" in text("switch", switch={"twos": "add"})
    assert "doubles" not in text("switch", switch={"twos": "add"})


def test_the_practice_round_is_three_slaps_and_is_not_scored():
    table = Box([1])
    table.choose("How to play", "Snap practice round")
    practice = table.table.game
    for _ in range(3):
        table.wait_until(lambda: practice.phase is Phase.LIVE and practice.game.open.match)
        table.slap({1: 900})
        table.wait_until(lambda: table.scene.finish)
    table.wait_until(lambda: isinstance(table.scene, LobbyScene))
    assert table.said[-1] == "Well done. You are ready to play."
    assert not [each for each in table.effects if isinstance(each, Recorded)]


def test_an_idle_box_attracts_and_a_slap_joins():
    table = Box()
    table.wait(91_000)
    assert isinstance(table.scene, AttractScene)
    table.tap(4)
    assert kinds(table)[4] == "person"


def test_no_hand_can_flash_a_lamp_over_three_times_a_second():
    for period_ms in (80, 200, 340, 360):
        table, lightings, was_lit = Box([1, 2]), [], True
        table.deal_snap("KS " * 9, "QS " * 9)
        for ms in range(0, 2400, 20):
            if ms % period_ms == 0:
                table.press(2)
            elif ms % period_ms == 20:
                table.release(2)
            table.wait(20)
            lightings += [table.now_ns] * (2 in table.lit and not was_lit)
            was_lit = 2 in table.lit
        assert all(later - earlier > SECOND / 3 for earlier, later in pairwise(lightings))


def test_the_scoreboard_and_a_record_called_out():
    table = Box([1, 2], names={1: "Aoife"}, memory=Memory(best_us={"Aoife": 260_000}))
    table.choose("Irish Snap")
    table.next_card(match=False)
    table.slap({2: 300})
    table.play_snap(lambda seat: {1: 240, 2: 400}[seat])
    assert table.scene.note == "A new record for the fastest slap: Aoife, 240.000 ms"
    assert "A new record for the fastest slap: Aoife" in table.said[-1]
    table.host()
    table.choose("More", "Scores")
    assert [(r.name, r.wins, r.losses, r.best_us, r.typical_us, r.false_slaps) for r in table.scene.rows] == [
        ("Aoife", 1, 0, 240_000, 240_000, 0),
        ("Player 2", 0, 1, 400_000, 400_000, 1),
    ]


def test_a_game_cut_off_after_any_event_resumes_with_the_same_hands():
    first = Box([1, 2], table={"players": 3})
    first.choose("Irish Snap")
    record = first.play_snap(lambda seat: 400 + 50 * seat)
    for cut in [*range(1, 30), len(record) - 1]:
        so_far = tuple(record[:cut])
        assert resumable(so_far)
        table = (Box if cut == 20 else Evening)(memory=Memory(unfinished=so_far))
        table.choose("Carry on")
        assert table.table.game.game.hands == replay(so_far).game.hands
        assert replay([*so_far, *table.play_snap(lambda seat: 400 + 50 * seat)]).finished


def test_a_game_cut_off_can_be_dropped():
    first = Box([1])
    first.choose("Irish Snap")
    table = Box(memory=Memory(unfinished=tuple(first.record)))
    table.choose("Start afresh")
    assert Abandoned() in table.effects
    assert isinstance(table.scene, LobbyScene)


def test_shutting_down_asks_first():
    table = Box([1])
    table.table.can_power_off = True
    table.choose("More", "Shut down")
    assert table.labels()[table.scene.choices.index] == "Back"
    table.choose("Shut down now")
    assert table.loop.stop == Stop(power_off=True)


def test_notices_that_come_together_are_all_shown():
    table = Box()
    for text in ("No sound.", "Disk full."):
        table.feed(Notice(table.now_ns, text))
    seen = set()
    for _ in range(40):
        seen.add(table.view.notice)
        table.wait(500)
    assert seen == {"No sound.", "Disk full.", ""}


@pytest.mark.parametrize("game", ["Irish Snap", "Switch"])
def test_nobody_is_brought_back_to_a_button_that_does_not_work(game):
    table = Box([1, 2], table={"hands": "buttons"})
    table.choose(game)
    table.press(2)
    table.wait(5100)
    table.host()
    table.choose("Who is playing", "Player 2")
    assert (kinds(table)[2], table.view.notice) == (
        "covered",
        "Player 2 cannot come back until button 2 works.",
    )
