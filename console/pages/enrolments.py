"""Enrolment links, and who has come in through each."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from accounts import club
from accounts.models import Enrolment
from console import enrolments, wording
from console.orders import Order
from console.pages.base import Section, View, ask, badge, show, staff_of
from console.pages.forms import ReasonForm
from console.rights import Right

MEMBERS_SHOWN = 200


class _EnrolmentForm(ReasonForm):
    name = forms.CharField(max_length=100, help_text="Whom it is for. Only staff see this.")
    places = forms.IntegerField(
        label="How many people can use it", min_value=1, max_value=enrolments.MAX_PLACES, initial=1
    )
    days = forms.IntegerField(
        label="For how many days",
        min_value=1,
        max_value=enrolments.MAX_DAYS,
        initial=enrolments.USUAL_DAYS,
    )


class Enrolments(Section):
    right = Right.ENROL_MEMBERS
    heading = "Enrolment links"

    ordering = ["-created_at"]
    list_display = ["name", "standing", "taken", "until"]

    def routes(self) -> dict[str, tuple[str, View]]:
        return {
            "make": ("make/", self.make),
            "change": ("<object_id>/change/", self.page),
            "withdraw": ("<object_id>/withdraw/", self.withdraw),
        }

    def tools(self, request: HttpRequest) -> list[tuple[str, str]]:
        return [("Make a link", self.url("make"))]

    @admin.display(description="Status")
    def standing(self, enrolment: Enrolment) -> str:
        return badge("active", "Open") if enrolment.status == "open" else badge(enrolment.status)

    @admin.display(description="Used")
    def taken(self, enrolment: Enrolment) -> str:
        return f"{enrolment.used:,} of {enrolment.places:,}"

    def until(self, enrolment: Enrolment) -> str:
        return wording.moment(enrolment.expires_at)

    def page(self, request: HttpRequest, object_id: str) -> HttpResponse:
        enrolment = enrolments.find(object_id)
        return show(
            request,
            "enrolment",
            title=enrolment.name,
            standing=self.standing(enrolment),
            address=club.link_of(enrolment, request) if enrolment.status == "open" else "",
            withdraw_url=self.url("withdraw", enrolment.id),
            is_closed=club.is_closed(),
            facts=[
                ("Used", self.taken(enrolment)),
                ("Until", self.until(enrolment)),
                ("Id", enrolment.id),
            ],
            members=enrolment.users.order_by("-created_at")[:MEMBERS_SHOWN],
        )

    def make(self, request: HttpRequest) -> HttpResponse:
        def act(data: dict[str, Any]) -> HttpResponse:
            order = Order(staff_of(request), data["reason"])
            enrolment = enrolments.make(data["name"], data["places"], data["days"], order)
            messages.success(request, "The link is made. Copy it from below.")
            return HttpResponseRedirect(self.url("change", enrolment.id))

        return ask(
            request,
            _EnrolmentForm,
            act,
            back=self.url("changelist"),
            title="Make a link",
            explanation="Anybody who has the link can register, until its places or days run out.",
        )

    def withdraw(self, request: HttpRequest, object_id: str) -> HttpResponse:
        def act(data: dict[str, Any]) -> str:
            enrolments.withdraw(object_id, Order(staff_of(request), data["reason"]))
            return "The link is withdrawn."

        return ask(
            request,
            ReasonForm,
            act,
            back=self.url("change", object_id),
            title="Withdraw the link",
            subtitle=enrolments.find(object_id).name,
            explanation="Nobody else can register through it. Those who have done so stay.",
            grave=True,
        )
