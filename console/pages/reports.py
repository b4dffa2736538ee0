"""The queue of players' reports."""

from django import forms as fields
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html_join
from django.utils.text import Truncator

from accounts.models import User
from community.chat.writing import muted_until
from community.models.chat import Message
from community.models.reports import Report
from console import finding, moderation, reports, rights, wording
from console.pages import forms
from console.pages.base import Section, View, badge, choice_filter, show, staff_of
from console.pages.tools import Tool, use
from console.rights import Right


class MuteForm(forms.ReasonForm):
    days = fields.IntegerField(min_value=1, max_value=reports.MOST_MUTE_DAYS, initial=7)


TOOLS = {
    "dismiss": Tool(
        "Dismiss",
        "The report leaves the queue, and nothing happens to anybody.",
        lambda report_id, order, _: reports.dismiss(report_id, order),
        "The report is dismissed.",
    ),
    "remove_message": Tool(
        "Remove the message",
        "It goes from the chat for good. This report keeps its copy.",
        lambda report_id, order, _: reports.remove_message(report_id, order),
        "The message is removed.",
    ),
    "mute": Tool(
        "Mute",
        "They can play and read, but write no messages. If they try, they are told until when.",
        lambda report_id, order, data: reports.mute(report_id, order, data["days"]),
        "The account is muted.",
        form=MuteForm,
    ),
    "unmute": Tool(
        "End the mute",
        "They can write messages again.",
        lambda report_id, order, _: reports.unmute(report_id, order),
        "The mute has ended.",
    ),
    "suspend": Tool(
        "Suspend",
        "They cannot log in or play until somebody who manages users reinstates them. Their "
        "matches go on, and their clocks keep running.",
        lambda report_id, order, _: reports.suspend(report_id, order),
        "The account is suspended.",
        grave=True,
    ),
}


def _offered(staff: User, report: Report) -> list[str]:
    user = report.user
    may_moderate = not user.closed_at and moderation.may_moderate(staff, user)
    offered = {
        "dismiss": not report.outcomes,
        "remove_message": Message.objects.filter(pk=report.message_id).exists(),
        "mute": may_moderate,
        "unmute": may_moderate and muted_until(user),
        "suspend": may_moderate and user.is_active and user != staff,
    }
    return [action for action, fits in offered.items() if fits]


class Reports(Section):
    right = Right.HANDLE_REPORTS
    heading = "Reports"

    ordering = ["created_at"]
    list_display = ["about", "why", "standing", "by", "when"]
    list_filter = [
        choice_filter(
            "status", "status", [("open", "Open"), ("decided", "Decided")], reports.with_status
        )
    ]
    search_fields = ["id"]
    search_help_text = "The whole username of a reported player, or a report's id."

    def routes(self) -> dict[str, tuple[str, View]]:
        return {
            "change": ("<object_id>/change/", self.page),
            "decide": ("<object_id>/<action>/", self.decide),
        }

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return reports.visible_to(staff_of(request))

    def search(self, rows: QuerySet[Report], text: str) -> QuerySet[Report]:
        user = finding.user_named(text)
        return rows.filter(user=user) if user else rows.filter(pk=text.lower())

    def when(self, report: Report) -> str:
        return wording.moment(report.created_at)

    def about(self, report: Report) -> str:
        return report.user.shown_name

    def by(self, report: Report) -> str:
        return report.reporter.shown_name

    def why(self, report: Report) -> str:
        return Truncator(report.reason).chars(120)

    @admin.display(description="Status")
    def standing(self, report: Report) -> str:
        badges = ([badge(each, each.replace("_", " ").capitalize())] for each in report.outcomes)
        return format_html_join(" ", "{}", badges) or badge("pending", "Open")

    def page(self, request: HttpRequest, object_id: str) -> HttpResponse:
        staff = staff_of(request)
        report = reports.find(object_id, staff)
        return show(
            request,
            "report",
            title=f"Report about {report.user.shown_name}",
            report=report,
            standing=self.standing(report),
            account_status=moderation.status_of(report.user),
            muted_until=muted_until(report.user),
            others=reports.visible_to(staff).filter(user=report.user).count() - 1,
            quotes=report.quotes.select_related("author"),
            tools=[
                (self.url("decide", report.id, key), TOOLS[key]) for key in _offered(staff, report)
            ],
            may={right.value: rights.has(staff, right) for right in Right},
        )

    def decide(self, request: HttpRequest, object_id: str, action: str) -> HttpResponse:
        report = reports.find(object_id, staff_of(request))
        back = self.url("change", report.id)
        return use(request, TOOLS, action, report.id, back=back, subtitle=report.user.shown_name)
