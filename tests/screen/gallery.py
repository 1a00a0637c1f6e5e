"""Sample views of every scene. `python -m tests.screen.gallery FOLDER [WORD]` draws them as PNGs."""

import os
import sys
from dataclasses import replace
from pathlib import Path

import pygame

from rig.api.cards import DECK, parse_card
from rig.party import view as v
from rig.party.inputs import SECOND
from rig.screen.window import open_window

NAMES = ("Aoife", "Oisín", "Granny", "Niamh", "Σοφία", "Дмитрий", "美咲", "ليلى")
WIDE = "W" * 20
LONG = "The serial panel was unplugged, so this slap is void. Plug it back in and play carries on by itself."
SIZES = ((800, 480), (1920, 1080))
KEYS = tuple("12345678")


class FakeContacts:
    seats = 8

    def __init__(self, lamps=()):
        self.lamps = frozenset(lamps)
        self.pushes = []

    def push(self, seat, down, at_ns, uncertain_ns=0):
        self.pushes.append((seat, down, at_ns, uncertain_ns))

    def lit(self):
        return self.lamps


def cards(text):
    return tuple(map(parse_card, text.split()))


def menu(*labels, index=0):
    return v.Choices(tuple(v.Item(*label.split("|")) for label in labels), index)


def seats(names):
    return tuple(
        v.SeatView(
            seat,
            name,
            "computer" if seat % 4 == 2 else "person",
            cards=(seat * 11) % 27,
            active=seat == 1,
            out=seat == 5,
            slapped=seat == 3,
            phone=seat == 4,
            trouble="held down" if seat == 7 else "",
        )
        for seat, name in enumerate(names, 1)
    )


def finish(names, gaps_us, **changes):
    order = [*range(2, len(names) + 1), 1]
    times = [
        v.SlapTime(seat, 312_044 + gap, blamed=seat == 1) for seat, gap in zip(order, gaps_us, strict=False)
    ]
    headline = f"{names[0]} last, by {(times[-1].us - times[-2].us) / 1000:.3f} ms"
    return replace(v.PhotoFinish(headline, f"{names[0]} takes 14 cards", tuple(times), taker=1), **changes)


