"""Migrates copies of the released home, for a test to interrupt. A program, so that it can fork safely."""

import os
import shutil
import sqlite3
import sys
from itertools import count
from pathlib import Path

from tests.release.frozen import restore
from tests.store.evenings import rows


def die_at(fatal_step):
    """Ends the process, with no tidying up, at the nth thing that it does to a file or a database."""
    steps, connect = count(), sqlite3.connect

    def step():
        if next(steps) == fatal_step:
            os._exit(9)

    def watched(*arguments, **options):
        database = connect(*arguments, **options)
        database.set_trace_callback(lambda sql: sql.startswith(("BEGIN", "INSERT", "COMMIT")) and step())
        return database

    sqlite3.connect = watched
    sys.addaudithook(lambda name, _: name in ("open", "os.rename", "os.remove", "os.chmod") and step())


def die_at_each_step(folder, restore=restore, work=rows):
    for fatal_step in count():
        restore(home := folder / str(fatal_step))
        if os.fork() == 0:
            os.environ["RIG_HOME"] = str(home)
            die_at(fatal_step)
            work()
            os._exit(0)
        if (status := os.waitstatus_to_exitcode(os.wait()[1])) != 9:
            assert status == 0
            return


def for_ever(folder, testimony):
    """Writes a home's number in `testimony` once the home is safely on the disk, and then migrates it."""
    for number in count():
        restore(home := folder / str(number))
        shutil.rmtree(folder / str(number - 2), ignore_errors=True)
        os.sync()
        with testimony.open("a") as file:
            print(number, file=file)
        os.environ["RIG_HOME"] = str(home)
        rows()


if __name__ == "__main__":
    paths = list(map(Path, sys.argv[1:]))
    (for_ever if len(paths) == 2 else die_at_each_step)(*paths)
