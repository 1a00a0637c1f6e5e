"""Keeps a tally beside the box, and holds the screen, the records and the league to it.

Results come only from the games' own records. A match's or a tournament's lines tell it who came, went or
undid, and what was announced, which it checks against the screen. It never reads their `result` lines.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import permutations

from rig.api.scene import Ranking
from rig.party.effects import Abandoned, PersonRemoved, PersonSaved, Recorded, SeriesRecorded
from rig.party.records.record import Record
from rig.party.view import PodiumScene, ordinal
from tests.party.format_tally import FormatTally, Played
from tests.party.tally import (
    Became,
    Came,
    Heat,
    LeagueTally,
    MatchTally,
    Room,
    Round,
    TournamentTally,
    league_points,
    numbered,
    only,
)

TEAMS = "Lions", "Tigers"
ROWS = 8  # that a ranking has room for


class Onlooker:
    """`hear` takes each effect as it is stored. `seen` counts what has happened."""

    def __init__(self, seen=None):
        self.seen = Counter() if seen is None else seen
        self.names, self.heirs = {}, {}
        self.tables = []  # who was in each of tonight's games
        self.league = LeagueTally()
        self.lines, self.unfinished = {}, {}
        self.watched = self.start = None

    def heir(self, player):
        while player in self.heirs:
            player = self.heirs[player]
        return player

    def are_rivals(self, one, other):
        groups = [*self.tables, *(watch.tally.played for watch in self.unfinished.values())]
        groups += (set().union(*places) for places in self.league.ever)
        return any({one, other} <= set(map(self.heir, group)) for group in groups)

    def league_table(self):
        """By name: games played, games won and points."""
        return self.league.table(lambda player: self.names.get(self.heir(player)))

    def hear(self, effect):
        match effect:
            case PersonSaved(person):
                self.names[person.id] = person.name
            case PersonRemoved(player, into):
                self._retire(player, into)
            case Recorded({"event": "start"} as start):
                self.start = start
                if watch := self.unfinished.get(start.get("series")):
                    watch.game_starts(start)
            case Recorded({"event": "end"} as end):
                self.tables.append(set(players_of(self.start).values()))
                if watch := self.unfinished.get(self.start.get("series")):
                    watch.game_ends(self.start, end)
            case SeriesRecorded(id, line):
                self._read(id, line)
            case Abandoned(str(id)):
                watch = self.unfinished.pop(id, None)
                assert not (watch and watch.tally.played), "results were thrown away"

    def _retire(self, player, into):
        if player not in self.names and into:
            assert not self.are_rivals(player, into), "a guest's points went to a rival"
        for watch in self.unfinished.values():
            watch.retire(player, into)
        self.heirs[player] = into
        self.names.pop(player, None)

    def _read(self, id, line):
        lines = self.lines.setdefault(id, [])
        lines.append(line)
        kind, event = lines[0]["kind"], line["event"]
        if event == "end":
            assert Record.read(lines).ended
        if kind == "league":
            if event == "end":
                (self.league.clear if lines[0]["change"] == "new" else self.league.bring_back)()
                self.seen[f"league {lines[0]['change']}"] += 1
            return
        if event == "start":
            kinds = {"match": MatchWatch, "timed": TimedWatch, "double": DuelsWatch}
            self.unfinished[id] = kinds.get(line.get("plan", kind), TournamentWatch)(self, line)
        if event in ("start", "resume"):
            self.watched = self.unfinished[id]
        watch = self.unfinished[id]
        watch.read(line)
        if event in ("undo", "redo", "resume"):
            self.seen[f"{kind} {event}"] += 1
        elif event == "void":
            self.seen[f"round {line['reason']}"] += 1
        elif event == "end":
            self._end(watch, line)
            del self.unfinished[id]
            self.seen[f"{kind} counted"] += 1

    def _end(self, watch, line):
        places = list(map(set, line["places"]))
        watch.end(places)
        assert line["points"] == league_points(places)
        self.league.results.append(places)

    def see(self, view):
        """Takes any screen of a match or a tournament between its games, or its podium."""
        if isinstance(view.scene, PodiumScene):
            self.watched.see_podium(view.scene)
            self.seen["podium seen"] += 1
        else:
            self.watched.see(view)


def players_of(start):
    return {
        int(seat): each.get("person") or each.get("guest") or f"computer {seat}"
        for seat, each in start["players"].items()
    }


def written(points):
    return f"{float(points):g}"


def rows_of(scene):
    return [row for piece in scene.pieces if isinstance(piece, Ranking) for row in piece.rows]


class Watch:
    """One match or tournament. An entrant is known by the id that they entered with."""

    def __init__(self, onlooker, start):
        self.onlooker, self.seen = onlooker, onlooker.seen
        self.entered_as = {}
        self.announced = None
        self.counted, self.put_back = [], []  # what is announced again after an undo, and after a redo
        self.dealt = {}
        for line in start["players"]:
            self.read(line)

    def read(self, line):
        match line["event"]:
            case "enter":
                self.entered_as[line["player"]] = line
            case "deal":
                self.dealt = {int(seat): entrant for seat, entrant in line["players"].items()}
            case "undo":
                self.tally.undo()
                self.put_back.append((self.counted[-1], self.announced))
                self.announced = self.counted.pop()
            case "redo":
                self.tally.redo()
                undone, self.announced = self.put_back.pop()
                self.counted.append(undone)

    def game_starts(self, start):
        assert players_of(start) == {seat: self.onlooker.heir(each) for seat, each in self.dealt.items()}

    def outcome(self, end):
        """The places of those who played, and who did not."""
        away = {self.dealt[seat] for seat in (*end.get("covered", ()), *end.get("idle", ()))}
        self.seen.update(why for why in ("covered", "idle") if why in end)
        by_seat = end.get("places") or [[seat for seat in self.dealt if seat != end["loser"]], [end["loser"]]]
        places = [{self.dealt[seat] for seat in place} for place in by_seat]
        return only(places, set(self.dealt.values()) - away), away

    def name(self, entrant):
        """None for somebody merged or deleted, who may be shown by either name."""
        onlooker, line = self.onlooker, self.entered_as[entrant]
        person = onlooker.heir(entrant)
        if person is None or [*map(onlooker.heir, self.entered_as)].count(person) > 1:
            return None
        return onlooker.names.get(person, line["name"])


def assert_shown(shown, expected, most):
    """Each row begins with a name, for which an expected None stands for any."""
    assert len(shown) == min(len(expected), most), (shown, expected)
    unexplained = Counter(shown) - Counter(expected)
    nameless = Counter((None, *row[1:]) for row in unexplained.elements())
    assert nameless <= Counter(expected), (shown, expected)


@dataclass
class Twins:
    """Entrants who turned out to be one person after these rounds."""

    both: list
    rounds: list


class MatchWatch(Watch):
    def __init__(self, onlooker, start):
        self.tally, self.seats = MatchTally(start["teams"]), {}
        self.comings = []  # and goings
        self.closed = False
        self.played_on = {}  # for somebody who has two lines, the one that they went on with
        super().__init__(onlooker, start)

    def read(self, line):
        super().read(line)
        match line["event"]:
            case "enter" | "leave":
                self.comings.append((line["player"], line.get("seat")))
            case "side":
                self.tally.move(line["player"], line["team"])
            case "round":
                self.announced = line
            case "close":
                self.closed = True
        self._work_out_seats()

    def retire(self, player, into):
        heir = self.onlooker.heir
        own, twins = ([each for each in self.entered_as if heir(each) == who] for who in (player, into))
        self.played_on.pop(into, None)
        if into is None:
            self.comings += ((each, None) for each in own)
        elif own and twins:
            self.comings.append(Twins([*twins, *own], self.tally.rounds))
        self._work_out_seats()

    def _work_out_seats(self):
        """Of twins, one who has played stays at the table, and an undo can change which that is."""
        seats = {}
        for step in self.comings:
            if isinstance(step, Twins):
                played = set().union(*(each.played for each in step.rounds if each in self.tally.rounds))
                stays = max((each in played, each in seats, -n, each) for n, each in enumerate(step.both))[-1]
                seats = {each: at for each, at in seats.items() if each == stays or each not in step.both}
            else:
                entrant, seat = step
                seats = {each: at for each, at in seats.items() if each != entrant and at != seat}
                if seat:
                    seats[entrant] = seat
        self.seats, self.tally.present = seats, set(seats)

    def game_starts(self, start):
        super().game_starts(start)
        tally, heir = self.tally, self.onlooker.heir
        assert tally.had_final == ("among" in self.announced)
        assert set(self.dealt.values()) == (tally.to_play_off() if tally.had_final else tally.present)
        for seat, entrant in self.dealt.items():
            assert self.seats[entrant] == seat
            own = {each for each in tally.played if heir(each) == heir(entrant)}
            assert entrant in own or not own, "somebody who has points starts again"
            if len(own) > 1:
                assert self.played_on.setdefault(heir(entrant), entrant) == entrant, "they changed lines"
        for team, seats in enumerate(start.get("teams", ())):
            assert all(tally.team_of(self.dealt[seat], team) == team for seat in seats)

    def game_ends(self, start, end):
        tally, (places, away) = self.tally, self.outcome(end)
        final, play_off = self.announced.get("final", False), tally.had_final
        if places:
            self.counted.append(self.announced)
        if places or play_off:
            tally.add(Round(places, away, final and not play_off, play_off))
            self.seen["team play-off" if tally.in_teams else "match play-off"] += play_off

    def end(self, places):
        tally = self.tally
        assert self.closed or (tally.had_final and not tally.to_play_off()), "it ended too soon"
        assert places == tally.places()
        self.seen["in teams"] += tally.in_teams
        self.seen["title shared"] += len(tally.rivals()[0]) > 1
        self.seen["forfeit"] += (
            len({tally.merit(each)[2] for each in tally.played if tally.merit(each)[1]}) > 1
        )
        self.seen["own line"] += tally.in_teams and len(set().union(*tally.lines())) > len(TEAMS)
        self.seen["computer placed"] += any("computer" in self.entered_as[each] for each in tally.played)

    def shown_places(self):
        """In teams, a line's place counts only the teams that are ahead of it."""
        places = numbered(self.tally.lines())
        if not self.tally.in_teams:
            return places
        return {line: 1 + sum(places[team] < place for team in (0, 1)) for line, place in places.items()}

    def line_name(self, line):
        if line in (0, 1):
            return TEAMS[line]
        name = self.name(line)
        if name and self.onlooker.heir(line) == line and "guest" in self.entered_as[line]:
            name = f"Player {self.seats[line]}" if line in self.seats else f"{name} (left)"
        return f"{name} (changed teams)" if name and self.tally.in_teams else name

    def see(self, view):
        tally, title = self.tally, view.scene.title
        if rows := rows_of(view.scene):
            assert title == f"After round {len(tally.rounds)}"
            totals = tally.totals()
            expected = [
                (
                    self.line_name(line),
                    ordinal(place),
                    written(totals[line]),
                    f"+{written(tally.gained(line))}",
                )
                for line, place in self.shown_places().items()
            ]
            if not tally.in_teams:
                expected += [(self.line_name(each), "–", "0", "+0") for each in tally.present - tally.played]
            assert_shown([(row.name, *row.cells) for row in rows], expected, ROWS)
            self.seen["standings seen"] += 1
            return
        assert ("double points" in title) == self.announced.get("final", False)
        assert ("play-off" in title) == tally.had_final
        assert {tile.seat for tile in view.seats} == set(self.seats.values())
        tiles = {tile.seat: tile for tile in view.seats}
        for entrant, seat in self.seats.items() if tally.in_teams else ():
            assert tiles[seat].team == TEAMS[tally.team_of(entrant, TEAMS.index(tiles[seat].team))]

    def see_podium(self, scene):
        totals = self.tally.totals()
        expected = [
            (self.line_name(line), place, f"{written(totals[line])} points")
            for line, place in self.shown_places().items()
        ]
        assert_shown([(row.name, row.place, row.score) for row in scene.rows], expected, 2 * ROWS)


