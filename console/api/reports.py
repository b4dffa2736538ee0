"""Players' reports."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from accounts.api.shapes import User
from community.chat.writing import muted_until
from community.models.reports import Report
from console import moderation, reports
from console.api.base import StaffEndpoint, staff_operation
from console.api.inputs import StaffRequest
from console.errors import INVALID_ORDER
from console.orders import Order
from console.rights import Right
from core.paging import PageQuery, page


class ReportSearch(PageQuery):
    status: Literal["open", "decided"] = "open"


class MuteRequest(StaffRequest):
    days: Annotated[int, Meta(ge=1, le=reports.MOST_MUTE_DAYS)]


class QueuedReport(Struct):
    """A complaint by `reporter` about `user`."""

    id: str
    reporter: User
    user: User
    reason: str
    match_id: str | None
    message_id: str | None
    outcomes: Annotated[
        list[str],
        Meta(description="Any of `dismissed`, `message_removed`, `muted` and `suspended`."),
    ]
    created_at: datetime
    decided_at: datetime | None


class QuotedMessage(Struct):
    """A message as it was when the report was made."""

    id: str
    user: User
    to: str
    text: str
    at: datetime


class QueuedReportDetail(QueuedReport):
    user_status: Annotated[str, Meta(examples=["active", "suspended", "deleted"])]
    muted_until: datetime | None
    context: Annotated[
        list[QuotedMessage], Meta(description="The reported message and those around it.")
    ]


class QueuedReportPage(Struct):
    results: list[QueuedReport]
    next: str | None


def _facts(report: Report) -> dict[str, Any]:
    names = ("id", "reason", "match_id", "outcomes", "created_at", "decided_at")
    return {name: getattr(report, name) for name in names} | {
        "reporter": User.of(report.reporter),
        "user": User.of(report.user),
        "message_id": report.message_id or None,
    }


def _show(report: Report) -> QueuedReportDetail:
    return QueuedReportDetail(
        **_facts(report),
        user_status=moderation.status_of(report.user),
        muted_until=muted_until(report.user),
        context=[
            QuotedMessage(
                each.message_id, User.of(each.author), each.to, each.text, each.written_at
            )
            for each in report.quotes.select_related("author")
        ],
    )


class Handling(StaffEndpoint):
    right = Right.HANDLE_REPORTS


class Reports(Handling):
    @staff_operation("list_reports")
    def get(self, query: ReportSearch) -> QueuedReportPage:
        """Players' reports, the oldest first"""
        rows = reports.with_status(query.status, reports.visible_to(self.user))
        found, following = page(self.request, query, rows, "created_at", "id")
        return QueuedReportPage([QueuedReport(**_facts(each)) for each in found], following)


class OneReport(Handling):
    @staff_operation("get_report")
    def get(self, report_id: str) -> QueuedReportDetail:
        """A report, with its messages"""
        return _show(reports.find(report_id, self.user))


class Dismiss(Handling):
    @staff_operation("dismiss_report", errors=[INVALID_ORDER])
    def post(self, report_id: str, body: StaffRequest) -> QueuedReportDetail:
        """Close a report with no action"""
        return _show(reports.dismiss(report_id, Order(self.user, body.reason)))


class RemoveMessage(Handling):
    @staff_operation("remove_reported_message", errors=[INVALID_ORDER])
    def post(self, report_id: str, body: StaffRequest) -> QueuedReportDetail:
        """Remove a reported message from its chat"""
        return _show(reports.remove_message(report_id, Order(self.user, body.reason)))


class Mute(Handling):
    @staff_operation("mute_reported_user", errors=[INVALID_ORDER])
    def post(self, report_id: str, body: MuteRequest) -> QueuedReportDetail:
        """Stop a reported user from writing messages

        It runs from now, and replaces an earlier mute. They can still read and play.
        """
        return _show(reports.mute(report_id, Order(self.user, body.reason), body.days))


class Unmute(Handling):
    @staff_operation("unmute_reported_user", errors=[INVALID_ORDER])
    def post(self, report_id: str, body: StaffRequest) -> QueuedReportDetail:
        """End a reported user's mute"""
        return _show(reports.unmute(report_id, Order(self.user, body.reason)))


class Suspend(Handling):
    @staff_operation("suspend_reported_user", errors=[INVALID_ORDER])
    def post(self, report_id: str, body: StaffRequest) -> QueuedReportDetail:
        """Suspend a reported user

        Reinstating them needs the right `manage_users`.
        """
        return _show(reports.suspend(report_id, Order(self.user, body.reason)))
