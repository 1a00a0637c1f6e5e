"""Runs a match: each round's rule, its practice and its game, and the standings between."""

from collections.abc import Sequence
from functools import partial

from rig.api.game import Game
from rig.api.record import Event
from rig.api.scene import Bar, Item, Look, Picture, Ranking, Row, Scene, Word
from rig.api.sounds import Jingle
from rig.api.speech import Line, Name, time_to_say_ms
from rig.party.hosting.dealing import players_entry
from rig.party.hosting.ending import Ending
from rig.party.hosting.launch import start_game
from rig.party.inputs import MS, Command, Press
from rig.party.menus.lock import guarded
from rig.party.menus.menu import Entry, Menu, confirming, opening
from rig.party.menus.phones import phones_entry
from rig.party.menus.seats import HeadStarts, Leaving, Naming
from rig.party.scores.results import Bests, GameResult, Memory
from rig.party.series.match.programme import BETWEEN_MINUTES, plan, suitable
from rig.party.series.match.scoring import TEAMS, Entrant, Match
from rig.party.series.rounds import CHAMPION, SHARED, Series
from rig.party.table import Table
from rig.party.view import PodiumRow, PodiumScene, SeatView, ordinal

NEXT_GAME = Line("Here is the next game.")
FINAL = Line("This is the final, for double points!")
PRACTICE_FIRST = Line("First, a practice.")
FOR_REAL = Line("Now it counts!")
TAKES_LEAD = Line("{who} takes the lead!")
STILL_LEADS = (Line("{who} is still in front."), Line("{who} holds on to the lead."))
LEVEL = (Line("It is level at the top!"), Line("There is nothing between the leaders!"))
TEAM_LEADS = (Line("The lions are ahead."), Line("The tigers are ahead."))
TEAM_WINS = (Line("The lions are the champions!"), Line("The tigers are the champions!"))

STING = Jingle("G4 C5 E5 G5 - E5 C5+G5", ms=90, voice="horn")
FINAL_STING = Jingle("C4+G4 - C4+G4 D#4+A#4 - F4+C5 G4+D5+G5", ms=130, voice="horn")

STANDINGS_MS = 7000
FOR_REAL_MS = 1800
LONGEST_WITH_PRACTICE_MINUTES = 3  # a longer game's practice would be a game in itself