class TournamentWatch(Watch):
    def __init__(self, onlooker, start):
        self.tally = TournamentTally()
        self.promise = None  # of a heat that has lost some of its players: how many go through
        self.result = []  # the rows that the last heat should leave on the screen
        self.places = []
        super().__init__(onlooker, start)

    def read(self, line):
        super().read(line)
        match line["event"]:
            case "enter":
                self.tally.add(Came(line["player"]))
                self.promise = None
            case "heat":
                self._call(line)
            case "absent":
                heat, left = self.announced, set(self.announced["players"]) - set(line["players"])
                self.promise = left, heat["through"]
                self._add([], set(line["players"]))
                self.seen["no-show"] += 1
            case "buttons":
                self.tally.add(Room(line["count"]))
                self.promise = None
            case "undo" | "redo":
                self.promise = None

    def retire(self, player, into):
        for entrant in [each for each, person in self.tally.person.items() if person == player]:
            self.tally.add(Became(entrant, into))

    def _call(self, heat):
        tally, players = self.tally, set(heat["players"])
        self.announced = heat
        assert players <= tally.still_in
        if self.promise and self.promise[0] == players and not heat.get("final"):
            assert heat["through"] == min(self.promise[1], len(players)), "the promise was broken"
        self.promise = None

    def game_starts(self, start):
        super().game_starts(start)
        tally, heat, players = self.tally, self.announced, set(self.dealt.values())
        assert players == set(heat["players"]) <= tally.still_in
        assert heat.get("play_off", False) == bool(tally.level)
        if tally.level:
            assert (players, heat["through"]) == (tally.level, min(tally.spare, len(players)))
            self.seen["title play-off" if heat.get("final") else "heat play-off"] += 1
        else:
            assert all(tally.through.get(each, 0) < heat["stage"] for each in players), "a second heat"
        if heat.get("final"):
            assert (players, heat["through"]) == (tally.still_in, 1)

    def game_ends(self, start, end):
        places, away = self.outcome(end)
        if places:
            self._add(places, away)

    def _add(self, places, away):
        heat = self.announced
        self.tally.add(step := Heat(heat["stage"], heat.get("final", False), heat["through"], places, away))
        self.counted.append(heat)
        self.result = self._result_of(step, heat["players"])

    def end(self, places):
        tally = self.tally
        assert len(tally.still_in) == 1 and tally.still_in <= tally.played
        assert set().union(*places) == tally.played
        assert only(places, tally.played - tally.withdrawn) == tally.places()
        self.places = places
        self.seen["three stages"] += len({got[0] for got in tally.out.values() if got}) > 2

    def see(self, view):
        rows = rows_of(view.scene)
        if rows and rows[0].cells[0].startswith("Button"):
            self._see_call(view.scene, rows)
        elif rows:
            assert_shown([(row.name, *row.cells) for row in rows], self.result, ROWS)
            self.seen["result seen"] += 1

    def _see_call(self, scene, rows):
        heat, tally = self.announced, self.tally
        promise = "the winner goes through" if heat["through"] == 1 else f"top {heat['through']} go through"
        titles = ("The final", "The play-off for the title")
        assert scene.title in titles if heat.get("final") else scene.title.endswith(promise)
        assert_shown([(row.name,) for row in rows], [(self.name(each),) for each in heat["players"]], ROWS)
        self.seen["call seen"] += 1
        self.seen["bye"] += any(f"{self.name(each)} has a bye." in scene.note for each in tally.still_in)

    def _result_of(self, heat, called):
        tally, places, expected = self.tally, numbered(heat.places), []
        for each in called:
            fate = "" if each in places else "Did not play"
            if each in tally.level:
                fate = "Play-off"
            elif each in tally.still_in and not heat.final:
                fate = "Through"
            elif each in tally.still_in and each in tally.played:
                fate = "Winner"
            expected.append((self.name(each), ordinal(places[each]) if each in places else "–", fate))
        return expected

    def see_podium(self, scene):
        places = numbered(self.places)
        best = sorted(places, key=places.get)[: len(scene.rows)]
        last = places[best[-1]]
        expected = [(self.name(each), place) for each, place in places.items() if place <= last]
        assert_shown([(row.name, row.place) for row in scene.rows], expected, 2 * ROWS)
        assert all(places[each] <= last for each in self.tally.finalists & self.tally.played)


