"""An outside game that raises, wherever it does, or that has gone, costs only its own round."""

import sys
from dataclasses import dataclass, replace

import pytest
from msgspec import structs

from rig.api import Outcome, house_rule
from rig.party.catalogue import Catalogue
from tests.party.crowds import play_on
from tests.party.harness import Evening
from tests.party.series import (
    EXAMPLE,
    QUICK_DRAW,
    by_seat,
    host_picks,
    match,
    play_games,
    points,
    shown,
    tournament,
)

DUEL, Duel, DuelPlay, DuelRules = (EXAMPLE[name] for name in ("GAME", "Duel", "DuelPlay", "DuelRules"))


def bug(*arguments):
    raise IndexError("a bug")


def broken(part, kind, method, wrong=bug):
    return pytest.param(
        replace(DUEL, **{part: type("Broken", (kind,), {method: wrong})}), id=f"{part}.{method}"
    )


BROKEN = [
    broken("engine", Duel, "deal", classmethod(bug)),
    broken("engine", Duel, "__init__"),
    broken("engine", Duel, "on_round"),
    broken("engine", Duel, "outcome"),
    broken("engine", Duel, "outcome", lambda self: Outcome(((1,),))),
    broken("engine", Duel, "__init__", lambda self, setup: None),
    broken("rules", DuelRules, "for_table"),
    *(
        broken("play", DuelPlay, each)
        for each in ("__init__", "begin", "scene", "seat_state", "lamps", "judged")
    ),
    broken("play", DuelPlay, "begin", lambda self: sys.exit()),
    broken("engine", Duel, "deal", classmethod(lambda *arguments: sys.exit())),
    broken("play", DuelPlay, "begin", lambda self: self.ctx.finish()),
    broken("play", DuelPlay, "hammered", property(bug)),
    pytest.param(replace(DUEL, match_rules={"wins": 7}), id="match rules out of range"),
    pytest.param(replace(DUEL, match_rules={"no such": 1}), id="an unknown match rule"),
    pytest.param(replace(DUEL, engine="nowhere:Duel"), id="an import"),
]


def watch(table, told):
    def look():
        told.add(table.view.notice)

    return look


@pytest.mark.parametrize("taught", [False, True])
@pytest.mark.parametrize("game", BROKEN)
def test_a_match_goes_on_without_it(game, taught):
    table, told = match({1: "Ann", 2: "Bob"}, games=[QUICK_DRAW, game], minutes=4), set()
    if taught:
        table.table.evening.taught.add("duel")
    play_on(table, by_seat, watch(table, told))
    shares = table.table.evening.games + 1
    assert [row.score for row in table.scene.rows] == [f"{10 * shares} points", f"{shares} points"]
    assert any(text.startswith("Duel went wrong") for text in told)
    assert not table.restarted().table.shelf.records and not table.memory().unfinished


@pytest.mark.parametrize("game", BROKEN)
def test_a_tournament_goes_on_with_another_game(game):
    table, told = tournament(3, "Duel", games=Catalogue.of([QUICK_DRAW, game])), set()
    play_on(table, by_seat, watch(table, told))
    assert [result.game for result in table.memory().evening] == ["quick_draw"] and len(table.league) == 3
    assert any(text.startswith("Duel went wrong") for text in told)


@pytest.mark.parametrize("afterwards", [bug, lambda ctx: ctx.finish()])
def test_a_game_that_goes_on_after_it_has_finished_still_counts_once(afterwards):
    class Lingers(DuelPlay):
        def begin(self):
            super().begin()
            if self.engine.outcome():
                afterwards(self.ctx)

    table = match({1: "Ann", 2: "Bob"}, games=[replace(DUEL, play=Lingers)])
    play_games(table, 2)
    assert points(table) == {"Ann": 20, "Bob": 2}


class CannotResume(DuelPlay):
    def __init__(self, ctx, engine):
        super().__init__(ctx, engine)
        assert not any(engine.wins.values()), "a bug that shows only in mid-game"


def cut_in_a_duel(table):
    play_on(
        table, by_seat, lambda: table.game and table.record[0]["game"] == "duel" and table.events("round")
    )
    return table


def test_the_box_survives_a_game_that_raises_on_carry_on():
    before = Evening([1, 2], games=Catalogue.of([replace(DUEL, play=CannotResume)]))
    before.party.survives_games = True
    before.start("duel")
    table = cut_in_a_duel(before).restarted()
    table.pick("Carry on")
    assert "Duel went wrong" in table.view.notice and not table.memory().unfinished


def test_a_match_carries_on_without_a_game_that_was_uninstalled_in_its_round():
    before = match({1: "Ann", 2: "Bob"}, games=[QUICK_DRAW, replace(DUEL, minutes=2)])
    play_games(before)
    memory = cut_in_a_duel(before).memory()
    table = Evening(memory=structs.replace(memory, unfinished=()), games=Catalogue.of([QUICK_DRAW]))
    table.pick("Carry on")
    assert points(table) == {"Ann": 10, "Bob": 1} and "duel is not installed" in table.view.notice


def test_a_game_played_after_a_match_was_ended_is_not_a_round_of_it():
    table = match({1: "Ann", 2: "Bob"})
    play_games(table)
    host_picks(table, "End the match", "Yes")
    table.start("quick_draw")
    table.play_races(lambda seat: 500 - 100 * seat)
    table = table.restarted()
    table.tap(1)
    table.pick("More", "Unfinished", "Match")
    assert points(table) == {"Ann": 10, "Bob": 1}


def test_a_tournament_of_an_uninstalled_game_is_kept_for_its_return_or_goes_on_with_another():
    both = Catalogue.of([QUICK_DRAW, DUEL])
    before = tournament(5, "Duel", games=both)
    without = before.restarted(games=Catalogue.of([QUICK_DRAW]))
    assert "duel is not installed" in without.scene.text
    without.pick("Start afresh")
    for games, key in ((both, "duel"), (without.table.games, "quick_draw")):
        table = without.restarted(games=games)
        table.tap(1)
        table.pick("More", "Unfinished", "Tournament")
        assert shown(table) == shown(before)
        play_games(table)
        assert table.record[0]["game"] == key


@dataclass(frozen=True)
class Fussy(DuelRules):
    hard: bool = house_rule(False, "Hard", "It refuses this.", main=True, styles={"kids": True})

    def __post_init__(self):
        if self.hard:
            bug()


def test_its_rules_and_pages_cannot_stop_the_menus():
    table = Evening([1, 2], games=Catalogue.of([QUICK_DRAW, replace(DUEL, rules=Fussy, pages=bug)]))
    table.party.survives_games = True
    table.pick("More", "Style", "Kids", "Back", "Duel")
    assert table.table.preferences.settings.rules_of(QUICK_DRAW).handicap == "auto"
    for label in ("Hard", "How to play"):
        table.pick(label)
        assert table.view.notice.startswith("Duel went wrong")
        table.wait(9000)


@pytest.mark.parametrize(
    "change",
    [
        {"family": "mine"},
        {"players": 4},
        {"rule": "Slap."},
        {"order": "1"},
        {"look": None},
        {"players": (1, 2.5)},
        {"rules_table": ["a"]},
    ],
)
def test_one_that_cannot_be_listed_is_only_named(change):
    table = Evening(
        [1], games=Catalogue({"duel": lambda: replace(DUEL, **change), "quick_draw": lambda: QUICK_DRAW})
    )
    assert "duel could not be loaded" in table.view.notice and table.labels()[0] == "Quick draw"
