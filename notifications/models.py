import base64
import secrets

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from accounts.oauth.models import Consent
from core.ids import new_id


def new_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()


class Destination(models.Model):
    """An address that a user gave us, with its place in their feed and its health."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id, editable=False)
    created_at = models.DateTimeField(default=timezone.now)
    position = models.PositiveBigIntegerField(
        default=0, help_text="How far the user's feed has been turned into deliveries."
    )
    busy_until = models.DateTimeField(
        default=timezone.now, help_text="The end of a worker's lease, or when it was given back."
    )
    slow = models.BooleanField(default=False, help_text="Whether the last attempt took long.")
    failing_since = models.DateTimeField(null=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.id


class Outgoing(models.Model):
    """One thing to send to a destination, and how its latest attempt went."""

    class Status(models.TextChoices):
        PENDING = "pending"
        DELIVERED = "delivered"
        FAILED = "failed"

    id = models.CharField(primary_key=True, max_length=16, default=new_id, editable=False)
    position = models.PositiveBigIntegerField(default=0, help_text="In the feed; 0 for a test.")
    type = models.CharField(max_length=64)
    status = models.CharField(max_length=16, choices=Status.choices, default=Status.PENDING)
    due_at = models.DateTimeField(null=True, default=timezone.now, help_text="Set while pending.")
    attempts = models.PositiveSmallIntegerField(default=0)
    attempted_at = models.DateTimeField(null=True)
    response_status = models.PositiveSmallIntegerField(null=True)
    error = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.id


class Webhook(Destination):
    """An address that is sent a user's feed."""

    user = models.ForeignKey(User, models.CASCADE, related_name="webhooks")
    consent = models.ForeignKey(
        Consent, models.CASCADE, null=True, editable=False, help_text="Set if an app made it."
    )
    url = models.CharField(max_length=2000)
    events = models.TextField(blank=True, help_text="Empty for the five types about matches.")
    secret = models.CharField(max_length=64, default=new_secret, editable=False)
    enabled = models.BooleanField(default=True)
    disabled_reason = models.CharField(max_length=16, blank=True)


class Delivery(Outgoing):
    """One event for one webhook."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries", db_index=False)
    payload = models.TextField(editable=False)

    class Meta:
        verbose_name_plural = "deliveries"
        indexes = [
            models.Index(fields=["webhook", "-created_at"], name="delivery_log"),
            models.Index(fields=["due_at"], name="delivery_due", condition=Q(due_at__isnull=False)),
            models.Index(
                fields=["webhook", "due_at", "position"],
                name="delivery_next",
                condition=Q(due_at__isnull=False),
            ),
        ]


class MailCursor(models.Model):
    """The end of a user's feed when the mail about their turns was last planned."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="mail_cursor")
    position = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return f"{self.user_id} at {self.position}"
