"""Closes a game's record, and adds the game to the evening."""

from dataclasses import dataclass, replace

from rig.api.game import Game
from rig.api.record import Event
from rig.api.replay import end_fields
from rig.party.effects import Abandoned
from rig.party.hosting.cover import mostly_covered
from rig.party.hosting.stage import Stage
from rig.party.inputs import MS
from rig.party.roster import remember_evening
from rig.party.scores.bests import NewRecord
from rig.party.scores.results import GameResult, result_of


@dataclass(frozen=True)
class Ending:
    """How a hosted game ended. There is no `result` if it was abandoned, failed, or was cut short."""

    game: Game
    record: tuple[Event, ...]
    result: GameResult | None = None
    new_record: NewRecord | None = None
    practice: bool = False
    completed: bool = False  # nobody stopped it, and it did not fail
    story: tuple[str, ...] = ()


def end_game(stage: Stage, completed: bool) -> Ending:
    """A game whose outcome is already certain is counted, even if somebody has chosen to end it."""
    table, replay = stage.table, stage.recorder.replay
    if (outcome := replay.engine.outcome()) is None:
        return abandon(stage, completed)
    covered = mostly_covered(replay.events, stage.seats, stage.clock.now_ns // MS)
    stage.recorder.add({"event": "end", **end_fields(outcome), **({"covered": covered} if covered else {})})
    stage.recorder.commit()
    result, people = result_of(replay.events), table.seating.people
    # A record from before people had ids names them only.
    seats = (replace(s, person=people[s.seat].id or None) if s.seat in people else s for s in result.seats)
    result, new_record = replace(result, seats=tuple(seats)), None
    if not stage.practice:
        table.evening.add(result)
        new_record = table.records.add(result, stage.game.score)
        _keep_credit(stage)
    return replace(_ending(stage, completed=True), result=result, new_record=new_record)


def abandon(stage: Stage, completed: bool = False) -> Ending:
    if not stage.practice:
        stage.table.emit(Abandoned())
        _keep_credit(stage)
    return _ending(stage, completed)


def _ending(stage: Stage, completed: bool) -> Ending:
    replay = stage.recorder.replay
    return Ending(
        stage.game, tuple(replay.events), None, None, stage.practice, completed, tuple(replay.story)
    )


def _keep_credit(stage: Stage) -> None:
    table, ledger = stage.table, stage.recorder.replay.ledger
    table.last_played_ns = table.now_ns
    if ledger.automatic:
        for seat, account in ledger.accounts.items():
            table.evening.accounts.setdefault(table.seating.key(seat), {})[stage.game.key] = account
        remember_evening(table)
