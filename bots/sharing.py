"""Whose bot thinks next when turns queue up, and for how long.

Each process keeps its own account, in memory. If each is fair then so are all together, and one
that starts afresh soon learns who is busy.
"""

import time
from collections.abc import Sequence
from typing import NamedTuple

THINK_SECONDS = 2.5
LEAST_THINK_SECONDS = 0.05
# So many turns may wait, by mere coincidence, before bots think less.
SHORT_QUEUE = 2
QUEUE_HALF_LIFE = 5
USE_HALF_LIFE = 30
LEAST_USE = 0.1


class Turn(NamedTuple):
    match_id: str
    host_id: str | None
    version: int

    @property
    def owner(self) -> str:
        return self.host_id or self.match_id


class Shares:
    def __init__(self) -> None:
        self._use: dict[str, float] = {}
        """How many turns each user has been given lately."""
        self._queue = 0.0
        self._faded_at = time.monotonic()

    def in_order(self, waiting: Sequence[Turn]) -> list[Turn]:
        """First the user who has had least, and of their turns the one that came first."""
        self._fade()
        self._queue = max(self._queue, len(waiting) - 1)
        # Among users whom this process does not know, a match that has just begun has had least.
        youngest: dict[str, int] = {}
        for turn in waiting:
            youngest[turn.owner] = min(turn.version, youngest.get(turn.owner, turn.version))
        return sorted(waiting, key=lambda t: (self._use.get(t.owner, 0), youngest[t.owner]))

    def charge(self, turn: Turn) -> None:
        """By the turn and not by the second, since a bot's thinking time depends on its hand."""
        self._use[turn.owner] = self._use.get(turn.owner, 0) + 1

    @property
    def think_seconds(self) -> float:
        """It recovers slowly, or each lull would fill every process with a long thought."""
        excess = max(0, self._queue - SHORT_QUEUE)
        return max(LEAST_THINK_SECONDS, THINK_SECONDS / (1 + excess) ** 2)

    def _fade(self) -> None:
        now = time.monotonic()
        if (seconds := now - self._faded_at) >= 1:
            self._faded_at = now
            self._queue *= 0.5 ** (seconds / QUEUE_HALF_LIFE)
            kept = 0.5 ** (seconds / USE_HALF_LIFE)
            self._use = {key: kept * n for key, n in self._use.items() if kept * n >= LEAST_USE}
