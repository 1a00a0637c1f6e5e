"""Switch at a table, in the players' words."""

from tests.games.switch.deals import any_deal, scripted_start


def deal(table, top, *hands, **rules):
    """Seat 1 starts."""
    start = scripted_start(top, *hands, **rules)
    with any_deal():
        table.start("switch", **{key: value for key, value in start.items() if key != "event"})
    return table


def play_out(table):
    """Each person holds their button for the first choice, after asking to see their cards."""
    table.wait_until(lambda: table.game)
    game = table.game
    while table.game is game:
        table.wait_until(lambda: table.game is not game or game.play.picker or game.play.owes_knock)
        if table.game is game:
            table.hold(game.play.turn)
    return table.record
