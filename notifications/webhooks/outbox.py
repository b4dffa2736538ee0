"""Turns feed items, which moves write in their own transactions, into deliveries."""

import logging
from typing import Any

import msgspec
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, OuterRef, QuerySet, Subquery

from games.api.feed import feed_item
from games.models import Feed, FeedItem
from notifications.models import Delivery, Webhook
from notifications.webhooks.shapes import WebhookEvent

logger = logging.getLogger(__name__)

WEBHOOKS_A_SWEEP = 200
ITEMS_A_WEBHOOK = 200


def behind() -> QuerySet[Any]:
    """The webhooks that have not reached the `end` of their user's feed."""
    end = Subquery(Feed.objects.filter(user=OuterRef("user")).values("position"))
    live = Webhook.objects.filter(enabled=True, user__is_active=True)
    return live.annotate(end=end).filter(position__lt=F("end"))


def delivery(webhook: Webhook, event: WebhookEvent, position: int = 0) -> Delivery:
    payload = msgspec.json.encode(event).decode()
    return Delivery(webhook=webhook, position=position, type=event.type, payload=payload)


def collect() -> None:
    # In no fixed order, so that neither busy nor broken webhooks can fill every sweep.
    for webhook in behind().order_by("?")[:WEBHOOKS_A_SWEEP]:
        try:
            _catch_up(webhook, webhook.end)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("The news for webhook %s could not be queued", webhook.id)


def _catch_up(webhook: Webhook, end: int) -> None:
    news = FeedItem.objects.filter(user=webhook.user_id, position__gt=webhook.position)
    items = list(news.order_by("position")[:ITEMS_A_WEBHOOK])
    wanted = webhook.events.split()
    deliveries = []
    for item in items:
        event = WebhookEvent(f"match.{item.type}", item.created_at, item.user_id, feed_item(item))
        if not wanted or event.type in wanted:
            deliveries.append(delivery(webhook, event, item.position))
    # With no items, those up to the end were pruned.
    reached = items[-1].position if items else end
    with transaction.atomic():
        # Of two sweeps that read the same items, only one finds the cursor where it was.
        unmoved = Webhook.objects.filter(pk=webhook.pk, position=webhook.position, enabled=True)
        if unmoved.update(position=reached):
            Delivery.objects.bulk_create(deliveries)
