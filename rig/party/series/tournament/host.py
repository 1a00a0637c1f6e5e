"""Runs a tournament: it calls each heat to the buttons, plays it, and says who goes through."""

from collections.abc import Sequence
from functools import partial

from rig.api.game import Game
from rig.api.record import Event
from rig.api.scene import Item, Ranking, Row, Scene
from rig.api.sounds import Sfx
from rig.api.speech import Line, Name, time_to_say_ms
from rig.party.inputs import MS, Command, Press
from rig.party.menus.lock import guarded
from rig.party.menus.menu import Entry, Menu, confirming, opening
from rig.party.menus.names import person_picker
from rig.party.menus.phones import phones_entry
from rig.party.people.known import Person
from rig.party.scores.results import GameResult, SeatResult
from rig.party.series.rounds import CHAMPION, Series
from rig.party.series.tournament.bracket import Bracket
from rig.party.settings.values import SEATS
from rig.party.table import Table
from rig.party.ui.voice import sentence
from rig.party.view import PodiumRow, PodiumScene, SeatView, ordinal

NEXT_UP = Line("Next up!")
THE_FINAL = Line("It is time for the final!")
ON_BUTTON = {seat: Line(f"{{who}} on button {seat}.") for seat in range(1, SEATS + 1)}
CHECK_IN = Line("Slap your button when you are ready.")
GOES_THROUGH = Line("{who} goes through.")

RESULT_MS = 7000


