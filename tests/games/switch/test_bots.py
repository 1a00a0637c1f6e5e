"""The computer players. Their strength is measured in tests/bench/switch_bots.py."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings

from rig.games.switch import search
from rig.games.switch.bots import BOTS
from rig.games.switch.guess import Guesser, ruled_out
from rig.games.switch.moves import DRAW
from rig.games.switch.packed import OF_SUIT, ONE, size, unpack
from tests.games.switch.deals import play, played, positions, scripted, tables


@pytest.mark.parametrize("level", ["easy", "normal"])
@settings(max_examples=60)
@given(table=tables)
def test_they_finish_games_with_legal_moves(level, table):
    assert played(*table, level).events[-1]["event"] == "end"


@settings(max_examples=8)
@given(table=tables)
def test_so_does_hard(table):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "PLAYOUTS", 320)
        assert played(*table, "hard").events[-1]["event"] == "end"


def test_random_is_uniform_over_sets_tops_and_suits():
    view, rng = scripted("9C", "4C 4D 4H AS 6S", "3S").view(1), Random(0)
    chosen = Counter(BOTS["random"](view, rng) for _ in range(4500))
    fours = ["4C", "4C 4D", "4C 4H", "4C 4D 4H", "4C 4H 4D"]
    assert set(chosen) == {*map(play, fours), *(play("AS", suit) for suit in "CDHS")}
    assert all(420 < count < 580 for count in chosen.values())


def test_easy_spares_the_next_player():
    view = scripted("9H", "2H KH 8H 4H 4C", "3S").view(1)
    assert {BOTS["easy"](view, Random(seed)) for seed in range(20)} == {play("4H")}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_they_take_a_sure_win(level):
    assert BOTS[level](scripted("9C", "8C 3C", "3S").view(1), Random(0)) == play("8C")


def test_hard_stops_thinking_when_its_time_is_up():
    view = scripted("9C", "4C 4D 6C 7C 9H KS", "3S 5S 6D 7H").view(1)
    asked = []
    search.search(view, Random(0), lambda: asked.append(1) or True)
    assert len(asked) > 100
    for allowed in (0, 60):
        answers = iter([True] * allowed + [False])  # asking once more would raise
        assert search.search(view, Random(0), answers.__next__) in view.moves
        assert list(answers) == []


def test_hard_guesses_no_card_that_its_opponent_has_shown_they_lack():
    game = scripted("9H", "4S 5S 6D", "AC 3H 7H 10D", stock="QC QS")
    game.make(1, DRAW)
    game.make(2, play("3H"))
    game.make(1, DRAW)
    guesser = Guesser(game.view(2), Random(0))
    hearts = Counter(size(guesser.deal()[0][1] & OF_SUIT["H"]) for _ in range(500))
    assert set(hearts) == {0, 1}  # only the card just drawn can be one
    assert 60 < hearts[1] < 160


@settings(max_examples=40)
@given(tables)
def test_what_hard_rules_out_is_never_in_the_hand(table):
    for game in positions(*table):
        for seat, places in ruled_out(game.view(game.seats[0])).items():
            hand = unpack(game.state.hands[seat])
            assert len(places) == len(hand)
            for older, lacked in enumerate(places, 1):
                assert sum(not ONE[card] & lacked for card in hand) >= older