def samples(names):
    """Views by name, for players of these names."""
    playing = seats(names)
    joined = tuple(replace(seat, cards=None, active=False, out=False, slapped=False) for seat in playing)
    empty = tuple(v.SeatView(seat, "", "empty") for seat in range(1, 9))
    lobby = joined + empty[len(names) :]
    invites = (
        v.Invite("WIFI:T:WPA;S:Slapbox;P:correct-horse;;", "1. Join the Wi-Fi"),
        v.Invite("http://192.168.100.200:8080/?code=Zm9vYmFyYmF6cXV4MTIzNA", "2. Scan for your hand"),
    )
    main = menu(
        "Irish Snap||Slap when the card matches the call.", "Switch", "Players|4", "How to Play", "Options"
    )
    options = menu(
        *(f"House rule number {n}|{'On' if n % 2 else names[0]}|{LONG}" for n in range(1, 15)), index=8
    )
    seven, queen, king = cards("7H QS KD")
    snap = v.SnapScene(9, queen, "7", 9, under=king)
    spread = finish(names, (0, 38_412, 61_007, 61_950, 104_300, 171_113, 240_870, 279_282))
    close = finish(names, (0, 4, 9, 15, 16, 22, 31, 900_000))
    credited = replace(
        spread,
        times=(
            *(replace(time, us=time.us + 120_000, credit_us=120_000) for time in spread.times[:-1]),
            v.SlapTime(1, None, blamed=True),
        ),
    )
    false = v.PhotoFinish(
        f"False slap, {names[0]}!", "That was no match", (v.SlapTime(1, 88_120, 0, True),), True, 1
    )
    hand = v.HandView(1, cards("3C 9C KC 2D 10D 7H AS"), frozenset({5, 6}))
    big_hand = v.HandView(1, DECK[::2][:25], frozenset({3, 13, 14, 15, 16}), (16, 3))
    moves = v.Choices(
        (
            v.Item("Play", cards=cards("7H")),
            v.Item("Play", cards=cards("7H 7C 7D")),
            v.Item("Play", cards=cards("AS"), suit="D"),
            v.Item("Pick up one"),
        ),
        1,
    )
    switch = v.SwitchScene(4, parse_card("JH"), "H", True, 0, 23, 1, f"{names[0]}’s turn")
    rows = tuple(
        v.ScoreRow(
            seat,
            name,
            3 // seat,
            seat // 2,
            201_000 + seat * 9_000,
            1_388_000 if seat > 2 else None,
            seat % 3,
        )
        for seat, name in enumerate(names, 1)
    )
    findings = (
        (1, "ok"),
        (2, "normally closed"),
        (3, "swapped"),
        *((seat, "") for seat in (4, 5, 6, 7, 8, 0)),
    )
    rules = (
        "Take turns to turn a card while the box counts: Ace, two, three, and on up to King.",
        "When the card is the one called, everyone slaps. The last to slap takes the pile.",
        "Slap the wrong card and the pile is yours.",
    )
    hint, hold = "Tap: next  ·  Hold: choose  ·  Host button: back", v.Hold(1, 0, 16 * SECOND)

    def view(scene, seats=playing, **more):
        return v.View(scene, seats, **{"hint": hint, **more})

    return {
        "lobby-empty": view(v.LobbyScene(None), empty),
        "lobby": view(v.LobbyScene(main), lobby, hold=hold, caption=f"Hello, {names[0]}!"),
        "lobby-invites": view(v.LobbyScene(options), lobby, invites=invites, muted=True),
        "attract": view(v.AttractScene("Slap any button to play", cards("10S JD QC KH AS")), ()),
        "menu": view(v.MenuScene("Paused", menu("Carry on", "Start again", "Leave the game")), hold=hold),
        "menu-long": view(
            v.MenuScene("Irish Snap house rules", options, rules[0]), notice=LONG, caption=LONG
        ),
        "page": view(v.PageScene("How to play Irish Snap", rules, cards("AS 2H 3C"), 2, 6), joined),
        "page-long": view(v.PageScene("Every rule", rules * 4), joined, invites=invites[1:], hint=LONG),
        "snap-ready": view(v.SnapScene(0, None, "", 0, prompt=f"{names[0]} starts. Get ready!")),
        "snap": view(snap, lamps=frozenset({2})),
        "snap-match": view(replace(snap, card=parse_card("10D"), call="10", prompt="Snap!")),
        "snap-silent": view(replace(snap, card=seven, call="", under=None, pile=1)),
        "snap-real": view(v.SnapScene(3, None, "Q", 12, real_cards=True)),
        "finish": view(replace(snap, card=seven, finish=spread)),
        "finish-close": view(replace(snap, card=seven, finish=close)),
        "finish-credit": view(replace(snap, card=seven, finish=credited)),
        "finish-false": view(replace(snap, finish=false)),
        "finish-real": view(
            v.SnapScene(3, None, "Q", 12, None, "Was it a match?", spread, True, menu("Match", "False slap"))
        ),
        "switch": view(switch, caption="Jack of hearts. Reverse!"),
        "switch-penalty": view(
            replace(
                switch,
                top=parse_card("2S"),
                suit="S",
                last_play=cards("2H 2D 2S"),
                penalty=8,
                clockwise=False,
            ),
            invites=invites[1:],
        ),
        "switch-cover": view(replace(switch, cover=True)),
        "switch-hand": view(replace(switch, hand=hand, choices=moves, advice=rules[1]), hold=hold),
        "switch-25": view(replace(switch, hand=big_hand, choices=v.Choices(moves.items * 4, 6), penalty=16)),
        "scores": view(v.ScoresScene(f"{names[0]} wins!", rows, 1, True, "A new record: 210 ms!"), joined),
        "scores-evening": view(v.ScoresScene("Tonight’s scores", rows), joined),
        "buttons": view(v.ButtonTestScene("Press the lit button", findings, 4), ()),
        "buttons-advice": view(
            v.ButtonTestScene("Two faults", findings, None, (LONG, LONG), menu("Save", "Leave")), ()
        ),
    }


def every_view():
    for crowd, names in (("two", NAMES[:2]), ("eight", NAMES), ("wide", (WIDE, "語" * 20) * 4)):
        for name, view in samples(names).items():
            yield f"{name}.{crowd}.upright", view
            yield f"{name}.{crowd}.flat", replace(view, tabletop=True)


def main(folder, word=""):
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    Path(folder).mkdir(parents=True, exist_ok=True)
    for contacts, size in (*((None, size) for size in SIZES), (FakeContacts({1, 3}), (1000, 740))):
        screen = open_window(contacts, KEYS, "escape", fullscreen=False, size=size)
        for name, view in every_view():
            file = f"{name}.{'box' if contacts else size[1]}.png"
            if word in file:
                screen.draw(view, 9 * SECOND)
                screen.draw(view, 10 * SECOND + SECOND // 2)
                pygame.image.save(pygame.display.get_surface(), Path(folder, file))
        screen.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
