from collections.abc import Iterator
from datetime import datetime

from django.db.models import Q

from community.models.reports import Report
from core.pruning import deleting, pruner

_OF_A_DELETED_ACCOUNT = Q(user__closed_at__isnull=False) | Q(reporter__closed_at__isnull=False)


@pruner("reports", "KEEP_REPORTS_DAYS")
def forget_reports(before: datetime) -> Iterator[int]:
    never_decided = Q(_OF_A_DELETED_ACCOUNT, created_at__lt=before)
    return deleting(Report.objects.filter(Q(decided_at__lt=before) | never_decided))


@pruner("decided reports of deleted accounts")
def forget_reports_of_deleted_accounts(now: datetime) -> Iterator[int]:
    return deleting(Report.objects.filter(_OF_A_DELETED_ACCOUNT, decided_at__isnull=False))
