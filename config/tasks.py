"""Housekeeping."""

import logging
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import IdempotentRequest, Token
from core.jobs import periodic
from games.services import pruning
from notifications.pruning import prune as prune_deliveries

logger = logging.getLogger(__name__)

KEEP_ANSWERS = timedelta(days=7)
# For each kind, so that a backlog of one starves no other. The next run takes up the rest.
BUDGET_SECONDS = 5
BATCH = 1000


def _delete_some(rows: QuerySet[Any]) -> int:
    batch = list(rows.values_list("pk", flat=True)[:BATCH])
    if batch:
        rows.filter(pk__in=batch).delete()
    return len(batch)


def _drain(what: str, prune_batch: Callable[[Any], int], which: datetime | QuerySet[Any]) -> None:
    total, stop_at = 0, time.monotonic() + BUDGET_SECONDS
    while time.monotonic() < stop_at and (count := prune_batch(which)):
        total += count
    if total:
        logger.info("Pruned %s %s", total, what)


# Not on the timers queue, where it could delay a deadline.
@periodic(600, "notices")
def prune() -> None:
    now = timezone.now()
    _drain("expired tokens", _delete_some, Token.objects.filter(expires_at__lt=now))
    _drain("expired sessions", _delete_some, Session.objects.filter(expire_date__lt=now))
    answers = IdempotentRequest.objects.filter(created_at__lt=now - KEEP_ANSWERS)
    _drain("idempotency keys", _delete_some, answers)
    if days := settings.KEEP_LOBBIES_DAYS:
        _drain("stale lobbies", pruning.cancel_lobbies, now - timedelta(days))
        _drain("cancelled lobbies", pruning.delete_cancelled_lobbies, now - timedelta(days))
    if days := settings.KEEP_GUESTS_DAYS:
        _drain("guests", pruning.close_guests, now - timedelta(days))
    if days := settings.KEEP_NEWS_DAYS:
        _drain("feed items", pruning.forget_news, now - timedelta(days))
    # It also clears out expired OAuth tokens, so it runs even when deliveries are kept.
    prune_deliveries(now - timedelta(settings.KEEP_NEWS_DAYS or settings.MOST_DAYS))
