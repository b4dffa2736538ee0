"""Lets one run of a view answer many clients that ask for the same thing."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

AUDIENCE = "turnkeeper.audience"


@dataclass(slots=True)
class Companion:
    """A request that differs from the one being answered only in who sent it."""

    authorization: str
    address: str
    is_new: bool
    """A long poll that was woken has been counted against its rate limit already."""
    is_admitted: bool = False
    user_id: str | None = None


@dataclass(slots=True)
class Audience:
    companions: Sequence[Companion]
    insiders: Collection[str] | None = None
    """Set by a view whose answer is the same for everybody but these users."""
