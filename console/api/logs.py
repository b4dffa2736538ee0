"""The audit log, and webhooks with their deliveries."""

from django.db.models import Q

from accounts.api.shapes import User
from console.api import inputs, shapes
from console.api.base import StaffEndpoint, staff_operation
from console.models import AuditEntry
from console.rights import Right
from console.wording import host_of
from core.paging import page
from notifications.models import Delivery, Webhook


def _given(**filters: object) -> dict[str, object]:
    return {name: value for name, value in filters.items() if value}


class Audit(StaffEndpoint):
    right = Right.VIEW_AUDIT

    @staff_operation("list_audit")
    def get(self, query: inputs.AuditSearch) -> shapes.AuditPage:
        """What staff did and looked at

        Newest first.
        """
        filters = _given(match=query.match_id, staff=query.staff_id, action=query.action)
        entries = AuditEntry.objects.filter(**filters).select_related("staff")
        if query.user_id:
            entries = entries.filter(Q(user=query.user_id) | Q(replaced=query.user_id))
        found, following = page(self.request, query, entries, "-id")
        return shapes.AuditPage(list(map(_record, found)), following)


def _record(entry: AuditEntry) -> shapes.AuditRecord:
    return shapes.AuditRecord(
        id=str(entry.id),
        at=entry.created_at,
        staff=User.of(entry.staff),
        action=entry.action,
        summary=entry.summary,
        reason=entry.reason,
        match_id=entry.match_id,
        version=entry.version,
        user_id=entry.user_id,
        replaced_user_id=entry.replaced_id,
    )


class Webhooks(StaffEndpoint):
    right = Right.VIEW_WEBHOOKS

    @staff_operation("list_webhooks")
    def get(self, query: inputs.WebhookSearch) -> shapes.InspectedWebhookPage:
        """Everybody's webhooks"""
        webhooks = Webhook.objects.filter(**_given(user=query.user_id)).select_related("user")
        found, following = page(self.request, query, webhooks, "-created_at", "id")
        return shapes.InspectedWebhookPage(list(map(_webhook, found)), following)


def _webhook(webhook: Webhook) -> shapes.InspectedWebhook:
    return shapes.InspectedWebhook(
        id=webhook.id,
        user=User.of(webhook.user),
        host=host_of(webhook.url),
        enabled=webhook.enabled,
        disabled_reason=webhook.disabled_reason or None,
        failing_since=webhook.failing_since,
        created_at=webhook.created_at,
    )


class Deliveries(StaffEndpoint):
    right = Right.VIEW_WEBHOOKS

    @staff_operation("list_deliveries")
    def get(self, query: inputs.DeliverySearch) -> shapes.InspectedDeliveryPage:
        """Everybody's webhook deliveries

        Newest first.
        """
        filters = _given(webhook=query.webhook_id, webhook__user=query.user_id, status=query.status)
        deliveries = Delivery.objects.filter(**filters).select_related("webhook__user")
        found, following = page(self.request, query, deliveries, "-created_at", "id")
        return shapes.InspectedDeliveryPage(list(map(_delivery, found)), following)


def _delivery(delivery: Delivery) -> shapes.InspectedDelivery:
    return shapes.InspectedDelivery(
        id=delivery.id,
        webhook=_webhook(delivery.webhook),
        type=delivery.type,
        payload=delivery.payload,
        status=delivery.status,
        attempts=delivery.attempts,
        attempted_at=delivery.attempted_at,
        next_attempt_at=delivery.due_at,
        response_status=delivery.response_status,
        error=delivery.error or None,
        created_at=delivery.created_at,
    )
