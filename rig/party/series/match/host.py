"""Runs a match: each round's rule, its practice and its game, and the standings between."""

from dataclasses import replace
from functools import partial

from rig.api.game import Game
from rig.api.scene import Item, Look, Picture, Piece, Scene, Word
from rig.api.sounds import Jingle, Sfx
from rig.api.speech import Line, time_to_say_ms
from rig.party.hosting.ending import Ending
from rig.party.hosting.launch import start_game
from rig.party.inputs import MS, Command, Press
from rig.party.menus.lock import guarded
from rig.party.menus.menu import Entry, Menu, opening
from rig.party.menus.phones import phones_entry
from rig.party.menus.seats import HeadStarts, Leaving, Naming, SeatScreen, swap_entry
from rig.party.people.seating import Seating
from rig.party.records import events
from rig.party.records.match import TEAMS, Match
from rig.party.records.record import Record
from rig.party.scores.results import Bests
from rig.party.series.host import PLAY_OFF, SeriesHost
from rig.party.series.match import boards
from rig.party.series.match.programme import next_round, suits
from rig.party.settings.options import style_in_force
from rig.party.table import Table
from rig.party.view import SeatView

NEXT_GAME = Line("Here is the next game.")
FINAL = Line("This is the final, for double points!")
PRACTICE_FIRST = Line("First, a practice.")
FOR_REAL = Line("Now it counts!")
CHANGE_TEAMS = Line("Slap your button to change teams.")
NO_GAME = "No game that is in the match suits this table. Choose Party, and then Games."

STING = Jingle("G4 C5 E5 G5 - E5 C5+G5", ms=90, voice="horn")
FINAL_STING = Jingle("C4+G4 - C4+G4 D#4+A#4 - F4+C5 G4+D5+G5", ms=130, voice="horn")

FOR_REAL_MS = 1800
LONGEST_WITH_PRACTICE_MINUTES = 3  # a longer game's practice would be a game in itself
MOST_UNPLAYED = 2  # rounds running, after which the table is taken to have gone


def entering(seating: Seating, seat: int, id: str) -> events.Enter:
    person = seating.people.get(seat)
    level = seating.computers.get(seat, "")
    return events.Enter(id, seating.name(seat).text, bool(person and person.is_guest), level, seat)


