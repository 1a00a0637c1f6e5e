"""Switch: follow the suit or the rank, and be first to empty your hand."""

from rig.api import Game, Line, Look
from rig.games.switch.carriage import CARRIAGE
from rig.games.switch.rules import MOST_PLAYERS, SwitchRules

_EMBLEM = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<g transform="rotate(-13 38 52)"><rect x="15" y="20" width="44" height="62" rx="6" fill="#dfe6f3"/>
<path d="M31 36l10 14-10 14-10-14z" fill="#d6283b"/></g>
<g transform="rotate(11 63 50)"><rect x="39" y="17" width="48" height="66" rx="6" fill="#16223f"/>
<rect x="41" y="19" width="44" height="62" rx="5" fill="#ffffff"/>
<path d="M48 37h19v-7l13 10.5-13 10.5v-7h-19z" fill="#1d4f91"/>
<path d="M78 56h-19v-7l-13 10.5 13 10.5v-7h19z" fill="#d6283b"/></g></svg>"""

GAME = Game(
    key="switch",
    title="Switch",
    rule=Line("Match the suit or the rank, and be first to empty your hand."),
    engine="rig.games.switch.engine:Switch",
    play="rig.games.switch.play:SwitchPlay",
    rules=SwitchRules,
    players=(2, MOST_PLAYERS),
    phones=True,
    look=Look(felt="#17457e", accent="#ffc93c", emblem=_EMBLEM, scenery=CARRIAGE),
    pages="rig.games.switch.pages:pages",
    practice="rig.games.switch.tutorial:Tutorial",
    practice_races=0,
    family="cards",
    order=20,
    minutes=5,
    match_rules={"turn_seconds": 30, "draw_until_playable": False, "finish_on_trick": True},
    warms_up=False,
    lesson="rig.games.switch.staging:lesson",
)
