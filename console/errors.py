"""Why a staff request is refused."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import Error as DatabaseError

from core.problems import Code, Problem

logger = logging.getLogger(__name__)

MATCH_MOVED_ON = Code("match_moved_on", 409, "The match has changed since `seen_version`.")
MATCH_BROKEN = Code("match_broken", 409, "The match's state cannot be read or played on.")
NO_DEADLINES = Code("no_deadlines", 409, "The match has no deadline to extend.")
SECRET_SHOWN = Code("secret_shown", 409, "An export or a review has shown the hidden cards.")
INVALID_ORDER = Code("invalid_order", 422, "The seat, user, winners or version do not fit.")
INVALID_PACK = Code("invalid_pack", 422, "The pack has mistakes, which `mistakes` lists.")


@contextmanager
def catching_faults(match_id: str) -> Iterator[None]:
    """Broken matches are what staff come to deal with, so they get a sentence and not a 500."""
    try:
        yield
    except (Problem, DatabaseError):
        raise
    except Exception as error:
        logger.exception("Match %s failed in an admin's hands", match_id)
        advice = "Try rolling it back, or cancel it."
        raise MATCH_BROKEN(f"This match is broken ({type(error).__name__}). {advice}") from None
