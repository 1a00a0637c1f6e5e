"""The party's time, and actions waiting for theirs."""

import heapq
from collections.abc import Callable
from itertools import count


class Scheduled:
    def __init__(self, action: Callable[[], object]) -> None:
        self.action = action
        self.cancelled = False

    def cancel(self) -> None:
        self.cancelled = True


class Timers:
    """Timers that are due together fire in the order they were set."""

    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._heap: list[tuple[int, int, Scheduled]] = []
        self._order = count()

    def after(self, delay_ns: int, action: Callable[[], object]) -> Scheduled:
        timer = Scheduled(action)
        heapq.heappush(self._heap, (self._now() + max(delay_ns, 0), next(self._order), timer))
        return timer

    def clear(self) -> None:
        self._heap.clear()

    def postpone(self, by_ns: int) -> None:
        self._heap = [(due + by_ns, order, timer) for due, order, timer in self._heap]

    def next_ns(self) -> int | None:
        while self._heap and self._heap[0][2].cancelled:
            heapq.heappop(self._heap)
        return self._heap[0][0] if self._heap else None

    def fire_next(self) -> None:
        heapq.heappop(self._heap)[2].action()


class Clock:
    """Only the party moves `now_ns`. These `timers` run whichever mode is on top."""

    def __init__(self, now_ns: int) -> None:
        self.now_ns = now_ns
        self.timers = Timers(lambda: self.now_ns)
