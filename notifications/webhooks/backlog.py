"""How much is waiting to go out."""

from django.db.models import F, Sum

from notifications.models import Delivery
from notifications.webhooks.outbox import behind


def backlog() -> int:
    """Pending deliveries, retries included, and feed items that are not yet deliveries."""
    unread = behind().aggregate(items=Sum(F("end") - F("position")))["items"]
    return Delivery.objects.filter(due_at__isnull=False).count() + int(unread or 0)
