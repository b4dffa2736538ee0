"""The queue of players' reports, and what staff can do about one."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from community.models.chat import Message, Mute
from community.models.reports import Report
from console import moderation, rights
from console.errors import INVALID_ORDER
from console.models import AuditEntry
from console.orders import Order
from console.rights import Right
from core.problems import NOT_FOUND
from games.models import Match, Seat

Action, Outcome = AuditEntry.Action, Report.Outcome

MOST_MUTE_DAYS = 90


def visible_to(staff: User) -> QuerySet[Report]:
    """Not those about themselves, nor those that may quote their opponents' team channel."""
    reports = Report.objects.select_related("user", "reporter")
    if staff.is_superuser:
        return reports
    playing = Seat.objects.filter(user=staff, match__status__in=Match.UNFINISHED)
    return reports.exclude(user=staff).exclude(match__in=playing.values("match"))


def with_status(status: str, reports: QuerySet[Report]) -> QuerySet[Report]:
    return reports.filter(decided_at__isnull=status == "open")


def find(report_id: str, staff: User) -> Report:
    report = visible_to(staff).filter(pk=report_id).first()
    if report is None:
        raise NOT_FOUND("There is no such report, or it is for other staff to decide.")
    return report


@contextmanager
def _handling(report_id: str, order: Order) -> Iterator[Report]:
    rights.require(order.staff, Right.HANDLE_REPORTS)
    with transaction.atomic():
        Report.objects.select_for_update().filter(pk=report_id).first()
        yield find(report_id, order.staff)


def _decide(report: Report, outcome: str) -> None:
    """Outcomes add up, except that a report which was acted on is no longer dismissed."""
    earlier = [each for each in report.outcomes if each not in (outcome, Outcome.DISMISSED)]
    report.outcomes, report.decided_at = [*earlier, str(outcome)], timezone.now()
    report.save(update_fields=["outcomes", "decided_at"])


def _record(report: Report, order: Order, action: str, deed: str) -> None:
    summary = f"{deed} (report {report.id})."
    order.record(action, summary, user=report.user, match_id=report.match_id)


def dismiss(report_id: str, order: Order) -> Report:
    with _handling(report_id, order) as report:
        if report.outcomes != [Outcome.DISMISSED]:
            if report.outcomes:
                raise INVALID_ORDER("Staff have acted on this report already.")
            _decide(report, Outcome.DISMISSED)
            _record(report, order, Action.DISMISS_REPORT, "Took no action")
    return report


def remove_message(report_id: str, order: Order) -> Report:
    """It goes from the chat. The report keeps its copy."""
    with _handling(report_id, order) as report:
        if not report.message_id:
            raise INVALID_ORDER("This report is about no message.")
        if Outcome.MESSAGE_REMOVED not in report.outcomes:
            Message.objects.filter(pk=report.message_id).delete()
            _decide(report, Outcome.MESSAGE_REMOVED)
            _record(report, order, Action.REMOVE_MESSAGE, "Removed a message")
    return report


def mute(report_id: str, order: Order, days: int) -> Report:
    """From now, in place of any earlier mute."""
    with (
        _handling(report_id, order) as report,
        moderation.changing(report.user_id, order, Right.HANDLE_REPORTS) as user,
    ):
        Mute(user=user, until=timezone.now() + timedelta(days)).save()
        _decide(report, Outcome.MUTED)
        _record(report, order, Action.MUTE, f"Muted the account for {days} day{'s' * (days != 1)}")
    return report


def unmute(report_id: str, order: Order) -> Report:
    with (
        _handling(report_id, order) as report,
        moderation.changing(report.user_id, order, Right.HANDLE_REPORTS) as user,
    ):
        if Mute.objects.filter(user=user).delete()[0]:
            _record(report, order, Action.UNMUTE, "Ended the account's mute")
    return report


def suspend(report_id: str, order: Order) -> Report:
    with _handling(report_id, order) as report:
        was_active = report.user.is_active
        report.user = moderation.suspend(report.user_id, order, Right.HANDLE_REPORTS)
        if not was_active and Outcome.SUSPENDED not in report.outcomes:
            _record(report, order, Action.SUSPEND, "The account was suspended already")
        _decide(report, Outcome.SUSPENDED)
    return report
