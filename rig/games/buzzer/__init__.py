"""Quiz buzzer: a person asks the questions, and the box says who was first."""

from dataclasses import dataclass

from rig.api import Game, Line, Look, RaceRules, Score, house_rule
from rig.games.buzzer.art import STUDIO

_BUZZER = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<path d="M18 76a32 40 0 0 1 64 0z" fill="#ff4d5a"/><rect x="8" y="74" width="84" height="16" rx="6"
 fill="#d5dbe8"/>
<path d="M42 52q0-8 8-8t8 7q0 4-8 9" fill="none" stroke="#ffffff" stroke-width="5" stroke-linecap="round"/>
<circle cx="50" cy="68" r="3" fill="#ffffff"/>
<path d="M50 8v14M18 20l9 11M82 20l-9 11" stroke="#ffd43b" stroke-width="6" stroke-linecap="round"/></svg>"""


@dataclass(frozen=True)
class BuzzerRules(RaceRules):
    """The `[buzzer]` table."""

    questions: int = house_rule(
        10,
        "Questions",
        "How many there are. The pause menu can finish sooner.",
        choices={count: str(count) for count in (5, 10, 20, 30, 50, 100)},
        between=(1, 200),
        main=True,
    )
    teams: int = house_rule(
        0,
        "Teams",
        "Neighbours play together, and each team gets one answer.",
        choices={0: "None", 2: "Two", 3: "Three", 4: "Four"},
        main=True,
    )
    interrupting: bool = house_rule(
        False, "Interrupting", "The buzzers are open while the question is being read.", main=True, live=True
    )


GAME = Game(
    key="buzzer",
    title="Quiz buzzer",
    rule=Line("The host asks a question, and the first to slap gets to answer."),
    engine="rig.games.buzzer.engine:Quiz",
    play="rig.games.buzzer.play:BuzzerPlay",
    rules=BuzzerRules,
    players=(1, 16),
    computers=False,
    look=Look("#1c3a6e", "#ff9db0", _BUZZER, STUDIO),
    pages="rig.games.buzzer.play:pages",
    practice_races=0,
    score=Score("right"),
    order=10,
    minutes=10,
    match_rules=None,
    lesson="rig.games.buzzer.lesson:lesson",
)
