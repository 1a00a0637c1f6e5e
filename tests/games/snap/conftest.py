import pytest


@pytest.fixture
def any_hands(monkeypatch):
    """Lets a test deal a few cards, and not a whole deck."""
    monkeypatch.setattr("rig.games.snap.engine.check_dealt_out", lambda *_: None)
