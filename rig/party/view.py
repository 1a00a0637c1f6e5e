"""Everything that the table may see, as plain values. Equal views look the same, animation aside."""

from dataclasses import dataclass
from typing import Literal

from rig.api.cards import Card


@dataclass(frozen=True, slots=True)
class SeatView:
    seat: int
    name: str
    kind: Literal["empty", "person", "computer", "covered"]  # covered: a computer plays for a person
    cards: int | None = None
    active: bool = False  # their turn, or the verdict is about them
    out: bool = False
    slapped: bool = False
    phone: bool = False
    trouble: str = ""  # "jammed", "noisy" or "held down"


@dataclass(frozen=True, slots=True)
class Item:
    label: str
    value: str = ""
    help: str = ""
    cards: tuple[Card, ...] = ()
    suit: str = ""


@dataclass(frozen=True, slots=True)
class Choices:
    items: tuple[Item, ...]
    index: int


@dataclass(frozen=True, slots=True)
class LobbyScene:
    """All the panel's seats and, once somebody has joined, the main menu."""

    choices: Choices | None


@dataclass(frozen=True, slots=True)
class AttractScene:
    headline: str
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class MenuScene:
    title: str
    choices: Choices
    text: str = ""


@dataclass(frozen=True, slots=True)
class PageScene:
    """A page of How to Play, or any other message that fills the screen."""

    title: str
    paragraphs: tuple[str, ...]
    cards: tuple[Card, ...] = ()
    number: int = 1
    count: int = 1


@dataclass(frozen=True, slots=True)
class SlapTime:
    seat: int
    us: int | None  # the real time from the card's appearing; None if they never slapped
    credit_us: int = 0
    blamed: bool = False  # took the pile, or was in the draw for it


@dataclass(frozen=True, slots=True)
class PhotoFinish:
    headline: str  # "Aoife last, by 38.412 ms"
    detail: str  # "Aoife takes 14 cards"
    times: tuple[SlapTime, ...]  # quickest first, credit allowed for
    false_slap: bool = False
    taker: int | None = None


@dataclass(frozen=True, slots=True)
class SnapScene:
    """Draw a match exactly like any other card until `prompt` says otherwise."""

    flips: int  # counts the cards turned, so that each is a new view
    card: Card | None  # None before the first card of a pile, and always with real cards
    call: str  # a rank; empty when nothing is called or the count is silent
    pile: int
    under: Card | None = None
    prompt: str = ""
    finish: PhotoFinish | None = None
    real_cards: bool = False
    choices: Choices | None = None  # with real cards: "Match" or "False slap"


@dataclass(frozen=True, slots=True)
class HandView:
    """One seat's hidden cards, for its owner's eyes."""

    seat: int
    cards: tuple[Card, ...]
    playable: frozenset[int] = frozenset()  # indexes into `cards`
    picked: tuple[int, ...] = ()  # in the order they will go down


@dataclass(frozen=True, slots=True)
class SwitchScene:
    plays: int  # counts the moves, so that each is a new view
    top: Card
    suit: str  # in force
    clockwise: bool
    penalty: int
    stock: int
    turn: int
    prompt: str = ""
    last_play: tuple[Card, ...] = ()
    hand: HandView | None = None
    cover: bool = False  # the hand waits behind a cover for its owner to ask
    choices: Choices | None = None
    advice: str = ""  # the tutorial's reasons


@dataclass(frozen=True, slots=True)
class ScoreRow:
    seat: int
    name: str
    wins: int
    losses: int
    best_us: int | None
    typical_us: int | None
    false_slaps: int


@dataclass(frozen=True, slots=True)
class ScoresScene:
    """The end of a game, or the evening so far."""

    headline: str
    rows: tuple[ScoreRow, ...]
    seat: int | None = None  # whom the headline is about
    won: bool = False
    note: str = ""  # a record that was set


@dataclass(frozen=True, slots=True)
class ButtonTestScene:
    prompt: str
    findings: tuple[tuple[int, str], ...]  # seat (0 is the host) and "", "ok" or a word or two for its fault
    asking: int | None
    advice: tuple[str, ...] = ()
    choices: Choices | None = None


Scene = (
    LobbyScene
    | AttractScene
    | MenuScene
    | PageScene
    | SnapScene
    | SwitchScene
    | ScoresScene
    | ButtonTestScene
)


@dataclass(frozen=True, slots=True)
class Hold:
    """A button being held to choose. The progress ring fills from `since_ns` to `until_ns`."""

    seat: int
    since_ns: int
    until_ns: int


@dataclass(frozen=True, slots=True)
class Invite:
    """A QR code to show, with `label` under it."""

    url: str
    label: str
    typed: bool = False  # only this computer can open it, so it is written out too


@dataclass(frozen=True, slots=True)
class View:
    scene: Scene
    seats: tuple[SeatView, ...] = ()
    caption: str = ""  # what the voice is saying, unless the scene already shows it
    hint: str = ""  # what the buttons do now
    notice: str = ""  # trouble, or a phone waiting for a seat
    hold: Hold | None = None
    invites: tuple[Invite, ...] = ()  # at most two: the Wi-Fi, then the page
    lamps: frozenset[int] = frozenset()
    tabletop: bool = False
    muted: bool = False
    racing: bool = False  # a slap is possible: read keys at 1 kHz, and keep drawing short
    echo: bool = True  # a lamp answers its own button
