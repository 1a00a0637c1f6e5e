"""What the card games put on the stage, read as the window would play it."""

from dataclasses import replace
from itertools import groupby
from math import dist

import pytest

from rig.api import DECK, Card, CardTable, Deck, Paw, Scene, Word
from rig.finding import find_games
from rig.kit.conformance.trial import Trial
from rig.screen.acting import Route
from tests.party.harness import Evening

MATCH_FIRST = ("AS 9C 9D", "7H 7C 7D", "8H 8C 8D", "4H 4C 4D")


@pytest.fixture(autouse=True)
def _any_hands(monkeypatch):
    for game in ("snap", "ratscrew"):
        monkeypatch.setattr(f"rig.games.{game}.engine.check_dealt_out", lambda *_: None)


def stance(actor, ms=None):
    """Where it is after `ms`, or else at the end of its moves, as with reduced motion."""
    route = Route(actor)
    return route.at(1 if ms is None else min(ms / max(route.ms, 1), 1))[0]


def of_kind(scene, kind):
    return [actor for actor in scene.actors if type(actor.what) is kind]


def nearest_seat(scene, place):
    return min(of_kind(scene, int), key=lambda each: dist(stance(each)[:2], place[:2])).what


def landings(scene, card):
    """The seats whose hands come down on `card`, grouped by the millisecond in which they do."""

    def landed_ms(paw):
        route = Route(paw)
        path = [route.at(ms / route.ms)[0] for ms in range(route.ms + 1)]
        on_it = [
            ms for ms, at in enumerate(path) if at.opacity and dist(at[:2], (card.x, card.y)) < card.size / 2
        ]
        return next(ms for ms in on_it if path[ms] == path[min(ms + 1, route.ms)])

    times = [(landed_ms(paw), paw.what.seat) for paw in of_kind(scene, Paw)]
    assert [ms for ms, _ in times] == sorted(ms for ms, _ in times), "a later hand must lie on top"
    return [{seat for _, seat in group} for _, group in groupby(times, lambda each: each[0])]


@pytest.mark.parametrize(
    ("slaps", "handicap", "order", "loser"),
    [
        ({3: 250, 1: 300, 4: 310, 2: 900}, "off", [{3}, {1}, {4}, {2}], 2),
        ({3: 250, 1: 300, 4: 410, 2: 600}, {"2": 500}, [{3}, {1}, {4}, {2}], 4),
        ({2: 300, 4: 300.1, 1: 320, 3: 400}, "off", [{2, 4}, {1}, {3}], 3),
        ({2: 300, 4: 300.1, 1: 320, 3: 400}, {"4": 150}, [{2, 4}, {1}, {3}], 3),
        ({1: 300, 2: 400, 3: 500, 4: 800}, {"2": 100}, [{1}, {2}, {3}, {4}], 4),
        ({4: 50, 1: 200}, "off", [{4}, {1}], 4),
        ({4: 300, 2: 350, 1: 400}, "off", [{4}, {2}, {1}], 3),
    ],
)
def test_hands_land_in_their_true_order_and_the_pile_is_swept_to_the_loser(slaps, handicap, order, loser):
    table = Evening((1, 2, 3, 4), snap={"handicap": handicap})
    table.deal_snap(*MATCH_FIRST)
    table.next_card()
    card = of_kind(table.scene, Card)[-1]
    table.slap(slaps, uncertain_us=250)
    table.wait_until(lambda: table.scene.finish)
    scene = table.scene
    assert landings(scene, card) == order
    swept = of_kind(scene, Card)[-1]
    assert stance(swept, 0)[:3] == (card.x, card.y, card.size)
    assert nearest_seat(scene, stance(swept)) == loser
    assert [actor.what.text for actor in of_kind(scene, Word)] == ["+1"]


@pytest.mark.parametrize("players", [2, 3, 5, 8, 9, 16])
def test_the_pile_ends_on_the_stage_beside_its_taker(players):
    seats = range(1, players + 1)
    for taker in seats:
        scene = Scene(actors=CardTable(seats).slaps(None, dict.fromkeys(seats, 5), DECK[:6], taker, 3))
        *_, figure = of_kind(scene, int)  # in front of all the others
        card, stands = stance(of_kind(scene, Card)[-1]), stance(figure)
        assert figure.what == taker
        assert dist(card[:2], stands[:2]) < stands.size * 0.5 + card.size * 0.6
        assert card.size / 2 < card.x < 800 - card.size / 2 and card.y + card.size / 2 < 335


def test_a_forgiven_slap_leaves_the_pile_where_it_is():
    table = Evening((1, 2), snap={"forgive_first_false_slap": True})
    table.deal_snap("5S 9C", "7H 7C")
    table.next_card()
    card = of_kind(table.scene, Card)[-1]
    table.slap({2: 300})
    table.wait_until(lambda: table.scene.finish)
    assert of_kind(table.scene, Card)[-1] == card


