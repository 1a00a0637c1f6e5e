"""Loaded into the service, so that the tests can read the screen's words. It only watches."""

import dataclasses
import json
import os
from contextlib import suppress
from pathlib import Path

from rig.party.party import Party

DRAFT, VIEW, NOTICES = (Path("/run/probe", name) for name in ("draft", "view.json", "notices"))

_view_of = Party.view
_last = None


def _plain(value):
    if dataclasses.is_dataclass(value):
        return {each.name: getattr(value, each.name) for each in dataclasses.fields(value)}
    return list(value) if isinstance(value, frozenset) else str(value)


def _note(text):
    with NOTICES.open("a") as notices:
        print(text, file=notices)


def _show_and_tell(banner, text, *arguments, **options):
    """Under emulation, OpenGL's first frame can take longer than a notice lasts."""
    _note(text)
    _show(banner, text, *arguments, **options)


def _view_and_tell(party):
    global _last
    view = _view_of(party)
    if view is not _last:
        if view.notice and view.notice != (_last and _last.notice):
            _note(view.notice)
        _last = view
        DRAFT.write_text(json.dumps({"pid": os.getpid(), **_plain(view)}, default=_plain))
        DRAFT.replace(VIEW)
    return view


Party.view = _view_and_tell
with suppress(ImportError):  # the release that is installed first has no such module
    from rig.party.ui.voice import Banner

    _show, Banner.show = Banner.show, _show_and_tell
