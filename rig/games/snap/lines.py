"""What the box says during Snap."""

from rig.api import Line

GET_READY = Line("Get ready.")
STARTS = Line("{who} goes first.")
TAKES_PILE = Line("{who} takes the pile.")
FORGIVEN = Line("{who} is forgiven this time.")
PILE_STAYS = Line("The pile stays.")
IS_OUT = Line("{who} is out.")
TIME_UP = Line("Time is up!")
DEAL_THEN_SLAP = Line("Deal the cards, then slap any button.")
WAS_IT_A_MATCH = Line("Was it a match?")
HOW_TO_ANSWER = Line("Tap for yes, or hold for a false slap.")
PRACTICE = Line("Slap when the card is the one that I call.")
