"""Sends the deliveries that are due.

Each run of the sweep serves one webhook after another. While one waits on a
receiver, the next run takes the rest, so no queue forms behind it.
"""

import logging
import random
from datetime import datetime, timedelta

import standardwebhooks
from django.conf import settings
from django.db import transaction
from django.db.models import Count
from django.utils import timezone

from core.work import Budget, Lane, Lease, isolated
from notifications import posting
from notifications.models import Delivery, Webhook
from notifications.webhooks import services

logger = logging.getLogger(__name__)

RETRY_SECONDS = (5, 30, 120, 600, 1800, 7200, 5 * 3600, 10 * 3600, 86400, 86400)
DISABLE_AFTER = timedelta(days=3)
IN_FLIGHT_A_USER = 2
# A receiver that takes longer than this goes to the slow lane, and none is served longer in a row.
SLOW_SECONDS = 2.0
BUDGET_SECONDS = 5.0
BATCH = 20

# Of the queue's 16 threads, the rest stay free for mail and the sweeps.
_senders = Lane(10)
_slow_lane = Lane(4)


def deliver_due() -> None:
    budget = Budget(BUDGET_SECONDS)
    with _senders.place() as room:
        while room and not budget.spent:
            served = _serve_next(slow=False)
            with _slow_lane.place() as slow_room:
                # One slow webhook between quick ones, so that neither kind starves the other.
                served |= slow_room and not budget.spent and _serve_next(slow=True)
            if not served:
                return


def _serve_next(slow: bool) -> bool:
    now = timezone.now()
    due = Delivery.objects.filter(due_at__lte=now).values("webhook")
    busy = Webhook.objects.filter(busy_until__gt=now).values("user").annotate(count=Count("id"))
    waiting = Webhook.objects.filter(id__in=due, slow=slow, busy_until__lte=now).exclude(
        user__in=busy.filter(count__gte=IN_FLIGHT_A_USER).values("user")
    )
    for webhook_id, user_id in waiting.order_by("busy_until").values_list("id", "user")[:BATCH]:
        if taken := _lease(webhook_id, user_id):
            _serve(*taken)
            return True
    return False


def _lease(webhook_id: str, user_id: str) -> tuple[Webhook, Lease] | None:
    """One sender a webhook, and a few a user, however many workers there are."""
    with transaction.atomic():
        locked = Webhook.objects.select_for_update(no_key=True).filter(user=user_id)
        theirs, now = list(locked.order_by("id")), timezone.now()
        free = {each.id: each for each in theirs if each.busy_until <= now}
        if webhook_id not in free or len(theirs) - len(free) >= IN_FLIGHT_A_USER:
            return None
        length = timedelta(seconds=2 * settings.WEBHOOK_TIMEOUT_SECONDS + 10)
        lease = Lease.take(locked.filter(busy_until__lte=now), webhook_id, "busy_until", length)
        return (free[webhook_id], lease) if lease else None


def _serve(webhook: Webhook, lease: Lease) -> None:
    due = webhook.deliveries.filter(due_at__lte=timezone.now()).order_by("due_at", "position")
    slow, error = webhook.slow, None
    for delivery in Budget(SLOW_SECONDS).over(due[:BATCH]):
        quick = Budget(SLOW_SECONDS)
        outcome = _attempt(webhook, delivery)
        slow, error = quick.spent, outcome.error
        still_wanted = _record(delivery, outcome)
        if outcome.status == 410:
            services.disable(webhook, "gone")
        if error or not still_wanted:
            break
    now = timezone.now()
    failing_since = webhook.failing_since
    if error is not None:
        failing_since = (failing_since or now) if error else None
    lease.release(slow=slow, failing_since=failing_since)
    if error and failing_since and now - failing_since > DISABLE_AFTER:
        services.disable(webhook, "failing")


def _attempt(webhook: Webhook, delivery: Delivery) -> posting.Outcome:
    now = timezone.now()
    with isolated(logger, "Delivery %s could not be sent", delivery.id):
        signer = standardwebhooks.Webhook(webhook.secret)
        headers = {
            "Content-Type": "application/json",
            "User-Agent": "Turnkeeper-Webhooks/1",
            "webhook-id": delivery.id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": signer.sign(delivery.id, now, delivery.payload),
        }
        return posting.post(webhook.url, headers, delivery.payload.encode())
    return posting.Outcome(None, "The server failed, and has logged why.")


def _record(delivery: Delivery, outcome: posting.Outcome) -> bool:
    """False if the delivery was deleted, cancelled or asked for again while it was in flight."""
    now, attempts = timezone.now(), delivery.attempts + 1
    status = Delivery.Status.DELIVERED
    due_at: datetime | None = None
    if outcome.error and attempts > len(RETRY_SECONDS):
        status = Delivery.Status.FAILED
    elif outcome.error:
        # Jitter keeps the retries of one outage from all coming back together.
        pause = RETRY_SECONDS[attempts - 1] * random.uniform(1, 1.1)
        pause = max(pause, min(outcome.retry_after, RETRY_SECONDS[-1]))
        status, due_at = Delivery.Status.PENDING, now + timedelta(seconds=pause)
    unchanged = Delivery.objects.filter(pk=delivery.pk, due_at=delivery.due_at)
    return bool(
        unchanged.update(
            status=status,
            due_at=due_at,
            attempts=attempts,
            attempted_at=now,
            response_status=outcome.status,
            error=outcome.error,
        )
    )
