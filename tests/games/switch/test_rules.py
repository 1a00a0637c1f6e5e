"""Each rule of Switch, on a scripted deal."""

from collections import Counter
from random import Random

import pytest

from rig.api import DECK
from rig.games.switch.moves import DRAW, KEEP, KNOCK
from rig.games.switch.reasons import refusal
from rig.games.switch.rules import TRICK_CARDS, SwitchRules
from tests.games.switch.deals import cards, dealt, play, scripted


def refused(game, seat, move):
    before = [game.view(each) for each in game.seats], list(game.events)
    reason = refusal(game.view(seat), move)
    with pytest.raises(ValueError, match="event"):
        game.make(seat, move)
    assert ([game.view(each) for each in game.seats], game.events) == before
    return reason


class Stacked(Random):
    """Each shuffle puts the next of `tails` at the end of the pack."""

    def stack(self, *tails):
        self.tails = [cards(tail) for tail in tails]
        return self

    def shuffle(self, pack):
        tail = self.tails.pop(0)
        pack[:] = [*(card for card in pack if card not in tail), *tail]


@pytest.mark.parametrize(("players", "decks"), [(2, 1), (5, 1), (6, 2), (8, 2)])
def test_seven_each_and_the_dealers_left_starts(players, decks):
    game = dealt(SwitchRules(), range(1, players + 1), players, Random(1))
    assert [game.count(seat) for seat in game.seats] == [7] * players
    assert len(game.state.stock) == 52 * decks - 7 * players - 1
    assert (game.state.turn, game.rules.for_table(players)) == (1, (SwitchRules(decks=decks), ""))


@pytest.mark.parametrize("trick", sorted(map(str, TRICK_CARDS)))
def test_a_trick_card_turned_to_start_goes_under_the_stock(trick):
    start = dealt(SwitchRules(decks=1), range(1, 8), 1, Stacked().stack(f"{trick} 9C 4D")).events[0]
    assert (start["top"], start["stock"]) == ("9C", ["4D", trick])


def test_a_stock_of_nothing_but_trick_cards_is_dealt_again():
    game = dealt(SwitchRules(decks=1), range(1, 8), 1, Stacked().stack("AS 2S KH", "KS 3S 4S"))
    assert game.events[0]["top"] == "KS"


def test_eight_players_get_a_second_deck_and_are_told():
    rules, why = SwitchRules(decks=1).for_table(8)
    assert (rules.decks, why) == (2, "One deck is too few for 8 players, so this game has two.")


@pytest.mark.parametrize("players", range(2, 6))
def test_a_practice_hand_has_a_pair_that_can_go(players):
    view = dealt(SwitchRules(), range(1, players + 1), players, Random(players), practice=True).view(1)
    assert any(len(move.cards) == 2 and move.cards[0] not in TRICK_CARDS for move in view.moves)
    assert {"A", "2"} <= {card.rank for card in view.hand}


@pytest.mark.parametrize(
    ("players", "decks", "says"), [(8, 1, "too few"), (9, 2, "2 to 8"), (1, 1, "2 to 8")]
)
def test_a_deal_that_does_not_fit_is_refused(players, decks, says):
    with pytest.raises(ValueError, match=says):
        dealt(SwitchRules(decks=decks), range(1, players + 1), 1, Random(1))


def test_cards_of_one_rank_go_down_in_the_order_chosen():
    game = scripted("9C", "4C 4D 4H 5C", "3S")
    assert "first card down must match" in refused(game, 1, play("4D 4C"))
    assert "same rank" in refused(game, 1, play("4C 5C"))
    game.make(1, play("4C 4H 4D"))
    assert game.view(2).pile == cards("9C 4C 4H 4D")
    assert game.state.suit == "D"


