"""People who play whatever is on, for tests of matches and tournaments."""

from rig.party.series.podium import Podium


def play_on(table, speed_ms, until=lambda: False):
    """Until the podium, or `until`. `speed_ms(seat)` is how slow each person is."""
    seen, pulls = None, 0
    for _ in range(200_000):
        if isinstance(table.table.ui.modes.top, Podium) or until():
            return
        game, signal, people = table.game, table.signal, sorted(table.table.seating.people)
        if signal and signal is not seen and signal.slap:
            seen, aim_ms = signal, game.context.referee.race.aim_ms or 0
            table.slap({s: aim_ms + speed_ms(s) for s in people if signal.seats is None or s in signal.seats})
        elif game and people and game.play.hammered:
            pulls += 1  # everybody pulls a little, and the quickest pulls the rest of the time
            table.tap(people[pulls // 4 % len(people)] if pulls % 4 == 0 else min(people, key=speed_ms))
        elif getattr(game and game.play, "picker", None):
            table.hold(game.play.turn)
        elif table.table.ui.modes.top.fixes_seats and table.called:
            table.tap(min(table.called))
        else:
            assert table.step(), f"the party is waiting: {table.scene}"
    raise AssertionError("it never ended")
