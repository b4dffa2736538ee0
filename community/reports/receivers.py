from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import account_closed
from community.models.reports import Quote, Report


@receiver(account_closed)
def forget_reports(user: User, **signal: Any) -> None:
    """Open reports stay, with what their subject wrote: leaving must not destroy the evidence."""
    Report.objects.filter(Q(user=user) | Q(reporter=user), decided_at__isnull=False).delete()
    Quote.objects.filter(author=user).exclude(report__user=user).delete()