@pytest.mark.parametrize(
    ("seat", "move", "says"),
    [
        (2, play("3C"), "not your turn"),
        (1, play("3C"), "do not hold the three of clubs"),
        (1, play("4C 4C"), "do not hold another four of clubs"),
        (1, play("4D"), "Play clubs, a nine or an ace"),
        (1, play(""), "Choose a card"),
        (1, play("AD"), "Name a suit"),
        (1, play("AD", "X"), "Name a suit"),
        (1, DRAW, "You can play, so you must"),
        (1, KNOCK, "no need to knock"),
        (1, KEEP, "no drawn card"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(seat, move, says):
    assert says in refused(scripted("9C", "4C 4D AD", "3C"), seat, move)


def test_no_legal_card_picks_up_one_and_ends_the_turn():
    game = scripted("9C", "4D", "3S", stock="5C 6C")
    game.make(1, DRAW)
    assert (game.view(1).hand, game.state.turn) == (cards("4D 5C"), 2)


def test_the_named_suit_holds_until_a_card_is_played():
    game = scripted("9C", "AD 3C 5H", "4D 6S", stock="7S")
    game.make(1, play("AD", "H"))
    assert "hearts" in refused(game, 2, play("4D"))
    game.make(2, DRAW)
    assert game.view(1).moves == (play("5H"),)


def test_an_ace_does_not_avoid_a_pickup():
    game = scripted("9C", "2C 3C", "AC 4C")
    game.make(1, play("2C"))
    assert "ace cannot stop a pickup" in refused(game, 2, play("AC", "C"))
    assert "Play a two, or pick up 2" in refused(game, 2, play("4C"))


@pytest.mark.parametrize(
    ("rules", "owed"),
    [({}, [2, 8, 16, 16]), ({"twos": "add"}, [2, 6, 8, 10]), ({"max_pickup": 5}, [2, 5, 5, 5])],
)
def test_twos_build_up(rules, owed):
    game = scripted("9C", "2C 2S 3C", "2D 2H 2C 3D", decks=2, **rules)
    moves = [(1, "2C"), (2, "2D 2H"), (1, "2S"), (2, "2C")]
    assert [game.make(seat, play(text)).penalty for seat, text in moves] == owed


def test_a_two_may_be_held_back_and_the_chain_then_starts_again():
    game = scripted("9C", "2C 2S 3C", "2D 3D")
    game.make(1, play("2C"))
    assert game.make(2, DRAW).drew == 2
    assert game.make(1, play("2S")).penalty == 2


@pytest.mark.parametrize(
    ("eights", "players", "skipped", "turn"),
    [("8C", 4, (2,), 3), ("8C 8D", 4, (2, 3), 4), ("8C 8D 8H 8S", 3, (2, 3), 1), ("8C 8D", 2, (2,), 1)],
)
def test_each_eight_skips_a_player(eights, players, skipped, turn):
    game = scripted("9C", f"{eights} 3C", *["4C", "5C", "6C"][: players - 1])
    assert (game.make(1, play(eights)).skipped, game.state.turn) == (skipped, turn)


@pytest.mark.parametrize(
    ("jacks", "players", "clockwise", "turn"),
    [("JC", 3, False, 3), ("JC JD", 3, True, 2), ("JC JD JH", 4, False, 4), ("JC", 2, True, 2)],
)
def test_each_jack_reverses(jacks, players, clockwise, turn):
    game = scripted("9C", f"{jacks} 3C", *["4C", "5C", "6C"][: players - 1])
    game.make(1, play(jacks))
    assert (game.state.clockwise, game.state.turn) == (clockwise, turn)


@pytest.mark.parametrize(("kings", "owed"), [("KH", 5), ("KH KS", 5), ("KH KS KH", 10)])
def test_nothing_answers_the_king_of_hearts(kings, owed):
    game = scripted("9H", f"{kings} 3C", "2H AH KD 5H", decks=2, max_pickup=2)
    game.make(1, play(kings))
    assert game.view(2).moves == (DRAW,)
    assert "Nothing answers" in refused(game, 2, play("5H"))
    assert (game.make(2, DRAW).drew, game.state.turn, game.state.penalty) == (owed, 1, 0)


def test_the_five_of_hearts_alone_can_block_the_king():
    game = scripted("9H", "KH KS 3H", "5H 5C 6C", five_of_hearts_blocks=True)
    game.make(1, play("KH KS"))
    assert "alone" in refused(game, 2, play("5H 5C"))
    assert game.make(2, play("5H")).blocked
    assert game.view(1).moves == (play("3H"),)


def test_a_short_stock_gives_what_there_is():
    game = scripted("9C", "2C 2D 3C", "4H", stock="7S")
    game.make(1, play("2C 2D"))
    assert game.make(2, DRAW).drew == 3
    assert Counter(game.view(2).hand) == Counter(cards("4H 7S 9C 2C"))
    assert (game.view(2).pile, game.view(2).stock) == (cards("2D"), 0)
    reshuffle, draw = game.events[-2:]
    assert draw["cards"] == ["7S", *reshuffle["cards"]]


def test_an_empty_pickup_is_recorded():
    game = scripted("9C", "4H", "3C", stock="")
    game.make(1, DRAW)
    assert [(event["event"], event["cards"]) for event in game.events[1:]] == [("draw", [])]


@pytest.mark.parametrize("last", ["3H", "2H", "8H", "JH", "KH"])
def test_going_out_ends_the_game_at_once(last):
    game = scripted("9H", last, "4H")
    game.make(1, play(last))
    assert game.events[-1] == {"event": "end", "winner": 1, "places": [[1], [2]]}
    assert "over" in refused(game, 2, DRAW)


def test_without_finish_on_trick_a_last_trick_card_stays():
    game = scripted("9S", "KS KH", "4H 4D", stock="5D", finish_on_trick=False)
    assert "go out on a trick" in refused(game, 1, play("KS KH"))
    game = scripted("9S", "8S", "4H", finish_on_trick=False)
    assert game.view(1).moves == (DRAW,)


def test_a_drawn_card_may_be_played_at_once_but_alone():
    game = scripted("9C", "4D 5D", "3S", stock="4C 6H", play_drawn_card=True)
    game.make(1, DRAW)
    assert game.view(1).moves == (play("4C"), KEEP)
    assert "four of clubs that you picked up" in refused(game, 1, play("4C 4D"))
    assert refusal(game.view(2), play("3S")) == "It is not your turn."
    game.make(1, KEEP)
    game.make(2, DRAW)
    assert game.state.turn == 1


def test_a_penalty_card_may_not_be_played_at_once():
    game = scripted("9C", "2C 5D", "3S", stock="4C 2H", play_drawn_card=True)
    game.make(1, play("2C"))
    game.make(2, DRAW)
    assert game.state.turn == 1


@pytest.mark.parametrize(("knocks", "left"), [(True, 1), (False, 2)])
def test_the_last_card_needs_a_knock_and_the_penalty_waits(knocks, left):
    game = scripted("9C", "2C 5D", "3S", last_card_knock=True)
    game.make(1, play("2C"))
    assert "not your turn" in refusal(game.view(2), DRAW)
    game.make(1, KNOCK if knocks else DRAW)
    assert (game.count(1), game.state.turn, game.state.penalty) == (left, 2, 2)


def test_somebody_can_always_play_when_every_card_is_held():
    rest = " ".join(str(card) for card in DECK if str(card) not in ("9C", "8C"))
    game = scripted("9C", "8C", rest, finish_on_trick=False)
    assert game.make(1, DRAW).drew == 0
    assert DRAW not in game.view(2).moves


def test_the_others_are_placed_by_how_few_cards_they_hold():
    game = scripted("9C", "3C", "4H 5H 6H", "4D", "4S 5S 6S")
    game.make(1, play("3C"))
    assert game.outcome().places == ((1,), (3,), (2, 4))


@pytest.mark.parametrize(
    ("jacks", "players", "skipped", "turn"), [("JC", 2, (2,), 1), ("JC JD", 2, (2,), 1), ("JC", 3, (), 3)]
)
def test_a_jack_can_give_another_turn_but_only_with_two(jacks, players, skipped, turn):
    game = scripted("9C", f"{jacks} 3C", *["4C", "5C"][: players - 1], two_player_jack_skips=True)
    assert (game.make(1, play(jacks)).skipped, game.state.turn) == (skipped, turn)


def test_a_skip_is_called_though_the_turn_waits_for_a_knock():
    game = scripted("9C", "8C 3C", "4C", "5C", last_card_knock=True)
    assert game.make(1, play("8C")).skipped == (2,)
    game.make(1, KNOCK)
    assert game.state.turn == 3


def test_picking_up_until_a_card_can_go():
    game = scripted("9C", "4D", "3S", stock="5D 6H 7C 8C", draw_until_playable=True)
    game.make(1, DRAW)
    assert (game.view(1).fresh, game.view(1).moves) == (cards("5D 6H 7C"), (play("7C"), KEEP))


def test_picking_up_until_a_card_can_go_stops_when_there_are_none():
    game = scripted("9C", "4D", "3C", stock="5D 6H", draw_until_playable=True)
    assert (game.make(1, DRAW).drew, game.state.turn) == (2, 2)


def test_picking_up_until_a_card_can_go_runs_on_into_the_shuffled_pile():
    game = scripted("9C", "3C 4D", "5H", stock="6H", draw_until_playable=True)
    game.make(1, play("3C"))
    game.make(2, DRAW)
    assert [(e["event"], e["cards"]) for e in game.events[2:]] == [
        ("reshuffle", ["9C"]),
        ("draw", ["6H", "9C"]),
    ]


def test_a_penalty_is_not_picked_up_until_a_card_can_go():
    game = scripted("9C", "2C 4D", "5H", stock="6H 7H 8H", draw_until_playable=True)
    game.make(1, play("2C"))
    assert (game.make(2, DRAW).drew, game.state.turn) == (2, 1)
