"""A view of every scene, as full as the game can make it, with the words that must be readable in it."""

from rig.api.cards import DECK, parse_card
from rig.party import view as v

NAMES = ("Aoife", "Oisín", "Wilhelmina Featherst", "李小龍", "[bold]Bo[/]", "Gizmo", "Pixel", "Sparky")
URL = "http://192.168.100.123:8765/?code=abcdefghijklmnopqrstuv"
INVITES = (
    v.Invite("WIFI:T:WPA;S:Slapbox;P:abcdefghijkl;;", "Join the Wi-Fi"),
    v.Invite(URL, "Scan for your hand"),
)


def cards(text):
    return tuple(map(parse_card, text.split()))


def seats(count=8, cards=13):
    return tuple(
        v.SeatView(seat, name, "computer" if seat > 5 else "person", cards, active=seat == 2, out=seat == 7)
        for seat, name in enumerate(NAMES[:count], 1)
    )


def view(scene, count=8, **fields):
    fields = {"seats": seats(count), "hint": "Tap for next · hold to choose", **fields}
    return v.View(scene, **fields)


MENU = v.Choices(tuple(v.Item(f"Option {n}", f"value {n}", f"What option {n} does") for n in range(20)), 17)
MAIN = v.Choices(tuple(map(v.Item, ("Irish Snap", "Switch", "How to Play", "Options"))), 1)
TIMES = (
    *(v.SlapTime(seat, 200_000 + 41_111 * seat, 50_000 * (seat == 3)) for seat in range(1, 8)),
    v.SlapTime(8, None, blamed=True),
)
FINISH = v.PhotoFinish("Sparky never slapped", "Sparky takes 14 cards", TIMES, taker=8)
HAND = v.HandView(2, DECK[3:28], frozenset({0, 6, 24}), (6, 0))
SUITS = v.Choices(tuple(v.Item(name, suit=name[0]) for name in ("Clubs", "Diamonds", "Hearts", "Spades")), 2)
SCORES = tuple(v.ScoreRow(n, name, n, 9 - n, 212_345, 1_312_044, n % 3) for n, name in enumerate(NAMES, 1))
PARAGRAPH = "Each player turns a card while the box counts from ace to king, and round again. " * 2
FINDINGS = tuple(enumerate(("ok", "ok", "swapped", "normally closed", "", "", "", "", "")))
TEN, QUEEN = cards("10H QS")

GALLERY = {
    "empty lobby": (
        view(
            v.LobbyScene(None),
            seats=tuple(v.SeatView(n, "", "empty") for n in range(1, 9)),
            hint="Slap to join",
        ),
        ["Slap to join"],
    ),
    "lobby": (view(v.LobbyScene(MAIN), seats=seats(8, None), lamps=frozenset({1, 2})), ["Switch", "Aoife"]),
    "invite": (view(v.LobbyScene(MAIN), invites=INVITES[1:]), ["Switch", "Scan for your hand"]),
    "attract": (v.View(v.AttractScene("Slap to play", cards("AS 10H KD JC QH"))), ["Slap to play"]),
    "menu": (
        view(v.MenuScene("House rules", MENU, "For this evening"), muted=True),
        ["House rules", "For this evening", "Option 17", "value 17"],
    ),
    "page": (
        view(v.PageScene("How to Play", (PARAGRAPH, PARAGRAPH, "The last word."), cards("AS 2H"), 2, 5)),
        ["How to Play", "2 of 5", "The last word."],
    ),
    "before a card": (view(v.SnapScene(0, None, "", 0, prompt="Get ready"), 2), ["Get ready"]),
    "card": (view(v.SnapScene(5, TEN, "Q", 5, QUEEN), 2, caption="Here we go"), ["queen", "Here we go"]),
    "real cards": (
        view(
            v.SnapScene(
                5,
                None,
                "10",
                5,
                None,
                "Was it?",
                None,
                True,
                v.Choices((v.Item("Match"), v.Item("False slap")), 0),
            )
        ),
        ["ten", "Was it?", "Match"],
    ),
    "photo finish": (
        view(v.SnapScene(5, TEN, "10", 14, finish=FINISH), notice="Seat 4 is noisy"),
        ["Sparky never slapped", "takes 14 cards", "241.111 ms", "487.777 ms", "no slap", "Seat 4 is noisy"],
    ),
    "switch": (
        view(v.SwitchScene(3, QUEEN, "S", True, 4, 20, 2, last_play=cards("QH QS"), cover=True), 4),
        ["follow spades", "clockwise", "pick up 4", "stock 20", "Oisín to play", "covered"],
    ),
    "big hand": (
        view(
            v.SwitchScene(
                3, TEN, "D", False, 0, 2, 2, "Name a suit", (), HAND, False, SUITS, "An ace is wild"
            )
        ),
        ["follow diamonds", "anticlockwise", "Name a suit", "Hearts", "An ace is wild"],
    ),
    "scores": (
        view(v.ScoresScene("Aoife wins", SCORES, 1, True, "A new record")),
        ["Aoife wins", "A new record", "212.345 ms", "1312.044 ms", "Wilhelmina Featherst"],
    ),
    "button test": (
        view(
            v.ButtonTestScene("Press the lit button", FINDINGS, 4, ("Move the wire to the NO tab.",), MAIN),
            seats=(),
        ),
        ["Press the lit button", "Seat 2: swapped", "Seat 3: normally closed", "Move the wire"],
    ),
}
