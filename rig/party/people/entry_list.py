"""Who is down for the next tournament. It outlives the menu, and the tournament too."""

from collections.abc import Iterable

from rig.party.people.heirs import Heir


class EntryList:
    """`ids` is always the same list, so a menu may hold it and change it."""

    def __init__(self) -> None:
        self.ids: list[str] = []
        self.pasted: set[str] = set()  # those from a phone, whom its next list replaces
        self.introduced: set[str] = set()  # those whom the box first heard of in such a list
        self._suggested: set[str] = set()

    def suggest(self, ids: Iterable[str]) -> None:
        """Enters each only once, so that somebody who was taken off stays off."""
        for id in ids:
            if id not in self._suggested and id not in self.ids:
                self.ids.append(id)
            self._suggested.add(id)

    def follow(self, heir: Heir) -> None:
        self.ids[:] = dict.fromkeys(filter(None, map(heir, self.ids)))
        self.pasted = set(filter(None, map(heir, self.pasted)))
