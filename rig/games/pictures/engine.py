"""The stars of Pictures. Each `slap` event gives the two animals that were showing."""

from rig.api import Engine, Event, Outcome, Setup, Slap, places_by, read_field, require
from rig.games.pictures import PicturesRules
from rig.games.pictures.animals import PICTURES

PAIRS = 8
LAST_START_MS = 90_000
FALSE_STARS = -2
SLOW_MISTAKE_US = 600_000  # a quicker false slap may be a guess
_QUICK_US = (700_000, 1_500_000)  # a star more for each that is beaten


def stars(slap: Slap, winner: int | None) -> int:
    """Everybody who sees the pair gets one, so that no child goes without."""
    if slap.false:
        return FALSE_STARS
    return 1 + (slap.seat == winner) + sum(slap.us - slap.credit_us < us for us in _QUICK_US)


class Pictures(Engine[PicturesRules]):
    """`pairs` counts those that have come up."""

    def __init__(self, setup: Setup[PicturesRules]) -> None:
        super().__init__(setup)
        self.stars = dict.fromkeys(self.seats, 0)
        self.pairs = 0
        self.practice = setup.practice
        self._forgiven: set[int] = set()  # since the last pair
        self._over = False
        self._cover_scores = setup.edition < 2

    def on_slap(self, event: Event) -> None:
        require(not self._over, "the game is over")
        animals = read_field(event, "animals", list)
        require(
            len(animals) == 2 and all(each in list(PICTURES) for each in animals), "'animals' must be two"
        )
        pair = animals[0] == animals[1]
        verdict = self.verdict(event, slap=pair)
        for slap in verdict.slaps:
            if self._forgives(slap):
                self._forgiven.add(slap.seat)
            elif self._cover_scores or not slap.covered:
                self.stars[slap.seat] = max(self.stars[slap.seat] + stars(slap, verdict.winner), 0)
        if pair:
            self._forgiven.clear()
        self.pairs += pair
        self._over = self.pairs == PAIRS or read_field(event, "ms", int) >= LAST_START_MS
        self.tell(f"{' and '.join(animals).capitalize()}. {verdict.story}")

    def _forgives(self, slap: Slap) -> bool:
        is_slow_mistake = slap.false and slap.us >= SLOW_MISTAKE_US
        return self.rules.gentle and is_slow_mistake and slap.seat not in self._forgiven

    def outcome(self) -> Outcome | None:
        return Outcome(places_by(self.stars), self.stars) if self._over else None