class TournamentHost(Series[Bracket]):
    """A heat starts when all its players have slapped, so the host is needed only for a no-show."""

    note_name = "tournament"
    fixes_seats = True

    def __init__(self, table: Table, state: Bracket, game: Game) -> None:
        super().__init__(table, state)
        self._game = game
        self._ready: set[int] = set()
        self._result: Scene | None = None

    def scene(self) -> Scene:
        if self._result:
            return self._result
        bracket, seating = self.state, self.table.seating
        rows = []
        for seat, person in sorted(seating.people.items()):
            cells = f"Button {seat}", "Ready" if seat in self._ready else "Slap!"
            rows.append(Row(person.name, cells, (seat,), "good" if seat in self._ready else "plain"))
        through = (
            f"top {bracket.going_through} go through"
            if bracket.going_through > 1
            else "the winner goes through"
        )
        title = "The final" if bracket.is_final else f"Next up: {self._heat_name()}  ·  {through}"
        return Scene((Ranking(tuple(rows)),), title)

    def seat_views(self) -> tuple[SeatView, ...]:
        return ()

    def lamps(self) -> frozenset[int]:
        return frozenset(() if self._result else self.table.seating.people.keys() - self._ready)

    def hint(self) -> str:
        if self._all_ready and not self._result:
            return self._game.rule.text
        return "Host button: no-shows, latecomers and undo"

    def _heat_name(self) -> str:
        bracket = self.state
        return f"round {len(bracket.out)}, heat {bracket.played + 1} of {bracket.played + len(bracket.heats)}"

    @property
    def _all_ready(self) -> bool:
        return self._ready >= self.table.seating.people.keys()

    def _name(self, id: str) -> Name:
        person = self.table.people.get(id)
        return Name(person.name, person.say_as) if person else Name("Somebody")

    # From heat to heat

    def go_on(self) -> None:
        table, bracket = self.table, self.state
        self.timers.clear()
        self._result, self._ready = None, set()
        self.save()
        if not bracket.heats:
            self._finish()
            return
        table.roster.clear_seats()
        for seat, person in enumerate(filter(None, map(table.people.get, bracket.heats[0])), 1):
            table.roster.sit(seat, person)
        table.seating.seat_computers({})
        if len(table.seating.people) < 2:
            self._walk_over()
            return
        calls = (ON_BUTTON[seat](who=table.seating.name(seat)) for seat in sorted(table.seating.people))
        table.ui.voice.say(THE_FINAL if bracket.is_final else NEXT_UP, *calls, CHECK_IN, written=True)

    def press(self, press: Press) -> bool:
        if not self._result and press.seat in self.table.seating.people.keys() - self._ready:
            self._ready.add(press.seat)
            self.ui.voice.emit(Sfx.JOIN)
            if self._all_ready:
                self._count_down()
        return False

    def command(self, command: Command) -> None:
        if command.action == "choose" and self._result:
            self.go_on()

    def _count_down(self) -> None:
        self.ui.voice.say(self._game.rule, written=True)
        self.timers.clear()
        self.timers.after(time_to_say_ms(self._game.rule) * MS, self._play)

    def _play(self) -> None:
        self.table.seating.seat_computers({})
        self.play(self._game)

    def _walk_over(self) -> None:
        self._add_result([(seat, person.id) for seat, person in self.table.seating.people.items()], "")

    def count(self, result: GameResult | None, record: Sequence[Event]) -> None:
        """A heat that was abandoned is called again."""
        if not result:
            self.go_on()
            return

        def merit(seat: SeatResult) -> tuple[bool, int, float, float]:
            return (
                seat.covered,
                seat.place,
                min(seat.reactions_us, default=float("inf")),
                self.table.rng.random(),
            )

        seats = sorted((seat for seat in result.seats if seat.person), key=merit)
        tied = len({seat.place for seat in seats}) < len(seats)
        note = "Ties go to the quickest slap, and then to a draw." * tied
        self._add_result([(seat.seat, seat.person or "") for seat in seats], note)

    def _add_result(self, order: list[tuple[int, str]], note: str) -> None:
        bracket, final = self.state, self.state.is_final
        title, round_number = "The final" if final else self._heat_name().capitalize(), len(bracket.out)
        bracket.add_result([person for _, person in order])
        self.save()
        through = (
            [] if final else [person for _, person in order if person not in bracket.out[round_number - 1]]
        )
        rows = []
        for place, (seat, id) in enumerate(order, 1):
            cells = ordinal(place), "Through" * (id in through)
            rows.append(
                Row(self._name(id).text, cells, (seat,), "good" if id in through or place == 1 else "plain")
            )
        self._result = Scene((Ranking(tuple(rows)),), title, note=note)
        self.ui.voice.say(*(GOES_THROUGH(who=self._name(id)) for id in through), written=True)
        self.timers.clear()
        self.timers.after(RESULT_MS * MS, self.go_on)

    def _finish(self) -> None:
        finalists = self.state.finalists
        if not finalists:
            self.abandon()
            return
        rows = (
            PodiumRow(self._name(id).text, place, "", tuple(filter(None, [self.table.seating.seat_of(id)])))
            for place, id in enumerate(finalists, 1)
        )
        line = CHAMPION(who=self._name(finalists[0]))
        self.crown(self.state.places(), PodiumScene(line.text, tuple(rows)), line)

    # The host

    @property
    def entered(self) -> list[str]:
        return self.state.people

    def enter(self, person: Person) -> None:
        """Adds a latecomer. Raises `ValueError`, in words for the table."""
        up_next = self.state.heats[:1]
        self.state.add_latecomer(person.id)
        self.save()
        if self.state.heats[:1] != up_next and not self._result:
            self.go_on()

    def host(self) -> None:
        self.ui.modes.open(Menu(self.ui, "Tournament", self._host_entries, back=""))

    def _host_entries(self) -> list[Entry]:
        table, bracket = self.table, self.state
        missing = (
            "" if self._result else ", ".join(table.seating.name(seat).text for seat in sorted(self.lamps()))
        )
        picker = partial(
            person_picker,
            table.ui,
            table.roster,
            "Who has come?",
            self._add_late,
            lambda p: p.id not in bracket.people,
        )
        entries = (
            *[Entry(Item("Start without them", help=f"{missing}: dropped."), self._drop_no_shows)]
            * bool(missing),
            *[opening(table.ui, "Add a latecomer", picker)] * (len(bracket.out) == 1 and bool(bracket.heats)),
            *[Entry(Item("Undo the last result", help="That heat is played again."), self._undo)]
            * bool(bracket.before),
            phones_entry(table.ui, table.phones, table.people),
            confirming(table.ui, "End the tournament", "There will be no champion.", self.abandon),
        )
        return [
            *map(partial(guarded, table.ui), entries),
            Entry(Item("Carry on"), lambda _: table.ui.modes.close()),
        ]

    def _drop_no_shows(self, chooser: int) -> None:
        self.ui.modes.close()
        for seat in self.lamps():
            self.table.roster.leave(seat)
        if len(self._ready) < 2:
            self._walk_over()
        else:
            self._count_down()

    def _add_late(self, person: Person) -> None:
        self.ui.modes.close()
        try:
            self.enter(person)
            self.ui.voice.notice.show(f"{person.name} is in.")
        except ValueError as error:
            self.ui.voice.notice.show(sentence(error))

    def _undo(self, chooser: int) -> None:
        self.ui.modes.close()
        self.state.undo()
        self.go_on()
