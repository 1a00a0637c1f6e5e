import pytest

from rig.screen.display import stop_video
from rig.screen.window import open_window
from tests.screen.gallery import KEYS


@pytest.fixture
def window():
    """Opens a window on SDL's dummy display."""

    def opened(contacts=None, size=(800, 480), keys=KEYS, host_key="escape"):
        stop_video()
        screen = open_window(contacts, keys, host_key, fullscreen=False, size=size)
        screen.pump()
        return screen

    yield opened
    stop_video()
