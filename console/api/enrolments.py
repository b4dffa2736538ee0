"""Enrolment links."""

from datetime import datetime
from typing import Annotated

from django.http import HttpRequest
from msgspec import Meta, Struct

from accounts import club
from accounts.models import Enrolment
from console import enrolments
from console.api.base import StaffEndpoint, staff_operation
from console.api.inputs import StaffRequest
from console.orders import Order
from console.rights import Right
from core.paging import PageQuery, page


class EnrolmentRequest(StaffRequest):
    """Up to `places` people can register through the link, within `days`."""

    name: Annotated[str, Meta(min_length=1, max_length=100, description="Only staff see it.")]
    places: Annotated[int, Meta(ge=1, le=enrolments.MAX_PLACES)] = 1
    days: Annotated[int, Meta(ge=1, le=enrolments.MAX_DAYS)] = enrolments.USUAL_DAYS


class EnrolmentLink(Struct):
    id: str
    name: str
    url: Annotated[str, Meta(description="For people to open. It is also a valid `enrolment`.")]
    status: Annotated[str, Meta(examples=["open", "full", "expired", "withdrawn"])]
    places: int
    used: int
    created_at: datetime
    expires_at: datetime


class EnrolmentLinkPage(Struct):
    results: list[EnrolmentLink]
    next: str | None


def _show(enrolment: Enrolment, request: HttpRequest) -> EnrolmentLink:
    names = ("id", "name", "status", "places", "used", "created_at", "expires_at")
    facts = {name: getattr(enrolment, name) for name in names}
    return EnrolmentLink(**facts, url=club.link_of(enrolment, request))


class Enrolling(StaffEndpoint):
    right = Right.ENROL_MEMBERS


class Enrolments(Enrolling):
    @staff_operation("list_enrolments")
    def get(self, query: PageQuery) -> EnrolmentLinkPage:
        """The enrolment links

        Newest first.
        """
        found, following = page(self.request, query, Enrolment.objects.all(), "-created_at", "id")
        return EnrolmentLinkPage([_show(each, self.request) for each in found], following)

    @staff_operation("create_enrolment", status=201, idempotent=True, shows_secret=True)
    def post(self, body: EnrolmentRequest) -> EnrolmentLink:
        """Make an enrolment link"""
        order = Order(self.user, body.reason)
        return _show(enrolments.make(body.name, body.places, body.days, order), self.request)


class Withdraw(Enrolling):
    @staff_operation("withdraw_enrolment")
    def post(self, enrolment_id: str, body: StaffRequest) -> EnrolmentLink:
        """Withdraw an enrolment link

        Those who have registered through it stay.
        """
        return _show(enrolments.withdraw(enrolment_id, Order(self.user, body.reason)), self.request)
