"""Extends many matches at once."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import Min, QuerySet
from django.utils import timezone

from console import interventions, rights
from console.errors import MATCH_BROKEN
from console.models import AuditEntry
from console.orders import Order
from console.rights import Right
from core.problems import Problem
from core.work import Budget
from games.models import Match

# A request does this much and says what remains, so that no proxy gives up on it.
BUDGET_SECONDS = 10.0


class Progress(NamedTuple):
    extended: int
    """By the whole batch so far."""
    remaining: int
    broken: list[str]


def on_the_clock(game: str = "") -> QuerySet[Match]:
    matches = Match.objects.filter(due_at__isnull=False)
    return matches.filter(game=game) if game else matches


def extend_all(matches: QuerySet[Match], order: Order, by: timedelta) -> Progress:
    """Each match is a transaction of its own. Call it again with the same batch for the rest."""
    rights.require(order.staff, Right.MANAGE_MATCHES)
    done = AuditEntry.objects.filter(batch=order.batch).exclude(batch="")
    began = done.aggregate(at=Min("created_at"))["at"] or timezone.now()
    running = matches.filter(status__in=interventions.STATUSES[AuditEntry.Action.EXTEND])
    had_it = set(done.values_list("match", flat=True))
    # The most urgent first, since the sweep may be on its way to them.
    ids = running.filter(created_at__lte=began).order_by("due_at").values_list("id", flat=True)
    waiting = [match_id for match_id in ids if match_id not in had_it]

    budget, broken = Budget(BUDGET_SECONDS), []
    for tried, match_id in enumerate(waiting, 1):
        try:
            interventions.extend(match_id, order, by)
        except Problem as problem:
            # Any other refusal means that the match no longer needs it.
            if problem.code == MATCH_BROKEN:
                broken.append(match_id)
            continue
        if budget.spent:
            return Progress(done.count(), len(waiting) - tried, broken)
    return Progress(done.count(), 0, broken)
