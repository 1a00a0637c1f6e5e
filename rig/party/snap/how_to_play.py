"""How to Play for both kinds of Snap, with the house rules in force."""

from rig.api.cards import Card, parse_card
from rig.party.pages import Page
from rig.party.settings import Settings
from rig.party.speech import Line


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, text.split()))


AIM = Line("Get rid of your cards. The last player holding any loses.")
BOX_TURNS = Line("The box turns a card for each player in turn.")
YOU_TURN = Line("When your button lights, press it to turn your card.")
CALLS = Line("Each card gets the next call: ace, two, three, up to king, and round again.")
SILENT = Line("The calls are silent, so count in your head.")
SLAP = Line("When the card matches the call, everybody slaps.")
LAST_TAKES = Line("The last to slap takes the whole pile.")
TOO_CLOSE = Line("If it is too close to tell, a draw decides.")
FALSE = Line("Slap the wrong card, and the pile is yours.")
TOO_SOON = Line("Slapping before you could have seen the card is just as bad.")
RESTARTS = Line("Whoever takes the pile goes next, and the count starts again at ace.")
CARRIES_ON = Line("Whoever takes the pile goes next, and the count carries on.")
SAFE = Line("Once your last card has gone by, you are out and safe.")
NEVER_SAFE = Line("With no cards you must still slap, or you are back in.")
PAIRS = Line("Two cards of the same rank in a row are a slap too.")
RISING = Line("The cards come faster as the pile grows.")
FORGIVING = Line("Your first false slap is forgiven.")
HANDICAP = Line("Slower players get a head start, shown in the photo finish.")

DEAL_REAL = Line("Deal your own deck face down. The last player holding cards loses.")
TURN_REAL = Line("When your button lights, turn your top card onto the pile.")
CONFIRM = Line("The box cannot see the cards, so it asks. Tap for a match, or hold for a false slap.")
MARK_OUT = Line("When you have no cards left, hold your button until the ring fills.")


def _house_rules(settings: Settings) -> tuple[Page, ...]:
    rules = settings.snap
    chosen = (
        (PAIRS, rules.pairs),
        (RISING, rules.rising_tempo),
        (FORGIVING, rules.forgive_first_false_slap),
        (HANDICAP, rules.handicap != "off"),
    )
    lines = tuple(line for line, in_force in chosen if in_force)
    return (Page("House rules", lines, _cards("9C 9H") if rules.pairs else ()),) if lines else ()


def _count(settings: Settings) -> tuple[Line, ...]:
    return (CALLS, SILENT) if settings.snap.silent_count else (CALLS,)


def snap_pages(settings: Settings) -> tuple[Page, ...]:
    rules = settings.snap
    return (
        Page(
            "Irish Snap",
            (AIM, BOX_TURNS if rules.flip == "auto" else YOU_TURN, *_count(settings)),
            _cards("AS 2H 3C"),
        ),
        Page("Slap!", (SLAP, LAST_TAKES, TOO_CLOSE), _cards("7H")),
        Page("Hold your nerve", (FALSE, TOO_SOON), _cards("8S")),
        Page(
            "Getting out",
            (
                RESTARTS if rules.count_restarts else CARRIES_ON,
                NEVER_SAFE if rules.out_players_slap else SAFE,
            ),
            _cards("AD"),
        ),
        *_house_rules(settings),
    )


def real_cards_pages(settings: Settings) -> tuple[Page, ...]:
    return (
        Page("Snap with real cards", (DEAL_REAL, TURN_REAL, *_count(settings)), _cards("AS 2H 3C")),
        Page("Slap!", (SLAP, LAST_TAKES, FALSE), _cards("7H")),
        Page("Tell the box", (CONFIRM, MARK_OUT)),
        *_house_rules(settings),
    )
