"""Irish Snap at the table, through the simulated buttons. The first card is called "ace"."""

from dataclasses import replace

import pytest
from rig.games.snap.replay import replay

from rig.panel.edges import Edge
from rig.party.effects import Say, Sfx
from rig.party.inputs import MS, PanelBack, PanelLost
from rig.party.view import LobbyScene, ScoresScene
from rig.pins import GpioPins
from tests.party.box import Box
from tests.party.harness import Evening

MATCH_FIRST = ("AS 9C 9D", "7H 7C 7D", "8H 8C 8D")
NO_MATCHES = ("KS KC KD", "QH QC QD", "JH JC JD")


def table_with(hands, kind=Box, **settings):
    table = kind(range(1, len(hands) + 1), names={1: "Aoife"}, **settings)
    return table, table.deal_snap(*hands)


def pickup(table):
    table.wait_until(lambda: table.events("pickup"))
    event = table.events("pickup")[0]
    return event["seat"], event["reason"]


def test_the_last_to_slap_takes_the_pile_and_the_photo_finish_says_by_how_much():
    table, game = table_with(MATCH_FIRST)
    table.next_card()
    table.slap({2: 280, 3: 301.207, 1: 339.619})
    finish = table.scene.finish
    assert finish.headline == "Aoife last, by 38.412 ms"
    assert [(time.seat, time.us) for time in finish.times] == [(2, 280_000), (3, 301_207), (1, 339_619)]
    assert table.said[-1] == "Aoife was last."
    assert pickup(table) == (1, "last")
    table.wait(400)
    assert table.lit == {1}
    assert list(map(str, game.hands[1])) == ["9C", "9D", "AS"]


def test_the_taker_turns_next_and_the_pile_comes_back_in_the_order_played():
    table, game = table_with(("KS 9C", "QH 7C", "3H 8C"))
    table.next_card(match=True)
    table.slap({1: 200, 3: 250, 2: 300})
    flip = table.next_card()
    assert (flip.seat, flip.call, list(map(str, game.hands[2]))) == (2, "A", ["KS", "QH", "3H"])


def test_the_count_may_carry_on_after_a_pickup():
    table, _ = table_with(MATCH_FIRST, snap={"count_restarts": False})
    table.next_card()
    table.slap({1: 200, 2: 250, 3: 300})
    assert table.next_card().call == "2"


@pytest.mark.parametrize(
    ("hands", "slaps", "verdict"),
    [
        (MATCH_FIRST, {1: 200, 3: 2900}, (2, "no_slap")),
        (MATCH_FIRST, {1: 200, 2: 2999, 3: 2000}, (2, "last")),
        (MATCH_FIRST, {1: 200, 2: 3001, 3: 2000}, (2, "no_slap")),
        (MATCH_FIRST, {1: 200, 2: 99.999, 3: 300}, (2, "false_slap")),
        (MATCH_FIRST, {1: 200, 2: 100, 3: 300}, (3, "last")),
        (NO_MATCHES, {3: 400, 2: 400.001}, (3, "false_slap")),
        (NO_MATCHES, {2: 1199}, (2, "false_slap")),
    ],
)
def test_who_takes_the_pile(hands, slaps, verdict):
    table, _ = table_with(hands)
    table.next_card()
    table.slap(slaps)
    assert pickup(table) == verdict


@pytest.mark.parametrize(
    ("hands", "slaps", "reason"),
    [
        (MATCH_FIRST, {1: 200, 2: 300, 3: 300.2}, "dead_heat"),
        (MATCH_FIRST, {1: 200}, "no_slap"),
        (NO_MATCHES, {1: 400, 2: 300, 3: 300.2}, "false_slap"),
    ],
)
def test_a_draw_decides_what_the_panel_cannot(hands, slaps, reason):
    verdicts = set()
    for seed in range(12):
        table, _ = table_with(hands, Evening, seed=seed)
        table.next_card()
        table.slap(slaps, uncertain_us=250)
        verdicts.add(pickup(table))
    assert verdicts == {(2, reason), (3, reason)}


def test_if_nobody_slaps_the_pile_stays():
    table, game = table_with(MATCH_FIRST)
    table.next_card()
    assert (table.next_card().call, len(game.pile)) == ("2", 2)
    assert "Nobody slapped. The pile stays." in table.said


def test_only_a_players_first_press_counts_and_none_after_the_verdict():
    table, _ = table_with(MATCH_FIRST)
    table.next_card()
    table.slap({1: 200, 2: 250})
    table.slap({1: 300, 3: 100})
    table.slap({2: 500})
    table.next_card()
    assert [(each["seat"], each["reason"]) for each in table.events("pickup")] == [(3, "last")]


