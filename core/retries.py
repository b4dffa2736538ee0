"""How an attempt to send something went, and when to try again."""

import random
from datetime import timedelta
from typing import NamedTuple


class Outcome(NamedTuple):
    status: int | None
    error: str = ""
    """Empty on success. It holds nothing that the receiver wrote."""
    retry_after: int = 0
    permanent: bool = False
    """Sending this again would fail in the same way."""
    gone: bool = False
    """Nothing more should be sent to this address."""
    body: bytes = b""
    """The start of the answer, if the sender asked for it."""


class Retries(NamedTuple):
    seconds: tuple[int, ...]
    jitter: float = 0.1
    """It keeps the retries of one outage from all coming back together."""

    def pause(self, outcome: Outcome, attempts: int) -> timedelta | None:
        """How long to wait after so many attempts, or None if there is to be no other."""
        if not outcome.error or outcome.permanent or attempts > len(self.seconds):
            return None
        seconds = self.seconds[attempts - 1] * random.uniform(1, 1 + self.jitter)
        return timedelta(seconds=max(seconds, min(outcome.retry_after, self.seconds[-1])))
