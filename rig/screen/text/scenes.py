"""Each scene, as rows for the middle of the terminal."""

from typing import assert_never

from rich.text import Text

from rig.api.cards import RANK_NAMES
from rig.party import view as views
from rig.party.view import View
from rig.screen.text import art, menus, wording
from rig.screen.text.blocks import (
    ALARM,
    CHOSEN,
    GOLD,
    QUIET,
    Block,
    beside,
    fitted,
    flowed,
    seat_colour,
    squared,
    stacked,
    width_of,
    wrapped,
)

READABLE_WIDTH = 84


def stage(view: View, width: int, height: int) -> Block:
    """Tries to fit; the caller centres the rows."""
    match scene := view.scene:
        case views.LobbyScene():
            menu = menus.column(scene.choices, width, height)
            greeting = menu or wrapped("Slap your button to join", width, "bold")
            return stacked(_logo(width, height - len(greeting)), greeting, height=height)
        case views.AttractScene():
            cards = beside(
                *(art.face(card, 0) for card in scene.cards[: width // (art.CARD_WIDTH + 2)]), gap=2
            )
            headline = wrapped(scene.headline, width, "bold")
            return stacked(_logo(width, height - len(cards) - len(headline)), cards, headline, height=height)
        case views.MenuScene():
            heading = wrapped(scene.title, width, GOLD) + wrapped(scene.text, min(width, READABLE_WIDTH))
            return stacked(
                heading, menus.column(scene.choices, width, height - len(heading) - 1), height=height
            )
        case views.PageScene():
            return _page(scene, min(width, READABLE_WIDTH), height)
        case views.SnapScene():
            return _photo_finish(view, scene, width, height) if scene.finish else _snap(scene, width, height)
        case views.SwitchScene():
            return _switch(view, scene, width, height)
        case views.ScoresScene():
            heading = wrapped(scene.headline, width, GOLD) + wrapped(scene.note, width)
            return stacked(heading, _scores(scene, width), height=height)
        case views.ButtonTestScene():
            return _button_test(scene, width, height)
        case _:
            assert_never(scene)


def _logo(width: int, room: int) -> Block:
    logo = beside(*(art.big(letter, seat_colour(seat)) for seat, letter in enumerate("SLAPBOX", 1)), gap=2)
    return logo if width_of(logo) <= width and len(logo) < room else []


def _page(scene: views.PageScene, width: int, height: int) -> Block:
    count = f"  ({scene.number} of {scene.count})" if scene.count > 1 else ""
    paragraphs = [wrapped(paragraph, width) for paragraph in scene.paragraphs]
    cards = flowed(map(art.chip, scene.cards), width)
    room = height - len(cards) - 2 - bool(cards)
    body = squared(
        stacked(*paragraphs, height=room if sum(map(len, paragraphs)) + len(paragraphs) <= room + 1 else 0)
    )
    return stacked(wrapped(scene.title + count, width, GOLD), body, cards, height=height)


def _snap(scene: views.SnapScene, width: int, height: int) -> Block:
    # The prompt's row is always there, so that the card never moves.
    below = (wrapped(scene.prompt, width, GOLD) or [Text()]) + menus.row(scene.choices, width)
    call = [Text()]
    if scene.call:
        call = [*art.big(scene.call, GOLD), Text(), Text(f"“{RANK_NAMES[scene.call].capitalize()}!”", GOLD)]
    call = [fitted(row, 14, centre=True) for row in call]
    if scene.real_cards:
        return stacked(call, below, height=height)
    card = art.face(scene.card, height - len(below)) if scene.card else art.back()[: height - len(below)]
    pile = [fitted(Text(f"{scene.pile} in the pile" if scene.pile else "", QUIET), 15, centre=True)]
    if scene.under:
        pile += [Text(), Text.assemble(("on ", QUIET), art.chip(scene.under))]
    return stacked(beside(pile if width >= 50 else [], card, call, gap=4), below, height=height)


def _photo_finish(view: View, scene: views.SnapScene, width: int, height: int) -> Block:
    assert scene.finish
    finish = scene.finish
    names = squared([Text(wording.name_of(view, time.seat)) for time in finish.times])
    times = [wording.slap_time(time) for time in finish.times]
    digits = max(map(len, times), default=0)
    track = min(40, width - width_of(names) - digits - 6)
    counted = [None if time.us is None else max(0, time.us - time.credit_us) for time in finish.times]
    slowest = max((us for us in counted if us), default=1)
    lanes = []
    for time, name, text, us in zip(finish.times, names, times, counted, strict=True):
        run = "" if us is None else "━" * ((track - 1) * us // slowest) + "●"
        lane = (run.ljust(track, "·"), seat_colour(time.seat))
        figure = (f" {text:>{digits}} ", ALARM if time.blamed else "")
        lanes.append(Text.assemble("▸ " if time.blamed else "  ", name, " ", lane, " ", figure))
    headline = wrapped(finish.headline, width, "bold color(203)" if finish.false_slap else GOLD)
    evidence = [art.chip(scene.card)] if scene.card else []
    evidence += [Text(f"called “{RANK_NAMES[scene.call].capitalize()}”", QUIET)] if scene.call else []
    detail = flowed([*evidence, *wrapped(finish.detail, width, "bold")], width, "  ")
    below = wrapped(scene.prompt, width, GOLD) + menus.row(scene.choices, width)
    return stacked(headline, lanes, detail, below, height=height)


def _switch(view: View, scene: views.SwitchScene, width: int, height: int) -> Block:
    words = wrapped(scene.prompt, width, GOLD) + wrapped(scene.advice, min(width, READABLE_WIDTH))
    hand = _hand(scene.hand, width) if scene.hand else []
    if scene.cover:
        hand = wrapped(wording.cover_text(view, scene), width, QUIET)
    menu = menus.row(scene.choices, width)
    room = height - len(words) - len(hand) - len(menu)
    follow, *rest = (phrase.capitalize() for phrase in wording.switch_state(scene))
    turn = Text(f"{wording.name_of(view, scene.turn)} to play", f"bold {seat_colour(scene.turn)}")
    facts = [
        turn,
        Text.assemble(f"{follow} ", (f" {art.SUIT_SIGNS[scene.suit]} ", art.ink(scene.suit))),
        Text(" · ".join(rest), QUIET),
        Text(f" Pick up {scene.penalty} ", ALARM) if scene.penalty else Text(),
        Text.assemble(("Played ", QUIET), art.chips(scene.last_play)) if len(scene.last_play) > 1 else Text(),
    ]
    if room < len(facts):
        table = flowed([art.chip(scene.top), *filter(None, facts[:-1])], width, "  ")
    else:
        side = min(34, width - art.CARD_WIDTH - 3)
        table = beside(art.face(scene.top, room - 2), [fitted(fact, side) for fact in facts])
    return stacked(table, hand, words + menu, height=height)


def _hand(hand: views.HandView, width: int) -> Block:
    def chip(index: int) -> Text:
        playable = index in hand.playable
        card = art.chip(hand.cards[index], faded=not playable, edges="[]" if playable else "  ")
        if index in hand.picked:
            card = Text.assemble((str(hand.picked.index(index) + 1), CHOSEN), card)
        return card

    return flowed(map(chip, range(len(hand.cards))), width)


def _scores(scene: views.ScoresScene, width: int) -> Block:
    rows = scene.rows
    names = [Text(row.name, CHOSEN if row.seat == scene.seat else seat_colour(row.seat)) for row in rows]
    columns = {
        "Won": [str(row.wins) for row in rows],
        "Lost": [str(row.losses) for row in rows],
        "Best": [wording.milliseconds(row.best_us) for row in rows],
        "Typical": [wording.milliseconds(row.typical_us) for row in rows],
        "False slaps": [str(row.false_slaps) for row in rows],
    }
    table = squared([Text(), *names])
    for title, cells in columns.items():
        size = max(map(len, (title, *cells)))
        figures = [Text(title.rjust(size), QUIET), *(Text(cell.rjust(size)) for cell in cells)]
        if width_of(table) + 2 + size <= width:
            table = beside(table, figures, gap=2)
    return table if rows else []


def _button_test(scene: views.ButtonTestScene, width: int, height: int) -> Block:
    def finding(seat: int, found: str) -> Text:
        style = CHOSEN if seat == scene.asking else {"": QUIET, "ok": "color(78)"}.get(found, ALARM)
        return fitted(Text(f" {wording.button_name(seat)}: {found or '…'} ", style), 25)

    findings = squared(flowed((finding(*pair) for pair in scene.findings), min(width, 77)))
    advice = squared([row for text in scene.advice for row in wrapped(text, min(width, READABLE_WIDTH))])
    prompt, menu = wrapped(scene.prompt, width, GOLD), menus.row(scene.choices, width)
    room = max(0, height - len(prompt) - len(findings) - len(menu))
    return stacked(prompt, findings, advice[:room], menu, height=height)
