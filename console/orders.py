"""Who steps in and why, and the audit entry that says so."""

from dataclasses import dataclass
from typing import Any

from accounts.models import User
from console.models import AuditEntry
from core.problems import INVALID_REQUEST

MAX_REASON = 500


@dataclass
class Order:
    staff: User
    reason: str
    seen_version: int | None = None
    """The version of the match that the admin had before them."""
    batch: str = ""
    """Names one order for many matches, so that none of them gets it twice."""

    def __post_init__(self) -> None:
        self.reason = " ".join(self.reason.split())
        if not 0 < len(self.reason) <= MAX_REASON:
            raise INVALID_REQUEST(f"Give a `reason` of 1 to {MAX_REASON} characters.")

    def record(self, action: str, summary: str, **about: Any) -> None:
        """Call this in the transaction of the change."""
        AuditEntry.objects.create(
            staff=self.staff,
            action=action,
            summary=summary,
            reason=self.reason,
            batch=self.batch,
            **about,
        )
