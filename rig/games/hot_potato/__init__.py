"""Hot potato: when it lands on you, slap it on before it goes off."""

from rig.api import Game, Line, Look, RaceRules, Score

POTATO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<path d="M60 30q2-14 17-14" fill="none" stroke="#f3e2c0" stroke-width="3.5" stroke-linecap="round"/>
<path d="M80 3l3 8 8-3-4 8 8 4-9 2 2 9-7-6-5 7-1-9-8-2 7-4-3-8 7 3z" fill="#ffd43b"/>
<path d="M10 64c-2-20 16-35 40-36s40 12 40 31-16 33-40 34S12 82 10 64z" fill="#d9a05b" stroke="#6b3f14"
 stroke-width="3"/><path d="M22 52l4-2M74 74l4-2M28 80l4 1M76 48l3 2" stroke="#8a5a22" stroke-width="3"
 stroke-linecap="round"/><circle cx="39" cy="56" r="8" fill="#ffffff"/><circle cx="60" cy="55" r="8"
 fill="#ffffff"/>
<circle cx="41" cy="53" r="3.5" fill="#2a1410"/><circle cx="62" cy="52" r="3.5" fill="#2a1410"/>
<ellipse cx="50" cy="76" rx="7" ry="6" fill="#5b1a12"/></svg>"""

GAME = Game(
    key="hot_potato",
    title="Hot potato",
    rule=Line("When your button lights, slap the potato away before it goes off."),
    engine="rig.games.hot_potato.engine:HotPotato",
    play="rig.games.hot_potato.play:HotPotatoPlay",
    rules=RaceRules,
    players=(2, 16),
    look=Look("#8c1d2f", "#ffb45e", POTATO),
    pages="rig.games.hot_potato.play:pages",
    practice_races=5,
    score=Score("ms a pass", lowest_wins=True),
    family="quick",
    order=40,
    minutes=1,
    needs_reading=False,
)
