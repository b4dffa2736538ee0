"""Finds the matches whose time has run out."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games.models import Match
from games.services.locking import settle_unless_busy

logger = logging.getLogger(__name__)

BATCH = 200
# Later sweeps take over a backlog, so that no one task holds a thread for long.
BUDGET_SECONDS = 1.0
SET_ASIDE = timedelta(minutes=1)


@contextmanager
def setting_aside(match_id: str, due_field: str) -> Iterator[None]:
    """If the work fails, mark the match as stuck and come back to it later."""
    try:
        yield
    except (OperationalError, InterfaceError):
        raise
    except Exception as error:
        logger.exception("Match %s is set aside", match_id)
        # The match may have moved on meanwhile, and must not be given work that it does not have.
        Match.objects.filter(pk=match_id, **{f"{due_field}__isnull": False}).update(
            fault=type(error).__name__, **{due_field: timezone.now() + SET_ASIDE}
        )


def sweep() -> None:
    stop_at = time.monotonic() + BUDGET_SECONDS
    overdue = Match.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    for match_id in overdue.values_list("id", flat=True)[:BATCH]:
        with setting_aside(match_id, "due_at"):
            settle_unless_busy(match_id)
        if time.monotonic() > stop_at:
            return