def test_ratscrews_pile_goes_to_the_winner_though_a_head_start_put_their_hand_on_top():
    table = Evening((1, 2), ratscrew={"handicap": {"2": 300}})
    table.start("ratscrew", hands={"1": ["5S", "9C"], "2": ["5H", "7C"]}, dealer=2)
    table.next_signal(slap=True)
    card = of_kind(table.scene, Card)[-1]
    table.slap({1: 400, 2: 550})
    table.wait_until(lambda: table.scene.finish)
    assert landings(table.scene, card) == [{1}, {2}]
    assert nearest_seat(table.scene, stance(of_kind(table.scene, Card)[-1])) == 2


@pytest.mark.parametrize(
    ("key", "rules"), [("snap", {"mixed_calls": True, "pairs": True}), ("ratscrew", {}), ("blitz", {})]
)
def test_a_signals_card_is_whole_and_still_in_one_place_and_only_backs_move(key, rules):
    trial, signals = Trial(find_games().get(key), computers=(1, 2, 3)).start(rules), set()
    trial.each_step = lambda: signals.add(trial.host.context.referee and trial.host.context.referee.signal)
    trial.run(60_000)
    signals.discard(None)
    assert {signal.slap for signal in signals} == {True, False}
    places = set()
    for signal in signals:
        top = of_kind(signal.scene, Card)[-1]
        assert top.what == signal.scene.pieces[0].cards[-1]
        assert (top.moves, top.turn, top.opacity, top.squash) == ((), 0, 1, 1)
        places.add(replace(top, what=DECK[0]))
        for moving in (actor for actor in signal.scene.actors if actor.moves):
            assert moving.what == Deck(1)
            assert stance(moving, signal.ms - 300).opacity == 0 == stance(moving, signal.ms).squash
    assert len(places) == 1


def test_ratscrew_stages_a_pair_just_as_it_stages_any_other_card():
    def witnessed(second):
        table = Evening((1, 2))
        table.start("ratscrew", hands={"1": ["5S", "9C"], "2": [second, "7C"]}, dealer=2)
        before, signal = table.next_signal(), table.next_signal()
        masked = [replace(a, what=DECK[0]) if str(a.what) == second else a for a in signal.scene.actors]
        return signal.slap, before.scene, masked

    (is_pair, *pair), (is_plain, *plain) = witnessed("5H"), witnessed("6H")
    assert (is_pair, is_plain, pair) == (True, False, plain)


def test_each_card_flies_from_whoever_turns_it_and_the_call_is_pictured():
    table = Evening((1, 2, 3, 4))
    table.deal_snap("KS KC", "QH", "JH JC", "9H 9C")
    for call in "A23456":
        flying = [actor for actor in of_kind(table.scene, Deck) if actor.moves][-1]
        thrower = nearest_seat(table.scene, stance(flying, 0))
        flip = table.next_card()
        assert flip.seat == thrower
        assert of_kind(table.scene, Card)[0].what == Card(call, flip.card.suit)


def test_a_silent_count_is_not_pictured():
    table = Evening((1, 2), snap={"silent_count": True})
    table.deal_snap("KS KC KD", "QH QC QD")
    for _ in range(4):
        table.next_card()
        shown = [actor.what for actor in of_kind(table.scene, Card)]
        assert shown == table.engine.pile[-2:]


@pytest.mark.parametrize("players", range(1, 17))
def test_everybody_stands_on_the_stage_clear_of_the_cards_and_of_each_other(players):
    seats = range(17 - players, 17)
    table = CardTable(seats)
    figures = [actor for actor in table.players(dict.fromkeys(seats, 5)) if type(actor.what) is int]
    (card,), (_, call) = table.pile(DECK[:1]), table.call(DECK[0])
    assert sorted(figure.what for figure in figures) == list(seats)
    for figure in figures:
        half = figure.size / 2
        assert 48 <= figure.y - half < figure.y + half <= 360
        assert 0 <= figure.x - half * 0.9 < figure.x + half * 0.9 <= 800
        assert figure.x + half < call.x - call.size * 0.36 or figure.x - half > card.x + card.size * 0.36
        assert all(dist((figure.x, figure.y), (o.x, o.y)) > half * 1.2 for o in figures if o is not figure)


def test_switch_stages_only_the_pile_and_flies_cards_to_and_from_the_right_player():
    trial, moves = Trial(find_games().get("switch"), computers=(1, 2, 3, 4, 5)).start(), set()
    game = trial.host.play.engine

    def look():
        if trial.ending or not game.history:
            return
        scene, last = trial.host.scene(), game.history[-1]
        cards, backs = of_kind(scene, Card), [actor for actor in of_kind(scene, Deck) if actor.moves]
        assert {actor.what for actor in cards} <= set(game.state.pile)
        assert cards[-1].what == game.state.pile[-1]
        assert [actor.what for actor in cards if actor.moves] == list(last.move.cards)
        assert len(backs) == min(last.drew, 5)
        hands = [stance(card, 0) for card in cards if card.moves] + [stance(back) for back in backs]
        assert all(nearest_seat(scene, hand) == last.seat for hand in hands)
        moves.add(last.move.kind)

    trial.each_step = look
    trial.run(600_000)
    assert moves == {"play", "draw"}
