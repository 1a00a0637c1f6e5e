"""Scripted and random games of Switch."""

from collections import Counter
from random import Random

from hypothesis import strategies as st

from rig.api import DECK, parse_card
from rig.games.switch.bots import BOTS
from rig.games.switch.game import Switch
from rig.games.switch.moves import Move
from rig.games.switch.rules import SwitchRules

house_rules = st.builds(
    SwitchRules,
    decks=st.sampled_from(["auto", 1, 2]),
    twos=st.sampled_from(["double", "add"]),
    max_pickup=st.sampled_from([2, 5, 16, 1000]),
    finish_on_trick=st.booleans(),
    play_drawn_card=st.booleans(),
    last_card_knock=st.booleans(),
    five_of_hearts_blocks=st.booleans(),
)
tables = st.tuples(
    house_rules, st.sets(st.integers(1, 8), min_size=2).map(sorted), st.integers(0, 10**6)
).filter(lambda table: table[0].decks != 1 or len(table[1]) < 8)


def cards(text):
    return tuple(map(parse_card, text.split()))


def play(text, suit=""):
    return Move("play", cards(text), suit)


def scripted(top, *hands, stock=None, **rules):
    """Seat 1 starts. Unless given, the stock is the rest of the pack."""
    rules = SwitchRules(**rules)
    rest = Counter(DECK * rules.decks_for(len(hands))) - Counter(cards(" ".join([top, *hands])))
    return Switch(
        rules,
        len(hands),
        dict(enumerate(map(cards, hands), 1)),
        parse_card(top),
        list(rest.elements()) if stock is None else cards(stock),
        Random(0).shuffle,
    )


def positions(rules, seats, seed, level="random"):
    """Yields the same game before each of its moves, and once more when it is won."""
    rng = Random(seed)
    game = Switch.deal(rules, seats, rng.choice(seats), rng)
    for _ in range(20_000):
        yield game
        if game.state.winner is not None:
            return
        if game.state.phase == "knock" and rng.random() < 0.3:
            game.miss_knock()
        else:
            game.make(game.state.turn, BOTS[level](game.view(game.state.turn), rng))
    raise AssertionError("the game did not end")


def played(rules, seats, seed, level="random"):
    *_, game = positions(rules, seats, seed, level)
    return game
