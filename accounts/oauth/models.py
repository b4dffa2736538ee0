from django.db import models
from django.utils import timezone

from accounts.models import User


class Consent(models.Model):
    """An app's standing access to an account. What the app set up there goes with this row."""

    user = models.ForeignKey(User, models.CASCADE, related_name="consents", db_index=False)
    app = models.ForeignKey("oauth2_provider.Application", models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "app"], name="one_consent_an_app")]

    def __str__(self) -> str:
        return f"Consent {self.pk}"