def test_nothing_hints_at_a_match_for_a_whole_pace():
    def witnessed(first_card):
        table, _ = table_with((f"{first_card} 9C", "7H 7C"))
        seen = []
        for _ in range(369):  # to just before the second card would show
            table.wait(10)
            scene = replace(table.scene, card=table.scene.card is not None)
            heard = [each for each in table.effects if isinstance(each, Say | Sfx)]
            seen.append((replace(table.view, scene=scene), table.lit, heard))
        assert table.scene.card
        return seen

    assert witnessed("AS") == witnessed("5S")


def test_a_player_who_has_just_turned_their_last_card_must_slap_and_is_then_safe():
    table, game = table_with(("AS", "7H 7C 7D", "8H 8C 8D"))
    table.next_card()
    table.slap({1: 200, 2: 250, 3: 300})
    table.next_card()
    assert game.out == {1}
    table.slap({1: 300})
    assert [table.next_card().seat for _ in range(2)] == [2, 3]
    assert len(table.events("pickup")) == 1


def test_an_out_player_can_be_caught_again_under_the_house_rule():
    table, game = table_with(("KS", "7H 7C 7D", "3H 8C 8D"), snap={"out_players_slap": True})
    table.next_card(match=True)
    assert game.out == {1}
    table.slap({2: 250, 3: 300})
    assert pickup(table) == (1, "no_slap")
    assert not game.out


def test_the_game_ends_as_the_last_opponents_hand_empties_on_a_slap():
    table, _ = table_with(("AS", "7H 7C"))
    table.next_card()
    table.slap({1: 200, 2: 300})
    table.wait_until(lambda: isinstance(table.scene, ScoresScene))
    assert [event["event"] for event in table.record] == ["start", "flip", "pickup", "end"]
    assert table.scene.headline == "Aoife wins!"


def test_pairs():
    table, _ = table_with(("KS 9C", "KH 7C"), snap={"pairs": True})
    assert [table.next_card().match for _ in range(2)] == [False, True]


def test_a_silent_count_is_neither_spoken_nor_shown():
    table, _ = table_with(NO_MATCHES, snap={"silent_count": True})
    said = len(table.said)
    table.next_card()
    assert (table.scene.call, table.said[said:]) == ("", [])


def test_players_can_turn_their_own_cards():
    table, _ = table_with(NO_MATCHES, snap={"flip": "button"})
    table.wait(5000)
    assert table.lit == {1}
    table.tap(2)
    assert not table.events("flip")
    table.tap(1)
    table.wait(1300)
    assert (table.lit, len(table.events("flip"))) == ({2}, 1)
    table.tap(2)
    table.wait(300)
    table.tap(3)  # before the card is settled, so a slap
    assert pickup(table) == (3, "false_slap")


def test_hammering_moves_no_timer():
    def computers_slap(hammer):
        table = Box([1])
        table.deal_snap("AS 9C", "7H 7C")
        table.next_card()
        table.slap({1: 150})
        for _ in range(12 * hammer):
            table.tap(1, ms=10)
        table.wait_until(lambda: table.events("pickup"))
        table.next_card()
        return table.events("pickup"), table.now_ns

    assert computers_slap(hammer=True) == computers_slap(hammer=False)


def test_no_timer_of_an_old_game_fires_in_the_next():
    table = Box([1])
    table.deal_snap("AS 9C", "7H 7C")
    table.next_card()
    table.host()
    table.choose("End this game")
    assert isinstance(table.scene, LobbyScene)
    table.deal_snap("KS KC KD", "QH QC QD")
    table.wait(2400)
    assert [event["event"] for event in table.record] == ["start"]


def test_an_unplug_voids_the_open_slap_and_play_resumes():
    table, game = table_with(MATCH_FIRST)
    table.next_card()
    table.slap({1: 200, 2: 250})
    table.feed(PanelLost(table.now_ns, "The panel was unplugged."))
    table.wait(60_000)
    assert "The panel was unplugged." in table.scene.paragraphs[0]
    table.feed(PanelBack(table.now_ns))
    table.next_card()
    assert [event["event"] for event in table.record] == ["start", "flip", "void", "flip"]
    assert len(game.pile) == 2


def test_a_press_that_predates_a_verdict_voids_it():
    table, _ = table_with(MATCH_FIRST)
    table.next_card()
    shown_ns = table.now_ns
    table.slap({1: 200, 2: 250})
    table.wait_until(lambda: table.scene.finish)
    assert table.scene.finish.taker == 3
    table.panel._debouncer.feed(Edge(shown_ns + 220 * MS, 3, closed=True))  # as a stalled kernel would
    table.panel._debouncer.feed(Edge(shown_ns + 280 * MS, 3, closed=False))
    table.next_card()
    assert (len(table.events("void")), table.events("pickup")) == (1, [])


