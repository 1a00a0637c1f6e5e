"""How to Play: pages that are shown and read aloud."""

from dataclasses import dataclass

from rig.api.cards import Card
from rig.party.inputs import HOST, Command
from rig.party.mode import Mode
from rig.party.speech import Line
from rig.party.table import Table
from rig.party.view import PageScene, Scene


@dataclass(frozen=True)
class Page:
    title: str
    lines: tuple[Line, ...]
    cards: tuple[Card, ...] = ()


class Pages(Mode):
    def __init__(self, table: Table, pages: tuple[Page, ...]) -> None:
        super().__init__(table)
        self._pages = pages
        self._index = 0

    def scene(self) -> Scene:
        page = self._pages[self._index]
        paragraphs = tuple(line.text for line in page.lines)
        return PageScene(page.title, paragraphs, page.cards, self._index + 1, len(self._pages))

    def hint(self) -> str:
        return "Tap: next page  ·  Hold: done"

    def begin(self) -> None:
        self._turn_to(0)

    def tap(self, seat: int) -> None:
        self._turn_to(self._index + 1)

    def hold(self, seat: int) -> None:
        self.table.close()

    def command(self, command: Command) -> None:
        if command.action == "previous":
            self._turn_to(max(self._index - 1, 0))
        elif command.action in ("next", "choose"):
            self.tap(HOST)

    def _turn_to(self, index: int) -> None:
        if index == len(self._pages):
            self.table.close()
        else:
            self._index = index
            self.table.say(*self._pages[index].lines, written=True)