class MatchHost(Series[Match]):
    """A slap joins between rounds, and the host button opens a menu."""

    note_name = "match"

    def __init__(self, table: Table, state: Match) -> None:
        super().__init__(table, state)
        self._scene: Scene | None = None  # None for the standings
        self._game: Game | None = None
        self._leaders: list[str] = []

    # What the table sees

    def scene(self) -> Scene:
        if self._scene:
            return self._scene
        match = self.state
        rows = [Row(row.name, (*row.cells, f"+{gain}"), row.seats, row.tone) for row, gain in self._rows()]
        title = f"After round {match.played}" if match.played else "Party"
        wait = Bar(1, "Final" if match.is_final else "Next", over_ms=STANDINGS_MS)
        return Scene((Ranking(tuple(rows[:8]), ("Place", "Points", "This round")), wait), title)

    def look(self) -> Look | None:
        return self._game.look if self._game and self._scene else None

    def hint(self) -> str:
        return "Slap to join  ·  Host button: leave, skip or stop"

    def seat_views(self) -> tuple[SeatView, ...] | None:
        return None if self._scene else ()

    def _rows(self) -> list[tuple[Row, int]]:
        """Each line of the standings, and what it gained in the latest round."""
        match, seating = self.state, self.table.seating
        seats = {seating.key(seat): seat for seat in seating.playing}
        lines = [(e.points, e.gained, e.name, [key]) for key, e in match.entrants.items()]
        if match.in_teams:
            lines = [
                (match.team_points[team], match.team_gains[team], name, self._members(team))
                for team, name in enumerate(TEAMS)
            ]
        rows = []
        for points, gained, name, keys in sorted(lines, key=lambda line: -line[0]):
            place = 1 + sum(other[0] > points for other in lines)
            tokens = tuple(seats[key] for key in keys if key in seats)
            rows.append(
                (
                    Row(name, (ordinal(place), str(points)), tokens, "accent" if place == 1 else "plain"),
                    gained,
                )
            )
        return rows

    def _members(self, team: int) -> list[str]:
        return [key for key, entrant in self.state.entrants.items() if entrant.team == team]

    def _name(self, key: str) -> Name:
        seating = self.table.seating
        seat = next((seat for seat in seating.playing if seating.key(seat) == key), None)
        return seating.name(seat) if seat else Name(self.state.entrants[key].name)

    # From round to round

    def take_up(self, memory: Memory) -> None:
        self.table.roster.seat_as_recorded(self.state.players)
        super().take_up(memory)

    def go_on(self) -> None:
        match = self.state
        self.timers.clear()
        if match.played >= len(match.games):
            self._finish()
        elif game := self._next_game():
            left = max(round(match.minutes - match.minutes_played), 1)
            lines = FINAL if match.is_final else NEXT_GAME, game.rule
            title = (
                "The final: double points"
                if match.is_final
                else f"Round {match.played + 1}  ·  {left} min to go"
            )
            emblem = [Picture(game.look.emblem, game.title)] * bool(game.look.emblem)
            self._game, self._scene = game, Scene((*emblem, Word(game.title)), title, note=game.rule.text)
            self.ui.voice.emit(FINAL_STING if match.is_final else STING)
            self.ui.voice.say(*lines, written=True)
            self.timers.after(time_to_say_ms(*lines) * MS, self._teach)
        else:
            self.abandon()

    def _next_game(self) -> Game | None:
        """Takes in whoever is seated. If the round's game does not suit them, another takes its place."""
        table, match, seating = self.table, self.state, self.table.seating
        if seating.people:
            seating.fill(
                max(table.preferences.settings.table.players, 2), table.preferences.settings.table.computers
            )
        for seat in seating.playing:
            sizes = [len(team) for team in self._teams()]
            entrant = match.entrants.setdefault(seating.key(seat), Entrant("", sizes.index(min(sizes))))
            entrant.name = seating.name(seat).text
        if len(seating.playing) > 1 and not all(teams := self._teams()):
            match.entrants[seating.key(seating.playing[-1])].team = teams.index([])
        match.players = players_entry(table.seating, seating.playing)
        self.save()
        games = suitable(table.games, table.preferences, table.seating) if seating.playing else []
        keys = (*match.games[match.played :], *match.games)
        game = next((game for key in keys for game in games if game.key == key), None)
        match.games[match.played] = game.key if game else ""
        return game

    def _teams(self) -> list[list[int]]:
        seating, entrants = self.table.seating, self.state.entrants
        seated = [
            (seat, entrants[seating.key(seat)]) for seat in seating.playing if seating.key(seat) in entrants
        ]
        return [[seat for seat, entrant in seated if entrant.team == team] for team in range(len(TEAMS))]

    def _teach(self) -> None:
        table, game = self.table, self._next_game()
        if game is None or game is not self._game:
            self.go_on()
            return
        new_to = (
            p for p in table.seating.people.values() if not p.id or table.bests.of(p.id, game.key) == Bests()
        )
        if (
            game.key in table.evening.taught
            or game.minutes > LONGEST_WITH_PRACTICE_MINUTES
            or not any(new_to)
        ):
            self._play()
            return
        table.evening.taught.add(game.key)
        start_game(
            table,
            game,
            self._practised,
            rules=game.match_rules,
            teams=self._sides(),
            practice=True,
            fill=False,
        )
        table.ui.voice.notice.show(PRACTICE_FIRST.text)

    def _practised(self, ending: Ending) -> None:
        self.state.minutes_played += ending.record[-1]["ms"] / 60_000 if ending.record else 0
        self._scene = Scene((Word(FOR_REAL.text),), self._scene.title if self._scene else "")
        self.ui.voice.say(FOR_REAL, written=True)
        self.timers.after(FOR_REAL_MS * MS, self._teach)

    def _sides(self) -> list[list[int]]:
        return self._teams() if self.state.in_teams else []

    def _play(self) -> None:
        assert self._game
        self.play(self._game, self._sides())

    def count(self, result: GameResult | None, record: Sequence[Event]) -> None:
        match = self.state
        if result:
            match.add_round(result, record)
        match.played += 1
        match.minutes_played += BETWEEN_MINUTES + (record[-1]["ms"] / 60_000 if record else bool(result))
        if match.played < len(match.games):
            plan(self.table.games, self.table.preferences, self.table.seating, match)
        self.save()
        if match.played == len(match.games) or not result:
            self.go_on()
            return
        self._scene = None
        self.ui.voice.say(self._state_of_play())
        self.timers.clear()
        self.timers.after(STANDINGS_MS * MS, self.go_on)

    def _state_of_play(self) -> Line:
        match, before = self.state, self._leaders
        self._leaders = match.places()[0]
        if match.in_teams and len(match.places()) > 1:
            return TEAM_LEADS[match.entrants[self._leaders[0]].team]
        if len(self._leaders) > 1:
            return LEVEL[match.played % 2]
        line = STILL_LEADS[match.played % 2] if before == self._leaders else TAKES_LEAD
        return line(who=self._name(self._leaders[0]))

    def _finish(self) -> None:
        match = self.state
        if not any(entrant.points for entrant in match.entrants.values()):
            self.abandon()
            return
        places = match.places()
        scores = [row.cells[1] for row, _ in self._rows()]
        rows = tuple(
            PodiumRow(row.name, scores.index(score) + 1, f"{score} points", row.seats)
            for (row, _), score in zip(self._rows(), scores, strict=True)
        )
        line = SHARED if len(places[0]) > 1 else CHAMPION(who=self._name(places[0][0]))
        if match.in_teams and len(places) > 1:
            line = TEAM_WINS[match.entrants[places[0][0]].team]
        self.crown(places, PodiumScene(line.text, rows, match.awards()), line)

    # The buttons

    def player_changed(self, player: str, into: str | None, name: str) -> None:
        self.state.move(player, into, name)

    def press(self, press: Press) -> bool:
        self.table.roster.join(press.seat)
        return False

    def command(self, command: Command) -> None:
        if command.action == "choose" and not self._scene:
            self.go_on()

    def host(self) -> None:
        table = self.table

        def skip(seat: int) -> None:
            table.ui.modes.close()
            self.count(None, ())

        def entries() -> list[Entry]:
            changes = (
                opening(table.ui, "Leave the table", lambda: Leaving(table.ui, table.roster)),
                opening(table.ui, "Names", lambda: Naming(table.ui, table.roster)),
                opening(table.ui, "Head starts", lambda: HeadStarts(table.ui, table.roster)),
                phones_entry(table.ui, table.phones, table.people),
                Entry(Item("Skip the next game"), skip),
                confirming(table.ui, "End the match", "There will be no champion.", self.abandon),
            )
            return [
                Entry(Item("Carry on"), lambda _: table.ui.modes.close()),
                *map(partial(guarded, table.ui), changes),
            ]

        table.ui.modes.open(Menu(table.ui, "Party", entries, back=""))
