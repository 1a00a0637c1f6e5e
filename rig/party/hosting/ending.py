"""Closes a game's record, and adds the game to the evening."""

from dataclasses import dataclass, replace

from rig.api.game import Game
from rig.api.record import Event
from rig.api.replay import end_fields
from rig.party.effects import Abandoned
from rig.party.hosting.cover import mostly_covered
from rig.party.hosting.stage import Stage
from rig.party.inputs import MS
from rig.party.scores.bests import NewBest
from rig.party.scores.results import GameResult, result_of


@dataclass(frozen=True)
class Ending:
    """How a hosted game ended. There is no `result` if it was abandoned, failed, or was cut short."""

    game: Game
    record: tuple[Event, ...]
    result: GameResult | None = None
    new_best: NewBest | None = None
    practice: bool = False
    completed: bool = False  # nobody stopped it, and it did not fail
    story: tuple[str, ...] = ()


def end_game(stage: Stage, completed: bool) -> Ending:
    """A game whose outcome is already certain is counted, even if somebody has chosen to end it."""
    replay = stage.recorder.replay
    if (outcome := replay.engine.outcome()) is None:
        return abandon(stage, completed)
    covered = mostly_covered(replay.events, stage.seats, stage.clock.now_ns // MS)
    stage.recorder.add({"event": "end", **end_fields(outcome), **({"covered": covered} if covered else {})})
    stage.recorder.commit()
    result, people = result_of(replay.events), stage.seating.people
    # A record from before people had ids names them only.
    seats = (replace(s, person=people[s.seat].id or None) if s.seat in people else s for s in result.seats)
    result, new_best = replace(result, seats=tuple(seats)), None
    if not stage.practice:
        stage.evening.add(result)
        new_best = stage.bests.add(result, stage.game.score)
        _keep_credit(stage)
    return replace(_ending(stage, completed=True), result=result, new_best=new_best)


def abandon(stage: Stage, completed: bool = False) -> Ending:
    if not stage.practice:
        stage.ui.voice.emit(Abandoned())
        _keep_credit(stage)
    return _ending(stage, completed)


def _ending(stage: Stage, completed: bool) -> Ending:
    replay = stage.recorder.replay
    return Ending(
        stage.game, tuple(replay.events), None, None, stage.practice, completed, tuple(replay.story)
    )


def _keep_credit(stage: Stage) -> None:
    ledger = stage.recorder.replay.ledger
    stage.evening.last_played_ns = stage.ui.clock.now_ns
    if ledger.automatic:
        for seat, account in ledger.accounts.items():
            stage.evening.accounts.setdefault(stage.seating.key(seat), {})[stage.game.key] = account
        stage.roster.remember_evening()
