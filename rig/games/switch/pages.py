"""How to Play for Switch, with the house rules in force."""

from rig.api import Cards, Line, Page, parse_cards
from rig.games.switch.rules import SwitchRules

AIM = Line("Be the first to get rid of all your cards.")
DEAL = Line("Everyone gets seven. The player on the dealer's left starts, and play goes clockwise.")
DECKS = {
    "auto": Line("Six or more players use two decks."),
    1: Line("We play with one deck."),
    2: Line("We play with two decks."),
}
MATCH = Line("Play a card of the same suit or rank as the top card.")
TOGETHER = Line("Others of its rank may go down with it. The last one becomes the top card.")
MUST_PLAY = Line("If you can play, you must.")
DRAW_ENDS = Line("If you cannot, pick up one card. That ends your turn.")
DRAW_PLAYS = Line("If you cannot, pick up one card. If it fits, you may play it at once.")
DRAW_UNTIL = Line("If you cannot, pick up until a card can go. You may play it at once.")
RESHUFFLE = Line("When the stock runs out, the pile is shuffled to make a new one.")
ACE = Line("An ace goes on any suit, and you name the suit to follow.")
ACE_LIMIT = Line("It cannot save you from picking up.")
TWO = Line("A two makes the next player pick up two, unless they play a two as well.")
TWOS = {
    "double": Line("Each further two doubles the pickup."),
    "add": Line("Each further two adds two more."),
}
LIMITS = {most: Line(f"The pickup stops growing at {most}.") for most in (*range(2, 17), 32)}
EIGHT = Line("Each eight makes one more player miss a turn.")
JACK = Line("Each jack changes the direction of play. With two players it does nothing.")
JACK_SKIPS = Line("Each jack changes the direction of play. With two players it gives you another turn.")
KING = Line("The king of hearts makes the next player pick up five, even from under another king.")
NO_ANSWER = Line("Nothing answers it.")
FIVE_ANSWERS = Line("The five of hearts, played alone, cancels it.")
PICKUP_ENDS = Line("Picking up for a two or the king ends your turn.")
OUT_ON_ANY = Line("You may go out on any card, and you win at once.")
OUT_ON_PLAIN = Line("You cannot go out on an ace, two, eight, jack, or the king of hearts.")
KNOCK = Line("When you have one card left, slap your button within three seconds, or pick up one.")
BY_BUTTON = Line("When your button lights, tap to step through your moves, and hold to choose.")
BY_PHONE = Line("With a phone, touch your cards in the order you want to play them.")
COVERED = Line("With other people playing, your hand stays covered until you ask for it.")


def _page(title: str, cards: str, *lines: Line | None) -> Page:
    return Page(title, tuple(filter(None, lines)), (Cards(parse_cards(cards)),) if cards else ())


def pages(rules: SwitchRules) -> tuple[Page, ...]:
    draw = DRAW_UNTIL if rules.draw_until_playable else DRAW_PLAYS if rules.play_drawn_card else DRAW_ENDS
    # A limit that was typed into the configuration may have no recording, so the title carries it.
    limit = LIMITS.get(rules.max_pickup)
    twos = "Twos" if limit else f"Twos: up to {rules.max_pickup} cards"
    blocks = rules.five_of_hearts_blocks
    return (
        _page("Switch", "9C 4C 4H", AIM, DEAL, DECKS[rules.decks]),
        _page("Your turn", "7S 7D 7H", MATCH, TOGETHER),
        _page("Picking up", "", MUST_PLAY, draw, RESHUFFLE),
        _page("Aces", "AS", ACE, ACE_LIMIT),
        _page(twos, "2C 2D", TWO, TWOS[rules.twos], limit),
        _page("Eights and jacks", "8D JS", EIGHT, JACK_SKIPS if rules.two_player_jack_skips else JACK),
        _page(
            "The king of hearts",
            "KH 5H" if blocks else "KH",
            KING,
            FIVE_ANSWERS if blocks else NO_ANSWER,
            PICKUP_ENDS,
        ),
        _page(
            "Going out",
            "3D",
            OUT_ON_ANY if rules.finish_on_trick else OUT_ON_PLAIN,
            KNOCK if rules.last_card_knock else None,
        ),
        _page("Your hand", "", BY_BUTTON, COVERED, BY_PHONE),
    )
