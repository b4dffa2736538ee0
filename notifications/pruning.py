"""Forgets old deliveries, mail and OAuth tokens."""

from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from oauth2_provider.models import clear_expired

from accounts.models import Letter
from accounts.oauth.consents import drop_lapsed
from accounts.oauth.models import Consent
from games.models import Seat
from notifications.models import Delivery

BATCH = 1000


def prune(before: datetime) -> None:
    """Whatever is still to be sent stays."""
    _delete(Delivery.objects.filter(created_at__lt=before, due_at=None))

    # The record of a mail is what keeps it from being sent again during a very long turn.
    playing = Seat.objects.filter(
        user=OuterRef("user"),
        match=OuterRef("about"),
        match__status__in=["lobby", "active", "paused"],
    )
    done = Letter.objects.filter(created_at__lt=before).exclude(status=Letter.Status.PENDING)
    _delete(done.exclude(Exists(playing)))

    clear_expired()
    drop_lapsed(Consent.objects.all())


def _delete(rows: QuerySet[Any]) -> None:
    # In batches, since on SQLite every move waits for a delete to end.
    while batch := list(rows.values_list("pk", flat=True)[:BATCH]):
        rows.filter(pk__in=batch).delete()
