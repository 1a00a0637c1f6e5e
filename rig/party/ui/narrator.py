"""Reads the menus aloud on a box that has no screen. Games, verdicts and pages are spoken anyway."""

from rig.api.scene import Choices, Scene
from rig.api.speech import Line
from rig.party.effects import Effect, Say
from rig.party.view import AnyScene, LobbyScene, MenuScene, ScoresScene


def _sentences(scene: AnyScene) -> tuple[str, str]:
    """Where the table is, and what is under the cursor."""
    match scene:
        case MenuScene():
            return f"{scene.title}.", _chosen(scene.choices)
        case LobbyScene(choices=Choices() as choices):
            return "Lobby. Tap for the next choice, and hold to choose.", _chosen(choices)
        case Scene(choices=Choices() as choices, hand=None, finish=None):
            return "", _chosen(choices)
        case ScoresScene() if not any(row.place for row in scene.rows):
            return " ".join(f"{row.name} has won {row.wins}." for row in scene.rows), ""
        case ScoresScene():
            return "Hold a button to play again.", ""
    return "", ""


def _chosen(choices: Choices) -> str:
    return f"{choices.items[choices.index]}."


class Narrator:
    """Says only what has changed."""

    def __init__(self) -> None:
        self._said = "", ""

    def add_to(self, effects: list[Effect], scene: AnyScene) -> None:
        """Its words follow any that are about to be said."""
        (place, item), before = _sentences(scene), self._said
        self._said = place, item
        if self._said == before:
            return
        news = (item,) if place == before[0] else (place, item)
        if lines := tuple(map(Line, filter(None, news))):
            last = next((effect for effect in reversed(effects) if isinstance(effect, Say)), Say(()))
            effects.append(Say((*last.words, *lines)))
