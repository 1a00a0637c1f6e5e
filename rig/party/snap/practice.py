"""A short, slow round for newcomers, with the cards stacked so that matches come soon."""

from rig.api.cards import DECK
from rig.games.snap.game import SnapGame
from rig.games.snap.rules import SnapRules
from rig.party.game_mode import GameKind
from rig.party.snap import lines
from rig.party.snap.mode import SnapMode
from rig.party.table import Table

RULES = SnapRules(pace_ms=2000, window_ms=6000, decks=2)
MATCH_AT = (3, 5, 2)  # the size of the pile at each match
COMPUTER_MS = "1500"


class Practice(SnapMode):
    def __init__(self, table: Table, kind: GameKind) -> None:
        seats = table.seating.playing
        super().__init__(table, kind, SnapGame.deal(seats, seats[0], RULES, table.rng), {}, practice=True)
        self._matches = 0
        self._since_verdict = 0

    def hint(self) -> str:
        return (
            f"Practice {min(self._matches + 1, len(MATCH_AT))} of {len(MATCH_AT)}  ·  {lines.PRACTICE.text}"
        )

    def begin(self) -> None:
        super().begin()
        self.table.say(lines.PRACTICE)

    def level(self, seat: int) -> str | None:
        return super().level(seat) and COMPUTER_MS

    def flip(self) -> None:
        self._since_verdict += 1
        match = self._since_verdict >= MATCH_AT[self._matches]
        call = self.game.next_call
        card = self.table.rng.choice([card for card in DECK if (card.rank == call) == match])
        self.game.hands[self.game.turn].appendleft(card)
        super().flip()

    def after_verdict(self) -> None:
        self._matches += self._since_verdict >= MATCH_AT[self._matches]
        self._since_verdict = 0
        if self._matches < len(MATCH_AT):
            super().after_verdict()
        else:
            self.table.home()
            self.table.say(lines.PRACTICE_OVER)
