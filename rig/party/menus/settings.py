"""The button menus that change settings."""

from collections.abc import Callable
from functools import partial

from rig.api.scene import Item
from rig.party.menus.lock import guarded
from rig.party.menus.menu import Entry, Menu, opening
from rig.party.settings.options import Option, OptionGroup
from rig.party.settings.styles import STYLES, style_in_force
from rig.party.settings.values import Settings
from rig.party.table import Table


def _pick(
    table: Table,
    title: str,
    text: str,
    outcomes: list[tuple[Item, Settings]],
    index: int,
    then: Callable[[], object],
) -> None:
    def choose(settings: Settings, seat: int) -> None:
        table.change(settings)
        table.close()
        then()

    entries = [Entry(item, partial(choose, settings)) for item, settings in outcomes]
    table.open(Menu(table, title, lambda: entries, text, index=index))


def _change(table: Table, option: Option, text: str) -> None:
    def offer_clock() -> None:
        if (
            option.clock
            and not option.clock.get(table.settings)
            and option.get(table.settings) not in (before, values[0])
        ):
            _change(table, option.clock, "That makes games longer. Would you like a clock?")

    before, values = option.get(table.settings), [value for value, _ in option.choices]
    if len(values) == 2:
        table.change(option.put(table.settings, values[before == values[0]]))
        offer_clock()
    else:
        outcomes = [(Item(label), option.put(table.settings, value)) for value, label in option.choices]
        _pick(
            table, option.label, text, outcomes, values.index(before) if before in values else 0, offer_clock
        )


def option_entry(table: Table, option: Option) -> Entry:
    """An option of two values is flipped in place; one of more opens a list."""
    item = Item(option.label, option.shown(table.settings), option.help)
    return guarded(table, Entry(item, lambda _: _change(table, option, option.help)))


def group_entry(table: Table, group: OptionGroup) -> Entry:
    title, options = group.title, group.options
    return opening(
        table, title, lambda: Menu(table, title, lambda: [option_entry(table, o) for o in options])
    )


def style_entry(table: Table) -> Entry:
    def choose(seat: int) -> None:
        outcomes = [
            (Item(each.name, help=each.help), each.apply(table.settings, table.games)) for each in STYLES
        ]
        _pick(table, "Style", "", outcomes, STYLES.index(style) if style else 0, lambda: None)

    style = style_in_force(table.settings, table.games)
    return Entry(Item("Style", style.name if style else "House rules", "Classic, Kids or Pub."), choose)
