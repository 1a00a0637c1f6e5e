"""The store as the loop sees it: effects go in, and the disk is only touched on a thread of its own."""

from collections.abc import Callable
from dataclasses import replace
from queue import SimpleQueue
from threading import Thread

from rig.clock import now_ns
from rig.errors import UserError
from rig.api.record import Event
from rig.party.effects import Abandoned, Effect, Recorded, Rewired, SettingsChanged
from rig.party.inputs import Input, Notice
from rig.party.results import Memory
from rig.store.evening import Moment, this_moment
from rig.store.games import Games, Warnings
from rig.store.paths import data_dir
from rig.store.schema import Config

_FLUSH_LIMIT_S = 30  # a disk that hangs must not stop the program from ending

Kept = Recorded | Abandoned | SettingsChanged | Rewired


class Keeper:
    """`config.panel.kind` should name the panel in use, since that is the one that `Rewired` is saved for."""

    def __init__(
        self,
        config: Config,
        post: Callable[[Input], None],
        resumable: Callable[[list[Event]], bool],
        now: Callable[[], Moment] = this_moment,
    ) -> None:
        self._at_start = self._saved = self._wanted = config
        self._resumable = resumable
        self._warnings = Warnings(lambda text: post(Notice(now_ns(), text)))
        self._games = Games(data_dir(), config.store.records_mb * 1_000_000, self._warnings, now)
        self._queue: SimpleQueue[Kept | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name="keeper", daemon=True)
        self._thread.start()

    def recall(self) -> Memory:
        """Reads the disk on the caller's thread, so call it once, before the first `handle`."""
        return self._games.recall(self._resumable)

    def handle(self, effect: Effect) -> None:
        if isinstance(effect, Kept):
            self._queue.put(effect)

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join(_FLUSH_LIMIT_S)

    def _work(self) -> None:
        while (effect := self._queue.get()) is not None:
            try:
                self._keep(effect)
            except Exception as error:  # one thing that cannot be kept must not cost the rest of the evening
                self._warnings.tell(f"Something could not be saved: {error!r:.80}", "fault")
        try:
            self._save_config()
        finally:
            self._games.close()

    def _keep(self, effect: Kept) -> None:
        match effect:
            case Recorded(event):
                self._games.record(event)
            case Abandoned():
                self._games.abandon()
            case SettingsChanged(settings):
                self._wanted = replace(self._wanted, settings=settings)
                self._save_config()
            case Rewired():
                from rig.store.config_writer import rewired

                self._wanted = replace(rewired(self._at_start, effect), settings=self._wanted.settings)
                self._save_config()

    def _save_config(self) -> None:
        """What fails to be saved is tried again with the next change, and at the end."""
        from rig.store.config_writer import save_changes  # tomlkit is slow to import

        with self._warnings.of_the_disk():
            try:
                save_changes(self._saved, self._wanted)
                self._saved = self._wanted
            except UserError:
                self._warnings.tell("Settings are not saved: the configuration file needs mending by hand.")