def test_a_jammed_button_is_named_never_slaps_and_the_others_play():
    table = Box([1, 2], closed_at_start=[GpioPins().buttons[2]])
    assert table.view.notice == "Button 3 is jammed."
    table.choose("Irish Snap")
    record = table.play_snap(lambda seat: 200 + 50 * seat)
    assert (list(record[0]["hands"]), record[-1]) == (["1", "2"], {"event": "end", "loser": 2})


def test_a_leaned_on_button_is_named_and_a_computer_covers_until_its_player_slaps():
    table, _ = table_with(("KS KC KD 7S", "QH QC QD 8S", "JH JC 9D 9S"))
    table.press(2)
    table.wait(5100)
    assert (table.view.seats[1].kind, table.view.seats[1].trouble) == ("covered", "held down")
    table.release(2)
    table.wait(100)
    table.tap(2)
    assert (table.view.seats[1].kind, table.events("pickup")) == ("person", [])


def test_a_computer_covers_for_someone_who_walks_off():
    table, _ = table_with(("AS 9C 9D", "AH AC AD 7C", "8H 8C 8D"))
    for _ in range(4):
        table.next_card(match=True)
        table.slap({1: 200, 3: 2500})
    table.wait(1000)
    assert [each["reason"] for each in table.events("pickup")] == ["no_slap"] * 3 + ["last"]
    assert table.events("pickup")[-1]["slaps"][1]["covered"]


def test_a_handicap_decides_and_the_photo_finish_shows_real_times_and_credit():
    table, _ = table_with(MATCH_FIRST, snap={"handicap": {"1": 250}})
    table.next_card()
    table.slap({1: 500, 2: 280, 3: 300})
    assert [(each.seat, each.us, each.credit_us) for each in table.scene.finish.times] == [
        (1, 500_000, 250_000),
        (2, 280_000, 0),
        (3, 300_000, 0),
    ]
    assert pickup(table) == (3, "last")


def test_a_handicap_does_not_move_the_line_for_a_false_slap():
    table, _ = table_with(MATCH_FIRST, snap={"handicap": {"1": 250}})
    table.next_card()
    table.slap({1: 150, 2: 280, 3: 300})
    assert pickup(table) == (3, "last")


def test_an_automatic_handicap_is_learnt_from_the_evening():
    table = Box([1, 2, 3], snap={"handicap": "auto"})
    table.choose("Irish Snap")
    while not table.record[0]["credits_us"].get("3"):
        table.play_snap(lambda seat: {1: 300, 2: 300, 3: 550}[seat])
        table.wait(2000)
        table.tap(1)
    assert table.record[0]["credits_us"] == {"3": 250_000}


def test_a_first_false_slap_may_be_forgiven():
    table, _ = table_with(NO_MATCHES, snap={"forgive_first_false_slap": True})
    for _ in range(2):
        table.next_card()
        table.slap({2: 300})
    assert pickup(table) == (2, "false_slap")
    assert (len(table.events("forgiven")), len(table.events("pickup")[0]["cards"])) == (1, 2)


@pytest.mark.parametrize(("rules", "paces"), [({}, [1200] * 3), ({"rising_tempo": True}, [1200, 1152, 1106])])
def test_the_pace(rules, paces):
    table, _ = table_with(NO_MATCHES, Evening, snap=rules)
    times = [table.next_card() and table.now_ns for _ in range(4)]
    assert [(times[n + 1] - times[n]) / MS for n in range(3)] == paces


def test_a_slow_speaker_is_sent_each_call_early():
    table, _ = table_with(NO_MATCHES, Evening, sound={"offset_ms": 300})
    table.next_card()
    table.wait(899)
    assert table.said[-1] == "Ace"
    table.wait(1)
    assert (table.said[-1], table.scene.call) == ("Two", "A")


@pytest.mark.parametrize("people", [[1], [2, 7], range(1, 9)])
def test_a_whole_game_keeps_the_rules_and_one_slap_starts_a_rematch(people):
    table = Box(people)
    table.choose("Irish Snap")
    record = table.play_snap(lambda seat: 250 + 20 * seat)
    assert replay(record).finished
    table.wait(2000)
    table.tap(min(people))
    seats = sorted(map(int, record[0]["hands"]))
    assert table.record[0]["dealer"] == seats[(seats.index(record[0]["dealer"]) + 1) % len(seats)]
