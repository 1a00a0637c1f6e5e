"""Turns the notes in which version 0.2.0 kept a league, a match or a tournament into records."""

from collections.abc import Callable, Iterator
from typing import Annotated
from zlib import crc32

import msgspec
from msgspec import Meta, Struct

from rig.party.notes import Note, Notes
from rig.party.people.known import player_key
from rig.party.records import events
from rig.party.records.events import Count, Enter, Seat, Team
from rig.party.records.match import Match
from rig.party.records.record import Record
from rig.party.records.series import Series
from rig.party.records.tournament import Tournament
from rig.party.scores.league import Standing
from rig.party.scores.results import GameResult

_SPARE_SEAT = 99  # for somebody who had left, whose seat the note does not give

EndedRound = Callable[[str, int], GameResult | None]
"""Given a series and the evening's number of games as its round began: that round's game, if it ended."""


class _Line(Struct):
    played: Count = 0
    won: Count = 0
    points: Count = 0


class _League(Note):
    earlier: dict[str, _Line] = {}
    latest: dict[str, _Line] = {}
    latest_id: str = ""


class _Series(Note):
    id: Annotated[str, Meta(pattern=r"^\w{1,40}$")]
    games_before: Count | None = None  # set while a round is being played


class _Entrant(Struct):
    name: events.Text
    team: Team
    points: Count
    lowest_place: Count
    quickest_us: Count | None
    closest_us: Count | None
    false_slaps: Count


class _Sitter(Struct):
    name: events.Text
    computer: events.Text | None
    person: events.Text | None = None


class _Match(_Series, kw_only=True):
    minutes: Count
    minutes_played: Annotated[float, Meta(ge=0, le=10**6)]
    games: events.Ids
    in_teams: bool
    played: Count
    entrants: dict[str, _Entrant]
    team_points: tuple[Count, Count]
    players: dict[Seat, _Sitter]


class _Bracket(_Series, kw_only=True):
    game: events.Text
    buttons: Annotated[int, Meta(ge=2, le=99)]
    heats: tuple[events.Ids, ...]
    played: Count
    each: Count
    through: events.Ids
    out: tuple[events.Ids, ...]
    finalists: events.Ids
    before: "_Bracket | None" = None

    def people(self) -> list[str]:
        return [id for ids in (*self.heats, self.through, *self.out, self.finalists) for id in ids]

    def event(self, can_undo: bool) -> events.Bracket:
        parts = self.heats, self.played, self.each, self.through, self.out, self.finalists
        return events.Bracket(*parts, can_undo)


def league_records(notes: Notes) -> list[Record[Series]]:
    return _league(notes.read("league", _League))


def converted(
    notes: Notes, name_of: Callable[[str], str], ended_round: EndedRound
) -> Iterator[tuple[str, list[Record[Series]]]]:
    """Each note's name and its records, with the league last. The same note always gives the same ids."""
    league = notes.read("league", _League)
    counted = league.latest_id if league else None
    for name, kind in (("match", _Match), ("tournament", _Bracket)):
        if isinstance(note := notes.read(name, kind), _Match | _Bracket):
            try:
                record = _match(note) if isinstance(note, _Match) else _tournament(note, name_of)
                was_counted = record.state.over and note.id == counted
                if record.state.deal and (result := ended_round(note.id, note.games_before or 0)):
                    record.add_game(result)
            except (ValueError, LookupError):
                notes.set_aside(name)
            else:
                yield name, [] if was_counted else [record]
    if league:
        yield "league", _league(league)


def _league(note: _League | None) -> list[Record[Series]]:
    records: list[Record[Series]] = []
    for part, lines in enumerate((note.earlier, note.latest) if note else ()):
        standings = {id: Standing(line.played, line.won, line.points) for id, line in lines.items()}
        id = f"league-{crc32(msgspec.json.encode(note)):08x}-{part}"
        records.append(Record(events.LeagueStart(id, "carried", standings)))
        records[-1].end()
    return records


def _match(note: _Match) -> Record[Match]:
    seated = [
        Enter(
            player_key(seat, each.person, bool(each.computer)),
            each.name,
            not (each.person or each.computer),
            each.computer or "",
            seat,
        )
        for seat, each in note.players.items()
    ]
    # A guest who was named or had left since the last round is still listed in their seat.
    seated = [each for each in seated if each.player in note.entrants]
    start = events.MatchStart(note.id, tuple(seated), note.minutes, note.in_teams, crc32(note.id.encode()))
    record: Record[Match] = Record(start)
    totals = {}
    for id, entrant in note.entrants.items():
        if id not in record.state.entrants:
            kind = id.partition(" ")[0]  # of the ids that `player_key` makes
            level = "normal" if kind == "computer" else ""
            record.add(Enter(id, entrant.name, kind == "guest", level, _SPARE_SEAT))
            record.add(events.Leave(id))
        feats = events.Feats(entrant.quickest_us, entrant.closest_us, entrant.false_slaps)
        totals[id] = events.Total(entrant.points, entrant.team, entrant.lowest_place, feats)
    to_come, ms = note.games[note.played :], round(note.minutes_played * 60_000)
    record.add(events.Totals(totals, note.team_points, note.games[: note.played], ms, not to_come))
    if to_come:
        record.add(events.Round(to_come[0], final=len(to_come) == 1))
        if note.games_before is not None:
            record.add(events.Deal(1, {each.seat or 0: each.player for each in seated}))
    return record


def _tournament(note: _Bracket, name_of: Callable[[str], str]) -> Record[Tournament]:
    everybody = dict.fromkeys([*note.people(), *(note.before.people() if note.before else ())])
    players = tuple(Enter(id, name_of(id)) for id in everybody)
    record: Record[Tournament] = Record(events.TournamentStart(note.id, players, note.game, note.buttons))
    if note.before:
        record.add(note.before.event(can_undo=False))
        for player in players:
            if player.player not in note.before.people() and not record.state.why_no_latecomer():
                record.add(player)
    record.add(note.event(can_undo=bool(note.before)))
    if note.games_before is not None and (heat := record.state.next_heat()):
        record.add(heat)
        record.add(events.Deal(1, dict(enumerate(heat.players, 1))))
    return record
