"""Loaded into the service, so that the tests can read the screen's words. It only watches."""

import dataclasses
import json
import os
from pathlib import Path

from rig.party.party import Party

DRAFT, VIEW, NOTICES = (Path("/run/probe", name) for name in ("draft", "view.json", "notices"))

_view_of = Party.view
_last = None


def _plain(value):
    if dataclasses.is_dataclass(value):
        return {each.name: getattr(value, each.name) for each in dataclasses.fields(value)}
    return list(value) if isinstance(value, frozenset) else str(value)


def _view_and_tell(party):
    global _last
    view = _view_of(party)
    if view is not _last:
        if view.notice and view.notice != (_last and _last.notice):
            with NOTICES.open("a") as notices:
                print(view.notice, file=notices)
        _last = view
        DRAFT.write_text(json.dumps({"pid": os.getpid(), **_plain(view)}, default=_plain))
        DRAFT.replace(VIEW)
    return view


Party.view = _view_and_tell
