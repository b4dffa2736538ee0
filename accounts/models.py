import unicodedata
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.db.models import Q
from django.utils import timezone

from core.ids import new_id as new_id


def username_key(username: str) -> str:
    """What two spellings of one username have in common."""
    return unicodedata.normalize("NFKC", username.strip()).casefold()


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username_key=username_key(username or ""))

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(username=username, **fields)
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, username: str, password: str | None = None) -> "User":
        return self.create_user(username, password, is_staff=True, is_superuser=True)


class User(AbstractBaseUser, PermissionsMixin):
    id = models.CharField(primary_key=True, max_length=16, default=new_id, editable=False)
    username = models.CharField(max_length=40, unique=True)
    username_key = models.CharField(max_length=160, unique=True, editable=False)
    is_guest = models.BooleanField(default=False)
    is_staff = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)

    email = models.EmailField(blank=True, help_text="Set only once its owner has confirmed it.")
    unconfirmed_email = models.EmailField(blank=True)
    mail_your_turn = models.BooleanField(default=True)
    mail_reminders = models.BooleanField(default=True)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    class Meta:
        indexes = [models.Index("email", name="user_by_email")]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username_key = username_key(self.username)
        super().save(*args, **kwargs)


class Token(models.Model):
    """A bearer token. Only its hash is kept."""

    class Kind(models.TextChoices):
        DEVICE = "device"
        PERSONAL = "personal"

    id = models.CharField(primary_key=True, max_length=16, default=new_id, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    kind = models.CharField(max_length=16, choices=Kind.choices)
    name = models.CharField(max_length=100, blank=True)
    scopes = models.CharField(max_length=100)
    created_at = models.DateTimeField(default=timezone.now)
    last_used_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name or self.id


class IdempotentRequest(models.Model):
    """The answer to a request that carried an `Idempotency-Key`."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=255)
    fingerprint = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField(default=0)
    body = models.TextField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint("user", "key", name="one_answer_a_key")]

    def __str__(self) -> str:
        return self.key


class Letter(models.Model):
    """A mail to send, or the record that it went. Its text and links are written as it goes."""

    class Kind(models.TextChoices):
        CONFIRM_ADDRESS = "confirm_address"
        ADDRESS_CHANGED = "address_changed"
        PASSWORD_RESET = "password_reset"
        YOUR_TURN = "your_turn"
        REMINDER = "reminder"

    class Status(models.TextChoices):
        PENDING = "pending"
        SENT = "sent"
        FAILED = "failed"

    user = models.ForeignKey(User, models.CASCADE, related_name="letters", db_index=False)
    kind = models.CharField(max_length=16, choices=Kind.choices)
    about = models.CharField(max_length=254, db_index=True, help_text="An address or a match id.")
    occasion = models.CharField(max_length=64, default=new_id, help_text="Such as which turn.")
    status = models.CharField(max_length=16, choices=Status.choices, default=Status.PENDING)
    due_at = models.DateTimeField(default=timezone.now)
    held_until = models.DateTimeField(
        default=timezone.now, help_text="A worker's lease, or the pause after a failure."
    )
    attempts = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["user", "kind", "about", "occasion"], name="one_letter_an_occasion"
            )
        ]
        indexes = [models.Index("due_at", name="letter_due", condition=Q(status="pending"))]

    def __str__(self) -> str:
        return f"{self.kind} for {self.user_id}"
