"""The games that were found. Each is imported when it is first needed, and one that fails is only named."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from rig.api.game import Game
from rig.api.record import Event, read_field, reading, require

_FAMILIES = ("cards", "quick", "other")


class GameFailed(Exception):
    """A game's code raised before its host was on the stack."""


class Catalogue:
    """`loaders` import each game's description, by its key."""

    def __init__(self, loaders: Mapping[str, Callable[[], object]]) -> None:
        self._loaders = loaders
        self._games: dict[str, Game] = {}
        self.failures: dict[str, str] = {}  # a sentence for each game that could not be loaded

    @classmethod
    def of(cls, games: Iterable[Game]) -> "Catalogue":
        catalogue = cls({})
        catalogue._games = {game.key: game for game in games}
        return catalogue

    @property
    def keys(self) -> list[str]:
        """Of every game, whether it loads or not."""
        return sorted({*self._loaders, *self._games})

    def get(self, key: str) -> Game | None:
        if key in self._loaders and key not in self._games and key not in self.failures:
            try:
                game = self._loaders[key]()
                if not isinstance(game, Game) or game.key != key:
                    raise TypeError(f"its entry point is not a Game whose key is {key!r}")
                game.rules()
                self._games[key] = game
            except Exception as error:  # an outside game may fail in any way
                self.failures[key] = f"The game {key} could not be loaded: {error}"
        return self._games.get(key)

    def games(self) -> list[Game]:
        """Every game that loads, in the lobby's order."""
        found = filter(None, map(self.get, self.keys))
        return sorted(found, key=lambda game: (_FAMILIES.index(game.family), game.order, game.title))

    def game_of(self, record: Sequence[Event]) -> Game:
        """Raises `RecordError` if the record is of no game here."""
        with reading(1):
            require(record and record[0].get("event") == "start", "a record must begin with a 'start' event")
            key = read_field(record[0], "game", str)
            game = self.get(key)
            if game is None:
                unknown = f"'game' must be one of {', '.join(self.keys)}, not {key!r:.40}"
                raise ValueError(self.failures.get(key, unknown))
        return game
