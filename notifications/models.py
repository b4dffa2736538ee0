import base64
import secrets
from datetime import datetime

from cryptography.hazmat.primitives.asymmetric import ec
from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Token, User
from accounts.oauth.models import Consent
from core.ids import new_id
from games.models import FeedItem, Match
from notifications import guard


def new_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()


def new_vapid_secret() -> str:
    return f"{ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value:064x}"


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


class Subscription(Destination):
    """A device that is sent a user's pushes. It ends with its token, or with an app's consent."""

    class Kind(models.TextChoices):
        WEB = "web"
        FCM = "fcm"

    user = models.ForeignKey(User, models.CASCADE, related_name="subscriptions")
    token = models.ForeignKey(Token, models.CASCADE, null=True, related_name="subscriptions")
    consent = models.ForeignKey(Consent, models.CASCADE, null=True, related_name="subscriptions")
    scopes = models.CharField(max_length=100, help_text="Those of the token that subscribed.")
    kind = models.CharField(max_length=16, choices=Kind.choices)
    address = models.TextField(help_text="The endpoint, or Firebase's registration token.")
    digest = models.CharField(
        max_length=64, help_text="Of the address, which is too long to index."
    )
    p256dh = models.CharField(max_length=100, blank=True)
    auth = models.CharField(max_length=32, blank=True)
    site = models.TextField(help_text="Our own address, as the device reached it.")
    error = models.CharField(max_length=200, blank=True, help_text="That of the latest attempt.")
    throttled_until = models.DateTimeField(null=True, help_text="Set by an answer of 429.")

    class Meta:
        constraints = [models.UniqueConstraint("digest", "user", name="one_subscription_a_device")]
        indexes = [
            models.Index(
                "failing_since",
                name="subscription_failing",
                condition=Q(failing_since__isnull=False),
            )
        ]

    @property
    def service(self) -> str:
        """All that anybody is shown of the address, whose path is a secret."""
        if self.kind == self.Kind.FCM:
            return "fcm.googleapis.com"
        return guard.host_of(self.address)


class Push(Outgoing):
    """One notice for one device. Its words are written as it goes, and are not kept."""

    REMINDER, TEST = "reminder", "test"

    subscription = models.ForeignKey(
        Subscription, models.CASCADE, related_name="pushes", db_index=False
    )
    match = models.ForeignKey(
        Match, models.DO_NOTHING, null=True, related_name="+", db_index=False, db_constraint=False
    )
    occasion = models.CharField(max_length=64, blank=True, help_text="The turn of a reminder.")

    class Meta:
        verbose_name_plural = "pushes"
        indexes = [
            models.Index(fields=["subscription", "type", "match"], name="push_about"),
            models.Index(fields=["due_at"], name="push_due", condition=Q(due_at__isnull=False)),
        ]

    def item(self) -> FeedItem:
        """The news that it tells of. A reminder and a test have none."""
        return FeedItem.objects.get(user=self.subscription.user_id, position=self.position)

    def put_off(self, until: datetime) -> None:
        Push.objects.filter(pk=self.pk, due_at=self.due_at).update(due_at=until)


class Choice(models.Model):
    """A user's choice for one kind of push. Without one, the switch's default holds."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    switch = models.CharField(max_length=32)
    enabled = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint("user", "switch", name="one_choice_a_switch")]

    def __str__(self) -> str:
        return f"{self.switch} for {self.user_id}"


class Seen(models.Model):
    """The latest version of a match that a user has had on a screen."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    match = models.ForeignKey(
        Match, models.DO_NOTHING, related_name="+", db_index=False, db_constraint=False
    )
    version = models.PositiveIntegerField()
    seen_at = models.DateTimeField(db_index=True)

    class Meta:
        verbose_name_plural = "seen"
        constraints = [models.UniqueConstraint("user", "match", name="one_sight_a_match")]

    def __str__(self) -> str:
        return f"{self.match_id} at {self.version}"


class VapidKey(models.Model):
    """The one key that signs Web Push, unless a setting gives another."""

    secret = models.CharField(max_length=64, default=new_vapid_secret, editable=False)

    def __str__(self) -> str:
        return "VAPID key"
