"""Records replay, whole or cut short, and a wrong one is refused with its reason."""

import copy
import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rig.api.record import RecordError
from rig.api.replay import Replay
from rig.games.switch import GAME
from rig.games.switch.moves import DRAW
from rig.games.switch.rules import SwitchRules
from tests.games.switch.deals import played, tables

RELEASE = Path(__file__).parents[2] / "release"
EVERY_RULE = SwitchRules(decks=1, play_drawn_card=True, last_card_knock=True, five_of_hearts_blocks=True)
LONG_GAME = played(EVERY_RULE, range(1, 7), 1).events
JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 9)
    | st.floats()
    | st.sampled_from(["", "AS", "2H", "H", "end"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner, max_size=3),
    max_leaves=4,
)


def replay(record):
    return Replay(GAME, record)


def first(record, kind):
    return next(event for event in record if event["event"] == kind)


@settings(max_examples=60)
@given(tables)
def test_a_record_replays_to_the_same_game(table):
    game = played(*table)
    again = replay(json.loads(json.dumps(game.events)))
    assert again.finished
    assert again.engine.history == game.history
    assert again.story[-1] == f"Seat {game.state.winner} wins."


@settings(max_examples=60)
@given(tables)
def test_the_optional_events_may_be_left_out(table):
    game = played(*table)
    assert replay([e for e in game.events if e["event"] not in ("knock", "keep")]).story == game.replay.story


def test_a_record_cut_between_a_reshuffle_and_its_draw_goes_on_with_that_draw():
    assert {"reshuffle", "knock", "keep"} <= {event["event"] for event in LONG_GAME}
    for cut in range(1, len(LONG_GAME)):
        again = replay(LONG_GAME[:cut])
        assert not again.finished
        if LONG_GAME[cut - 1]["event"] == "reshuffle":
            assert again.engine.events_for(DRAW, Random(0)) == [LONG_GAME[cut]]


@pytest.mark.parametrize("path", sorted(RELEASE.glob("**/*-switch-*.jsonl")), ids=lambda path: path.stem)
def test_a_released_record_replays(path):
    record = list(map(json.loads, path.read_text(encoding="utf-8").splitlines()))
    assert replay(record).finished == (path.parent.name == "records")


def test_unknown_events_fields_and_rules_are_passed_over():
    record = []
    for event in copy.deepcopy(LONG_GAME):
        record += [{"event": "cheer"}, {**event, "mood": [1]}]
    record[1]["rules"]["jokers"] = True
    assert replay([*record[1:], {"event": "cheer"}]).finished


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda record: record.insert(1, record[0]), "one game"),
        (lambda record: record[0].update(dealer=8), "must be one of the seats"),
        (lambda record: record[0].update(top="AS"), "trick card"),
        (lambda record: record[0]["stock"].pop(), "holds 0 of"),
        (lambda record: record[0]["stock"].append("9C"), "holds 2 of 9C"),
        (lambda record: record[0]["hands"]["1"].pop(), "dealt 7"),
        (lambda record: record[0]["rules"].update(twos="triple"), '"double", "add"'),
        (lambda record: record.pop(1), "not your turn"),
        (lambda record: first(record, "play").update(cards=["1X"]), "not a card"),
        (lambda record: first(record, "draw").update(cards=[]), "should have picked up"),
        (lambda record: record.remove(first(record, "reshuffle")), "reshuffle must come before"),
        (lambda record: first(record, "reshuffle")["cards"].pop(), "exactly the pile"),
        (
            lambda record: record.insert(record.index(first(record, "draw")), first(record, "reshuffle")),
            "before the stock needed it",
        ),
        (
            lambda record: record.insert(
                record.index(first(record, "reshuffle")), first(record, "reshuffle")
            ),
            "must be followed by the draw",
        ),
        (lambda record: record[-1].update(places=[[1, 2, 3, 4, 5, 6]]), "places should be"),
        (lambda record: record.insert(-1, record[-2]), "game is over"),
        (lambda record: record.pop(-2), "was not over"),
        (lambda record: record.append(record[-1]), "had ended"),
    ],
)
def test_a_wrong_record_is_refused(spoil, says):
    record = copy.deepcopy(LONG_GAME)
    spoil(record)
    with pytest.raises(RecordError, match=says):
        replay(record)


@settings(max_examples=400)
@given(st.integers(0, 10**6), JUNK)
def test_a_damaged_record_replays_or_raises_a_record_error(seed, junk):
    rng, record = Random(seed), json.loads(json.dumps(LONG_GAME))
    holder = record[rng.choice([0, rng.randrange(len(record))])]
    key = rng.choice(list(holder))
    while isinstance(inner := holder[key], list | dict) and inner and rng.random() < 0.8:
        holder, key = inner, rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
    if rng.random() < 0.3:
        del holder[key]
    else:
        holder[key] = junk
    with suppress(RecordError):
        assert replay(record).story
