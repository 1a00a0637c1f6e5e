"""Who plays whom in a knock-out tournament, and who goes through. The other formats are built on it.

- A stage is split into heats that differ in size by one at most. As many go through from each as will fit
  one final, or else half. A stage of one heat is the final.
- As many go through from a heat as were promised when it was first called, if that many play.
- Those who tie across the line play again for the places that are left. Nothing is drawn by lot.
- Somebody left alone in a heat has a bye. That is no game: a place, and the title, need one to be played.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from rig.api.record import require
from rig.party.records import events
from rig.party.records.events import Happening, Result, Void
from rig.party.records.series import VOID_WORDS, Series

FEWEST_PEOPLE = 3
MOST_PEOPLE = 64
_BEHIND_ALL = 1000  # the place in a final of somebody who did not play in it


@dataclass
class Group:
    """A heat that is still to be played."""

    players: list[str]
    promised: int = 0
    play_off: bool = False


def split(players: Sequence[str], buttons: int, fewest: int = 1) -> list[Group]:
    """Dealt round like cards, so that winners of neighbouring heats meet late."""
    count = max(-(-len(players) // buttons), fewest) if players else 0
    return [Group(list(players[heat::count])) for heat in range(count)]


class Tournament(Series):
    most_buttons = 99

    def __init__(self, start: events.TournamentStart) -> None:
        super().__init__()
        self.game = start.game
        self.buttons = start.buttons
        self.stage = 0
        self.groups: list[Group] = []
        self.through: list[str] = []
        self.champion: str | None = None
        self.called: events.Heat | None = None
        self.byes: list[str] = []  # since the last heat was played
        self.finalists: set[str] = set()
        self.heats_won: Counter[str] = Counter()
        self.failures = 0  # of this game, running
        self._heats_over = 0  # in this stage
        self._each = 1  # how many go through from a heat
        self._out: dict[str, tuple[int, int]] = {}  # how far each got: the higher, the better
        for player in start.players:
            require(player.player not in self.entrants, f"{player.name} is entered twice")
            self._add_entrant(player)
        self.story.append(
            f"A tournament of {start.game}, for {len(self.entrants)} on {start.buttons} buttons."
        )
        self._start_stage(list(self.entrants))
        self._move_on()

    # What follows from the record

    @property
    def over(self) -> bool:
        return self.champion is not None

    @property
    def games(self) -> list[str]:
        """All that its heats may be of. `game` is the next."""
        return [self.game]

    @property
    def finalists_room(self) -> int:
        return self.buttons

    def is_in(self, id: str) -> bool:
        return id not in self._out

    @property
    def entered(self) -> list[str]:
        """Everybody but those who were dropped without playing."""
        return [id for id, entrant in self.entrants.items() if entrant.played or self.is_in(id)]

    @property
    def playing_off(self) -> list[str]:
        return self.groups[0].players if self.groups and self.groups[0].play_off else []

    @property
    def _is_final(self) -> bool:
        return not self._heats_over and len(self.groups) <= 1

    def next_heat(self) -> events.Heat | None:
        """None once it is over, or if too few are left for there to be a champion."""
        if not self.groups or len(self.groups[0].players) < 2:
            return None
        group, size = self.groups[0], len(self.groups[0].players)
        through = 1 if self._is_final else min(group.promised or min(self._each, size - 1), size)
        of = self._heats_over + sum(not each.play_off for each in self.groups)
        number = self._heats_over + (not group.play_off)
        return events.Heat(
            self.stage, number, of, tuple(group.players), through, self._is_final, group.play_off
        )

    def why_no_latecomer(self) -> str:
        """In words for the table, or "" if one can come in."""
        last_has_begun = len(self.groups) == 1 and (self.deal or self.groups[0].play_off)
        if self.stage > 1 or self.over or last_has_begun:
            return "it is too late to join: the first round is over"
        return self._why_full()

    def _why_full(self) -> str:
        return f"a tournament takes {MOST_PEOPLE} people" if len(self.entered) >= MOST_PEOPLE else ""

    def places(self) -> list[list[str]]:
        out = sorted((id for id in self._out if self.entrants[id].played), key=self._out.__getitem__)
        places = [list(tied) for _, tied in groupby(out, self._out.__getitem__)][::-1]
        return [[self.champion], *places] if self.champion else places

    # The events

    def apply(self, event: Happening) -> None:
        match event:
            case events.Enter():
                self._add_latecomer(event)
            case events.Heat():
                require(not self.deal and event == self.next_heat(), "that was not the next heat")
                self.called, self.groups[0].promised = event, event.through
            case events.Absent():
                called = self.called.players if self.called and not self.deal else ()
                require(event.players and set(event.players) <= set(called), "they had not been called")
                self.story.append(f"Dropped: {self._names(event.players)}.")
                for id in event.players:
                    self._withdraw(id)
            case events.Buttons():
                require(not self.deal, "a game was on")
                self._fit(event.count)
                self.story.append(f"There are {event.count} buttons now.")
            case events.Swap():
                self.game, self.failures = event.game, 0
                self.story.append(f"The game is now {event.game}.")
            case events.Bracket():
                self._carry(event)
            case _:
                super().apply(event)
        if isinstance(event, Result):
            self.heats_won.update(event.places[0])
        self._move_on()

    def _start_stage(self, players: list[str]) -> None:
        self.stage, self._heats_over, self.through = self.stage + 1, 0, []
        self.groups = split(players, self.buttons, 2 if len(players) > self.finalists_room else 1)
        self._share_out_places()

    def _share_out_places(self) -> None:
        if self.groups:
            fitting = self.finalists_room // (self._heats_over + len(self.groups))
            self._each = fitting or max(len(self.groups[-1].players) // 2, 1)

    def _move_on(self) -> None:
        """Passes byes and empty heats, until there is a heat to play or nobody to play one."""
        while not (self.champion or self.next_heat()):
            alone = self.groups[0].players if self.groups else []
            if self._is_final:
                if alone and self.entrants[alone[0]].played:
                    self.champion, self.groups = alone[0], []
                break
            if not self.groups:
                self._start_stage(self.through)
                continue
            self._heats_over += not self.groups.pop(0).play_off
            for id in alone:
                self._pass(id)
        if self.called != self.next_heat() and not self.deal:
            self.called = None

    def _pass(self, id: str) -> None:
        self.through.append(id)
        self.byes.append(id)
        self.story.append(f"{self._names([id])} has a bye.")

    def _add_latecomer(self, event: events.Enter) -> None:
        """The next heat changes only if it must."""
        if event.player in self.entrants and self.is_in(event.player):
            return  # an undo has brought them back already
        require(self.stage == 1 and not self.over, "the first round was over")
        require(not self._add_entrant(event).played, f"{event.name} had been knocked out")
        self._out.pop(event.player, None)
        keeps_next = len(self.groups) > 1 or self.deal or any(group.play_off for group in self.groups)
        kept = self.groups[:1] if keeps_next else []
        waiting = [id for group in self.groups[len(kept) :] for id in group.players]
        self.groups = kept + split([*waiting, event.player], self.buttons)
        if not self._heats_over:
            self._share_out_places()
        self.story.append(f"{event.name} comes late.")

    def _fit(self, buttons: int) -> None:
        self.buttons = buttons
        if any(len(group.players) > buttons for group in self.groups):
            kept = [group for group in self.groups if group.play_off and len(group.players) <= buttons]
            waiting = [id for group in self.groups if group not in kept for id in group.players]
            self.groups = kept + split(waiting, buttons)
            self._share_out_places()

    def _withdraw(self, id: str) -> None:
        if self.is_in(id) and id != self.champion:
            self._out[id] = self.stage, -_BEHIND_ALL if self._is_final else 0
            for players in (self.through, *(group.players for group in self.groups)):
                if id in players:
                    players.remove(id)

    def _check_deal(self, players: set[str]) -> None:
        require(self.called and players == set(self.called.players), "those were not the players called")

    def _void(self, event: Void) -> None:
        self.failures = self.failures + 1 if event.reason == "failed" else 0
        self.story.append(f"{self.game} {VOID_WORDS[event.reason]}, and the heat is called again.")

    def _count(self, result: Result, away: list[str]) -> None:
        heat, self.called, self.failures = self.called, None, 0
        assert heat
        self.byes = []
        if heat.final and not heat.play_off:
            self.finalists = set(heat.players)
        for id in away:
            self._withdraw(id)
        self.story.append(f"{heat_name(heat)}: {'; '.join(self.in_order(result.places))}.")
        self._decide(heat, result.places)

    def _decide(self, heat: events.Heat, places: Sequence[Sequence[str]]) -> None:
        self.groups.pop(0)
        self._heats_over += not heat.play_off
        room, through, level = heat.through, list[str](), list[str]()
        for number, place in enumerate(places):
            if len(place) <= room:
                through += place
            elif room > 0:
                level = list(place)
            else:
                self._out |= dict.fromkeys(place, (self.stage, -number if heat.final else 0))
            room -= len(place)
        if heat.final and through:
            self.champion = through[0]
        elif heat.final:
            self._start_stage(level)
            self.groups[0].play_off = True
        else:
            self.through += through
            if level:
                self.groups.insert(0, Group(level, heat.through - len(through), play_off=True))
            if through:
                self.story.append(f"Through: {self._names(through)}.")

    def _carry(self, event: events.Bracket) -> None:
        listed = [id for ids in (*event.heats, event.through, *event.out, event.finalists) for id in ids]
        require(len(set(map(self._known, listed))) == len(listed), "somebody is in the bracket twice")
        require(all(len(heat) <= self.buttons for heat in event.heats), "a heat is too large")
        self.stage, self._heats_over, self._each = len(event.out), event.played, max(event.each, 1)
        self.groups, self.through = [Group(list(heat)) for heat in event.heats], list(event.through)
        self.champion = event.finalists[0] if event.finalists else None
        self.finalists, self.byes = set(event.finalists), []
        self._out = {id: (self.stage, 0) for id in self.entrants if id not in listed}
        self._out |= {id: (stage, 0) for stage, ids in enumerate(event.out, 1) for id in ids}
        self._out |= {id: (self.stage, -place) for place, id in enumerate(event.finalists[1:], 1)}
        unplayed = [id for heat in event.heats for id in heat] if self.stage == 1 else []
        for id, entrant in self.entrants.items():
            entrant.played = id in listed and id not in unplayed
        self.story.append(f"Carried over in round {self.stage}.")


def heat_name(heat: events.Heat) -> str:
    if heat.final and heat.play_off:
        return "The play-off for the title"
    if heat.final:
        return "The final" if heat.of == 1 else f"The final, game {heat.number} of {heat.of}"
    stage = f"Round {heat.stage}"
    if heat.part == "play-offs":
        stage = "Play-offs" if heat.stage == 1 else f"Play-offs, round {heat.stage}"
    if heat.part in ("unbeaten", "beaten"):
        return f"{stage}, duel {heat.number + heat.play_off} of {heat.of}{', again' if heat.play_off else ''}"
    if heat.play_off:
        return f"{stage}, heat {heat.number}: {'tie-break' if heat.part else 'play-off'}"
    return f"{stage}, heat {heat.number} of {heat.of}"
