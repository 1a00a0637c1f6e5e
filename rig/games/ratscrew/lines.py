"""What Ratscrew says and sounds like in play."""

from rig.api import Jingle, Line

GET_READY = Line("Get ready.")
JACKS_ONLY = Line("This is Slapjack. Slap the jacks, and nothing else.")
CHANCES = {
    1: Line("One chance!"),
    2: Line("Two chances!"),
    3: Line("Three chances!"),
    4: Line("Four chances!"),
}
TAKES = Line("{who} takes {count} cards.")
TAKES_ONE = Line("{who} takes one card.")
BACK_IN = Line("{who} is back in, with {count} cards.")
WINS_CHALLENGE = Line("{who} wins the challenge.")
TURNED_LAST = Line("{who} had the last card, and takes the pile.")
BURNS = Line("{who} burns a card.")
ALL_BURN = Line("{count} players burn a card.")
SHUT_OUT = Line("{who} is shut out until the pile is taken.")
MISSED = Line("Nobody slapped. The pile stays.")
TIME_UP = Line("Time is up!")
HOLDS_ALL = Line("{who} has every card!")

CHALLENGE = Jingle("D4 A4", ms=60, voice="horn")
CHALLENGE_WON = Jingle("D4 F#4 A4 D5", ms=70, voice="pluck")
SLAP_WON = Jingle("D5 D#5 F#5 A5 D5+A5+D6", ms=60, voice="pluck")
BURN = Jingle("A3 G3 D#3 D3", ms=80, voice="horn")
GONG = Jingle("D3+A3+D4", ms=900, voice="bell")