class FormatWatch(Watch):
    """Checks what a format promises, and takes the draw as it comes."""

    def __init__(self, onlooker, start):
        self.tally, self.start, self.retired = FormatTally(), start, set()
        super().__init__(onlooker, start)

    def read(self, line):
        super().read(line)
        if line["event"] == "heat":
            self.announced = line
        elif line["event"] == "absent":
            self._add([], set(line["players"]))

    def retire(self, player, into):
        self.retired |= {each for each in self.entered_as if self.onlooker.heir(each) in (player, into)}

    def game_ends(self, start, end):
        places, away = self.outcome(end)
        if places:
            self._add(places, away)

    def _add(self, places, away):
        self.tally.add(Played(self.announced, places, away))
        self.counted.append(self.announced)

    def stayed(self):
        """Those who were there from the start, and never missed a heat."""
        return {each["player"] for each in self.start["players"]} - self.retired - self.tally.ever_away

    def end(self, places):
        assert set().union(*places) == self.tally.played and len(places[0]) == 1
        self.places = places
        self.seen[f"{self.start['plan']} counted"] += 1

    def see(self, view):
        pass

    def see_podium(self, scene):
        assert self.name(*self.places[0]) in (scene.rows[0].name, None)


class TimedWatch(FormatWatch):
    def game_starts(self, start):
        super().game_starts(start)
        heat, players = self.announced, set(self.dealt.values())
        if heat.get("part") == "qualifying":
            again = self.tally.games(part="qualifying", stage=heat["stage"]).keys() & players
            assert again <= self.tally.ever_away | self.retired, "twice in one round"

    def see(self, view):
        if view.scene.pieces and getattr(view.scene.pieces[0], "headings", ()) == ("Place", "Points"):
            names = Counter(line["name"] for line in self.entered_as.values())  # a deleted one is used again
            for each in self.entered_as.keys() - self.retired:
                if names[self.name(each)] > 1:
                    continue
                shown = {int(row.cells[1]) for row in rows_of(view.scene) if row.name == self.name(each)}
                assert not shown or shown & self.tally.possible_points(each, self._rounds() + 1)
            self.seen["table seen"] += 1

    def _rounds(self):
        calls = (step.call for step in self.tally.steps if step.call.get("part") == "qualifying")
        return max([self.start["rounds"], *(call["stage"] for call in calls)])

    def end(self, places):
        super().end(places)
        tally, place, stayed = self.tally, numbered(places), self.stayed() & self.tally.played
        later = {
            each for s in tally.steps if s.call.get("part") != "qualifying" for each in s.call["players"]
        }
        possible = {each: tally.possible_points(each, self._rounds()) for each in stayed}
        for one, other in permutations(stayed, 2):
            if min(possible[one]) > max(possible[other]) and later and one not in later:
                assert place[one] < place[other], "the table was not kept to"
        final = tally.points(final=True, play_off=None)
        if final and final.keys() <= stayed:
            assert final[next(iter(places[0]))] == max(final.values())


class DuelsWatch(FormatWatch):
    def game_starts(self, start):
        super().game_starts(start)
        assert len(self.dealt) == 2 and all(self.tally.losses()[each] < 2 for each in self.dealt.values())

    def end(self, places):
        super().end(places)
        losses = self.tally.losses()
        assert all((losses[each] == 2) != (each in places[0]) for each in self.stayed())
