"""Every deal of Irish Snap has a match in it, and a round of a match has plenty."""

from random import Random

import pytest

from rig.api import RANKS, Setup, clockwise_from
from rig.games.snap import SNAP
from rig.games.snap.engine import Snap
from rig.games.snap.rules import SnapRules
from rig.kit.conformance.trial import Trial
from tests.party.harness import Evening, replayed

KIDS = {"pace_ms": 2000, "window_ms": 4000, "forgive_first_false_slap": True}
FAMILY_MS = ("1200", "400", "750", "440", "480")


def turned_unslapped(hands, dealer):
    """The ranks in the order that they come up, until only one player holds any."""
    order = [dealer, *clockwise_from(dealer, map(int, hands))[:-1]]
    turns = sorted((depth, place) for place, s in enumerate(order) for depth in range(len(hands[str(s)])))
    last_holder = turns[-1][1]
    while turns[-1][1] == last_holder:
        turns.pop()
    return [hands[str(order[place])][depth][:-1] for depth, place in turns]


@pytest.mark.parametrize(
    ("players", "rules", "cards"),
    [(5, SnapRules(), 52), (2, SnapRules(), 52), (4, SnapRules(minutes=1, pace_ms=5000), 12)],
)
def test_a_deal_with_no_match_in_it_is_shuffled_again(players, rules, cards):
    for seed in range(200):
        dealer = seed % players + 1
        setup = Setup(tuple(clockwise_from(dealer, range(1, players + 1))), dealer, rules)
        ranks = turned_unslapped(Snap.deal(setup, Random(seed))["hands"], dealer)[:cards]
        assert any(rank == RANKS[count % 13] for count, rank in enumerate(ranks)), seed


def round_of_a_match(players, seed, rules):
    trial = Trial(SNAP, seed=seed * 16 + players)
    trial.table.seating.seat_computers({seat + 1: FAMILY_MS[seat % 5] for seat in range(players)})
    trial.start({**SNAP.match_rules, **rules}).run(600_000)
    return trial.record


def slaps_a_minute(record):
    slaps = [event for event in record if event.get("reason") in ("last", "dead_heat", "no_slap")]
    return len(slaps) * 60_000 / record[-1]["ms"]


@pytest.mark.parametrize("rules", [{}, KIDS], ids=["classic", "kids"])
@pytest.mark.parametrize("players", [2, 5, 16])
def test_a_round_of_a_match_gives_six_slaps_a_minute_and_replays(players, rules):
    for seed in range(2):
        record = round_of_a_match(players, seed, rules)
        assert slaps_a_minute(record) >= 6
    assert replayed(record).finished


def test_the_screen_names_mixed_calls_and_they_are_never_silent():
    table = Evening((1, 2), snap={"mixed_calls": True, "silent_count": True})
    table.start("snap")
    signal = table.next_signal()
    assert "Mixed calls" in table.scene.title
    assert signal.say is not None


def test_played_by_itself_the_calls_count_up_and_a_record_that_mixes_them_is_refused():
    record = round_of_a_match(3, 1, {"mixed_calls": False})
    assert not SnapRules().mixed_calls
    assert next(event["call"] for event in record if event["event"] == "flip") == "A"
    start, *rest = round_of_a_match(3, 1, {})
    with pytest.raises(ValueError, match="the call was"):
        replayed([start | {"rules": start["rules"] | {"mixed_calls": False}}, *rest])