class MatchHost(SeriesHost[Match]):
    """A slap joins between rounds, and the host button opens a menu. The record follows the seats."""

    def __init__(self, table: Table, record: Record[Match]) -> None:
        super().__init__(table, record)
        self._announced: tuple[Game, Scene] | None = None  # with none, the standings show

    # What the table sees

    def scene(self) -> Scene:
        return self._announced[1] if self._announced else boards.standings(self.state, self.name_of)

    def look(self) -> Look | None:
        return self._announced[0].look if self._announced else None

    def hint(self) -> str:
        return "Slap to join  ·  Host button: swap, leave, skip, undo or stop"

    def seat_views(self) -> tuple[SeatView, ...]:
        match, views = self.state, []
        for id in match.present if self._announced else ():
            card = match.cards[id]
            view = self.table.seating.view(card.seat or 0)
            sits_out = bool(match.play_off) and id not in match.play_off
            views.append(replace(view, team=TEAMS[card.team] if match.start.teams else "", out=sits_out))
        return tuple(views)

    # Who is playing

    def keep_up(self) -> None:
        if self.state.deal or self.ui.modes.in_game or self.record.is_full:
            return
        if isinstance(self.ui.modes.top, SeatScreen):  # where only the last of many slaps matters
            return
        seating, settings = self.table.seating, self.table.preferences.settings.table
        if seating.people:
            seating.fill(max(settings.players, 2), settings.computers)
        match, seated, computers = self.state, {}, self._computers()
        for seat in seating.playing:
            entrant = match.entrant_of(seating.key(seat))
            seated[computers.get(seat) or (entrant.id if entrant else seating.key(seat))] = seat
        for id in match.present:
            if seated.get(id) != match.cards[id].seat:
                self.record.add(events.Leave(id))
        for id, seat in seated.items():
            if id not in match.present:
                self.record.add(entering(seating, seat, id))

    def _computers(self) -> dict[int, str]:
        """The entrant in each computer's seat. One that had to move keeps its points, under its new name."""
        match, seating = self.state, self.table.seating
        known = {id: match.cards[id].seat for id, entrant in match.entrants.items() if entrant.computer}
        found = {seat: id for id, seat in known.items() if seat and seat in seating.computers}
        spare = [id for id in known if id not in found.values()]
        for seat in sorted(seating.computers.keys() - found.keys()):
            own = seating.key(seat)
            if spare:
                found[seat] = max(spare, key=lambda id: (match.is_in(id), id == own))
                spare.remove(found[seat])
            else:  # one that has moved may have this seat's id
                ids = (f"{own}{'+' * marks}" for marks in range(len(known) + 1))
                found[seat] = next(id for id in ids if id not in known)
        return found

    def seat_of(self, id: str) -> int | None:
        if not self.state.entrants[id].computer:
            return super().seat_of(id)
        seat = self.state.cards[id].seat
        return seat if seat in self.table.seating.computers else None

    def _seat_as_recorded(self) -> None:
        """If everybody had left, it goes on with whoever is at the table now."""
        match, players = self.state, {}
        buttons, seats = self.ui.devices.buttons, [card.seat for card in match.cards.values()]
        spare = (seat for seat in buttons if seat not in seats)
        for id in match.present:
            entrant, seat = match.entrants[id], match.cards[id].seat
            if not entrant.computer and (seat := seat if seat in buttons else next(spare, None)):
                who = "guest" if entrant.guest else "person"
                players[str(seat)] = {"name": entrant.name, "computer": None, who: entrant.player}
        if players:
            self.table.roster.seat_as_recorded(players)

    def _even_out_teams(self) -> None:
        match = self.state
        for team in (0, 1):
            if match.start.teams and len(match.present) > 1 and not match.team(team):
                moved = min(reversed(match.present), key=lambda id: match.entrants[id].played)
                self.record.add(events.Side(moved, team))
                self.ui.voice.notice.show(f"{self.name_of(moved).text} goes over to the {TEAMS[team]}.")

    def put_on_team(self, id: str, team: int) -> None:
        if self.state.cards[id].team != team and not self.record.is_full:
            self.record.add(events.Side(id, 1 if team else 0))

    def buttons_of_result(self) -> dict[int, str]:
        """People may have moved since."""
        return {self.state.cards[id].seat or 0: id for id in self.state.present}

    def _players(self) -> dict[int, str]:
        match = self.state
        return {match.cards[id].seat or 0: id for id in match.play_off or match.present}

    def _teams(self) -> list[list[int]]:
        match = self.state
        teams = map(match.team, range(len(TEAMS))) if match.start.teams else ()
        return [[match.cards[id].seat or 0 for id in team] for team in teams]

    # From round to round

    def pick_up(self) -> None:
        if self.record.lines[1:] or not self.table.seating.playing:  # which is not so of a new match
            self._seat_as_recorded()
        if self.state.rounds:
            self.show_result()
            self.ui.voice.say()  # who leads is no news
        else:
            self.go_on()

    def show_result(self) -> None:
        self._draw()
        if self.state.over:
            self.go_on()
            return
        self._announced = None
        self.ui.voice.say(boards.state_of_play(self.state, self.name_of))
        self.timers.clear()
        self.timers.after(boards.STANDINGS_MS * MS, self.go_on)

    def go_on(self) -> None:
        self.timers.clear()
        game, match = self._draw(), self.state
        if match.over:
            self.crown(*boards.podium(match, self.name_of))
        elif not match.present or self.unplayed >= MOST_UNPLAYED:
            self.put_aside("Nobody is playing the match.")
        elif game is None:
            self.put_aside(NO_GAME)
        else:
            self._announce(game)

    def _draw(self) -> Game | None:
        """The next round's game. If the one that was drawn no longer suits, another takes its place."""
        self.keep_up()
        self._even_out_teams()
        match, games, settings = self.state, self.table.games, self.table.preferences.settings
        if match.over or not match.present:
            return None
        if self.record.is_full:
            if match.rounds:
                self.record.add(events.Close())
            return None
        if drawn := match.drawn:
            game = games.get(drawn.game)
            if (
                game
                and set(drawn.among) == set(match.play_off)
                and suits(game, match, [*self._players().values()])
            ):
                return game
            if game is None:
                self.ui.voice.warning.queue(f"The game {drawn.game} is not installed, so its round is lost.")
            self.record.add(events.Void("unsuited" if game else "missing"))
        style = style_in_force(settings, games)
        left_in = [game for game in games.games() if game.key not in settings.party.without]
        if drawn := next_round(match, left_in, kids=bool(style and style.key == "kids")):
            self.record.add(drawn)
            return games.get(drawn.game)
        if match.rounds:
            self.record.add(events.Close())
        return None

    def _announce(self, game: Game) -> None:
        match = self.state
        assert match.drawn
        if match.drawn.among:
            line, title = PLAY_OFF, "A play-off for the title"
        elif match.drawn.final:
            line, title = FINAL, "The final: double points"
        else:
            left = max(round(match.start.minutes - match.ms / 60_000), 1)
            line, title = NEXT_GAME, f"Round {match.rounds + 1}  ·  {left} min to go"
        pieces: tuple[Piece, ...] = (Word(game.title),)
        if game.look.emblem:
            pieces = Picture(game.look.emblem, game.title), *pieces
        self._announced = game, Scene(pieces, title, note=game.rule.text)
        self.ui.voice.emit(STING if line is NEXT_GAME else FINAL_STING)
        self.ui.voice.say(line, game.rule, written=True)
        self.timers.after(time_to_say_ms(line, game.rule) * MS, partial(self._start, match.drawn))

    def _start(self, announced: events.Round) -> None:
        table, game = self.table, self._draw()
        if game is None or self.state.drawn is not announced:
            self.go_on()
        elif announced.among or not self._needs_practice(game):
            self.play(game, self._players(), self._teams())
        else:
            table.evening.taught.add(game.key)
            then, seats = partial(self._practised, announced), sorted(self._players())
            start_game(
                table, game, then, rules=game.match_rules, teams=self._teams(), practice=True, seats=seats
            )
            self.ui.voice.notice.show(PRACTICE_FIRST.text)

    def _needs_practice(self, game: Game) -> bool:
        table = self.table
        is_new = any(
            p.is_guest or table.bests.of(p.id, game.key) == Bests() for p in table.seating.people.values()
        )
        return (
            is_new and game.key not in table.evening.taught and game.minutes <= LONGEST_WITH_PRACTICE_MINUTES
        )

    def _practised(self, announced: events.Round, ending: Ending) -> None:
        if ending.failed:
            self.record.add(events.Void("failed", ending.ms))
            self.go_on()
            return
        self.record.add(events.Practice(ending.ms))
        self._announced = ending.game, Scene((Word(FOR_REAL.text),), self.scene().title)
        self.ui.voice.say(FOR_REAL, written=True)
        self.timers.after(FOR_REAL_MS * MS, partial(self._start, announced))

    # The buttons

    def press(self, press: Press) -> bool:
        self.table.roster.join(press.seat)
        return False

    def command(self, command: Command) -> None:
        if command.action == "choose" and not self._announced:
            self.go_on()

    def host(self) -> None:
        self.ui.modes.open(Menu(self.ui, "Party", self.host_entries, back=""))

    def host_entries(self) -> list[Entry]:
        ui, table = self.ui, self.table
        changes = [
            swap_entry(ui, table.roster, self.close_menus),
            opening(ui, "Leave the table", lambda: Leaving(ui, table.roster)),
            opening(ui, "Names", lambda: Naming(ui, table.roster)),
            opening(ui, "Head starts", lambda: HeadStarts(ui, table.roster)),
        ]
        if self.state.start.teams:
            changes.append(opening(ui, "Teams", lambda: ChangingTeams(self), "You keep what you have won."))
        changes.append(phones_entry(ui, table.phones, table.people))
        if self.state.drawn:
            item = Item("Skip the next game", help="Another takes its place.")
            changes.append(Entry(item, self._skip, item.help))
        changes += [*self.undo_entries(), self.end_entry()]
        return [Entry(Item("Carry on"), lambda _: ui.modes.close()), *map(partial(guarded, ui), changes)]

    def _skip(self, chooser: int) -> None:
        self.ui.modes.close()
        self.record.add(events.Void("skipped"))
        self.go_on()


class ChangingTeams(SeatScreen):
    """Each slap takes that player to the other team."""

    title, line = "Teams", CHANGE_TEAMS

    def __init__(self, host: MatchHost) -> None:
        super().__init__(host.ui, host.table.roster)
        self._host = host
        self._changing: set[int] = set()

    def _team(self, seat: int) -> tuple[str, int] | None:
        """Who is in the seat, and the team that they will be on."""
        cards = self._host.state.cards
        id = next((id for id in cards if cards[id].seat == seat), None)
        return (id, cards[id].team ^ (seat in self._changing)) if id else None

    def cells(self, seat: int) -> tuple[str, ...]:
        found = self._team(seat)
        return (TEAMS[found[1]] if found else "",)

    def slapped(self, seat: int) -> None:
        if not self._roster.join(seat) and self._team(seat):
            self._changing ^= {seat}
            self.ui.voice.emit(Sfx.TICK)

    def host(self) -> None:
        super().host()
        for id, team in filter(None, map(self._team, sorted(self._changing))):
            self._host.put_on_team(id, team)
