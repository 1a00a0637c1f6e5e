import threading

from rig.cli.party import deaths_reported


def test_a_thread_that_dies_is_named_at_the_table_and_still_logged(monkeypatch):
    logged, posted = [], []
    monkeypatch.setattr(threading, "excepthook", logged.append)
    with deaths_reported(posted.append):
        thread = threading.Thread(target=lambda: 1 / 0, name="names")
        thread.start()
        thread.join()
    assert "(names: ZeroDivisionError: division by zero)" in posted[0].text
    assert len(logged) == 1 and threading.excepthook == logged.append
