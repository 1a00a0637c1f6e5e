"""The button menus that change settings."""

from functools import partial

from rig.api.scene import Item
from rig.party.menu import Entry, Menu, opening
from rig.party.options import Option, OptionGroup
from rig.party.settings import Settings
from rig.party.styles import STYLES, style_in_force
from rig.party.table import Table


def _pick(table: Table, title: str, text: str, outcomes: list[tuple[Item, Settings]]) -> None:
    def choose(settings: Settings, seat: int) -> None:
        table.change(settings)
        table.close()

    entries = [Entry(item, partial(choose, settings)) for item, settings in outcomes]
    index = next((index for index, (_, settings) in enumerate(outcomes) if settings == table.settings), 0)
    table.open(Menu(table, title, lambda: entries, text, index=index))


def option_entry(table: Table, option: Option) -> Entry:
    """An option of two values is flipped in place; one of more opens a list."""

    def choose(seat: int) -> None:
        outcomes = [(Item(label), option.put(table.settings, value)) for value, label in option.choices]
        if len(outcomes) == 2:
            table.change(next(settings for _, settings in outcomes if settings != table.settings))
        else:
            _pick(table, option.label, option.help, outcomes)

    return Entry(Item(option.label, option.shown(table.settings), option.help), choose)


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
        _pick(table, "Style", "", outcomes)

    style = style_in_force(table.settings, table.games)
    return Entry(Item("Style", style.name if style else "House rules", "Classic, Kids or Pub."), choose)
